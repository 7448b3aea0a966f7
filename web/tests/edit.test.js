import assert from "node:assert/strict";

import { SEVEN, bring, command, press, says, scenario, settled, tile, tiles, type } from "./support.js";

/** @import { Page } from "playwright-core" */

/**
 * @param {Page} page
 * @param {string} text
 */
async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("Control+v");
}

scenario("the first level shows its route, grade and warnings as the commands give them", {}, async (page) => {
  const [grade, analysis] = ["grade", "analyze"].map((name) => JSON.parse(command(name, "example:garden", "--json")));
  await says(page, "#outcome", "Solvable");
  await says(page, "#grade .band", `${grade.band} ${grade.score} of 100`);
  assert.equal(await page.locator(".reasons li").count(), grade.measures.length);
  assert.equal(await page.locator("#edit-stage .trail g").count(), analysis.shortest.split(" ").length);
  const placesOf = (/** @type {HTMLElement[]} */ found) =>
    found.map(({ dataset }) => ({ row: Number(dataset.row), col: Number(dataset.col) }));
  assert.deepEqual(await page.locator(".tile.unused").evaluateAll(placesOf), analysis.unused_tiles);
});

scenario("the verdict follows edits made by the keyboard alone", {}, async (page) => {
  await bring(page, SEVEN);
  await says(page, "#classic", "Would miss the target");
  for (let tabs = 0; !(await page.locator(".face:focus").count()); tabs++) {
    assert.ok(tabs < 40, "Tab never reaches the board");
    await page.keyboard.press("Tab");
  }
  await type(page, "End 1 5");
  await says(page, "#outcome", "Impossible");
  await type(page, "ArrowLeft Space");
  await settled(page);
  assert.equal(await tiles(page), "2 _ 15");
  assert.equal(await page.getByLabel("Row 0, column 2, out of reach").count(), 1);
  await type(page, "5 Home PageDown PageDown ArrowRight ArrowRight 2 s");
  assert.equal(await tiles(page), "-1 5 2");
  await says(page, "#route", /start 2\s*\+ 5 7/);
});

scenario("the mouse edits tiles, the start, the bag, the rules and the size", {}, async (page) => {
  await bring(page, SEVEN);
  await tile(page, 0, 2).click();
  await press(page, "Raise the tile");
  await press(page, "Start");
  await tile(page, 0, 0).click({ button: "right" });
  await press(page, "Take out add");
  await press(page, "Put in divide");
  await page.getByLabel("Spend the whole bag").check();
  await page.getByLabel("Start tile can be entered").uncheck();
  await page.getByLabel("Rows").fill("2");
  await page.getByLabel("Target", { exact: true }).fill("8");
  await press(page, "Share");
  await page.locator("#share-dialog").waitFor();
  assert.deepEqual(JSON.parse(await page.inputValue("#share-file")), {
    ...SEVEN,
    grid: [
      [0, 2, 4],
      [1, 1, 1],
    ],
    start: { row: 0, col: 2 },
    ops: ["*", "/"],
    target: "8",
    rules: { start_tile: "consumed", finish: "all-ops" },
  });
});

scenario("cells from a spreadsheet go in at the tile, or else replace the board", {}, async (page) => {
  await bring(page, SEVEN);
  await tile(page, 0, 2).click();
  await paste(page, "4\t\r\n0.5\t-6\r\n");
  await tile(page, 1, 3).waitFor();
  assert.equal(await tiles(page), "2 2 4 _ / _ _ 0.5 -6");
  await page.locator("h1").click();
  await paste(page, "1\t2\t3\n4\t5\t6\n7\t8\t9\n");
  await tile(page, 2, 0).waitFor();
  assert.equal(await tiles(page), "1 2 3 / 4 5 6 / 7 8 9");
  assert.equal(await page.inputValue("#target"), "7");
});

scenario("undo and redo go a whole number at a time, and a reload loses nothing", {}, async (page) => {
  await bring(page, SEVEN);
  await type(page, "b 1 2 ArrowRight 3 4 Control+z");
  assert.equal(await tiles(page), "12 2 3");
  await page.reload();
  await settled(page);
  assert.equal(await tiles(page), "12 2 3");
  await press(page, "Redo");
  assert.equal(await tiles(page), "12 34 3");
  await type(page, "Control+z Control+z");
  assert.equal(await tiles(page), "2 2 3");
});

scenario("a typo is marked on its tile, and cannot be played", { expected: /status of 400/ }, async (page) => {
  await tile(page, 1, 2).click();
  await type(page, "4 x");
  await says(page, "#outcome", /Check the marked tile.*expected a finite number/is);
  assert.equal(await tile(page, 1, 2).locator("[aria-invalid=true]").count(), 1);
  await type(page, "p");
  await says(page, ".error", "expected a finite number");
  await page.locator("#editing").waitFor();
});

scenario("every bar of the histogram, and each nearest value, is a target that can be won", {}, async (page) => {
  await bring(page, { ...SEVEN, target: "10" });
  await says(page, "#outcome", /Impossible.*Nearest:\s*8\s*12/s);
  await says(page, "#grade", "has no grade");
  await page.locator("#outcome button").first().click();
  await says(page, "#outcome", "Solvable");
  await settled(page);
  const targets = [];
  for (const bar of await page.locator("#bars button").all()) {
    await bar.click();
    await settled(page);
    await says(page, "#outcome", "Solvable");
    targets.push(await page.inputValue("#target"));
  }
  assert.deepEqual(targets, ["4", "6", "7", "8", "12"]);
});

scenario("a slow search shows progress, and the next edit cancels it", {}, async (page) => {
  const line = (/** @type {number} */ row) => Array.from({ length: 13 }, (_, col) => 2 + ((row * 31 + col * 17) % 89));
  const grid = Array.from({ length: 13 }, (_, row) => line(row));
  const ops = [..."+-*/^|".repeat(4)];
  await bring(page, { format: 1, grid, start: { row: 6, col: 6 }, ops, target: "918273645546372819/7" });
  await page.locator("#progress").waitFor();
  await says(page, "#outcome", "Searching");
  // More edits than the server has workers: a search that was not cancelled would have the last one refused.
  await tile(page, 0, 0).click();
  for (let edit = 0; edit < 6; edit++) await Promise.all([page.waitForResponse("**/verdict"), type(page, "PageUp")]);
  await bring(page, SEVEN);
  await says(page, "#outcome", "Solvable");
  await page.locator("#progress").waitFor({ state: "hidden" });
});
