// Both games in a pseudo-language that is long-winded and runs from right to left.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Words } from "../shared/words.js";
import { browserTest } from "./browser.js";
import { LAST_VAULT, TO_THE_VAULT, publish, publishWorld, root } from "./host.js";
import { dig, followHints, type } from "./player.js";
import { PSEUDO, faultsOnScreen } from "./pseudo.js";
import { command } from "./support.js";

const SCREENS = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
];
const SETTINGS = { language: PSEUDO, title: "שביל החשבון", author: "ינשוף" };

const RULES = { start_tile: "consumed", finish: "all-ops" };
const start = { row: 0, col: 0 };
/** Its clues are long, and it has every rule. */
const REASONED = {
  grid: [
    [3, 4, 8],
    [2.5, 5, 9],
  ],
  start,
  ops: "+**",
  target: "315",
  rules: { ...RULES, whole: true, floor: "-10", ceiling: "1000" },
};
const SCORED = { grid: [[2, 2, 3]], start, ops: "+*" };
/** The chapters are two of the built-in campaign's. */
const PACK = {
  levels: [REASONED, SCORED, { ...SCORED, target: "7" }],
  chapters: [
    { name: "Times", about: "Adding before you multiply is not the same as adding after.", levels: 2 },
    { name: "Summit", about: "The hardest that there are.", levels: 1, unlock_stars: 5 },
  ],
};

