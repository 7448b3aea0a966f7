// The WebAssembly module that a published game carries in its page.

import { Instance, serve } from "../../bindings/js/lib/shared/instance.js";
import { decodeOutput, encodeRequest } from "../../bindings/js/lib/shared/messages.js";
import { gunzip } from "../../bindings/js/lib/shared/module.js";
import { WorkerError, WorkerInstance } from "../../bindings/js/lib/shared/worker-instance.js";

/** @import { Call } from "../shared/engine.js" */

/** How long a search may block the page's thread. */
const STALL_MS = 3000;

/** @param {string} text */
export const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** @param {string} packed A module, gzipped and in base 64. */
export const unpack = (packed) => gunzip(fromBase64(packed));

/**
 * An instance in a worker. If the host allows no worker, it runs on the page's thread.
 * @param {BufferSource} module
 * @returns {Pick<WorkerInstance, "call">}
 */
export function backgroundInstance(module) {
  // A sandboxed frame and a `file:` page can start only a classic worker, and only from a blob.
  const script = URL.createObjectURL(new Blob([`${Instance}\n(${serve})(self);`], { type: "text/javascript" }));
  const inWorker = new WorkerInstance(module, () => new Worker(script));
  /** @type {Promise<Instance> | undefined} */
  let onPage;
  return {
    async call(name, input, options) {
      try {
        if (!onPage) return await inWorker.call(name, input, options);
      } catch (error) {
        if (!(error instanceof WorkerError)) throw error;
      }
      onPage ??= Instance.create(module);
      return (await onPage).call(name, input, { timeout: STALL_MS });
    },
  };
}

/**
 * Moves are answered at once by `now`, and searches in a worker by `later`, so that no frame waits for one.
 * @param {string} packed
 * @returns {Promise<{now: Call, later: Call}>}
 */
export async function loadEngine(packed) {
  const module = await unpack(packed);
  const onPage = await Instance.create(module);
  const background = backgroundInstance(module);
  return {
    async now(method, params, signal) {
      signal?.throwIfAborted();
      const output = onPage.call("handle", encodeRequest(method, params), { timeout: STALL_MS });
      return decodeOutput(output).json.result;
    },
    async later(method, params, signal) {
      const output = await background.call("handle", encodeRequest(method, params), { signal });
      signal?.throwIfAborted();
      return decodeOutput(output).json.result;
    },
  };
}
