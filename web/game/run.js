// The game of vaults in the page's own engine, and its save in the browser's storage.

import { randomSeed } from "../shared/text.js";
import { splitFrame } from "../shared/world/frame.js";
import { fromBase64, instantiate, unpack } from "./engine.js";
import { Store } from "./store.js";

/** @import { Turn, Viewport } from "../shared/engine.js" */
/** @import { WorldEdition } from "./game.js" */

const SAVE = "world";
/** How far the stored game may lag behind. It is also stored whenever the page is left. */
const SAVE_MS = 400;
const NEWLINE = "\n".charCodeAt(0);

/** Says `replace` when another tab has played on, and this one has taken up its game. */
export class Run extends EventTarget {
  /** Whether there was no game to go on with. */
  isNew = false;
  #engine;
  #store;
  #seed;
  /** @type {string | null} The save as this tab last read or wrote it. */
  #known = null;
  /** @type {number | undefined} Set while there is play to store. */
  #timer;

  /**
   * @param {string} packed
   * @param {WorldEdition} edition
   */
  static async open(packed, edition) {
    return new Run(await instantiate(await unpack(packed), Infinity), edition);
  }

  /**
   * @param {Awaited<ReturnType<typeof instantiate>>} engine
   * @param {WorldEdition} edition
   */
  constructor(engine, { id, seed }) {
    super();
    this.#engine = engine;
    this.#store = new Store(id);
    this.#seed = seed;
    this.isNew = !this.#resume();
    if (this.isNew) this.#begin();
    addEventListener("pagehide", () => this.#flush());
    document.addEventListener("visibilitychange", () => this.#flush());
    addEventListener("storage", () => this.#resume() && this.dispatchEvent(new Event("replace")));
  }

  /** Whether the game will be there next time. */
  get isLasting() {
    return this.#store.isLasting;
  }

  /**
   * @param {Turn} turn
   * @param {Viewport} view
   */
  frame(turn, view) {
    const shown = splitFrame(this.#call("world_frame", [turn, view]).buffer);
    if (turn.moves) this.#timer ??= setTimeout(() => this.#flush(), SAVE_MS);
    return shown;
  }

  /** Drops this game for a new one. */
  restart() {
    this.#begin();
    this.#keep();
  }

  #begin() {
    this.#call("world_new", { seed: this.#seed ?? randomSeed(), adaptive: true, vaults: true });
  }

  /** Takes up the stored game, if it is not the one in hand. One that cannot be read is left as it is. */
  #resume() {
    const stored = this.#store.get(SAVE);
    if (stored === null || stored === this.#known) return false;
    try {
      this.#call("world_load", fromBase64(stored));
      this.#known = stored;
      return true;
    } catch {
      this.#store.setAside(SAVE);
      return false;
    }
  }

  #flush() {
    if (this.#timer !== undefined) this.#keep();
  }

  #keep() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const output = this.#call("world_save", {});
    const save = output.subarray(output.indexOf(NEWLINE) + 1);
    this.#known = btoa(Array.from(save, (byte) => String.fromCharCode(byte)).join(""));
    this.#store.set(SAVE, this.#known);
  }

  /**
   * @param {string} name
   * @param {object} input Bytes, or else what is sent as JSON.
   */
  #call(name, input) {
    const bytes = input instanceof Uint8Array ? input : new TextEncoder().encode(JSON.stringify(input));
    const output = this.#engine(name, bytes);
    const head = JSON.parse(new TextDecoder().decode(output.subarray(0, output.indexOf(NEWLINE))));
    if ("code" in head) throw new Error(head.error);
    return output;
  }
}