/** Collects what is wrong with each screen, so that one run names all of it. */
function inspector(page) {
  const faults = [];
  async function inspect(screen, selector) {
    if (selector) await page.locator(selector).first().waitFor();
    for (const fault of await page.evaluate(faultsOnScreen)) faults.push(`${screen}: ${fault}`);
    if (process.env.SCREENSHOTS) {
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${page.viewportSize().width} ${screen}.png`) });
    }
  }
  return { faults, inspect };
}

/** Checks that a finger could press a button, and then presses it. A real click may be taken for half of a double tap. */
async function click(page, selector, index = 0) {
  const button = page.locator(selector).nth(index);
  await button.click({ trial: true });
  await button.dispatchEvent("click");
}

/** Runs in the page. Whether each character of some text within an element is drawn to the left of the next. */
function runsLeftToRight(element, text) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode() && !walker.currentNode.data.includes(text));
  const node = walker.currentNode;
  const places = [...text].map((_, index) => {
    const range = document.createRange();
    range.setStart(node, node.data.indexOf(text) + index);
    range.setEnd(node, range.startOffset + 1);
    return range.getBoundingClientRect().x;
  });
  return places.every((x, index) => index === 0 || places[index - 1] < x);
}

async function closeDialog(page) {
  await click(page, "dialog[open] .close");
  await page.locator("dialog[open]").waitFor({ state: "detached" });
}

for (const viewport of SCREENS) {
  const size = `${viewport.width}×${viewport.height}`;
  const phone = { viewport, hasTouch: true, isMobile: true, reducedMotion: "reduce" };

  browserTest(`a pack's game has no English and no overflow at ${size}`, phone, async (page) => {
    const { faults, inspect } = inspector(page);
    await page.goto(publish(`pack-${viewport.width}`, PACK, { ...SETTINGS, daily: true, endless: true }));
    await inspect("title", ".home");
    assert.equal(await page.locator("html").getAttribute("dir"), "rtl");
    await click(page, ".home footer button", 1);
    await inspect("progress", "dialog.transfer");
    await closeDialog(page);
    await click(page, ".home footer button", 2);
    await inspect("options", "dialog.options");
    await closeDialog(page);

    await click(page, ".start");
    await type(page, "");
    await inspect("lesson");
    await type(page, "DR");
    await inspect("lesson missed");
    await click(page, ".corner button");
    await inspect("chapter", "dialog.introduction");
    await closeDialog(page);

    await type(page, "U");
    await inspect("refusal");
    const columns = await page
      .locator(".tile")
      .evaluateAll((tiles) => tiles.map((tile) => tile.getBoundingClientRect().x));
    assert.ok(columns[0] < columns[1], "the board runs from left to right");
    assert.ok(await page.locator(".task").evaluate(runsLeftToRight, "−10"));
    await click(page, ".score .opener");
    await inspect("stars and moves");
    await click(page, ".opener.close");
    await type(page, "*RRD");
    await inspect("stuck");
    await type(page, "h");
    await inspect("why it is lost");
    await type(page, "r");
    for (let clue = 1; !(await page.locator(".tile.hinted").count()); clue++) {
      await type(page, "h");
      await inspect(`clue ${clue}`);
    }
    await followHints(page);
    await inspect("result", "dialog.result");
    await closeDialog(page);
    await inspect("won");

    await click(page, ".bar .back");
    await inspect("map", ".map");
    await click(page, ".tiles button", 1);
    await type(page, "R");
    await inspect("score");
    await type(page, "R");
    await inspect("end of a chapter", "dialog.result .milestone");
    await closeDialog(page);
    await click(page, ".bar .back");
    await click(page, ".map .back");

    await click(page, ".pair button", 1);
    await inspect("archive", ".archive");
    await click(page, ".archive [aria-current]");
    await type(page, "");
    await inspect("daily");
    await click(page, ".bar .back");
    await click(page, ".archive .back");
    await inspect("title again", ".home");
    await click(page, ".home nav > .choice", 1);
    await type(page, "");
    await inspect("endless");
    assert.deepEqual(faults, []);
  });

  browserTest(`the game of vaults has no English and no overflow at ${size}`, phone, async (page) => {
    const { faults, inspect } = inspector(page);
    await page.goto(publishWorld(`vaults-${viewport.width}`, 7, SETTINGS));
    await inspect("cave title", "dialog.title");
    await closeDialog(page);
    await dig(page, "");
    await inspect("cave");
    await dig(page, TO_THE_VAULT);
    await inspect("vault", ".vault-hand");
    await dig(page, "h");
    await inspect("vault hint");
    await dig(page, "l");
    await inspect("vault left", ".gains");

    await click(page, "#app > header button");
    await inspect("cave menu", "dialog.menu");
    await click(page, "dialog.menu .ways button:not(.primary)", -1);
    await inspect("new cave", "dialog.restart");
    await closeDialog(page);

    await click(page, "#app > header button");
    await click(page, "dialog.menu .ways button:not(.primary)", -2);
    await page.locator("dialog.transfer input").setInputFiles(LAST_VAULT.file);
    await inspect("cave imported", "dialog.transfer .earlier button");
    await closeDialog(page);
    await inspect("last vault", ".vault-hand");
    await dig(page, "h");
    await inspect("vault clue", ".prompt.clue");
    await dig(page, LAST_VAULT.moves.replaceAll("N", "U").replaceAll("W", "L"));
    await inspect("run won", "dialog.run-result");
    await closeDialog(page);
    await inspect("beyond the run");
    assert.deepEqual(faults, []);
  });
}

browserTest("the check of a screen finds English and overflow", { viewport: SCREENS[0] }, async (page) => {
  const button = `<button aria-label="Undo" style="width: 20px">אבגדהוזחט</button>`;
  await page.setContent(`<!doctype html>${button}<p style="height: 5px; overflow: hidden">אב</p>`);
  assert.deepEqual(await page.evaluate(faultsOnScreen), [
    "English in button: Undo",
    "the text of body > button is too wide for button",
    "the text of body > p is too tall for p",
  ]);
});

test("the page words a message as Fluent does", () => {
  const pseudo = join(root, "pseudo.ftl");
  writeFileSync(pseudo, PSEUDO);
  for (const language of ["en", "fr", pseudo]) {
    const page = join(root, "worded.html");
    command("publish", "--world", "--language", language, "--out", page);
    const words = new Words(JSON.parse(readFileSync(page, "utf8").match(/id="game">(.*?)<\/script>/s)[1]).words);
    for (const level of ["first", "corners", "fractions", "garden"]) {
      const { clues } = JSON.parse(command("explain", `example:${level}`, "--language", language, "--json"));
      assert.ok(clues.length > 0);
      for (const { says, text } of clues) assert.equal(words.text(says), text);
    }
  }
});
