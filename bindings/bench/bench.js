// The JavaScript column of the table that `run` prints.

import { readFileSync } from "node:fs";

import { load } from "../js/lib/index.js";
import { load as loadWorlds } from "../js/lib/world.js";

/** @param {() => void} job */
function timeJob(job) {
  let least = Infinity;
  for (const first = performance.now(); performance.now() - first < 300;) {
    const began = performance.now();
    job();
    least = Math.min(least, performance.now() - began);
  }
  console.log(least);
}

const engine = await load();
for (const line of readFileSync(0, "utf8").trimEnd().split("\n")) {
  const [, method, params] = line.split("\t");
  timeJob(() => engine[method](JSON.parse(params)));
}

const world = await (await loadWorlds()).createTileWorld({ seed: 31, fixed: true });
world.join("one");
let x = 0;
for (const radius of [5, 25]) {
  timeJob(() => {
    for (let turn = 0; turn < 100; turn++) world.turn("one", { x: x++, y: 0, radius });
  });
}
for (const side of [27, 243]) timeJob(() => world.tiles({ x: 0, y: 0, width: side, height: side }));
