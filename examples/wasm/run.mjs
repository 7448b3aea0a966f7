// Prints the module's report for each seed: node run.mjs MODULE.wasm SEED...

import { readFile } from "node:fs/promises";
import { argv, stdout } from "node:process";

/** @typedef {{ memory: WebAssembly.Memory, combinatory_report: (seed: bigint) => number }} Exports */

const [path, ...seeds] = argv.slice(2);
// No imports are given, so this fails if the module wants anything of its host.
const { instance } = await WebAssembly.instantiate(await readFile(path));
const { memory, combinatory_report: report } = /** @type {Exports} */ (instance.exports);

for (const seed of seeds) {
  // The call comes first: memory that grows leaves its old buffer empty.
  const start = report(BigInt(seed)) >>> 0;
  const bytes = new Uint8Array(memory.buffer, start);
  stdout.write(bytes.slice(0, bytes.indexOf(0)));
}
