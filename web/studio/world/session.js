// The link between a world that the server holds and its stored document, which brings it back if the server forgets.
//
// The document is a save and the moves made since, and a move is stored before it is shown. A simulated player's
// actions cannot be replayed, so while one is loose a new save is taken every so often, and another when it stops.

import { splitFrame } from "../../shared/world/frame.js";
import { Refusal, ask, askBytes } from "../api.js";
import { stored } from "../documents/list.js";
import { Stored } from "../documents/stored.js";
import { recall, remember } from "../storage.js";

/** @import { WorldHead } from "../documents/heads.js" */
/** @import { Frame } from "../wire.js" */
/** @import { Turn } from "../../shared/world/driver.js" */

/** The world that a new user sees. */
const FIRST = { seed: "7", adaptive: true };
/** How far the document may lag behind a simulated player. */
const SAVE_MS = 1000;
/** The moves that are stored before a new save replaces them. One frame can replay them all. */
const MAX_MOVES = 500;
const GONE = 410;
/** The least that a frame can draw. */
const GLANCE = { centre: null, reach_x: 1, reach_y: 1, art: false, tiers: false, fog: true };

/**
 * A world that is not stored yet.
 * @param {ArrayBuffer} save
 * @returns {Stored<WorldHead>}
 */
export function newWorld(save) {
  const parts = new Map(Object.entries({ save, moves: "" }));
  return new Stored({ kind: "world", name: "World", actions: null, ticket: "" }, parts);
}

/** @param {Pick<Frame, "game" | "vaults">} frame */
export const nameOf = ({ game, vaults }) =>
  `Seed ${game.seed}${vaults ? ", vaults" : ""}${game.adaptive ? "" : ", fixed"}`;

export class Session {
  /** @type {Stored<WorldHead> | undefined} */
  #world;
  #ticket = "";
  #savedAt = 0;
  /** @type {Promise<unknown>} One thing is asked at a time, so that a save and the moves after it never overlap. */
  #queue = Promise.resolve();

  get world() {
    return this.#world;
  }

  /**
   * @param {{seed: string, adaptive: boolean, vaults: boolean}} origin
   * @param {AbortSignal} signal
   */
  begin(origin, signal) {
    return this.#inTurn(async () => {
      const { id } = await ask("world/new", origin, signal);
      const save = await askBytes("world/save", { id });
      signal.throwIfAborted();
      await this.#add(save, id);
    });
  }

  /** @param {Blob} file */
  load(file) {
    return this.#inTurn(async () => this.#add(await file.arrayBuffer(), (await ask("world/load", file)).id));
  }

  /** @param {string} id */
  open(id) {
    return this.#inTurn(async () => {
      if (id !== this.#world?.head.id && !(await this.#open(id))) throw new Error("that world has been deleted");
    });
  }

  save() {
    return this.#inTurn(() => this.#ask("world/save", {}));
  }

  /**
   * Plays a turn, and fetches a picture of the result.
   * @param {Turn} turn
   * @param {object} view
   */
  frame(turn, view) {
    return this.#inTurn(async () => {
      const shown = splitFrame(await this.#ask("world/frame", { turn, view }));
      await this.#keep(turn, shown.frame);
      return shown;
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} job
   */
  #inTurn(job) {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  /**
   * @param {Turn} turn
   * @param {Frame} frame
   */
  async #keep(turn, frame) {
    const { game } = frame;
    const world = /** @type {Stored<WorldHead>} */ (this.#world);
    const [{ actions, ticket, name }, moves] = [world.head, world.part("moves") + turn.moves];
    const about = { name: nameOf(frame), actions: game.actions, ticket: this.#ticket };
    const hasPlayed = Boolean(turn.moves || turn.player);
    // Looking at the first world, or at one that another tab has open, stores nothing.
    if (!hasPlayed && (!world.isHeld || (actions === about.actions && ticket === about.ticket && name === about.name)))
      return;
    // A move in a vault takes no turn of the world's, so after one this differs, and a new save is taken.
    const before = String(BigInt(game.actions) - BigInt(turn.moves.length));
    if (!turn.player && actions === before && moves.length <= MAX_MOVES) await world.change(about, { moves });
    else if (!turn.player || performance.now() - this.#savedAt >= SAVE_MS) {
      await world.change(about, { save: await askBytes("world/save", { id: this.#ticket }), moves: "" });
      this.#savedAt = performance.now();
    }
    remember("open-world", world.head.id);
  }

  /**
   * @param {string} route
   * @param {object} question
   */
  async #ask(route, question) {
    if (!this.#world) await this.#resume();
    try {
      if (this.#ticket) return await askBytes(route, { id: this.#ticket, ...question });
    } catch (error) {
      if (!(error instanceof Refusal && error.status === GONE)) throw error;
    }
    await this.#restore();
    return askBytes(route, { id: this.#ticket, ...question });
  }

  /** Takes up the world that this tab had open, or else the latest. */
  async #resume() {
    if (await this.#open(recall("open-world", ""))) return;
    if (await this.#open((await stored("world"))[0]?.id ?? "")) return;
    const { id } = await ask("world/new", FIRST);
    this.#show(newWorld(await askBytes("world/save", { id })), id);
    await this.#count();
  }

  async #restore() {
    const world = /** @type {Stored<WorldHead>} */ (this.#world);
    const { id } = await ask("world/load", new Blob([world.part("save")]));
    await askBytes("world/frame", { id, turn: { moves: world.part("moves"), player: null }, view: GLANCE });
    this.#ticket = id;
    await this.#count();
  }

  /** Notes what the server says of a world that is just as its document has it. */
  async #count() {
    const question = { id: this.#ticket, turn: { moves: "", player: null }, view: GLANCE };
    const { frame } = splitFrame(await askBytes("world/frame", question));
    Object.assign(this.#world?.head ?? {}, { name: nameOf(frame), actions: frame.game.actions });
  }

  /** @param {string} id */
  async #open(id) {
    const world = id ? await Stored.open("world", id) : undefined;
    // The server's copy of a world that another tab has open is that tab's to play.
    if (world) this.#show(world, world.isHeld ? world.head.ticket : "");
    return Boolean(world);
  }

  /**
   * @param {ArrayBuffer} save
   * @param {string} ticket
   */
  async #add(save, ticket) {
    const world = newWorld(save);
    world.claim();
    this.#show(world, ticket);
    await this.#count().finally(() => world.change({ ticket }));
  }

  /**
   * @param {Stored<WorldHead>} world
   * @param {string} ticket
   */
  #show(world, ticket) {
    this.#world?.close();
    [this.#world, this.#ticket] = [world, ticket];
    remember("open-world", world.head.id);
  }
}
