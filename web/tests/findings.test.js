// Every finding belongs to one state of the level, and a partial one looks partial.

import assert from "node:assert/strict";

import { SEVEN, bring, says, scenario, settled, tile, type } from "./support.js";

/** @import { Page } from "playwright-core" */

/**
 * The parts of the verdict that read as current, in the very task that makes an edit.
 * @param {Page} page
 * @param {string} control
 */
function currentAfter(page, control) {
  return page.locator(control).evaluate((/** @type {HTMLElement} */ pressed) => {
    pressed.click();
    const parts = document.querySelectorAll("#outcome, #route, #grade, #warnings, #classic, #bars, .picks, .trail g");
    return [...parts]
      .filter((part) => Number(getComputedStyle(part).opacity) > 0.3)
      .map((part) => part.id || part.tagName);
  });
}

scenario(
  "a verdict is stale from the first edit, and goes though the edits keep coming",
  { main: true },
  async (page) => {
    await page.route("**/verdict", () => undefined);
    assert.deepEqual(await currentAfter(page, "#raise"), []);
    await page.evaluate(() => setInterval(() => document.getElementById("raise")?.click(), 20));
    await says(page, "#outcome", "Searching");
    assert.equal(await page.locator("#route li, .band, #edit-stage .route").count(), 0);
  },
);

scenario("faded bars set no target, and no bar marks a target that has gone", {}, async (page) => {
  await bring(page, SEVEN);
  await says(page, "#bar-caption", "From 7 to under 8");
  await settled(page);
  await page.route("**/verdict", () => undefined);
  await page.fill("#target", "12");
  await says(page, "#outcome", "Searching");
  assert.match(String(await page.getAttribute("#bars .aimed", "aria-label")), /^From 12 up/);

  await tile(page, 0, 0).click();
  await type(page, "9 Tab");
  await page.locator("#bars button").first().press("Enter");
  assert.equal(await page.inputValue("#target"), "12");
});

scenario("a listing that was stopped is not drawn as the board's shape", {}, async (page) => {
  await page.route("**/verdict", async (route) => {
    const lines = (await (await route.fetch()).text())
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    for (const line of lines) if (line.stage === "values" && line.finding) line.finding.stopped = "the time ran out";
    await route.fulfill({ body: lines.map((line) => `${JSON.stringify(line)}\n`).join("") });
  });
  await page.fill("#target", "140");
  await says(page, "#values-summary", /^partial: only/);
  await says(page, "#bar-caption", "Stopped early");
  const heights = await page
    .locator("#bars.partial button")
    .evaluateAll((bars) => bars.map((bar) => getComputedStyle(bar, "::before").height));
  assert.ok(heights.length > 10 && new Set(heights).size === 1);
});
