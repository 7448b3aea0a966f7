// Editing tiles, much as in a spreadsheet.

import { byId, html } from "../../shared/dom.js";
import { ARROWS } from "../../shared/keys.js";
import { Board } from "./board.js";
import { clamped, isHole, isSame, nudged, written } from "./sheet.js";

/** @import { Place, Verdict } from "../wire.js" */
/** @import { History } from "./history.js" */

export class Editor {
  #history;
  #board;
  /** @type {Place} */
  #cursor = { row: 0, col: 0 };

  /** @param {History} history */
  constructor(history) {
    this.#history = history;
    const face = { class: "face", tabindex: -1, inputmode: "decimal", autocomplete: "off", spellcheck: "false" };
    this.#board = new Board(byId("edit-stage"), "Tiles", () => html("input", face));
    const { element } = this.#board;
    element.addEventListener("keydown", (event) => this.#press(event));
    element.addEventListener("mousedown", (event) => this.#click(event));
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    element.addEventListener("focusin", (event) => this.#select(this.#board.placeOf(event) ?? this.#cursor));
    element.addEventListener("input", () => {
      history.edit(written(history.sheet, this.#cursor, [[this.#board.face(this.#cursor).value]]), "tile");
    });
    byId("raise").addEventListener("click", () => this.#nudge(1n));
    byId("lower").addEventListener("click", () => this.#nudge(-1n));
    byId("hole").addEventListener("click", () => this.#toggleHole());
    byId("start").addEventListener("click", () => history.edit({ start: this.#cursor }));
  }

  /** The tile that has the keyboard, if one does. */
  get focused() {
    return this.#board.element.contains(document.activeElement) ? this.#cursor : undefined;
  }

  focus() {
    this.#select(this.#cursor);
  }

  /** @param {Verdict} verdict */
  show({ sheet: typo, solve, analysis }) {
    const { sheet } = this.#history;
    const typed = this.focused && this.#board.face(this.#cursor).value;
    this.#board.show(sheet, solve?.finding?.trail, {
      unreachable: analysis?.finding?.unreachable_tiles,
      unused: analysis?.finding?.unused_tiles,
      fault: [typo?.fault?.cell],
    });
    this.#moveCursor(this.#cursor);
    // Undo may have rebuilt the board, or changed this tile, under the keyboard.
    if (typed !== undefined && (!this.focused || typed !== this.#tile)) this.focus();
  }

  get #tile() {
    return this.#history.sheet.grid[this.#cursor.row][this.#cursor.col];
  }

  /** @param {Place} place */
  #moveCursor(place) {
    this.#board.element.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    this.#cursor = clamped(this.#history.sheet.grid, place);
    this.#board.face(this.#cursor).tabIndex = 0;
  }

  /**
   * Whatever is typed next replaces the tile.
   * @param {Place} place
   */
  #select(place) {
    if (!isSame(place, this.#cursor)) this.#history.endRun();
    this.#moveCursor(place);
    this.#board.face(this.#cursor).focus();
    this.#board.face(this.#cursor).select();
  }

  /** @param {string} tile */
  #write(tile) {
    this.#history.edit(written(this.#history.sheet, this.#cursor, [[tile]]));
  }

  /** @param {1n | -1n} step */
  #nudge(step) {
    this.#write(nudged(this.#tile, step));
  }

  #toggleHole() {
    this.#write(isHole(this.#tile) ? "1" : "");
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const place = this.#board.placeOf(event);
    if (!place) return;
    // The browser would put a caret among the digits.
    event.preventDefault();
    this.#select(place);
    if (event.button === 2) this.#toggleHole();
    else if (event.shiftKey) this.#history.edit({ start: place });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { row, col } = this.#cursor;
    const arrow = ARROWS[event.key === "Enter" ? "ArrowDown" : event.key];
    if (arrow) this.#select({ row: row + arrow.dy, col: col + arrow.dx });
    else if (event.key === "Home") this.#select({ row, col: 0 });
    else if (event.key === "End") this.#select({ row, col: Infinity });
    else if (event.key === "PageUp") this.#nudge(1n);
    else if (event.key === "PageDown") this.#nudge(-1n);
    else if (event.key === "Delete") this.#write("");
    else if (event.key === " ") this.#toggleHole();
    else if (event.key.toLowerCase() === "s") this.#history.edit({ start: this.#cursor });
    else return;
    event.preventDefault();
  }
}
