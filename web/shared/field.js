// The board in play. The player's piece bears the value: it slides onto a tile, and merges with it.

import { Board } from "./board.js";
import { html } from "./dom.js";
import { ARROWS } from "./keys.js";
import { watchStrokes } from "./strokes.js";
import { number, sign } from "./text.js";

/** @import { Direction, View } from "./engine.js" */
/** @import { Decide } from "./strokes.js" */
/** @import { Words } from "./words.js" */

/** As long as the piece takes to slide, in `play.css`. */
const SLIDE_MS = 130;
const MARKS = ["hole", "start", "route", "here", "exit", "hinted", "marked", "crossed"];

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
   * @param {(decide: Decide) => void} send
   */
  constructor(words, send) {
    const marks = Object.fromEntries(MARKS.map((mark) => [mark, words.say(mark)]));
    const makeFace = () => html("span", { class: "face" });
    const design = { label: words.say("board"), marks, minPitch: 22, makeFace };
    this.#board = new Board(this.element, { ...design, isHole: (tile) => !tile });
    this.#board.element.append(this.#piece);
    watchStrokes(this.element, this.#board, send);
  }

  clear() {
    this.#shown = undefined;
    this.#piece.hidden = true;
    this.#board.clear();
  }

  /** @param {View} view */
  show(view) {
    const { cell, exits, trail, advice, value, op } = view;
    this.#board.show(view, trail, {
      here: [cell],
      exit: exits.map((exit) => exit.cell),
      hinted: [advice?.undo ? null : advice?.cell],
      marked: advice?.clue?.mark,
      crossed: advice?.clue?.cross,
    });
    // Each tile that is open shows the operation that a step onto it would spend.
    this.element.style.setProperty("--op", JSON.stringify(op ? sign(op) : ""));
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
}
