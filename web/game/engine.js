// The engine, as WebAssembly. Moves are answered at once, and searches in a worker, so that no frame waits for one.

/** @import { Call, Fault } from "../shared/engine.js" */

/** How long a search may hold up the page, where there is no worker to run it. */
const STALL_MS = 3000;

/**
 * Gives the function from an export's name and input to its output. The worker gets this and `start` by their source,
 * so they use nothing else around them.
 * @param {BufferSource} bytes
 * @param {number} limit The most milliseconds for one call.
 */
export async function instantiate(bytes, limit) {
  let deadline = 0;
  const host = { should_stop: () => performance.now() > deadline };
  const { instance } = await WebAssembly.instantiate(bytes, { host });
  const calls = /** @type {Record<string, (length?: number) => number>} */ (instance.exports);
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  /** @type {(at: number, length: number) => Uint8Array} Memory that grows leaves its old buffer empty. */
  const view = (at, length) => new Uint8Array(memory.buffer, at >>> 0, length >>> 0);
  return (/** @type {string} */ name, /** @type {Uint8Array} */ input) => {
    view(calls.combinatory_room(input.length), input.length).set(input);
    deadline = performance.now() + limit;
    const length = calls[`combinatory_${name}`]();
    return view(calls.combinatory_output(), length).slice();
  };
}

/**
 * Gives the function from a request to its reply.
 * @param {BufferSource} bytes
 * @param {number} limit
 */
async function start(bytes, limit) {
  const call = await instantiate(bytes, limit);
  return (/** @type {string} */ request) => new TextDecoder().decode(call("handle", new TextEncoder().encode(request)));
}

const WORKER = `${instantiate}
  ${start}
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

/** @param {string} text */
export const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** @param {string} packed A module, gzipped and in base 64. Being part of the page, it has no MIME type to be wrong. */
export function unpack(packed) {
  return new Response(
    new Blob([fromBase64(packed)]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
}

/**
 * @param {string} packed
 * @returns {Promise<{now: Call, later: Call}>} `later` is for whatever searches.
 */
export async function loadEngine(packed) {
  const bytes = await unpack(packed);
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
