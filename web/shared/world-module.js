// The one world that an instance of the world's module holds.

import { decodeFrame, decodeOutput, encodeJson } from "../../bindings/js/lib/shared/messages.js";

/** @import { WorkerInstance } from "../../bindings/js/lib/shared/worker-instance.js" */
/** @import { Origin, Turn, Viewport } from "./engine.js" */

/** Calls are answered in order. After a trap or an abort the instance holds no world, until one is created or opened. */
export class WorldModule {
  #instance;

  /** @param {Pick<WorkerInstance, "call">} instance */
  constructor(instance) {
    this.#instance = instance;
  }

  /**
   * @param {Origin} origin
   * @param {AbortSignal} [signal]
   */
  async create(origin, signal) {
    decodeOutput(await this.#instance.call("world_new", encodeJson(origin), { signal }));
  }

  /**
   * @param {Origin} origin
   * @param {Uint8Array<ArrayBuffer>} content A maker's themes, structures and taste, as `publish` packs them.
   */
  async createWith(origin, content) {
    const line = new TextEncoder().encode(`${JSON.stringify(origin)}\n`);
    const input = new Uint8Array(line.length + content.length);
    input.set(line);
    input.set(content, line.length);
    decodeOutput(await this.#instance.call("world_new_with_content", input));
  }

  /** @param {Uint8Array} save */
  async open(save) {
    decodeOutput(await this.#instance.call("world_load", save));
  }

  /**
   * @param {Turn} turn
   * @param {Viewport} view
   */
  async frame(turn, view) {
    const { frame, pixels } = decodeFrame(await this.#instance.call("world_frame", encodeJson([turn, view])));
    return { frame, pixels: new ImageData(pixels, frame.picture.width * frame.picture.scale) };
  }

  async save() {
    return decodeOutput(await this.#instance.call("world_save")).bytes.slice();
  }
}
