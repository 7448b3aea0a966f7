// The endless tile world. It has a module of its own, so a puzzle game does not carry it.

import { CombinatoryError } from "./error.js";
import { Instance, compile, decode, encode, request, result } from "./module.js";

/** @import { Frame, Origin, RegionParams, Tiles, Turn, Viewport } from "./api.js" */
/** @import { ModuleSource } from "./index.js" */

export { CombinatoryError };

/**
 * Loads the world's module. By default it is the one beside this file.
 * @param {ModuleSource} [source]
 */
export async function load(source = new URL("./world.wasm", import.meta.url)) {
  const module = await compile(source);
  const shared = await Instance.of(module);
  /** @type {(name: string, input: Uint8Array) => Promise<World>} */
  const begin = async (name, input) => {
    const instance = await Instance.of(module);
    split(instance.call(name, input));
    return new World(instance);
  };
  return {
    /**
     * Begins a game.
     * @param {Origin} origin
     */
    create: (origin) => begin("world_new", encode(JSON.stringify(origin))),
    /**
     * Takes up a save, whether it was made here, in the studio or by the command.
     * @param {Uint8Array} save
     */
    open: (save) => begin("world_load", save),
    /**
     * Gives a rectangle of the fixed world of a seed, for a game that plays it in its own way.
     * @param {RegionParams} params
     * @returns {Tiles}
     */
    region: (params) => result(decode(shared.call("handle", encode(request("region", params, {}))))),
  };
}

/** A game in play. It has its own memory, which goes when it does. */
export class World {
  #instance;

  /** @param {Instance} instance */
  constructor(instance) {
    this.#instance = instance;
  }

  /**
   * Plays a turn and shows the result. The pixels are RGBA, as `ImageData` takes them.
   * @param {Turn} [turn]
   * @param {Viewport} [viewport]
   * @returns {Frame & {pixels: Uint8ClampedArray<ArrayBuffer>}}
   */
  frame(turn = {}, viewport = {}) {
    const [head, rest] = split(this.#instance.call("world_frame", encode(JSON.stringify([turn, viewport]))));
    return { ...head, pixels: new Uint8ClampedArray(rest.buffer, rest.byteOffset, rest.length) };
  }

  /** The game as a save file. */
  save() {
    return split(this.#instance.call("world_save"))[1].slice();
  }
}

/**
 * @param {Uint8Array<ArrayBuffer>} output A line of JSON, and then any bytes.
 * @returns {[any, Uint8Array<ArrayBuffer>]}
 */
function split(output) {
  const end = output.indexOf(10);
  const head = JSON.parse(decode(output.subarray(0, end)));
  if ("code" in head) throw new CombinatoryError(head);
  return [head, output.subarray(end + 1)];
}
