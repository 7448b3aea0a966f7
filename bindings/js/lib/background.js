// A worker that answers one call at a time.
//
// A busy worker hears no message, and shared memory is not to be had on most sites. So aborting the call that is under
// way ends the worker, and the next call starts another from the module that is already compiled.

import { CombinatoryError } from "./error.js";
import { fromNode } from "./module.js";

/** @import { Budget } from "./index.js" */

/** @typedef {{postMessage(message: unknown): void, terminate(): unknown, ref?(): void, unref?(): void}} Thread */
/** @typedef {{json: string, timeout?: number, resolve(reply: string): void, reject(error: unknown): void}} Job */

export class Background {
  #module;
  /** @type {Promise<Thread> | undefined} */
  #thread;
  /** @type {Job[]} The first is under way. */
  #jobs = [];
  #isClosed = false;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * @param {string} json
   * @param {Budget} budget
   * @returns {Promise<string>}
   */
  ask(json, { timeout, signal }) {
    let abort = () => {};
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.#isClosed) throw closed();
      const job = { json, timeout, resolve, reject };
      signal?.addEventListener("abort", (abort = () => this.#drop(job, signal.reason)));
      if (this.#jobs.push(job) === 1) this.#begin();
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  close() {
    this.#isClosed = true;
    for (const job of this.#jobs.splice(0)) job.reject(closed());
    this.#dismiss();
  }

  #begin() {
    const [job] = this.#jobs;
    if (!job) return void this.#thread?.then((thread) => this.#jobs.length || thread.unref?.());
    (this.#thread ??= this.#hire()).then(
      (thread) => {
        if (this.#jobs[0] !== job) return;
        thread.ref?.();
        thread.postMessage({ module: this.#module, json: job.json, timeout: job.timeout });
      },
      (error) => this.#drop(job, error),
    );
  }

  /**
   * @param {Job | undefined} job
   * @param {unknown} reason
   */
  #drop(job, reason) {
    const place = job ? this.#jobs.indexOf(job) : -1;
    if (place < 0) return;
    this.#jobs.splice(place, 1)[0].reject(reason);
    if (place > 0) return;
    this.#dismiss();
    this.#begin();
  }

  #dismiss() {
    this.#thread?.then((thread) => thread.terminate()).catch(() => {});
    this.#thread = undefined;
  }

  #hire() {
    // A worker that has been dismissed may still have a message on its way.
    const hired = start(
      (reply) => {
        if (this.#thread !== hired) return;
        this.#jobs.shift()?.resolve(reply);
        this.#begin();
      },
      (error) => this.#thread === hired && this.#drop(this.#jobs[0], error),
    );
    return hired;
  }
}

const closed = () => new CombinatoryError({ code: "cancelled", error: "the engine has been closed" });

/**
 * @param {(reply: string) => void} hear
 * @param {(error: unknown) => void} fail
 * @returns {Promise<Thread>}
 */
async function start(hear, fail) {
  if (typeof Worker === "undefined") {
    // The parent's flags, such as --input-type, may not suit a worker.
    const thread = new (await fromNode("worker_threads")).Worker(new URL("./worker.js", import.meta.url), {
      execArgv: [],
    });
    return thread.on("message", hear).on("error", fail);
  }
  // Bundlers find the worker by this very expression.
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = ({ message }) => fail(new Error(message ?? "the engine's worker cannot be loaded"));
  return worker;
}
