// Arranging packs, ranking targets, the walkthrough, and the generator.

import assert from "node:assert/strict";

import {
  SEVEN,
  bring,
  browse,
  downloaded,
  idle,
  press,
  says,
  scenario,
  settled,
  tiles,
  type,
  upload,
} from "./support.js";

/** @import { Page } from "playwright-core" */

/** @param {Record<string, string>} targets By name. */
const packOf = (targets) => ({
  format: 1,
  name: "Mine",
  levels: Object.entries(targets).map(([name, target]) => ({ ...SEVEN, name, target })),
});

/** @param {Page} page */
async function order(page) {
  await page.locator("#pack-dialog[open] #pack-rows:not([aria-busy])").waitFor();
  await idle(page);
  return (await page.locator("#pack-rows .name bdi").allTextContents()).join(" ");
}

scenario("a pack is joined, reordered, changed, undone, kept and downloaded", {}, async (page) => {
  await bring(page, { ...SEVEN, name: "New", target: "12" });
  await bring(page, packOf({ A: "7", B: "4", C: "11" }));
  await press(page, "Arrange");
  await page.locator("#curve:not([aria-busy])").waitFor();
  // C cannot be won, and so has no rating.
  assert.equal((await page.getAttribute("#curve .dots", "d"))?.match(/M/g)?.length, 2);

  await upload(page, "Join a pack…", Buffer.from(JSON.stringify(packOf({ D: "6", E: "8" }))));
  assert.equal(await order(page), "A B C D E");
  await press(page, "Move A down");
  assert.equal(await order(page), "B A C D E");
  assert.equal(await page.evaluate(() => document.activeElement?.ariaLabel), "Move A down");
  await page.locator("#curve:not([aria-busy])").waitFor();
  await page.getByLabel("Place of E").focus();
  await type(page, "Control+a 1 Enter");
  assert.equal(await order(page), "E B A C D");
  await press(page, "Replace C with the open level");
  assert.equal(await order(page), "E B A New D");
  await press(page, "Drop B");
  assert.equal(await order(page), "E A New D");
  await press(page, "Drop A");
  assert.equal(await order(page), "E New D");
  await press(page, "Undo");
  assert.equal(await order(page), "E A New D");

  await page.reload();
  await browse(page, "Mine");
  await press(page, "Arrange");
  const { levels } = JSON.parse((await downloaded(page, "Download")).bytes.toString());
  assert.deepEqual(
    levels.map((/** @type {any} */ level) => level.target),
    ["8", "7", "12", "6"],
  );
  assert.equal((await downloaded(page, "Print")).bytes.toString("latin1", 0, 5), "%PDF-");
});

scenario("a campaign is generated, and listed by chapter", {}, async (page) => {
  await press(page, "Levels");
  await press(page, "New pack");
  await page.getByLabel("Recipe, in TOML").fill('[[chapter]]\nname = "Sums"\nlevels = 3\nops = "+-"\nmoves = 2\n');
  await press(page, "Generate a campaign");
  await says(page, "#pack-rows .chapter", "Sums");
  await says(page, "#pack-summary", /^3 levels$/);
});

scenario("the best target is one press from being the level's", {}, async (page) => {
  await page.fill("#target", "");
  await press(page, "Best targets");
  const best = await page.locator("#rank-list strong").first().innerText();
  await page.locator("#rank-list button").first().click();
  await says(page, "#route li:last-child strong", best);
  await says(page, "#outcome", "Solvable");
});

scenario("a walkthrough tells a step at a time, and ends on the target", {}, async (page) => {
  await press(page, "Walkthrough");
  await page.locator("#walk-list .more").waitFor();
  assert.equal(await page.locator("#walk-stage .route").count(), 0);
  for (let steps = 1; await page.locator("#walk-list .more").count(); steps++) {
    await page.locator("#walk-list .more button").click();
    assert.equal(await page.locator("#walk-list li:not(.more)").count(), steps);
  }
  assert.equal(await page.locator("#walk-stage .route").count(), 6);
  await says(page, "#walk-list", "161");
});

scenario("the generator works to order, and fills a shape around what is kept", {}, async (page) => {
  const generate = async () => {
    await page.locator("#generate-form .primary").click();
    await page.locator("#generate-dialog").waitFor({ state: "hidden" });
    await settled(page);
  };
  await press(page, "Generate");
  await page.getByLabel("Moves", { exact: true }).fill("4");
  await page.getByRole("checkbox", { name: "Divide" }).uncheck();
  await page.locator("#generate-form [name=seed]").fill("5");
  await generate();
  await says(page, "#outcome", "4 moves");
  assert.doesNotMatch(await page.innerText("#bag"), /÷/);

  await press(page, "Generate");
  await page.getByLabel("A square").check();
  await page.getByLabel("Size").fill("4");
  await generate();
  assert.equal((await tiles(page)).split(" / ").length, 4);

  const grid = [
    [1, 1, 1],
    [1, 0, 1],
    [1, 11, 1],
  ];
  await bring(page, { ...SEVEN, grid, start: { row: 1, col: 0 } });
  await press(page, "Generate");
  await page.getByLabel("Fill my shape").check();
  await page.locator('#sketch-stage [data-row="2"][data-col="1"] button').click();
  await generate();
  await says(page, "#outcome", "Solvable");
  assert.match(await tiles(page), /^\d+ \d+ \d+ \/ \d+ _ \d+ \/ \d+ 11 \d+$/);
  await press(page, "Undo");
  assert.equal(await tiles(page), "1 1 1 / 1 _ 1 / 1 11 1");
});

scenario(
  "a pack is published as a zip, unless a level cannot be won",
  { expected: /status of 4\d\d/ },
  async (page) => {
    await bring(page, packOf({ A: "7", C: "11" }));
    await press(page, "Publish");
    await press(page, "Download the game");
    await says(page, "#publish-dialog .error", /level 2/i);
    await type(page, "Escape");
    await bring(page, packOf({ A: "7" }));
    await press(page, "Publish");
    await page.getByLabel("Title").fill("My game");
    const { name, bytes } = await downloaded(page, "Download the game");
    assert.deepEqual([name, bytes.toString("latin1", 0, 2), bytes.includes("index.html")], ["my-game.zip", "PK", true]);
  },
);
