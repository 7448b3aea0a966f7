// The game of vaults, which runs in a worker, and its save in the browser's storage.

import { randomSeed } from "../shared/text.js";
import { WorldModule } from "../shared/world-module.js";
import { backgroundInstance, fromBase64 } from "./engine.js";

/** @import { Turn, Viewport } from "../shared/engine.js" */
/** @import { Save, WorldEdition } from "./game.js" */
/** @import { Store } from "./store.js" */

const KEY = "world";
/** How far the stored game may lag behind. It is also stored whenever the page is left. */
const SAVE_MS = 400;

/** @param {Uint8Array} bytes */
const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/**
 * Dispatches `replace` when it has taken up another cave: one that was imported, or that another tab has played on.
 * @implements {Save}
 */
export class Run extends EventTarget {
  /** @type {"world"} */
  key = KEY;
  /** Whether there was no game to go on with. */
  isNew = false;
  #world;
  /** A second instance, in which a save is tried before it replaces the game. It starts when it is first used. */
  #trial;
  #store;
  #seed;
  #content;
  /** The game as of the last frame. A page that is closing cannot wait for the worker, so this is always at hand. */
  #save = new Uint8Array();
  /** @type {string | null} The stored text, as this tab last read or wrote it. */
  #known = null;
  /** Whether the stored text is something that this edition cannot read. */
  #isUnreadable = false;
  /** @type {number | undefined} Set while there is play to store. */
  #timer;

  /**
   * @param {BufferSource} module
   * @param {WorldEdition} edition
   * @param {Store} store
   */
  constructor(module, { seed, content }, store) {
    super();
    this.#world = new WorldModule(backgroundInstance(module));
    this.#trial = new WorldModule(backgroundInstance(module));
    this.#store = store;
    this.#seed = seed;
    this.#content = content;
  }

  /** Takes up the stored game, or else begins one. */
  async start() {
    this.isNew = !(await this.#resume());
    if (this.isNew) await this.#begin();
    addEventListener("pagehide", () => this.#flush());
    document.addEventListener("visibilitychange", () => this.#flush());
    addEventListener("storage", async () => {
      if (await this.#resume()) this.dispatchEvent(new Event("replace"));
    });
  }

  /**
   * @param {Turn} turn
   * @param {Viewport} view
   */
  async frame(turn, view) {
    try {
      // Both are sent at once, so that no other call comes between them.
      const [shown, save] = await Promise.all([this.#world.frame(turn, view), turn.moves ? this.#world.save() : null]);
      if (save) {
        this.#save = save;
        this.#timer ??= setTimeout(() => this.#flush(), SAVE_MS);
      }
      return shown;
    } catch (error) {
      // After a trap the instance holds no world.
      await this.#world.open(this.#save);
      throw error;
    }
  }

  /** Drops this game for a new one. */
  async restart() {
    await this.#begin();
    this.#write();
  }

  /** @param {any} stored */
  async fits(stored) {
    try {
      const seed = await this.#seedOf(fromBase64(stored));
      return this.#seed === null || seed === this.#seed;
    } catch {
      return false;
    }
  }

  /** @param {any} stored */
  async add(stored) {
    await this.#switchTo(fromBase64(stored));
  }

  async export() {
    return { text: toBase64(this.#save), file: new Blob([this.#save]), extension: "sav" };
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes A save, or its base 64. */
  async import(bytes) {
    const text = new TextDecoder().decode(bytes);
    await this.#switchTo(/^[\w+/=\s]*$/.test(text) ? fromBase64(text) : bytes);
  }

  setAside() {
    return this.#store.aside(KEY).map((aside) => {
      const restore = async () => {
        await this.add(JSON.parse(aside.text));
        this.#store.removeAside(aside);
      };
      return { time: aside.time, restore };
    });
  }

  /**
   * Two caves cannot be merged, so the one in hand is set aside, where the player can go back to it.
   * @param {Uint8Array<ArrayBuffer>} save
   */
  async #switchTo(save) {
    await this.#seedOf(save);
    await this.#world.open(save);
    this.#flush();
    if (this.#store.get(KEY) !== toBase64(save)) this.#store.setAside(KEY);
    this.#save = save;
    this.#write();
    this.dispatchEvent(new Event("replace"));
  }

  /**
   * Throws unless the save is of a game of vaults.
   * @param {Uint8Array} save
   */
  async #seedOf(save) {
    await this.#trial.open(save);
    const { frame } = await this.#trial.frame({}, { reach_x: 0, reach_y: 0 });
    if (!frame.vaults) throw new Error("the world has no vaults");
    return frame.game.seed;
  }

  async #begin() {
    const origin = { seed: this.#seed ?? randomSeed(), adaptive: true, vaults: true };
    if (this.#content) await this.#world.createWith(origin, fromBase64(this.#content));
    else await this.#world.create(origin);
    this.#save = await this.#world.save();
  }

  /**
   * Takes up the stored game, if it is not the one in hand. One that cannot be read stays until this tab has something
   * to store, since a newer edition may be playing it in another tab.
   */
  async #resume() {
    const text = this.#store.text(KEY);
    if (text === null || text === "null" || text === this.#known) return false;
    this.#known = text;
    try {
      const save = fromBase64(JSON.parse(text));
      await this.#world.open(save);
      this.#save = save;
      this.#isUnreadable = false;
      return true;
    } catch {
      this.#isUnreadable = true;
      this.dispatchEvent(new Event("damage"));
      return false;
    }
  }

  #flush() {
    if (this.#timer !== undefined) this.#write();
  }

  #write() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#isUnreadable) this.#store.setAside(KEY);
    this.#isUnreadable = false;
    this.#store.set(KEY, toBase64(this.#save));
    this.#known = this.#store.text(KEY);
  }
}
