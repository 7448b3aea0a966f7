// The link between the world in the worker and its stored document.
//
// The document is a save and the moves made since, and a move is stored before it is shown. A simulated player's
// actions cannot be replayed, so while one is playing a new save is taken every so often, and another when it stops.

import { stored } from "../documents/list.js";
import { Stored } from "../documents/stored.js";
import { recall, remember } from "../storage.js";
import { loadWorldModule } from "./module.js";

/** @import { Frame, Origin, Viewport } from "../../shared/engine.js" */
/** @import { WorldModule } from "../../shared/world-module.js" */
/** @import { Turn } from "../../shared/world/driver.js" */
/** @import { WorldHead } from "../documents/heads.js" */

/** The world that a new user sees. */
const FIRST = { seed: "7", adaptive: true };
/** How far the document may lag behind a simulated player. */
const SAVE_MS = 1000;
/** The moves that are stored before a new save replaces them. One frame can replay them all. */
const MAX_MOVES = 500;
/** The view of a frame whose picture is not needed. */
const ONE_TILE = { reach_x: 0, reach_y: 0 };

/**
 * A world that is not stored yet.
 * @param {ArrayBuffer} save
 * @returns {Stored<WorldHead>}
 */
export function newWorld(save) {
  const parts = new Map(Object.entries({ save, moves: "" }));
  return new Stored({ kind: "world", name: "World", actions: null }, parts);
}

/** @param {Pick<Frame, "game" | "vaults">} frame */
export const nameOf = ({ game, vaults }) =>
  `Seed ${game.seed}${vaults ? ", vaults" : ""}${game.adaptive ? "" : ", fixed"}`;

/** @param {Frame} frame */
const summaryOf = (frame) => ({ name: nameOf(frame), actions: frame.game.actions });

export class Session {
  /** @type {WorldModule | undefined} */
  #module;
  /** @type {Stored<WorldHead> | undefined} */
  #world;
  /** Whether the worker holds the world of `#world`. */
  #isLoaded = false;
  #savedAt = 0;
  /** @type {Promise<unknown>} One job runs at a time, so that a save and the moves after it never overlap. */
  #queue = Promise.resolve();

  get world() {
    return this.#world;
  }

  /**
   * @param {Origin} origin
   * @param {AbortSignal} signal
   */
  begin(origin, signal) {
    return this.#enqueue(async (module) => {
      await module.create(origin, signal);
      const save = await module.save();
      signal.throwIfAborted();
      await this.#add(module, save.buffer);
    });
  }

  /** @param {Blob} file */
  load(file) {
    return this.#enqueue(async (module) => {
      const save = await file.arrayBuffer();
      await module.open(new Uint8Array(save));
      await this.#add(module, save);
    });
  }

  /** @param {string} id */
  open(id) {
    return this.#enqueue(async () => {
      if (id !== this.#world?.head.id && !(await this.#open(id))) throw new Error("that world has been deleted");
    });
  }

  save() {
    return this.#enqueue(async (module) => {
      await this.#ensureLoaded(module);
      return module.save();
    });
  }

  /**
   * Plays a turn, and gives a picture of the result.
   * @param {Turn} turn
   * @param {Viewport} view
   */
  frame(turn, view) {
    return this.#enqueue(async (module) => {
      await this.#ensureLoaded(module);
      const shown = await module.frame(turn, view);
      await this.#store(module, turn, shown.frame);
      return shown;
    });
  }

  /**
   * @template T
   * @param {(module: WorldModule) => Promise<T>} job
   */
  #enqueue(job) {
    const done = this.#queue.then(async () => {
      this.#module ??= await loadWorldModule();
      return job(this.#module);
    });
    // A job that failed may have left another world in the worker, or none.
    this.#queue = done.catch(() => (this.#isLoaded = false));
    return done;
  }

  /**
   * @param {WorldModule} module
   * @param {Turn} turn
   * @param {Frame} frame
   */
  async #store(module, turn, frame) {
    const world = /** @type {Stored<WorldHead>} */ (this.#world);
    const summary = summaryOf(frame);
    // Looking at the first world, or at one that another tab has open, stores nothing.
    const hasPlayed = Boolean(turn.moves || turn.player);
    if (!hasPlayed && (!world.isHeld || world.head.actions === summary.actions)) return;

    // A move in a vault is no action of the world's, so after one the counts differ, and a new save is taken.
    const actionsBefore = String(BigInt(summary.actions) - BigInt(turn.moves.length));
    const moves = world.part("moves") + turn.moves;
    if (!turn.player && world.head.actions === actionsBefore && moves.length <= MAX_MOVES) {
      await world.change(summary, { moves });
    } else if (!turn.player || performance.now() - this.#savedAt >= SAVE_MS) {
      await world.change(summary, { save: (await module.save()).buffer, moves: "" });
      this.#savedAt = performance.now();
    }
    remember("open-world", world.head.id);
  }

  /**
   * Puts the open document's world into the worker, unless it is there.
   * @param {WorldModule} module
   */
  async #ensureLoaded(module) {
    if (this.#isLoaded) return;
    if (!this.#world) await this.#resume(module);
    const world = /** @type {Stored<WorldHead>} */ (this.#world);
    await module.open(new Uint8Array(world.part("save")));
    const { frame } = await module.frame({ moves: world.part("moves") }, ONE_TILE);
    this.#isLoaded = true;
    // A world from release 0.1 is stored with no summary.
    if (world.isHeld && world.head.actions === null) await world.change(summaryOf(frame));
    else Object.assign(world.head, summaryOf(frame));
  }

  /**
   * Opens the world that this tab had open, or else the latest, or else the first.
   * @param {WorldModule} module
   */
  async #resume(module) {
    if (await this.#open(recall("open-world", ""))) return;
    if (await this.#open((await stored("world"))[0]?.id ?? "")) return;
    await module.create(FIRST);
    this.#show(newWorld((await module.save()).buffer));
  }

  /** @param {string} id */
  async #open(id) {
    const world = id ? await Stored.open("world", id) : undefined;
    if (world) this.#show(world);
    return Boolean(world);
  }

  /**
   * Stores the world that the worker holds as a new document, and opens that.
   * @param {WorldModule} module
   * @param {ArrayBuffer} save
   */
  async #add(module, save) {
    const { frame } = await module.frame({}, ONE_TILE);
    const world = newWorld(save);
    await world.change(summaryOf(frame));
    this.#show(world);
    this.#isLoaded = true;
  }

  /** @param {Stored<WorldHead>} world */
  #show(world) {
    this.#world?.close();
    this.#world = world;
    this.#isLoaded = false;
    remember("open-world", world.head.id);
  }
}
