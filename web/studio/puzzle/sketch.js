// The shape of the open level, on which the designer picks the tiles that a fill must keep.

import { Board, isSame } from "../../shared/board.js";
import { byId, html } from "../../shared/dom.js";
import { blank } from "./sheet.js";
import { isHole } from "./tile.js";

/** @import { Place, Sheet } from "../wire.js" */

export class Sketch {
  #board;
  #level = blank();
  /** @type {Place[]} */
  #kept = [];

  constructor() {
    const marks = { hole: "hole", start: "start", route: "kept" };
    const makeFace = () => html("button", { type: "button", class: "face" });
    this.#board = new Board(byId("sketch-stage"), { label: "Tiles to keep", marks, minPitch: 26, makeFace, isHole });
    this.#board.element.addEventListener("click", (event) => {
      const place = this.#board.placeOf(event);
      if (!place || isHole(this.#level.grid[place.row][place.col])) return;
      this.#kept = this.#isKept(place) ? this.#kept.filter((kept) => !isSame(kept, place)) : [...this.#kept, place];
      this.#draw();
    });
  }

  /** @param {Sheet} sheet */
  show(sheet) {
    // After a fill the kept tiles are still there, and stay picked for the next.
    const isUnchanged = (/** @type {Place} */ { row, col }) => sheet.grid[row]?.[col] === this.#level.grid[row][col];
    this.#kept = this.#kept.filter(isUnchanged);
    this.#level = sheet;
    this.#draw();
  }

  /** As the generator reads it. */
  text() {
    const line = (/** @type {string[]} */ tiles, /** @type {number} */ row) =>
      tiles.map((tile, col) => (isSame({ row, col }, this.#level.start) ? `(${tile || "0"})` : tile || ".")).join(" ");
    return this.#grid().map(line).join("\n");
  }

  #grid() {
    return this.#level.grid.map((tiles, row) =>
      tiles.map((tile, col) => (isHole(tile) ? "" : this.#isKept({ row, col }) ? tile.replace(/\s/g, "") : "?")),
    );
  }

  /** @param {Place} place */
  #isKept(place) {
    return this.#kept.some((kept) => isSame(kept, place));
  }

  #draw() {
    this.#board.show({ grid: this.#grid(), start: this.#level.start }, null, { route: this.#kept });
  }
}
