// The scripted games that the engine and the terminal are tested with, played by keys and checked on the screen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { OPS, number, sign } from "../shared/text.js";
import { bring, idle, played, scenario } from "./support.js";

/** @import { Page } from "playwright-core" */

const { games } = JSON.parse(readFileSync(new URL("../../kit/api/tests/games.json", import.meta.url), "utf8"));

const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
const KEYS = { ...ARROWS, undo: "u", restart: "r", hint: "h", end: "e", next: "]", previous: "[" };

/**
 * The view that the page was last sent, in the script's terms. The screen must agree with it.
 * @param {Page} page
 * @param {any} view
 */
async function seen(page, view) {
  const { value, op, status, hints, best, advice, refusal, trail, stars, cell } = view;
  const earned = stars.filter((/** @type {any} */ star) => star.earned).length;
  const isOver = status === "won" || status === "ended";
  const texts = (/** @type {string} */ selector) => page.locator(selector).allTextContents();
  assert.equal(await page.getAttribute(".play", "data-status"), status);
  assert.deepEqual(await texts(".value, .piece"), [number(value), number(value)]);
  assert.deepEqual(
    await texts(".play .trail text"),
    trail.steps.map((/** @type {any} */ step) => sign(step.op)),
  );
  assert.equal(await page.locator(`.here[data-row="${cell.row}"][data-col="${cell.col}"]`).count(), 1);
  assert.equal(await page.locator(".goals .earned").count(), earned);
  assert.equal(await page.locator(".hinted").count(), Number(Boolean(advice?.cell)));
  assert.equal(parseInt((await texts(".hints"))[0] || "0"), hints);
  if (op && !isOver) assert.ok((await texts(".hand [aria-pressed=true]"))[0].startsWith(sign(op)));
  if (view.message) assert.deepEqual(await texts(".say"), [view.message]);
  const level = parseInt(await page.innerText("#pack-number"));
  const route = trail.steps.map((/** @type {any} */ step) => step.move).join(" ");
  const [undo, next] = [advice?.undo ?? null, advice?.next ?? null];
  return { level, route, value, op, status, hints, earned, best, undo, next, refusal: refusal?.code ?? null };
}

for (const [index, { name, pack, steps }] of games.entries()) {
  scenario(`a scripted game: ${name}`, { main: index === 0 }, async (page) => {
    await page.addInitScript(keepViews);
    await page.evaluate(keepViews);
    await bring(page, pack);
    await page.locator("#shelf .cover").first().click();
    await played(page);
    for (const { press, expect } of steps) {
      for (const word of press.split(" ")) {
        await (word === "reload" ? page.reload() : page.keyboard.press(word in OPS ? word[0] : KEYS[word]));
        await idle(page);
        await played(page);
      }
      const shown = await seen(page, await page.evaluate(() => globalThis.lastView));
      assert.deepEqual({ ...shown, ...expect }, shown, press);
    }
  });
}

/** Runs in the page. */
function keepViews() {
  const { json } = Response.prototype;
  Response.prototype.json = async function () {
    const answer = await json.call(this);
    globalThis.lastView = answer.view ?? globalThis.lastView;
    return answer;
  };
}
