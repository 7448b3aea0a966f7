// The game of vaults, in the studio and as it is published.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { LAST_VAULT, publishWorldFile } from "./host.js";
import { PHONE, beginVaults, box, press, says, scenario } from "./support.js";

const world = { view: "world", reducedMotion: "reduce", expected: /^asked for (file|data|blob):/ };
const ARROWS = { N: "ArrowUp", E: "ArrowRight", S: "ArrowDown", W: "ArrowLeft" };
/** In seed 7: through the ore to the first door; the two moves that open it; and on through other themes. */
const [TO_THE_DOOR, FIRST_MOVE, LAST_MOVE] = ["EEEEEE", "*W", "+S"];
const ONWARDS =
  "NNENNEEEEEEEEEENNEEEENNNNNNEEEEEEEEENNEEEEENNEEEENNNNNNNNEEEEEEEEEEEEENEEEEEEEEENENNNEENEENEENNENENNNEENEENNNNE";

async function play(page, moves) {
  // Only so many keys may wait for a frame.
  for (const some of moves.match(/.{1,40}/g)) {
    for (const move of some) await page.keyboard.press(ARROWS[move] ?? move);
    await page.locator("canvas:not([aria-busy])").waitFor();
  }
}

async function beginPublished(page, ...flags) {
  await page.goto(publishWorldFile(7, ...flags).href);
  await page.getByRole("button", { name: "Dig", exact: true }).waitFor();
}

const stored = (page) =>
  page.evaluate(() => {
    dispatchEvent(new Event("pagehide"));
    return JSON.parse(localStorage.getItem(Object.keys(localStorage).find((key) => key.endsWith(":world"))));
  });

scenario("the studio digs to a vault, resumes inside it, and opens it", { ...world, main: true }, async (page) => {
  await beginVaults(page, "7");
  await play(page, TO_THE_DOOR);
  await play(page, FIRST_MOVE);
  await page.reload();
  await says(page, ".prompt", "Now you hold 14");
  await play(page, "h");
  await says(page, "#news", "A hint costs 4 ore");
  await play(page, LAST_MOVE);
  await says(page, "#news", "The vault opens! You find a better pick");
  await says(page, ".vault-status", "1 of 10 vaults");
  await says(page, "#beliefs", "won 1 of 1 unaided");
  assert.ok(await page.locator("#simulation").isHidden());
});

scenario("the same keys give the same save in the studio and in the published game", world, async (page) => {
  const playAll = async () => {
    for (const moves of [TO_THE_DOOR, FIRST_MOVE + LAST_MOVE, ONWARDS]) await play(page, moves);
    await says(page, ".vault-status", "1 of 10 vaults");
  };
  await beginVaults(page, "7");
  await playAll();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  const inStudio = readFileSync(await download.path());

  await beginPublished(page);
  await press(page, "Dig");
  await playAll();
  assert.equal(await stored(page), inStudio.toString("base64"));
});

scenario("the published game is played by touch, fits a phone, and is kept", { ...world, ...PHONE }, async (page) => {
  await beginPublished(page, "--author", "<b>Owl</b>");
  await says(page, "dialog", "by <b>Owl</b>");
  await press(page, "Dig");
  await says(page, ".prompt", "Dig east");
  const map = await box(page, "canvas");
  const tap = async (dx, dy) => {
    await page.touchscreen.tap(map.x + map.width / 2 + dx, map.y + map.height / 2 + dy);
    await page.locator("canvas:not([aria-busy])").waitFor();
  };
  await tap(6 * 24, 0);
  await says(page, ".sums", "Target 22");
  assert.deepEqual(await box(page, "canvas"), map);
  assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));

  const tile = Math.floor(Math.min(map.width, map.height) / 9.2);
  await page.getByRole("button", { name: "×" }).tap();
  await tap(-tile, 0);
  await page.reload();
  await says(page, ".prompt", "Now you hold 14");
  await tap(-tile, tile);
  await says(page, ".vault-status", "1 of 10 vaults");

  await press(page, "Menu");
  await says(page, "dialog", "won 1 of 1 unaided");
  await press(page, "New cave");
  // A quick click in the same place would be half of a double tap.
  await page.getByRole("button", { name: "Begin again" }).press("Enter");
  await says(page, ".vault-status", "0 of 10 vaults");
});

scenario("each gain explains itself, and a run ends with a result to share", world, async (page) => {
  await beginPublished(page);
  await press(page, "Dig");
  await says(page, ".gain-effect", "Next: Pick. Rock and ore take one blow less.");
  await press(page, /^Vault 6: Lens/);
  await says(page, ".gain-effect", "Hints cost half as much ore.");

  await press(page, "Menu");
  await press(page, "Progress");
  await page.locator("dialog [type=file]").setInputFiles(LAST_VAULT.file);
  await says(page, "dialog", "Imported");
  await press(page, "Close");
  await says(page, ".vault-status", "9 of 10 vaults");
  await play(page, LAST_VAULT.moves);
  await says(page, "dialog", "The Crown of the Deep is yours!");
  await press(page, "Share");
  await says(page, "dialog", "Copied");
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(
    shared,
    /^Vaults 👑\n[🟩🟨]{10}\nOpened at the first visit, with no hint: \d+ of 10\nHardest vault: \d+ of 100\n/u,
  );

  await page.reload();
  await press(page, "Menu");
  await press(page, "Your result");
  await says(page, "dialog", "Hardest vault");
});

scenario("a clue is drawn on a vault's board, and told to a screen reader", { ...world, ...PHONE }, async (page) => {
  /** Whether the map has the colour of a clue's rings. */
  const hasRings = () =>
    page.locator("canvas").evaluate(async (map) => {
      await new Promise(requestAnimationFrame);
      const copy = new OffscreenCanvas(map.width, map.height).getContext("2d");
      copy.drawImage(map, 0, 0);
      const { data } = copy.getImageData(0, 0, map.width, map.height);
      return new Uint32Array(data.buffer).includes(0xffffe34f);
    });
  await beginPublished(page);
  await press(page, "Dig");
  await press(page, "Menu");
  await press(page, "Progress");
  await page.locator("dialog [type=file]").setInputFiles(LAST_VAULT.file);
  await says(page, "dialog", "Imported");
  await press(page, "Close");
  await says(page, ".vault-status", "9 of 10 vaults");
  assert.equal(await hasRings(), false);
  await play(page, "h");
  await says(page, ".spoken", /Marked on the board: \d+ in row \d, column \d/);
  assert.equal(await hasRings(), true);
});
