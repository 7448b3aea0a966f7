// The puzzle engine. `index.d.ts` has its types. Bundlers find its files by the exact form of each `new URL`.

import { Instance } from "./shared/instance.js";
import { decodeOutput, decodeText, encodeRequest, encodeText } from "./shared/messages.js";
import { compile, importFromNode } from "./shared/module.js";
import { withOwnFiles } from "./own-files.js";
import { WorkerInstance } from "./shared/worker-instance.js";

/** @import { BlockingBudget, Budget, ModuleSource } from "./index.js" */
/** @import { Thread } from "./shared/worker-instance.js" */

export { CombinatoryError } from "./shared/error.js";

/** @param {ModuleSource} [source] */
export async function load(source) {
  const instance = await Instance.create(await compileEngine(source));
  /** @type {Record<string, Function>} */
  const engine = {};
  for (const method of decodeText(instance.call("methods")).split(" ")) {
    engine[method] = (/** @type {unknown} */ params, /** @type {BlockingBudget} */ budget = {}) => {
      const { signal, timeout } = budget;
      const shouldStop = () => Boolean(budget.shouldStop?.() || signal?.aborted);
      signal?.throwIfAborted();
      const output = instance.call("handle", encodeRequest(method, params, budget), { timeout, shouldStop });
      signal?.throwIfAborted();
      return decodeOutput(output).json.result;
    };
  }
  engine.handle = (/** @type {string} */ request, /** @type {BlockingBudget} */ { shouldStop } = {}) =>
    decodeText(instance.call("handle", encodeText(request), { shouldStop }));
  return engine;
}

/** @param {ModuleSource} [source] */
export async function spawn(source) {
  const instance = new WorkerInstance(await compileEngine(source), await workerSpawner());
  const methods = await withOwnFiles(() => instance.call("methods"));
  /** @type {Record<string, Function>} */
  const engine = {};
  for (const method of decodeText(methods).split(" ")) {
    engine[method] = async (/** @type {unknown} */ params, /** @type {Budget} */ budget = {}) => {
      const output = await instance.call("handle", encodeRequest(method, params, budget), budget);
      return decodeOutput(output).json.result;
    };
  }
  engine.close = () => instance.close();
  return engine;
}

/** @param {ModuleSource | undefined} source */
function compileEngine(source) {
  if (source !== undefined) return compile(source);
  return withOwnFiles(() => compile(new URL("./engine.wasm.gz", import.meta.url)));
}

/** @returns {Promise<() => Thread>} The function that starts a worker on this platform. */
async function workerSpawner() {
  if (typeof Worker !== "undefined") {
    return () => new Worker(new URL("./shared/worker.js", import.meta.url), { type: "module" });
  }
  const threads = await importFromNode("worker_threads");
  return () => {
    // The parent's flags, such as --input-type, may not suit a worker.
    const thread = new threads.Worker(new URL("./shared/worker.js", import.meta.url), { execArgv: [] });
    thread.on("message", (/** @type {unknown} */ data) => thread.onmessage({ data }));
    thread.on("error", (/** @type {Error} */ error) => thread.onerror(error));
    return thread;
  };
}
