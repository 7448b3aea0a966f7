// One level being played. The server replays the moves and says what follows from them.

import { ask } from "../api.js";
import { recall, remember } from "../storage.js";
import { counted, sentence, sign } from "../../shared/text.js";

/** @import { Position, Sheet } from "../wire.js" */

/** @type {Record<string, string>} */
const WAYS = { U: "up", D: "down", L: "left", R: "right" };

export class Round {
  sheet;
  position;
  /** Restarting does not clear this, or the last star could be had by copying a hint. */
  hints;
  /** What there is to say about the last thing that the player did. */
  remark = "";
  /** @type {string | undefined} The direction that a hint points in. */
  hinted;
  #puzzle;
  #hasHint = false;
  #wanted = "+";

  /**
   * Takes up the stored game if it is of this puzzle.
   * @param {Sheet} edited
   * @param {AbortSignal} signal
   */
  static async begin(edited, signal) {
    const sheet = await ask("round", edited, signal);
    const puzzle = JSON.stringify({ ...edited, name: "" });
    const fresh = { puzzle, route: "", hints: 0 };
    const stored = recall("round", fresh);
    const { route, hints } = stored.puzzle === puzzle ? stored : fresh;
    return new Round(puzzle, sheet, await ask("position", { sheet, route, hints }, signal), hints);
  }

  /**
   * @param {string} puzzle What tells this level from any other.
   * @param {Sheet} sheet
   * @param {Position} position
   * @param {number} hints
   */
  constructor(puzzle, sheet, position, hints) {
    this.#puzzle = puzzle;
    this.sheet = sheet;
    this.position = position;
    this.hints = hints;
  }

  /**
   * The operation that the next move spends: the one last chosen while there is one left, and then the first.
   * @returns {string | undefined}
   */
  get op() {
    return this.position.bag.includes(this.#wanted) ? this.#wanted : this.position.bag[0];
  }

  /** Whether the level is won or, if it has no target, played out. */
  get isComplete() {
    const { won, may_finish, exits } = this.position;
    return won || (!this.sheet.target && may_finish && !exits.length);
  }

  get #moves() {
    return this.position.trail.steps.map((step) => step.move);
  }

  /** @param {string} op */
  choose(op) {
    if (!this.position.bag.includes(op)) this.remark = `There is no ${sign(op)} in the bag.`;
    else {
      this.#wanted = op;
      if (!this.#hasHint) this.remark = "";
    }
  }

  cycle() {
    const kinds = [...new Set(this.position.bag)];
    if (this.op) this.choose(kinds[(kinds.indexOf(this.op) + 1) % kinds.length]);
  }

  /** @param {string} direction */
  async step(direction) {
    const { won, exits } = this.position;
    if (won || !exits.length) return;
    if (exits.some((exit) => exit.direction === direction)) await this.#replay([...this.#moves, direction + this.op]);
    else this.remark = `There is no way ${WAYS[direction]} from here.`;
  }

  async undo() {
    this.#wanted = this.position.trail.steps.at(-1)?.op ?? this.#wanted;
    await this.#replay(this.#moves.slice(0, -1));
  }

  async restart() {
    await this.#replay([]);
  }

  /**
   * Asking again before the next move is free.
   * @param {AbortSignal} signal
   */
  async hint(signal) {
    if (this.position.won) return;
    const question = { sheet: this.sheet, route: this.#moves.join(" "), hints: this.hints };
    const { undo, next, stopped } = await ask("hint", question, signal);
    if (undo === null) {
      this.remark = sentence(`No hint: ${stopped ?? "this level cannot be won"}`);
      return;
    }
    if (!this.#hasHint) this.hints += 1;
    await this.#replay(this.#moves);
    this.#hasHint = true;
    const move = next && `go ${WAYS[next[0]]} with ${sign(next.slice(1))}`;
    const back = undo > 0 && `take back ${counted(undo, "move")}`;
    this.remark = `Hint: ${[back, move].filter(Boolean).join(", then ") || "stop here"}.`;
    if (next && !undo) [this.hinted, this.#wanted] = [next[0], next.slice(1)];
  }

  /** @param {string[]} moves */
  async #replay(moves) {
    const { sheet, hints } = this;
    const route = moves.join(" ");
    this.position = await ask("position", { sheet, route, hints });
    [this.remark, this.hinted, this.#hasHint] = ["", undefined, false];
    remember("round", { puzzle: this.#puzzle, route, hints });
  }
}
