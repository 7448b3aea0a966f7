// Prints the report of `src/report.rs` for each seed: node report.js MODULE.wasm SEED...

import { readFile } from "node:fs/promises";
import { argv, stdout } from "node:process";

const [path, ...seeds] = argv.slice(2);
// Nothing else is given, so this fails if the module wants a clock, threads or a random source of its host.
const { instance } = await WebAssembly.instantiate(await readFile(path), { host: { should_stop: () => 0 } });
const calls = /** @type {any} */ (instance.exports);

for (const seed of seeds) {
  const length = calls.combinatory_report(BigInt(seed));
  stdout.write(new Uint8Array(calls.memory.buffer, calls.combinatory_output() >>> 0, length).slice());
}
