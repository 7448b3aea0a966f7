// Playing by keys, clicks and swipes.

import { byId, html, preventFlings } from "../../shared/dom.js";
import { ARROWS, arrowAlong, onShortcut } from "../../shared/keys.js";
import { report } from "../notices.js";
import { OPS } from "../../shared/text.js";
import { Board } from "./board.js";
import { Round } from "./round.js";
import { showRound } from "./scoreboard.js";
import { isSame } from "./sheet.js";

/** @import { Place, Sheet } from "../wire.js" */

/** A pointer that moves further than this has swiped, rather than tapped. */
const SWIPE_PIXELS = 24;

/** @type {Record<string, string | undefined>} These two need no Shift key. */
const EASY_KEYS = { "=": "+", x: "*" };

export class Play {
  #board = new Board(byId("play-stage"), "Board", () => html("span", { class: "face" }));
  /** @type {Round | undefined} */
  #round;
  #cancel = new AbortController();
  /** Inputs wait their turn, so that none is lost or reordered however fast they come. */
  #queue = Promise.resolve();

  constructor() {
    this.#board.element.tabIndex = 0;
    byId("take-back").addEventListener("click", () => this.#do((round) => round.undo()));
    byId("restart").addEventListener("click", () => this.#do((round) => round.restart()));
    byId("hint").addEventListener("click", () => this.#hint());
    onShortcut(byId("playing"), (key) => this.#actionOf(key));
    this.#watchPointer();
  }

  /**
   * @param {Sheet} sheet
   * @param {(error: unknown) => void} refuse Hears why the sheet cannot be played.
   */
  begin(sheet, refuse) {
    this.stop();
    const { signal } = (this.#cancel = new AbortController());
    this.#queue = this.#queue.then(async () => {
      try {
        this.#round = await Round.begin(sheet, signal);
        this.#show(this.#round);
      } catch (error) {
        this.#round = undefined;
        if (!signal.aborted) refuse(error);
      }
    });
  }

  stop() {
    this.#cancel.abort();
  }

  focus() {
    this.#board.element.focus({ preventScroll: true });
  }

  /** @param {(round: Round) => unknown} action */
  #do(action) {
    const turn = async () => {
      if (!this.#round) return;
      await action(this.#round);
      this.#show(this.#round);
    };
    this.#queue = this.#queue.then(turn).catch(report);
  }

  #hint() {
    this.#do(async (round) => {
      byId("hint").setAttribute("aria-busy", "true");
      await round.hint(this.#cancel.signal).finally(() => byId("hint").removeAttribute("aria-busy"));
    });
  }

  /** @param {Round} round */
  #show(round) {
    const { cell, exits, trail, won } = round.position;
    this.#board.show(round.sheet, trail, {
      here: [cell],
      exit: won ? [] : exits.map((exit) => exit.cell),
      hinted: [exits.find((exit) => exit.direction === round.hinted)?.cell],
    });
    this.#board.element.classList.toggle("won", won);
    this.#board.reveal(cell);
    showRound(round, (op) => this.#do(() => round.choose(op)));
  }

  /** @param {string} key */
  #actionOf(key) {
    const arrow = ARROWS[key];
    const op = EASY_KEYS[key] ?? Object.keys(OPS).find((symbol) => symbol[0] === key);
    if (arrow) return () => this.#do((round) => round.step(arrow.move));
    if (op) return () => this.#do((round) => round.choose(op));
    if (key === " ") return () => this.#do((round) => round.cycle());
    if (key === "u" || key === "Backspace") return () => this.#do((round) => round.undo());
    if (key === "r") return () => this.#do((round) => round.restart());
    if (key === "h") return () => this.#hint();
    return undefined;
  }

  #watchPointer() {
    const { element } = this.#board;
    /** @type {{x: number, y: number, place: Place | undefined} | undefined} */
    let down;
    preventFlings(element);
    element.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      down = { x: event.clientX, y: event.clientY, place: this.#board.placeOf(event) };
      element.setPointerCapture(event.pointerId);
    });
    element.addEventListener("pointerup", (event) => {
      if (!down) return;
      const [dx, dy, place] = [event.clientX - down.x, event.clientY - down.y, down.place];
      down = undefined;
      this.#do((round) => {
        if (Math.hypot(dx, dy) > SWIPE_PIXELS) return round.step(arrowAlong(dx, dy).move);
        const exit = round.position.exits.find(({ cell }) => isSame(cell, place));
        return exit && round.step(exit.direction);
      });
    });
  }
}
