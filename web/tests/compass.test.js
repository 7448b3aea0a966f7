// Whole runs of the vaults by a player who only presses along the compass, which must show no taste.
//
// It plays one seed. Set `FIRST_SEED` and `SEEDS` to play others, and to have the share of runs with a taste printed.
// A seed that presses in mid-walk is not the default, since its run depends on timing.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { browserTest } from "./browser.js";
import { publishWorldFile, root } from "./host.js";
import { box, command, press } from "./support.js";

const FIRST_SEED = Number(process.env.FIRST_SEED ?? 345374);
const SEEDS = Number(process.env.SEEDS ?? 1);
/** Far more than any run takes, unless a lake of lava is in the way. */
const MAX_PRESSES = 400;
/** Pixels to a tile on a small screen. */
const TILE = 24;
/** The studio's sentences and the menu's messages that speak of no taste. */
const NO_TASTE = /^(No theme stands out|Too little to go on|Nothing is known|vault-(rating|record|nothing-known)$)/;
const RULES = ["--whole", "--finish=all-ops", "--start-tile=consumed"];
const ARROWS = { U: "ArrowUp", R: "ArrowRight", D: "ArrowDown", L: "ArrowLeft" };

/** Runs in the page. It keeps the last frame, to read the compass from, and lets a walk go as fast as it is drawn. */
function watchFrames() {
  const { parse } = JSON;
  JSON.parse = (text) => {
    const json = parse(text);
    if (json?.picture) window.frame = json;
    return json;
  };
  // The driver's `BEAT_MS`.
  const beat = 50;
  const wait = setTimeout;
  window.setTimeout = (act, milliseconds) => (milliseconds === beat ? queueMicrotask(act) : wait(act, milliseconds));
}

/** Waits for the digger to stop, or to take so many actions, and gives what the page shows then. */
const look = (page, actions = Infinity) =>
  page.evaluate(async (patience) => {
    const map = document.querySelector("canvas");
    const until = Number(window.frame?.game.actions ?? 0) + patience;
    while (!window.frame || (map.ariaBusy && window.frame.game.actions < until)) {
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    const { game, vaults } = window.frame;
    return {
      toGoal: { x: vaults.goal.x - game.position.x, y: vaults.goal.y - game.position.y },
      floor: vaults.attempt?.floor,
      opened: vaults.opened,
      beliefs: [...game.explanation, ...vaults.says.beliefs.map(({ id }) => id)],
    };
  }, actions);

async function openVault(page, { grid, start, ops, target }) {
  const file = join(root, "vault.json");
  const tiles = grid.map((row) => row.map(Number));
  writeFileSync(file, JSON.stringify({ format: 2, grid: tiles, start, ops, target }));
  const { route } = JSON.parse(command("solve", file, ...RULES, "--json"));
  // A hint keeps the vaults easy, and so quick to generate.
  await page.keyboard.press("h");
  for (const [direction, op] of route.split(" ")) {
    await page.keyboard.press(op);
    await page.keyboard.press(ARROWS[direction]);
  }
}

/**
 * How far away the player presses, by how many degrees they miss the compass, and whether they press again while the
 * digger walks, go round with the seed.
 */
async function followCompass(page, seed) {
  const map = await box(page, "canvas");
  const tap = (x, y) => page.mouse.click(map.x + map.width / 2 + x * TILE, map.y + map.height / 2 + y * TILE);
  let shown = await look(page);
  /** The presses in a row that went nowhere. */
  let failures = 0;
  for (let presses = 0; shown.opened < 10 && presses < MAX_PRESSES; presses++) {
    const { x, y } = shown.toGoal;
    if (shown.floor) {
      await openVault(page, shown.floor);
    } else if (failures % 4 === 3) {
      // Where there is no safe way, the game says to press the ground beside the digger.
      await (Math.abs(x) > Math.abs(y) ? tap(Math.sign(x), 0) : tap(0, Math.sign(y)));
    } else {
      const distance = Math.hypot(x, y);
      const reach = Math.min(distance, 4 + ((seed + 3 * failures) % 7));
      const missed = reach < distance ? 10 * (seed % 3) * Math.sin(presses ** 2) : 0;
      const angle = Math.atan2(y, x) + (missed * Math.PI) / 180;
      await tap(reach * Math.cos(angle), reach * Math.sin(angle));
    }
    const isImpatient = seed % 4 === 3 && !shown.floor && Math.hypot(x, y) > 30;
    shown = await look(page, isImpatient ? 2 : Infinity);
    failures = shown.toGoal.x === x && shown.toGoal.y === y ? failures + 1 : 0;
  }
  return shown;
}

const screen = { viewport: { width: 540, height: 690 }, reducedMotion: "reduce" };

browserTest("a player who only presses along the compass is given no taste", screen, async (_, context) => {
  await context.addInitScript(watchFrames);
  let told = 0;
  let won = 0;
  for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
    const page = await context.newPage();
    await page.goto(publishWorldFile(seed).href);
    await press(page, "Dig");
    const { opened, beliefs } = await followCompass(page, seed);
    await page.close();
    const hasTaste = !beliefs.every((belief) => NO_TASTE.test(belief));
    if (hasTaste || opened < 10) console.log(`seed ${seed}, ${opened} vaults: ${beliefs.join(" ")}`);
    told += Number(hasTaste);
    won += Number(opened === 10);
  }
  if (SEEDS > 1) console.log(`a taste in ${told} of ${SEEDS} runs, of which ${won} were won`);
  assert.ok(told <= 0.02 * SEEDS && won >= 0.9 * SEEDS);
});
