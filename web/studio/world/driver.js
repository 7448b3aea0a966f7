// Decides what is played between two frames, and keeps one frame on its way at a time.

import { report } from "../notices.js";

/** @import { Frame, Point } from "../wire.js" */
/** @import { Turn } from "./session.js" */

/** The least time between the frames of a walk or of a simulated player. */
const BEAT_MS = 50;
/** Keys that may wait for a frame. Any more, and the digger would run on after a held key is let go. */
const MAX_WAITING = 64;
/** The actions that a walk may spend on each tile of its way, and on coming round again over ice. */
const WALK_ACTIONS = { perTile: 8, spare: 60 };

/** Says `change` when it becomes busy or idle, and when the simulated player is let loose or stopped. */
export class Driver extends EventTarget {
  #play;
  #moves = "";
  /** @type {(() => NonNullable<Turn["player"]>) | undefined} */
  #player;
  /** @type {{goal: Point, way: string, actions: number} | undefined} */
  #walk;
  /** @type {Point | undefined} */
  #digger;
  #isWanted = false;
  /** @type {Promise<void> | undefined} */
  #running;

  /** @param {(turn: Turn, towards: Point | undefined) => Promise<Frame>} play Plays and shows a turn. */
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
   * Digs to a tile at this offset from the digger. The game plans each stretch of the way, since it knows its ice.
   * @param {number} dx
   * @param {number} dy
   */
  walk(dx, dy) {
    this.#takeOver();
    if (!this.#digger) return;
    const goal = { x: String(BigInt(this.#digger.x) + BigInt(dx)), y: String(BigInt(this.#digger.y) + BigInt(dy)) };
    this.#walk = { goal, way: "", actions: (Math.abs(dx) + Math.abs(dy)) * WALK_ACTIONS.perTile + WALK_ACTIONS.spare };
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
        const walk = this.#walk;
        const turn = { moves: this.#moves + (walk?.way[0] ?? ""), player: this.#player?.() ?? null };
        [this.#moves, this.#isWanted] = ["", false];
        const rest = walk?.way.slice(1);
        const { game, way } = await this.#play(turn, rest ? undefined : walk?.goal);
        this.#digger = game.position;
        if (walk) walk.way = walk.actions-- > 0 ? rest || way || "" : "";
        if (walk === this.#walk && !walk?.way) this.#walk = undefined;
        // The world is saved by the first frame after a simulated player stops.
        this.#isWanted ||= Boolean(turn.player);
        if (this.#player || this.#walk) await beat;
      }
    } catch (error) {
      this.#moves = "";
      report(error);
    }
    this.#running = undefined;
    this.#takeOver();
  }
}
