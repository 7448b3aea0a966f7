// Editing tiles, much as in a spreadsheet.

import { Board, isSame } from "../../shared/board.js";
import { byId, html } from "../../shared/dom.js";
import { ARROWS, onShortcut } from "../../shared/keys.js";
import { routeOf } from "./findings.js";
import { clamped, written } from "./sheet.js";
import { isHole, negated, nudged } from "./tile.js";

/** @import { Place, Verdict } from "../wire.js" */
/** @import { History } from "./history.js" */

/** How the user's language writes a decimal point. */
export const DECIMAL_MARK = (1.5).toLocaleString().includes(",") ? "," : ".";

/** What a tile may be marked as, each with the words that say so. */
const MARKS = {
  hole: "hole",
  start: "start",
  route: "on the route",
  unreachable: "out of reach",
  unused: "in no solution",
  fault: "not a valid tile",
};

export class Editor {
  #history;
  #board;
  /** @type {Place} */
  #cursor = { row: 0, col: 0 };

  /** @param {History} history */
  constructor(history) {
    this.#history = history;
    const face = { class: "face", tabindex: -1, inputmode: "decimal", autocomplete: "off", spellcheck: "false" };
    const makeFace = () => html("input", face);
    this.#board = new Board(byId("edit-stage"), { label: "Tiles", marks: MARKS, minPitch: 28, makeFace, isHole });
    const { element } = this.#board;
    element.addEventListener("mousedown", (event) => this.#click(event));
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    element.addEventListener("focusin", (event) => this.#select(this.#board.placeOf(event) ?? this.#cursor));
    element.addEventListener("input", (event) => this.#type(event));
    history.addEventListener("load", () => this.#deselect());
    addEventListener("click", (event) => isOnNothing(event) && this.#deselect());
    onShortcut(byId("editing"), (key) => this.#actionOf(key));
    addEventListener("keydown", (event) => this.#redirect(event));
    byId("target").addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== "Escape") return;
      event.preventDefault();
      this.focus();
    });
    this.#prepareTools();
  }

  /** The tile that is outlined, if one is. Cells are pasted there, whichever control has been pressed since. */
  get selected() {
    return this.#board.element.classList.contains("selecting") ? this.#cursor : undefined;
  }

  focus() {
    this.#select(this.#cursor);
  }

  /** @param {Verdict} verdict */
  show(verdict) {
    const { sheet: typo, analysis } = verdict;
    const typed = this.#hasFocus ? this.#board.face(this.#cursor).value : undefined;
    this.#board.show(this.#history.sheet, routeOf(verdict), {
      unreachable: analysis?.finding?.unreachable_tiles,
      unused: analysis?.finding?.unused_tiles,
      fault: [typo?.fault?.cell],
    });
    this.#moveCursor(this.#cursor);
    // Undo may have rebuilt the board, or changed this tile, under the keyboard.
    if (typed !== undefined && (!this.#hasFocus || typed !== this.#tile)) this.focus();
  }

  get #hasFocus() {
    return this.#board.element.contains(document.activeElement);
  }

  get #tile() {
    return this.#history.sheet.grid[this.#cursor.row][this.#cursor.col];
  }

  #prepareTools() {
    const tools = {
      raise: () => this.#write(nudged(this.#tile, 1n)),
      lower: () => this.#write(nudged(this.#tile, -1n)),
      negate: () => this.#write(negated(this.#tile)),
      hole: () => this.#toggleHole(),
      start: () => this.#history.edit({ start: this.#cursor }),
    };
    for (const [id, use] of Object.entries(tools)) {
      byId(id).addEventListener("click", () => {
        this.#board.element.classList.add("selecting");
        use();
      });
    }
    // The tile keeps the keyboard, so a phone's keys neither fold away nor move the page.
    byId("tools").addEventListener("mousedown", (event) => event.preventDefault());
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
    this.#board.element.classList.add("selecting");
    this.#board.face(this.#cursor).focus();
    this.#board.face(this.#cursor).select();
  }

  #deselect() {
    if (this.#hasFocus) this.#board.face(this.#cursor).blur();
    this.#board.element.classList.remove("selecting");
  }

  /** @param {Event} event */
  #type(event) {
    const face = this.#board.face(this.#cursor);
    // Where the comma is the decimal mark, a phone's keys have no point.
    const isMark = DECIMAL_MARK === "," && event instanceof InputEvent && event.data === ",";
    if (isMark) face.value = face.value.replace(",", ".");
    this.#history.edit(written(this.#history.sheet, this.#cursor, [[face.value]]), "tile");
  }

  /** @param {string} tile */
  #write(tile) {
    this.#history.edit(written(this.#history.sheet, this.#cursor, [[tile]]));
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

  /**
   * A number typed after a click on a button goes to the outlined tile.
   * @param {KeyboardEvent} event
   */
  #redirect({ key, target, ctrlKey, metaKey }) {
    const isOnButton = target instanceof Element && target.matches("#editing :is(button, [type=checkbox])");
    if (isOnButton && this.selected && /^[-.\d]$/.test(key) && !ctrlKey && !metaKey) this.focus();
  }

  /** @param {string} key */
  #actionOf(key) {
    const { row, col } = this.#cursor;
    const arrow = ARROWS[key === "Enter" ? "ArrowDown" : key];
    if (key === "t") return focusTarget;
    if (!this.selected) return key in ARROWS ? () => this.focus() : undefined;
    if (arrow) return () => this.#select({ row: row + arrow.dy, col: col + arrow.dx });
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      Home: () => this.#select({ row, col: 0 }),
      End: () => this.#select({ row, col: Infinity }),
      Escape: () => this.#deselect(),
      PageUp: () => byId("raise").click(),
      PageDown: () => byId("lower").click(),
      Delete: () => this.#write(""),
      " ": () => this.#toggleHole(),
      s: () => byId("start").click(),
    };
    const action = actions[key];
    if (!action) return undefined;
    return () => {
      if (!this.#hasFocus) this.focus();
      action();
    };
  }
}

function focusTarget() {
  byId("target").focus();
  byId("target", HTMLInputElement).select();
}

/**
 * Whether a click was on the page itself, and not on a control or the board.
 * @param {MouseEvent} event
 */
function isOnNothing(event) {
  const things = "a, button, dialog, input, label, select, .board";
  return !event.composedPath().some((part) => part instanceof Element && part.matches(things));
}
