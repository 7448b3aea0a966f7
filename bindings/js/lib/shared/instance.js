// One instance of a WebAssembly module, and the worker that serves one.
//
// A published game has no file for a worker to load, so it builds its worker from the source text of `Instance` and
// `serve`. They must use nothing from outside themselves but each other, so this file has no imports.

/** @typedef {{timeout?: number, shouldStop?: () => boolean}} StopOptions Either of them ends a search early. */
/** @typedef {{module: WebAssembly.Module | BufferSource}} FirstMessage */
/** @typedef {{name: string, input: Uint8Array, timeout?: number}} CallMessage */
/** @typedef {{output: Uint8Array<ArrayBuffer>} | {failure: string}} ReplyMessage */

/** An instance on the calling thread, with its own memory. */
export class Instance {
  #module;
  /** @type {any} */
  #exports;
  /** @type {(() => boolean) | undefined} Set while a call is running. */
  #shouldStop;
  #imports = { host: { should_stop: () => Number(this.#shouldStop?.()) } };

  /** @param {WebAssembly.Module | BufferSource} source */
  static async create(source) {
    const module = source instanceof WebAssembly.Module ? source : await WebAssembly.compile(source);
    const instance = new Instance(module);
    instance.#exports = (await WebAssembly.instantiate(module, instance.#imports)).exports;
    return instance;
  }

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * Calls an export. A trap gives an error's JSON as the output, and the instance is rebuilt with empty memory.
   * @param {string} name The export's name, without its prefix.
   * @param {Uint8Array} input
   * @param {StopOptions} options
   * @returns {Uint8Array<ArrayBuffer>} A copy of its output.
   */
  call(name, input = new Uint8Array(), { timeout, shouldStop } = {}) {
    if (this.#shouldStop) return Instance.#fault("busy", "shouldStop may not call the engine");
    const deadline = performance.now() + (timeout ?? Infinity);
    this.#shouldStop = () => (deadline < Infinity && performance.now() >= deadline) || Boolean(shouldStop?.());
    try {
      this.#view(this.#exports.combinatory_room(input.length), input.length).set(input);
      const length = this.#exports[`combinatory_${name}`]();
      return this.#view(this.#exports.combinatory_output(), length).slice();
    } catch (error) {
      // A trap, or a throw from the callback, leaves the module's heap and stack as they were in mid-call.
      this.#exports = new WebAssembly.Instance(this.#module, this.#imports).exports;
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      return Instance.#fault("internal", `the engine failed, perhaps because it ran out of memory: ${error.message}`);
    } finally {
      this.#shouldStop = undefined;
    }
  }

  /**
   * Memory that grows detaches its old buffer, so a view must not be kept across a call.
   * @param {number} address
   * @param {number} length
   */
  #view(address, length) {
    return new Uint8Array(this.#exports.memory.buffer, address >>> 0, length >>> 0);
  }

  /**
   * @param {string} code
   * @param {string} error
   */
  static #fault(code, error) {
    return new TextEncoder().encode(`${JSON.stringify({ code, error, cell: null, field: null })}\n`);
  }
}

/**
 * Answers a `WorkerInstance` from inside its worker.
 * @param {any} port The worker's global scope, or Node's `parentPort`.
 */
export function serve(port) {
  /** @type {WebAssembly.Module | BufferSource} */
  let module;
  /** @type {Instance | undefined} */
  let instance;
  port.onmessage = async (/** @type {{data: FirstMessage | CallMessage}} */ { data }) => {
    if ("module" in data) {
      module = data.module;
      return;
    }
    try {
      instance ??= await Instance.create(module);
      const output = instance.call(data.name, data.input, { timeout: data.timeout });
      port.postMessage({ output }, [output.buffer]);
    } catch (error) {
      port.postMessage({ failure: String(error) });
    }
  };
}
