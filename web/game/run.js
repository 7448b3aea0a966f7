// The game of vaults, which runs in a worker, and its save in the browser's storage.

import { randomSeed } from "../shared/text.js";
import { WorldModule } from "../shared/world-module.js";
import { backgroundInstance, fromBase64, unpack } from "./engine.js";
import { Store } from "./store.js";

/** @import { Turn, Viewport } from "../shared/engine.js" */
/** @import { WorldEdition } from "./game.js" */

const SAVE = "world";
/** How far the stored game may lag behind. It is also stored whenever the page is left. */
const SAVE_MS = 400;

/** Says `replace` when another tab has played on, and this one has taken up its game. */
export class Run extends EventTarget {
  /** Whether there was no game to go on with. */
  isNew = false;
  #world;
  #store;
  #seed;
  /** The game as of the last frame. A page that is closing cannot wait for the worker, so this is always at hand. */
  #save = new Uint8Array();
  /** @type {string | null} The stored save, as this tab last read or wrote it. */
  #known = null;
  /** @type {number | undefined} Set while there is play to store. */
  #timer;

  /**
   * @param {string} packed
   * @param {WorldEdition} edition
   */
  static async open(packed, edition) {
    const run = new Run(new WorldModule(backgroundInstance(await unpack(packed))), edition);
    run.isNew = !(await run.#resume());
    if (run.isNew) await run.#begin();
    addEventListener("pagehide", () => run.#flush());
    document.addEventListener("visibilitychange", () => run.#flush());
    addEventListener("storage", async () => {
      if (await run.#resume()) run.dispatchEvent(new Event("replace"));
    });
    return run;
  }

  /**
   * @param {WorldModule} world
   * @param {WorldEdition} edition
   */
  constructor(world, { id, seed }) {
    super();
    this.#world = world;
    this.#store = new Store(id);
    this.#seed = seed;
  }

  /** Whether the game will be there next time. */
  get isLasting() {
    return this.#store.isLasting;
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

  async #begin() {
    await this.#world.create({ seed: this.#seed ?? randomSeed(), adaptive: true, vaults: true });
    this.#save = await this.#world.save();
  }

  /** Takes up the stored game, if it is not the one in hand. One that cannot be read is set aside. */
  async #resume() {
    const stored = this.#store.get(SAVE);
    if (stored === null || stored === this.#known) return false;
    this.#known = stored;
    try {
      const save = fromBase64(stored);
      await this.#world.open(save);
      this.#save = save;
      return true;
    } catch {
      this.#store.setAside(SAVE);
      return false;
    }
  }

  #flush() {
    if (this.#timer !== undefined) this.#write();
  }

  #write() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#known = btoa(Array.from(this.#save, (byte) => String.fromCharCode(byte)).join(""));
    this.#store.set(SAVE, this.#known);
  }
}
