// Starts the world's WebAssembly module in a worker.

import { gunzip } from "../../../bindings/js/lib/shared/module.js";
import { WorkerInstance } from "../../../bindings/js/lib/shared/worker-instance.js";
import { WorldModule } from "../../shared/world-module.js";
import { fetchFile } from "../api.js";

const MODULE = "/bindings/js/lib/shared/world.wasm.gz";
const WORKER = "/bindings/js/lib/shared/worker.js";

export async function loadWorldModule() {
  const module = await gunzip(await fetchFile(MODULE));
  // Where the browser has trusted types, the page's content policy lets a script's address come only from a policy.
  const { trustedTypes } = /** @type {any} */ (globalThis);
  const script = trustedTypes?.createPolicy("world-worker", { createScriptURL: () => WORKER }).createScriptURL("");
  return new WorldModule(new WorkerInstance(module, () => new Worker(script ?? WORKER, { type: "module" })));
}
