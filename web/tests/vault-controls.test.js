// Pressing and pinching in the game of vaults, and how it fits small screens.

import assert from "node:assert/strict";

import { publishWorldFile } from "./host.js";
import { PHONE, beginVaults, box, press, says, scenario } from "./support.js";

const world = { ...PHONE, view: "world", reducedMotion: "reduce", expected: /^asked for (file|data|blob):/ };
const SCREENS = { upright: PHONE.viewport, sideways: { width: 740, height: 360 } };
/** Pixels to a tile on a phone, outside a vault. */
const TILE = 24;
const LONG_CLUE =
  "The first move is + 8, × 3 or − 6. Not ÷ 3, ÷ 6 or ÷ 8: it would give 2/3, 1/3 or 0.25, which is not whole. " +
  "Not + 3, + 5 or − 7: it would give 5, 7 or −5, which has the wrong parity, odd or even, for the other 4 moves.";

const idle = (page) => page.locator("canvas:not([aria-busy])").waitFor();

async function beginPublished(page, seed) {
  await page.goto(publishWorldFile(seed).href);
  await press(page, "Dig");
  await says(page, ".prompt", "Dig east");
}

/** Taps so many pixels from the middle of the map, and waits for the walk to end. */
async function tap(page, dx, dy) {
  await idle(page);
  const map = await box(page, "canvas");
  await page.touchscreen.tap(map.x + map.width / 2 + dx, map.y + map.height / 2 + dy);
  await idle(page);
}

async function enterFirstVault(page) {
  await tap(page, 4 * TILE, 0);
  await says(page, ".sums", "Target");
}

scenario("a pressed walk does not slide into icy water", world, async (page) => {
  await page.setViewportSize({ width: 740, height: 600 });
  await beginPublished(page, "12");
  await tap(page, 9 * TILE, -6 * TILE);
  assert.doesNotMatch(await page.locator(".prompt").textContent(), /Dig east/);
  assert.equal(await page.locator(".hearts").getAttribute("aria-label"), "5 of 5 hearts");
});

scenario("a press on a number that is not adjacent says what to do", world, async (page) => {
  await beginPublished(page, "7");
  await enterFirstVault(page);
  await tap(page, 3 * 44, 2 * 44);
  await says(page, ".news", "Press a number next to you");
});

scenario("a pinch in a vault zooms, and plays no move", world, async (page) => {
  await beginPublished(page, "7");
  await enterFirstVault(page);
  const picture = () =>
    page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      return document.querySelector("canvas").toDataURL();
    });
  const before = { picture: await picture(), sums: await page.locator(".sums").textContent() };
  const map = await box(page, "canvas");
  const touch = await page.context().newCDPSession(page);
  // One finger stays, and the other goes far enough up to be taken for a swipe.
  const fingers = (rise) => [
    { id: 0, x: map.x + map.width / 2, y: map.y + map.height - 20 },
    { id: 1, x: map.x + map.width / 2, y: map.y + map.height - 80 - rise },
  ];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(0) });
  for (let rise = 20; rise <= 200; rise += 20)
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(rise) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await idle(page);
  assert.equal(await page.locator(".sums").textContent(), before.sums);
  assert.notEqual(await picture(), before.picture);
});

for (const [place, begin] of Object.entries({ "published game": beginPublished, studio: beginVaults })) {
  scenario(`a vault and a long clue fit a phone either way up, in the ${place}`, world, async (page) => {
    await begin(page, "7");
    await enterFirstVault(page);
    const highlight = await page.locator("canvas").evaluate((map) => getComputedStyle(map).webkitTapHighlightColor);
    assert.equal(highlight, "rgba(0, 0, 0, 0)");

    for (const [name, viewport] of Object.entries(SCREENS)) {
      await page.setViewportSize(viewport);
      await idle(page);
      // The first vault's clues are short. A frame would replace this one, so it is measured at once.
      const layout = await page.evaluate((clue) => {
        const prompt = document.querySelector(".prompt");
        prompt.textContent = clue;
        prompt.classList.add("clue");
        const map = document.querySelector("canvas").getBoundingClientRect();
        const buttons = [...document.querySelectorAll(".vault-hand button")].map((it) => it.getBoundingClientRect());
        return {
          isClueCut: prompt.scrollHeight > prompt.clientHeight + 1,
          areButtonsShown: buttons.every(({ right, bottom }) => right <= innerWidth && bottom <= innerHeight),
          isMapLarge: Math.min(map.width, map.height) >= 200,
        };
      }, LONG_CLUE);
      assert.deepEqual(layout, { isClueCut: false, areButtonsShown: true, isMapLarge: true }, name);
    }
  });
}
