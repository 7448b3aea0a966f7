// From a player's game to the maker's report, in the command and in the studio.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { browserTest } from "./browser.js";
import { EIGHTEEN, SEVEN, TWENTY, publish, root } from "./host.js";
import * as player from "./player.js";
import { bring, command, drop, idle, press, says, scenario } from "./support.js";

const levels = Object.entries({ A: SEVEN, B: EIGHTEEN, C: TWENTY }).map(([name, level]) => ({ ...level, name }));
const address = publish("playtest", { levels }, { daily: false, endless: false });
const packFile = join(root, "pack.json");
/** A file that is dropped outside the pack's dialog is first tried as a level. */
const REFUSED = { expected: /status of 400/ };

function reportOn(text) {
  const file = join(root, "player");
  writeFileSync(file, text);
  return JSON.parse(command("pack", "report", packFile, file, "--json"));
}

browserTest("a published game's export and its events both show the play in the report", {}, async (page) => {
  await page.addInitScript(() => {
    window.heard = [];
    addEventListener("combinatory", ({ detail }) => window.heard.push(JSON.stringify(detail)));
  });
  await page.goto(address);
  await player.begin(page);
  await player.type(page, "+Rr*RR");
  await page.locator("dialog[open]").getByRole("button", { name: "Next level" }).press("Enter");
  await player.sees(page, "h1", "Level 2");
  await player.type(page, "h");
  const events = await page.evaluate(() => window.heard.join("\n"));

  await page.goto(address);
  await player.press(page, "Progress");
  const saveButton = page.getByRole("button", { name: "Save a file" });
  const [download] = await Promise.all([page.waitForEvent("download"), saveButton.press("Enter")]);

  for (const text of [readFileSync(await download.path()), events]) {
    const report = reportOn(text);
    const counts = report.levels.map((level) => [
      level.started,
      level.won,
      level.unaided,
      level.restarts,
      level.stopped,
    ]);
    assert.deepEqual(counts, [
      [1, 1, 1, 1, 0],
      [1, 0, 0, 0, 1],
      [0, 0, 0, 0, 0],
    ]);
    assert.ok(report.levels[0].median_ms > 0);
  }
});

/** One player's events. They are slowest on the first level and quickest on the second, and odd ones stop at the third. */
function eventsOf(id, keys) {
  const events = [90_000, 10_000, 30_000].map((ms, index) => {
    const event = index === 2 && id % 2 ? "leave" : "win";
    return { format: 1, event, player: String(id), level: keys[index], ms, hints: 0, restarts: 0 };
  });
  return events.map((event) => JSON.stringify(event)).join("\r\n");
}

scenario("the studio takes dropped files, draws what they show, and sorts by it", REFUSED, async (page) => {
  const keys = reportOn("").levels.map(({ key }) => key);
  const files = Array.from({ length: 10 }, (_, id) => eventsOf(id, keys));
  await bring(page, JSON.parse(readFileSync(packFile, "utf8")));
  await press(page, "Arrange");
  await page.locator("#pack-dialog[open]").waitFor();
  await page.keyboard.press("Escape");

  await drop(page, "#puzzle", ...files.slice(0, 5));
  await says(page, "#playtest-summary", "5 players: too little to go on");
  await drop(page, "#pack-dialog", ...files.slice(5, 9), Buffer.from(`\ufeff${files[9]}`, "utf16le"), "<b>junk");
  await says(page, "#playtest-summary", "10 players");
  await says(page, ".notice.warning", "Not counted: dropped");
  await says(page, "[data-results='2']", "5 of 10 won · 5 unaided · median 0:30 · 5 stopped here");
  assert.equal((await page.getAttribute("#curve .spots", "d")).match(/M/g).length, 3);
  assert.equal((await page.getAttribute("#curve .bars", "d")).match(/M/g).length, 1);

  await press(page, "Sort by players");
  await says(page, "[data-results='0']", "median 0:10");
  await idle(page);
  assert.equal(await page.locator("#pack-rows .name bdi").first().innerText(), "B");
  await press(page, "Clear");
  await page.locator("#playtest").waitFor({ state: "hidden" });
});
