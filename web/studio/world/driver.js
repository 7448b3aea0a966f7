// Decides what is played between two frames, and keeps one frame on its way at a time.

import { arrowAlong } from "../../shared/keys.js";
import { report } from "../notices.js";

/** @import { Point } from "../wire.js" */
/** @import { Session } from "./session.js" */

/** @typedef {Parameters<Session["frame"]>[0]} Turn */

/** The least time between the frames of a walk or of a simulated player. */
const BEAT_MS = 50;
/** Keys that may wait for a frame. Any more, and the digger would run on after a held key is let go. */
const MAX_WAITING = 64;
/** The actions that a walk may spend on each tile of its way, which ends one that keeps sliding past its goal. */
const ACTIONS_PER_TILE = 5;

/** Says `change` when it becomes busy or idle, and when the simulated player is let loose or stopped. */
export class Driver extends EventTarget {
  #play;
  #moves = "";
  /** @type {(() => NonNullable<Turn["player"]>) | undefined} */
  #player;
  /** @type {{dx: number, dy: number, actions: number} | undefined} */
  #walk;
  /** @type {Point | undefined} */
  #digger;
  #isWanted = false;
  /** @type {Promise<void> | undefined} */
  #running;

  /** @param {(turn: Turn) => Promise<Point>} play Plays and shows a turn, and tells where the digger then is. */
  constructor(play) {
    super();
    this.#play = play;
  }

  get isLoose() {
    return Boolean(this.#player);
  }

  get isBusy() {
    return Boolean(this.#running);
  }

  get digger() {
    return this.#digger;
  }

  refresh() {
    this.#isWanted = true;
    if (this.#running) return;
    this.#running = this.#run();
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} compass */
  dig(compass) {
    this.#takeOver();
    this.#moves = (this.#moves + compass).slice(0, MAX_WAITING);
    this.refresh();
  }

  /**
   * Digs towards a tile at this offset from the digger.
   * @param {number} dx
   * @param {number} dy
   */
  walk(dx, dy) {
    this.#takeOver();
    this.#walk = { dx, dy, actions: (Math.abs(dx) + Math.abs(dy)) * ACTIONS_PER_TILE };
    this.refresh();
  }

  /** @param {() => NonNullable<Turn["player"]>} player Asked before each frame. */
  letLoose(player) {
    this.#walk = undefined;
    this.#player = player;
    this.dispatchEvent(new Event("change"));
    this.refresh();
  }

  /** Stops the digger, and waits for the frame that is on its way. */
  async halt() {
    this.#takeOver();
    await this.#running;
  }

  #takeOver() {
    this.#walk = this.#player = undefined;
    this.dispatchEvent(new Event("change"));
  }

  async #run() {
    try {
      while (this.#isWanted || this.#player || this.#walk) {
        const beat = new Promise((resolve) => setTimeout(resolve, BEAT_MS));
        const turn = { moves: this.#moves + this.#stepOfWalk(), player: this.#player?.() ?? null };
        [this.#moves, this.#isWanted] = ["", false];
        this.#arriveAt(await this.#play(turn));
        if (this.#player || this.#walk) await beat;
      }
    } catch (error) {
      this.#moves = "";
      report(error);
    }
    this.#running = undefined;
    this.#takeOver();
  }

  #stepOfWalk() {
    const walk = this.#walk;
    if (walk && (walk.dx || walk.dy) && walk.actions-- > 0) return arrowAlong(walk.dx, walk.dy).compass;
    this.#walk = undefined;
    return "";
  }

  /** @param {Point} digger */
  #arriveAt(digger) {
    if (this.#walk && this.#digger) {
      this.#walk.dx -= Number(BigInt(digger.x) - BigInt(this.#digger.x));
      this.#walk.dy -= Number(BigInt(digger.y) - BigInt(this.#digger.y));
    }
    this.#digger = digger;
  }
}
