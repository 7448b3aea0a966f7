// Decides what is played between two frames, and keeps one frame on its way at a time.

import { arrowAlong } from "../keys.js";

/** @import { Frame, Point } from "../engine.js" */
/** @import { Camera } from "./camera.js" */

/** @typedef {{moves: string, player: {persona: string, actions: number} | null}} Turn */

/** The least time between the frames of a walk or of a simulated player. */
const BEAT_MS = 50;
/** Keys that may wait for a frame. Any more, and the digger would run on after a held key is let go. */
const MAX_WAITING = 64;
/** The actions that a walk may spend on each tile of its way, and on coming round again over ice. */
const WALK_ACTIONS = { perTile: 8, spare: 60 };

/** Says `change` when it becomes busy or idle, and when the simulated player is let loose or stopped. */
export class Driver extends EventTarget {
  #play;
  #report;
  #moves = "";
  /** @type {(() => NonNullable<Turn["player"]>) | undefined} */
  #player;
  /** @type {{goal: Point, way: string, actions: number} | undefined} */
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
   * Digs to the tile that was pressed. The game plans each stretch of the way, since it knows its ice and its hazards.
   * On a vault's board every step is a move, so there a press takes only one. So does a press on the hazard next door.
   * @param {Camera} camera
   * @param {{x: number, y: number}} at Pixels from the centre of the canvas.
   */
  press(camera, at) {
    this.#takeOver();
    if (!this.#frame) return;
    const { position } = this.#frame.game;
    const from = camera.project(position);
    const [dx, dy] = [at.x - from.x, at.y - from.y].map((pixels) => Math.round(pixels / camera.zoom));
    const { vaults, picture } = this.#frame;
    const spot = /** @type {const} */ (["x", "y"]).map((axis) =>
      Number(BigInt(position[axis]) - BigInt(picture.origin[axis])),
    );
    const isStep = vaults?.attempt || vaults?.hazards.some(([x, y]) => x === spot[0] + dx && y === spot[1] + dy);
    if (isStep && Math.abs(dx) + Math.abs(dy) === 1) return this.dig(arrowAlong(dx, dy).compass);
    const goal = { x: String(BigInt(position.x) + BigInt(dx)), y: String(BigInt(position.y) + BigInt(dy)) };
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
        const { way, vaults } = (this.#frame = await this.#play(turn, rest ? undefined : walk?.goal));
        if (walk) walk.way = walk.actions-- > 0 && !vaults?.attempt ? rest || way || "" : "";
        if (walk === this.#walk && !walk?.way) this.#walk = undefined;
        // The world is saved by the first frame after a simulated player stops.
        this.#isWanted ||= Boolean(turn.player);
        if (this.#player || this.#walk) await beat;
      }
    } catch (error) {
      this.#moves = "";
      this.#report(error);
    }
    this.#running = undefined;
    this.#takeOver();
  }
}
