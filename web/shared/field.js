// The board in play. The player's piece bears the value: it slides onto a tile, and merges with it.

import { Board, isSame } from "./board.js";
import { html, preventFlings } from "./dom.js";
import { ARROWS, arrowAlong } from "./keys.js";
import { number } from "./text.js";

/** @import { Cell, Direction, View } from "./engine.js" */
/** @import { Words } from "./words.js" */

/** A pointer that moves further than this has swiped, rather than tapped. */
const SWIPE_PIXELS = 24;
/** As long as the piece takes to slide, in `play.css`. */
const SLIDE_MS = 130;
const MARKS = ["hole", "start", "route", "here", "exit", "hinted"];

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Field {
  element = html("div", { class: "stage", tabindex: 0 });
  #board;
  #face = html("span", { class: "face" });
  #piece = html("div", { class: "piece", "aria-hidden": "true", hidden: "" }, this.#face);
  /** @type {View | undefined} */
  #shown;

  /**
   * @param {Words} words
   * @param {(aim: (view: View) => Direction | undefined) => void} step A tap's direction depends on where the player
   *   stands when its turn comes.
   */
  constructor(words, step) {
    const marks = Object.fromEntries(MARKS.map((mark) => [mark, words.say(mark)]));
    const makeFace = () => html("span", { class: "face" });
    const design = { label: words.say("board"), marks, minPitch: 22, makeFace };
    this.#board = new Board(this.element, { ...design, isHole: (tile) => !tile });
    this.#board.element.append(this.#piece);
    this.#watchPointer(step);
  }

  clear() {
    this.#shown = undefined;
    this.#piece.hidden = true;
    this.#board.clear();
  }

  /** @param {View} view */
  show(view) {
    const { cell, exits, trail, advice, value } = view;
    const marks = { here: [cell], exit: exits.map((exit) => exit.cell), hinted: [advice?.undo ? null : advice?.cell] };
    this.#board.show(view, trail, marks);
    this.#board.reveal(cell);
    const place = { "--row": cell.row, "--col": cell.col, "--length": value.length };
    for (const [name, count] of Object.entries(place)) this.#piece.style.setProperty(name, String(count));
    this.#piece.hidden = false;
    this.#face.textContent = number(value);
    if (this.#shown && trail.steps.length > this.#shown.trail.steps.length) {
      this.#animate({ scale: [1, 1.16, 1] }, { delay: SLIDE_MS * 0.8, duration: 170 });
    }
    this.#shown = view;
  }

  /**
   * Shows that the piece cannot go some way.
   * @param {Direction} direction
   */
  bump(direction) {
    const { dx = 0, dy = 0 } = Object.values(ARROWS).find((arrow) => arrow?.move === direction) ?? {};
    this.#animate({ translate: ["0", `${dx * 14}% ${dy * 14}%`, "0"] }, { duration: 160 });
  }

  /**
   * @param {PropertyIndexedKeyframes} frames
   * @param {KeyframeAnimationOptions} timing
   */
  #animate(frames, timing) {
    if (!calm.matches) this.#face.animate(frames, { easing: "ease-out", ...timing });
  }

  /** @param {(aim: (view: View) => Direction | undefined) => void} step */
  #watchPointer(step) {
    const { element } = this;
    /** @type {{x: number, y: number, cell: Cell | undefined} | undefined} */
    let down;
    preventFlings(element);
    element.addEventListener("pointerdown", (event) => {
      const cell = this.#board.placeOf(event);
      // Beside the tiles of a board that scrolls are its scroll bars.
      if (event.button !== 0 || !event.isPrimary || (!cell && element.matches(".oversize"))) return;
      down = { x: event.clientX, y: event.clientY, cell };
      element.setPointerCapture(event.pointerId);
    });
    element.addEventListener("pointercancel", () => (down = undefined));
    element.addEventListener("pointerup", (event) => {
      if (!down || !event.isPrimary) return;
      const dx = event.clientX - down.x;
      const dy = event.clientY - down.y;
      const cell = down.cell;
      down = undefined;
      if (Math.hypot(dx, dy) > SWIPE_PIXELS) step(() => arrowAlong(dx, dy).move);
      else if (cell) step((view) => towards(view.cell, cell));
    });
  }
}

/**
 * The direction of a neighbour. Whether one may go there is for the engine to say.
 * @param {Cell} from
 * @param {Cell} to
 */
function towards(from, to) {
  const arrow = arrowAlong(to.col - from.col, to.row - from.row);
  return isSame(to, { row: from.row + arrow.dy, col: from.col + arrow.dx }) ? arrow.move : undefined;
}
