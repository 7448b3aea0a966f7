import assert from "node:assert/strict";

import {
  PHONE,
  SEVEN,
  SLOW,
  box,
  bring,
  command,
  paste,
  press,
  says,
  scenario,
  settled,
  tile,
  tiles,
  type,
} from "./support.js";

scenario(
  "the first level shows its route, grade and warnings as the commands give them",
  { main: true },
  async (page) => {
    const [grade, analysis] = ["grade", "analyze"].map((name) => JSON.parse(command(name, "example:garden", "--json")));
    await says(page, "#outcome", "Solvable");
    await says(page, "#grade .band", `${grade.band} ${grade.rating} of 100`);
    await says(page, "#grade", `${grade.reasoning.effort} positions to try`);
    assert.equal(await page.locator("#edit-stage .trail g").count(), analysis.shortest.split(" ").length);
    const placesOf = (/** @type {HTMLElement[]} */ found) =>
      found.map(({ dataset }) => ({ row: Number(dataset.row), col: Number(dataset.col) }));
    assert.deepEqual(await page.locator(".tile.unused").evaluateAll(placesOf), analysis.unused_tiles);
    await says(page, "#warnings", analysis.idle_moves[0].text);
  },
);

scenario("the verdict follows edits made by the keyboard alone", { main: true }, async (page) => {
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
    format: 2,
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

scenario("cells from a spreadsheet go in at the tile, or else replace the board", { main: true }, async (page) => {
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

scenario("undo and redo go a whole number at a time, and a reload loses nothing", { main: true }, async (page) => {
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
  await bring(page, SLOW);
  await page.locator("#progress").waitFor();
  await says(page, "#outcome", "Searching");
  // More edits than the server has workers: a search that was not cancelled would have the last one refused.
  await tile(page, 0, 0).click();
  for (let edit = 0; edit < 6; edit++) await Promise.all([page.waitForResponse("**/verdict"), type(page, "PageUp")]);
  await bring(page, SEVEN);
  await says(page, "#outcome", "Solvable");
  await page.locator("#progress").waitFor({ state: "hidden" });
});

scenario("the rules whole, floor and ceiling are edited, judged, exported and checked", {}, async (page) => {
  await bring(page, { ...SEVEN, ops: ["/", "*"], grid: [[1, 2, 4]], target: "2" });
  await says(page, "#outcome", "Solvable");
  await page.getByLabel("No fractions").check();
  await page.getByLabel("Spend the whole bag").check();
  await page.getByLabel("Start tile can be entered").uncheck();
  await says(page, "#outcome", "Impossible");
  await page.getByLabel("No fractions").uncheck();
  await says(page, "#outcome", "Solvable");
  await page.getByLabel("Floor").fill("1");
  await says(page, "#outcome", "Impossible");
  await page.getByLabel("Ceiling").fill("x");
  await page.locator("#ceiling[aria-invalid=true]").waitFor();
  await page.getByLabel("Ceiling").fill("20");
  await press(page, "Share");
  await page.locator("#share-dialog").waitFor();
  const { format, rules } = JSON.parse(await page.inputValue("#share-file"));
  assert.deepEqual([format, rules.floor, rules.ceiling], [2, "1", "20"]);
});

scenario(
  "keys reach the outlined tile after a click on a button, and the target is one key away",
  { main: true },
  async (page) => {
    await bring(page, SEVEN);
    await tile(page, 0, 0).click();
    await press(page, "Put in add");
    await type(page, "Space");
    await press(page, "Put in subtract");
    await type(page, "ArrowRight 9");
    await press(page, "Put in divide");
    await type(page, "8");
    assert.deepEqual([await tiles(page), await page.innerText("#bag-size")], ["_ 8 3", "5 operations"]);
    await type(page, "t 2 4 Enter 5");
    assert.deepEqual([await tiles(page), await page.inputValue("#target")], ["_ 5 3", "24"]);
  },
);

scenario("Enter on a nearest value keeps the focus in the verdict", {}, async (page) => {
  await bring(page, { ...SEVEN, target: "10" });
  await settled(page);
  await type(page, "Tab");
  await page.locator("#outcome button").first().press("Enter");
  await says(page, "#outcome", "Solvable");
  assert.equal(await page.evaluate(() => document.activeElement?.id), "outcome");
});

scenario("a phone types a negative tile, its board stays put, and its bars suit a finger", PHONE, async (page) => {
  for (const bar of await page.locator("#bars button").all()) assert.ok(Number((await bar.boundingBox())?.width) >= 32);
  await tile(page, 3, 1).tap();
  const before = await box(page, "#edit-stage .board");
  await type(page, "7");
  await page.getByRole("button", { name: "Change the sign" }).tap();
  await says(page, "#outcome", /Impossible.*Nearest/s);
  assert.equal(await tile(page, 3, 1).locator("input").inputValue(), "-7");
  assert.deepEqual(await box(page, "#edit-stage .board"), before);
});
