// The other end of `background.js`.

import { Instance, decode, encode, fromNode, timer } from "./module.js";

/** @type {Instance | undefined} */
let instance;

/** @param {{module: WebAssembly.Module, json: string, timeout?: number}} job */
async function answer({ module, json, timeout }) {
  try {
    instance ??= await Instance.of(module);
    return decode(instance.call("handle", encode(json), timer(timeout)));
  } catch (error) {
    return JSON.stringify({ code: "internal", error: error instanceof Error ? error.message : String(error) });
  }
}

if (typeof self === "undefined") {
  fromNode("worker_threads").then(({ parentPort }) =>
    parentPort.on("message", async (/** @type {any} */ job) => parentPort.postMessage(await answer(job))),
  );
} else self.onmessage = async ({ data }) => self.postMessage(await answer(data));
