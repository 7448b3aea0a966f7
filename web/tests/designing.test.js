// Ranking targets, the walkthrough, and the generator.

import assert from "node:assert/strict";

import { SEVEN, bring, press, says, scenario, settled, tiles } from "./support.js";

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
    assert.ok(await page.locator("#walk-stage .marked").count());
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
  await page.locator("#generate-form").getByLabel("Only these tiles").fill("2, 5 10");
  await generate();
  assert.equal((await tiles(page)).split(" / ").length, 4);
  assert.deepEqual(new Set((await tiles(page)).match(/\d+/g)), new Set(["2", "5", "10"]));

  const grid = [
    [1, 1, 1],
    [1, 0, 1],
    [1, 11, 1],
  ];
  await bring(page, { ...SEVEN, grid, start: { row: 1, col: 0 } });
  await press(page, "Generate");
  await page.getByLabel("Fill my shape").check();
  await page.locator("#generate-form").getByLabel("Only these tiles").fill("");
  await page.locator('#sketch-stage [data-row="2"][data-col="1"] button').click();
  await generate();
  await says(page, "#outcome", "Solvable");
  assert.match(await tiles(page), /^\d+ \d+ \d+ \/ \d+ _ \d+ \/ \d+ 11 \d+$/);
  await press(page, "Undo");
  assert.equal(await tiles(page), "1 1 1 / 1 _ 1 / 1 11 1");
});
