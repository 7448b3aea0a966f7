import assert from "node:assert/strict";

import {
  LAPTOP,
  PHONE,
  ROOMS,
  SEVEN,
  box,
  bring,
  command,
  pick,
  play,
  played,
  press,
  says,
  scenario,
  tile,
  touch,
  type,
} from "./support.js";

/** @import { Page } from "playwright-core" */

scenario("keys play to a win with every star, however fast they come", { main: true }, async (page) => {
  await type(page, "p - ArrowLeft + ArrowDown * ArrowRight + ArrowRight / ArrowRight ArrowUp");
  await says(page, ".say", "Solved! 3 of 3 stars");
  await says(page, ".moves", "23 × 7 = 161");
});

scenario("a hint leads out of a lost game and costs a star, even after a reload", { main: true }, async (page) => {
  await play(page, SEVEN);
  await tile(page, 0, 1).click();
  await type(page, "ArrowUp");
  await says(page, ".say", "no tile that way");
  await press(page, "Hint");
  await says(page, ".say", "take back 1 move, then go right with ×");
  await page.reload();
  await says(page, ".value", "4");
  await says(page, ".say", "take back 1 move, then go right with ×");
  await press(page, "Undo");
  await press(page, "Multiply, 1 left");
  await tile(page, 0, 1).click();
  await tile(page, 0, 2).click();
  await says(page, ".say", "Solved! 2 of 3 stars");
  await says(page, ".hints", "1 hint taken");
});

scenario("after a click on Play or on a button, arrows and Space go to the board", { main: true }, async (page) => {
  await play(page, SEVEN);
  await page.getByRole("radio", { name: "Play" }).click();
  await type(page, "ArrowRight");
  await says(page, ".value", "4");
  await press(page, "Restart");
  await type(page, "ArrowRight Space");
  await played(page);
  assert.equal(await page.innerText(".value"), "4");
  await press(page, "Share");
  await page.locator("#share-dialog").waitFor();
  await type(page, "Escape u Space");
  await says(page, ".hand [aria-pressed=true]", "×");
  assert.ok(await page.locator("#share-dialog").isHidden());
});

scenario("a double click, or a key, goes on by one level", {}, async (page) => {
  await bring(page, ROOMS);
  await pick(page, "Rooms", "Room 1");
  await type(page, "* ArrowRight ArrowRight");
  await says(page, ".say", "Solved!");
  await page.getByRole("button", { name: "Next level" }).dblclick({ delay: 50 });
  await says(page, "#pack-place", "Level 2 of 30");
  await type(page, "n * ArrowRight ArrowRight");
  await says(page, ".say", "Solved! 3 of 3 stars");
  await says(page, "#pack-place", "Level 2 of 30");
  await type(page, "Enter");
  await says(page, "#pack-place", "Level 3 of 30");
});

scenario("nothing of one level stays on show while the next loads", {}, async (page) => {
  await bring(page, ROOMS);
  await pick(page, "Rooms", "Room 1");
  await type(page, "* ArrowRight ArrowRight");
  await says(page, ".say", "Solved!");
  await page.route("**/call/play", () => undefined);
  await type(page, "n");
  await says(page, "#pack-place", "Level 2 of 30");
  assert.deepEqual([await page.innerText(".say"), await page.locator(".play .tile").count()], ["", 0]);
});

/**
 * Where each part of the play screen is. All must be on the screen, with nothing to scroll.
 * @param {Page} page
 */
async function layout(page) {
  await played(page);
  const parts = await Promise.all(
    [".play .board", ".score", ".say", ".hand", ".actions .hint"].map((part) => box(page, part)),
  );
  const { width, height } = page.viewportSize() ?? assert.fail();
  for (const part of parts) assert.ok(part.y >= 0 && part.y + part.height <= height && part.x + part.width <= width);
  const scrolls = (/** @type {Element[]} */ all) =>
    all
      .filter((one) => one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1)
      .map((one) => one.className);
  assert.deepEqual(await page.locator("html, main:visible, .say, .play .oversize").evaluateAll(scrolls), []);
  return parts;
}

const SCREENS = {
  laptop: { ...LAPTOP, main: true },
  phone: PHONE,
  "phone on its side": { ...PHONE, viewport: { width: 740, height: 360 } },
};

for (const [name, screen] of Object.entries(SCREENS)) {
  scenario(`play fits a small ${name}, and nothing moves from the first move to the win`, screen, async (page) => {
    await play(page, JSON.parse(command("show", "example:reference", "--json")));
    await layout(page);
    await bring(page, { ...ROOMS, name: "long".repeat(40) });
    await pick(page, /long/, "Room 2");
    const first = await layout(page);
    for (const keys of ["ArrowUp", "ArrowRight ArrowRight", "h", "r * ArrowRight ArrowRight"]) {
      await type(page, keys);
      assert.deepEqual(await layout(page), first, keys);
    }
    await says(page, ".say", "Solved!");
  });
}

scenario("a phone plays by swipes and taps, and no view is wider than it", PHONE, async (page) => {
  const assertFits = async () => assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await assertFits();
  await bring(page, { ...SEVEN, name: "long".repeat(40), target: "12" });
  await page.getByRole("radio", { name: "Play" }).tap();
  await says(page, ".goal", "12");
  const { x, y } = await box(page, ".play .tile");
  const swipe = () =>
    touch(
      page,
      [0, 1, 2, 3].map((step) => ({ x: x + 20 + 50 * step, y: y + 30 })),
    );
  await swipe();
  await says(page, ".value", "4");
  await page.getByRole("button", { name: "Undo" }).tap();
  await says(page, ".value", "2");
  await swipe();
  await tile(page, 0, 2).tap();
  await says(page, ".say", "Solved!");
  await page.getByRole("button", { name: "Stars and moves" }).tap();
  await says(page, ".moves:visible", "4 × 3 = 12");
  await assertFits();
  await page.getByRole("link", { name: "World" }).tap();
  await says(page, "#position", "0, 0");
  await assertFits();
});

for (const [reducedMotion, isAnimated] of /** @type {const} */ ([
  ["no-preference", true],
  ["reduce", false],
])) {
  scenario(
    `the piece ${isAnimated ? "slides" : "jumps"} when reduced motion is ${reducedMotion}`,
    { reducedMotion },
    async (page) => {
      await play(page, SEVEN);
      await page
        .locator(".piece")
        .evaluate((piece) => piece.addEventListener("transitionrun", () => piece.classList.add("slid")));
      await type(page, "ArrowRight");
      await says(page, ".piece", "4");
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
      assert.equal(await page.locator(".piece.slid").count(), Number(isAnimated));
      assert.equal(await page.getByRole("gridcell", { name: "2, used, you are here" }).count(), 1);
    },
  );
}

scenario("clues lead from a nudge to the move, and count as one hint", {}, async (page) => {
  await type(page, "p");
  const told = new Set();
  while (!(await page.locator(".hinted").count())) {
    assert.ok(told.size < 6, "the clues never come to the move");
    await type(page, "c");
    await played(page);
    const clue = await page.innerText(".say");
    assert.ok(!told.has(clue));
    told.add(clue);
  }
  assert.ok(told.size > 1);
  await says(page, ".hints", "1 hint taken");
});
