// The endless tile world. It has a module of its own, so a puzzle game does not carry it. `world.d.ts` has its types.

import { Instance } from "./shared/instance.js";
import { decodeFrame, decodeOutput, encodeJson } from "./shared/messages.js";
import { compile } from "./shared/module.js";
import { withOwnFiles } from "./own-files.js";
import { TileWorld } from "./tile-world.js";

/** @import { Origin, RegionParams, TileWorldSettings, Turn, Viewport } from "./api.js" */
/** @import { ModuleSource } from "./index.js" */

export { CombinatoryError } from "./shared/error.js";
export { Kind, TileWorld, Visibility } from "./tile-world.js";

/** @param {ModuleSource} [source] */
export async function load(source) {
  const module = await compileWorld(source);
  const regions = await Instance.create(module);
  /** @type {(name: string, input: Uint8Array) => Promise<World>} */
  const begin = async (name, input) => {
    const instance = await Instance.create(module);
    decodeOutput(instance.call(name, input));
    return new World(instance);
  };
  return {
    create: async (/** @type {Origin} */ origin) => begin("world_new", encodeJson(origin)),
    open: async (/** @type {Uint8Array | ArrayBuffer} */ save) => begin("world_load", new Uint8Array(save)),
    createTileWorld: async (/** @type {TileWorldSettings} */ settings) =>
      new TileWorld(await Instance.create(module), "create", settings),
    openTileWorld: async (/** @type {Uint8Array | ArrayBuffer} */ save) =>
      new TileWorld(await Instance.create(module), "open", {}, new Uint8Array(save)),
    region: (/** @type {RegionParams} */ params) => decodeOutput(regions.call("world_region", encodeJson(params))).json,
  };
}

/** @param {ModuleSource | undefined} source */
function compileWorld(source) {
  if (source !== undefined) return compile(source);
  return withOwnFiles(() => compile(new URL("./shared/world.wasm.gz", import.meta.url)));
}

export class World {
  #instance;

  /** @param {Instance} instance */
  constructor(instance) {
    this.#instance = instance;
  }

  /**
   * @param {Turn} turn
   * @param {Viewport} viewport
   */
  frame(turn = {}, viewport = {}) {
    const { frame, pixels } = decodeFrame(this.#instance.call("world_frame", encodeJson([turn, viewport])));
    return { ...frame, pixels };
  }

  save() {
    return decodeOutput(this.#instance.call("world_save")).bytes.slice();
  }
}
