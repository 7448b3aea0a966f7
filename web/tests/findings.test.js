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

/**
 * Has each verdict say that one of its stages ran out of time.
 * @param {Page} page
 * @param {string} stage
 */
async function stopStage(page, stage) {
  await page.route("**/verdict", async (route) => {
    const text = await (await route.fetch()).text();
    let body = "";
    for (const json of text.trim().split("\n")) {
      const line = JSON.parse(json);
      if (line.stage === stage && line.finding) line.finding.stopped = "the time ran out";
      body += `${JSON.stringify(line)}\n`;
    }
    await route.fulfill({ body });
  });
}

scenario("a listing that was stopped is not drawn as the board's shape", {}, async (page) => {
  await stopStage(page, "values");
  await page.fill("#target", "140");
  await says(page, "#values-summary", /^partial: only/);
  await says(page, "#bar-caption", "Stopped early");
  const heights = await page
    .locator("#bars.partial button")
    .evaluateAll((bars) => bars.map((bar) => getComputedStyle(bar, "::before").height));
  assert.ok(heights.length > 10 && new Set(heights).size === 1);
});

scenario("the nearest values of a search that was stopped are only the nearest so far", {}, async (page) => {
  await stopStage(page, "analysis");
  await bring(page, { ...SEVEN, target: "10" });
  await says(page, "#outcome", /Impossible.*Nearest so far:\s*8\s*12/s);
});
