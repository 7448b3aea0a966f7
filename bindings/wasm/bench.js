// Times hints and listing the reference board under Node and natively, and frames of the vaults: node bench.js
//
// Both sides answer the same JSON, and the best of several rounds is kept.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { load } from "../js/lib/index.js";
import { load as loadWorlds } from "../js/lib/world.js";

const SEEDS = 20;
const engine = await load();

/** Hints from the start of each level, and after a move of each kind, most of which must be taken back. */
function hints() {
  const levels = Array.from({ length: SEEDS }, (_, seed) => engine.generate({ seed, band: "expert" }));
  return levels.flatMap((level) => {
    const { exits, op } = engine.play({ level }).view;
    const routes = ["", ...exits.map(({ direction }) => direction + op)];
    return routes.map((route) => JSON.stringify({ method: "hint", params: { level, route } }));
  });
}

/**
 * @param {string} name
 * @param {string[]} requests
 * @param {number} rounds
 */
function race(name, requests, rounds) {
  const cargo = `run --quiet --release --no-default-features --features tools --example timed -- ${rounds}`.split(" ");
  const output = execFileSync("cargo", cargo, { input: requests.join("\n"), cwd: new URL(".", import.meta.url) });
  const [seconds, ...native] = output.toString().trimEnd().split("\n");
  let best = Infinity;
  for (let round = 0; round < rounds; round++) {
    const began = performance.now();
    const replies = requests.map((request) => engine.handle(request));
    best = Math.min(best, (performance.now() - began) / 1000);
    assert.deepEqual(replies, native);
  }
  const each = (/** @type {number} */ all) => `${((all / requests.length) * 1000).toFixed(2)} ms`;
  console.log(`${name}: Node ${each(best)}, native ${each(Number(seconds))}, ${(best / Number(seconds)).toFixed(2)}×`);
}

/** Digs towards the north-east, a move to a frame, with a laptop's view. */
async function frames() {
  const world = await (await loadWorlds()).create({ seed: 7, adaptive: true, vaults: true });
  const times = [..."EEEENNEEN".repeat(15)].map((moves) => {
    const began = performance.now();
    world.frame({ moves }, { reach_x: 25, reach_y: 13, art: true, fog: true });
    return performance.now() - began;
  });
  times.sort((a, b) => a - b);
  const [median, worst] = [times[times.length >> 1], times[times.length - 1]];
  console.log(`a frame of the vaults: median ${median.toFixed(2)} ms, worst ${worst.toFixed(1)} ms`);
}

await frames();
race("a hint on an expert level", hints(), 15);
race("listing the reference", [JSON.stringify({ method: "values", params: { level: "example:reference" } })], 3);
