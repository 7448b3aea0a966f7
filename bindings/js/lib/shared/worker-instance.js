// An instance in a worker, which answers one call at a time.
//
// A busy worker receives no messages, and most sites do not allow shared memory. So aborting the running call ends the
// worker, and the next call starts another.

import { CombinatoryError } from "./error.js";

/** @import { Signal } from "../index.js" */
/** @import { CallMessage, ReplyMessage } from "./instance.js" */

/**
 * A browser's worker, or Node's with the same two handlers added.
 * @typedef {object} Thread
 * @property {((event: any) => void) | null} onmessage
 * @property {((event: any) => void) | null} onerror
 * @property {(message: any) => void} postMessage
 * @property {() => unknown} terminate
 * @property {() => void} [ref]
 * @property {() => void} [unref]
 */
/** @typedef {{message: CallMessage, resolve(output: Uint8Array<ArrayBuffer>): void, reject(error: unknown): void}} Call */

/** The worker could not be started, or could not run the module. */
export class WorkerError extends Error {
  name = "WorkerError";
}

export class WorkerInstance {
  #module;
  #spawnWorker;
  /** @type {Thread | undefined} */
  #worker;
  /** @type {Call[]} The first is running. */
  #queue = [];
  #isClosed = false;

  /**
   * @param {WebAssembly.Module | BufferSource} module
   * @param {() => Thread} spawnWorker Starts a worker that runs `serve`.
   */
  constructor(module, spawnWorker) {
    this.#module = module;
    this.#spawnWorker = spawnWorker;
  }

  /**
   * As `Instance.call`. Calls are answered in order.
   * @param {string} name
   * @param {Uint8Array} input
   * @param {{timeout?: number, signal?: Signal}} options
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  call(name, input = new Uint8Array(), { timeout, signal } = {}) {
    /** @type {Call} */
    let call;
    const abort = () => this.#fail(call, signal?.reason);
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.#isClosed) throw closedError();
      call = { message: { name, input, timeout }, resolve, reject };
      signal?.addEventListener("abort", abort);
      this.#queue.push(call);
      if (this.#queue.length === 1) this.#runNext();
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  /** Ends the worker, and rejects every call that is waiting. */
  close() {
    this.#isClosed = true;
    for (const call of this.#queue.splice(0)) call.reject(closedError());
    this.#stopWorker();
  }

  #runNext() {
    const [call] = this.#queue;
    if (!call) {
      this.#worker?.unref?.();
      return;
    }
    try {
      this.#worker ??= this.#startWorker();
      this.#worker.ref?.();
      this.#worker.postMessage(call.message);
    } catch (error) {
      this.#fail(call, new WorkerError(`the engine's worker cannot be started: ${error}`));
    }
  }

  /**
   * @param {Call} call
   * @param {unknown} reason
   */
  #fail(call, reason) {
    const place = this.#queue.indexOf(call);
    if (place < 0) return;
    this.#queue.splice(place, 1);
    call.reject(reason);
    if (place === 0) {
      this.#stopWorker();
      this.#runNext();
    }
  }

  #startWorker() {
    const worker = this.#spawnWorker();
    /** @param {ReplyMessage} reply */
    const receive = (reply) => {
      // A worker that has been stopped may still have a message on its way.
      if (worker !== this.#worker) return;
      if (this.#queue.length === 0) {
        // It has failed between calls, so the next one starts another.
        if ("failure" in reply) this.#stopWorker();
      } else if ("failure" in reply) {
        this.#fail(this.#queue[0], new WorkerError(`the engine's worker failed: ${reply.failure}`));
      } else {
        this.#queue.shift()?.resolve(reply.output);
        this.#runNext();
      }
    };
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = ({ message }) => receive({ failure: message ?? "its script cannot be loaded" });
    worker.postMessage({ module: this.#module });
    return worker;
  }

  #stopWorker() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}

function closedError() {
  return new CombinatoryError({ code: "cancelled", error: "the engine has been closed" });
}
