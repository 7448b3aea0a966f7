// The WebAssembly module, and the passing of bytes to and from it.

import { CombinatoryError } from "./error.js";

/** @import { Budget, ModuleSource } from "./index.js" */

export const encode = (/** @type {string} */ text) => new TextEncoder().encode(text);
export const decode = (/** @type {Uint8Array} */ bytes) => new TextDecoder().decode(bytes);

/**
 * One of Node's own modules. Its name is hidden from bundlers, which would look for it in a browser's build.
 * @param {string} name
 * @returns {Promise<any>}
 */
export const fromNode = (name) => import(/* webpackIgnore: true */ /* @vite-ignore */ `node:${name}`);

/**
 * It is compiled from its bytes rather than as a stream, which would fail on a server with the wrong MIME type.
 * @param {ModuleSource} source
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(source) {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source !== "string" && !(source instanceof URL))
    return WebAssembly.compile(/** @type {BufferSource} */ (source));
  if (String(source).startsWith("file:")) {
    return WebAssembly.compile(await (await fromNode("fs/promises")).readFile(new URL(source)));
  }
  const response = await fetch(source);
  if (!response.ok) throw new Error(`cannot load ${source}: ${response.status} ${response.statusText}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** One instance of a module, with its own memory. */
export class Instance {
  #module;
  /** @type {any} */
  #exports;
  /** @type {(() => boolean) | undefined} Set while a call is under way. */
  #shouldStop;
  #imports = { host: { should_stop: () => Number(Boolean(this.#shouldStop?.())) } };

  /** @param {WebAssembly.Module} module */
  static async of(module) {
    const instance = new Instance(module);
    instance.#exports = (await WebAssembly.instantiate(module, instance.#imports)).exports;
    return instance;
  }

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * @param {string} name An export, without its prefix.
   * @param {Uint8Array} input
   * @param {() => boolean} shouldStop
   * @returns {Uint8Array<ArrayBuffer>} A copy of its output.
   */
  call(name, input = new Uint8Array(), shouldStop = () => false) {
    if (this.#shouldStop) throw new CombinatoryError({ code: "busy", error: "shouldStop may not call the engine" });
    const calls = this.#exports;
    // Memory that grows leaves its old buffer empty, so each view is made when it is needed.
    const view = (/** @type {number} */ at, /** @type {number} */ length) =>
      new Uint8Array(calls.memory.buffer, at >>> 0, length >>> 0);
    this.#shouldStop = shouldStop;
    try {
      view(calls.combinatory_room(input.length), input.length).set(input);
      const length = calls[`combinatory_${name}`]();
      return view(calls.combinatory_output(), length).slice();
    } catch (error) {
      // A trap, or a throw from the callback, leaves the module's heap and stack as they were in mid-call.
      this.#exports = new WebAssembly.Instance(this.#module, this.#imports).exports;
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      throw new CombinatoryError({
        code: "internal",
        error: `the engine failed, perhaps for want of memory: ${error.message}`,
      });
    } finally {
      this.#shouldStop = undefined;
    }
  }

  /** The names of its methods. */
  methods() {
    return decode(this.call("methods")).split(" ");
  }
}

/**
 * @param {string} method
 * @param {unknown} params
 * @param {Budget} budget
 */
export function request(method, params, { maxWork, maxMemory, timeout }) {
  for (const [name, amount] of Object.entries({ maxWork, maxMemory, timeout })) {
    if (amount !== undefined && !(amount >= 0)) throw new RangeError(`${name} must be a number from 0, not ${amount}`);
  }
  const whole = (/** @type {number | undefined} */ amount) =>
    amount && Math.min(Math.floor(amount), Number.MAX_SAFE_INTEGER);
  return JSON.stringify({ method, params, max_work: whole(maxWork), max_memory: whole(maxMemory) }, exactly);
}

/**
 * JSON would write NaN as null, which means "none".
 * @param {string} key
 * @param {unknown} value
 */
function exactly(key, value) {
  if (typeof value === "number" && !Number.isFinite(value)) throw new RangeError(`${key} is ${value}`);
  return typeof value === "bigint" ? String(value) : value;
}

/** @param {string} reply */
export function result(reply) {
  const parsed = JSON.parse(reply);
  if ("code" in parsed) throw new CombinatoryError(parsed);
  return parsed.result;
}

/**
 * @param {number | undefined} timeout
 * @returns {() => boolean} Whether that many milliseconds have passed.
 */
export function timer(timeout = Infinity) {
  const deadline = performance.now() + timeout;
  return () => timeout < Infinity && performance.now() >= deadline;
}
