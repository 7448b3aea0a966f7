// The engine, as WebAssembly. Moves are answered at once, and searches in a worker, so that no frame waits for one.

/** @import { Call, Fault } from "../shared/engine.js" */

/** How long a search may hold up the page, where there is no worker to run it. */
const STALL_MS = 3000;

/**
 * Gives the function from a request to its reply. The worker gets this by its source, so it uses nothing around it.
 * @param {BufferSource} bytes
 * @param {number} limit The most milliseconds for one call.
 */
async function start(bytes, limit) {
  let deadline = 0;
  const host = { should_stop: () => performance.now() > deadline };
  const { instance } = await WebAssembly.instantiate(bytes, { host });
  const calls = /** @type {Record<string, (length?: number) => number>} */ (instance.exports);
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  /** @type {(at: number, length: number) => Uint8Array} Memory that grows leaves its old buffer empty. */
  const view = (at, length) => new Uint8Array(memory.buffer, at >>> 0, length >>> 0);
  return (/** @type {string} */ request) => {
    const input = new TextEncoder().encode(request);
    view(calls.combinatory_room(input.length), input.length).set(input);
    deadline = performance.now() + limit;
    const length = calls.combinatory_handle();
    return new TextDecoder().decode(view(calls.combinatory_output(), length));
  };
}

const WORKER = `${start}
  let engine;
  onmessage = ({ data }) => typeof data === "string"
    ? engine.then((handle) => handle(data)).catch(() => null).then((reply) => postMessage(reply))
    : (engine = start(data, Infinity));`;

/** Runs one search at a time. Aborting ends the worker, and the next search starts another. */
class Background {
  #bytes;
  #source = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
  /** @type {Worker | undefined} One that is ready, and has nothing to do. */
  #idle;

  /** @param {ArrayBuffer} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
  }

  /**
   * @param {string} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<string | null>} Null if the browser gives no worker.
   */
  async ask(request, signal) {
    const worker = this.#idle ?? this.#hire();
    this.#idle = undefined;
    if (!worker) return null;
    let quit = () => {};
    /** @type {string | null} */
    const reply = await new Promise((resolve) => {
      worker.onerror = quit = () => resolve(null);
      worker.onmessage = ({ data }) => resolve(data);
      signal?.addEventListener("abort", quit);
      worker.postMessage(request);
    });
    signal?.removeEventListener("abort", quit);
    if (reply === null || this.#idle) worker.terminate();
    else this.#idle = worker;
    return reply;
  }

  #hire() {
    try {
      const worker = new Worker(this.#source);
      worker.postMessage(this.#bytes);
      return worker;
    } catch {
      return undefined;
    }
  }
}

/**
 * @param {string} packed The module, gzipped and in base 64. Being part of the page, it has no MIME type to be wrong.
 * @returns {Promise<{now: Call, later: Call}>} `later` is for whatever searches.
 */
export async function loadEngine(packed) {
  const gzipped = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
  const bytes = await new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const [handle, background] = [await start(bytes, STALL_MS), new Background(bytes)];

  /** @type {(isSlow: boolean) => Call} */
  const caller = (isSlow) => async (method, params, signal) => {
    signal?.throwIfAborted();
    const request = JSON.stringify({ method, params });
    const found = isSlow ? await background.ask(request, signal) : null;
    signal?.throwIfAborted();
    const reply = JSON.parse(found ?? handle(request));
    if ("result" in reply) return reply.result;
    throw new Error(/** @type {Fault} */ (reply).error);
  };
  return { now: caller(false), later: caller(true) };
}
