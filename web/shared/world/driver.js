// Decides what is played between two frames, and keeps one frame on its way at a time.

import { arrowAlong } from "../keys.js";

/** @import { Frame, Point } from "../engine.js" */
/** @import { Camera } from "./camera.js" */

/** @typedef {{moves: string, player: {persona: string, actions: number} | null}} Turn */

/** The least time between the frames of a walk or of a simulated player. */
const BEAT_MS = 50;
/** Keys that may wait for a frame. Any more, and the digger would run on after a held key is let go. */
const MAX_WAITING = 64;

/** Says `change` when it becomes busy or idle, and when the simulated player is let loose or stopped. */
export class Driver extends EventTarget {
  #play;
  #report;
  #moves = "";
  /** @type {(() => NonNullable<Turn["player"]>) | undefined} */
  #player;
  /** @type {{goal: Point, way: string} | undefined} The pressed tile, and the planned moves that are still to play. */
  #walk;
  /** @type {Frame | undefined} */
  #frame;
  #isWanted = false;
  /** @type {Promise<void> | undefined} */
  #running;

  /**
   * @param {(turn: Turn, towards: Point | undefined) => Promise<Frame>} play Plays and shows a turn.
   * @param {(error: unknown) => void} report
   */
  constructor(play, report) {
    super();
    this.#play = play;
    this.#report = report;
  }

  get isLoose() {
    return Boolean(this.#player);
  }

  get isBusy() {
    return Boolean(this.#running);
  }

  refresh() {
    this.#isWanted = true;
    if (this.#running) return;
    this.#running = this.#run();
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} letter One move. */
  dig(letter) {
    this.#takeOver();
    this.#moves = (this.#moves + letter).slice(0, MAX_WAITING);
    this.refresh();
  }

  /**
   * Digs to the tile that was pressed. The game plans each stretch of the way, or says in its events why there is none.
   * A press next to the digger is a single step on a vault's board, and also onto a hazard, which no walk enters.
   * @param {Camera} camera
   * @param {{x: number, y: number}} at Pixels from the centre of the canvas.
   */
  press(camera, at) {
    const wasWalking = Boolean(this.#walk);
    this.#takeOver();
    if (!this.#frame) return;
    const { position } = this.#frame.game;
    const from = camera.project(position);
    const dx = Math.round((at.x - from.x) / camera.zoom);
    const dy = Math.round((at.y - from.y) / camera.zoom);
    const goal = { x: String(BigInt(position.x) + BigInt(dx)), y: String(BigInt(position.y) + BigInt(dy)) };
    // A digger that is walking past a hazard is beside it only by chance.
    const isBeside = Math.abs(dx) + Math.abs(dy) === 1 && !wasWalking;
    if (isBeside && (this.#frame.vaults?.attempt || isHazard(this.#frame, goal))) {
      this.dig(arrowAlong(dx, dy).compass);
    } else {
      this.#walk = { goal, way: "" };
      this.refresh();
    }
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
    this.#walk = undefined;
    this.#player = undefined;
    this.dispatchEvent(new Event("change"));
  }

  async #run() {
    try {
      while (this.#isWanted || this.#player || this.#walk) {
        const beat = new Promise((resolve) => setTimeout(resolve, BEAT_MS));
        await this.#playFrame();
        if (this.#player || this.#walk) await beat;
      }
    } catch (error) {
      this.#moves = "";
      this.#report(error);
    }
    this.#running = undefined;
    this.#takeOver();
  }

  async #playFrame() {
    const walk = this.#walk;
    const turn = { moves: this.#moves + (walk?.way[0] ?? ""), player: this.#player?.() ?? null };
    const rest = walk?.way.slice(1);
    this.#moves = "";
    // The world is saved by the first frame after a simulated player stops.
    this.#isWanted = Boolean(turn.player);
    this.#frame = await this.#play(turn, rest ? undefined : walk?.goal);

    // The user may have pressed somewhere else meanwhile.
    if (!walk || walk !== this.#walk) return;
    walk.way = rest || this.#frame.way || "";
    if (!walk.way || this.#frame.vaults?.attempt) this.#walk = undefined;
  }
}

/**
 * @param {Frame} frame
 * @param {Point} tile
 */
function isHazard({ vaults, picture }, tile) {
  const column = Number(BigInt(tile.x) - BigInt(picture.origin.x));
  const row = Number(BigInt(tile.y) - BigInt(picture.origin.y));
  return Boolean(vaults?.hazards.some(([x, y]) => x === column && y === row));
}
