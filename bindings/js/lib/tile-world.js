// A world that a game plays by its own rules. `world.d.ts` has its types, and says what each method does.

import { decodeOutput, encodeJson } from "./shared/messages.js";

/** @import { Instance } from "./shared/instance.js" */

export const Kind = Object.freeze({
  Unknown: 0,
  Floor: 1,
  Rock: 2,
  Ore: 3,
  Pool: 4,
  Flora: 5,
  Item: 6,
  Wall: 7,
  FirstOwn: 16,
});

export const Visibility = Object.freeze({ Unexplored: 0, Explored: 1, InSight: 2 });

/** The arrays that follow the answer to `tiles`, in order. */
const ARRAYS = ["kinds", "regionIndices", "deposits", "symbols", "grains", "slippery", "visibility"];
const NEWLINE = 10;

export class TileWorld {
  #instance;

  /**
   * @param {Instance} instance
   * @param {"create" | "open"} method
   * @param {object} params
   * @param {Uint8Array} [save]
   */
  constructor(instance, method, params, save) {
    this.#instance = instance;
    this.opened = this.#send(method, params, save).result;
  }

  /**
   * @param {string} player
   * @param {object} [options]
   */
  join(player, options) {
    this.#send("join", { ...options, player });
  }

  /** @param {string} player */
  leave(player) {
    this.#send("leave", { player });
  }

  /**
   * @param {string} player
   * @param {object} turn
   */
  turn(player, turn) {
    return this.#send("turn", { ...turn, player }).result;
  }

  /**
   * @param {object} area
   * @param {string} [player]
   */
  tiles(area, player) {
    const { result, bytes } = this.#send("tiles", { area, player });
    const count = result.area.width * result.area.height;
    for (const [index, name] of ARRAYS.entries()) result[name] = bytes.subarray(index * count, (index + 1) * count);
    return result;
  }

  /** @param {object[]} edits */
  edit(edits) {
    return this.#send("edit", { edits }).result;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  region(x, y) {
    return this.#send("region", { x, y }).result;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  spawn(x, y) {
    return this.#send("spawn", { x, y }).result;
  }

  /**
   * @param {string} player
   * @param {string} [catalogue]
   */
  beliefs(player, catalogue) {
    return this.#send("beliefs", { player, catalogue }).result;
  }

  /** @param {string[]} players */
  profile(...players) {
    return this.#send("profile", { players }).result;
  }

  /**
   * @param {string} name
   * @param {object} catalogue
   */
  setCatalogue(name, catalogue) {
    this.#send("catalogue", { name, catalogue });
  }

  /**
   * @param {string} player
   * @param {string} catalogue
   */
  offer(player, catalogue) {
    return this.#send("offer", { player, catalogue }).result;
  }

  /**
   * @param {string} player
   * @param {string} catalogue
   * @param {object} offer
   * @param {string} reception
   * @param {number} [stayPercent]
   */
  receive(player, catalogue, offer, reception, stayPercent) {
    this.#send("receive", { player, catalogue, offer, reception, stay_percent: stayPercent });
  }

  save() {
    return this.#send("save", {}).bytes.slice();
  }

  /**
   * @param {string} method
   * @param {object} params
   * @param {Uint8Array} data What follows the JSON.
   */
  #send(method, params, data = new Uint8Array()) {
    const line = encodeJson({ method, params });
    const input = new Uint8Array(line.length + 1 + data.length);
    input.set(line);
    input[line.length] = NEWLINE;
    input.set(data, line.length + 1);
    const { json, bytes } = decodeOutput(this.#instance.call("tile_world", input));
    return { result: json.result, bytes };
  }
}
