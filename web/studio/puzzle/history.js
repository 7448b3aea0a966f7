// The level being edited, with its undo and redo.

import { report } from "../notices.js";
import { recall, remember } from "../storage.js";

/** @import { Sheet } from "../wire.js" */

const MAX_STEPS = 200;
/** The tiles stored over all steps. It keeps an edit of the largest board quick, and within the browser's quota. */
const MAX_STORED_TILES = 50_000;

/** Says `change` whenever the sheet is another. */
export class History extends EventTarget {
  /** @type {Sheet[]} */
  #sheets;
  #at;
  /** @type {string | undefined} */
  #run;

  /** @param {Sheet} first For a user who has no work yet. */
  constructor(first) {
    super();
    const { sheets, at } = recall("history", { sheets: [first], at: 0 });
    this.#sheets = sheets;
    this.#at = at;
  }

  get sheet() {
    return this.#sheets[this.#at];
  }

  get canUndo() {
    return this.#at > 0;
  }

  get canRedo() {
    return this.#at + 1 < this.#sheets.length;
  }

  /**
   * @param {Partial<Sheet>} parts
   * @param {string} [run] Edits in one run, such as the keys typed into one field, are undone together.
   */
  edit(parts, run) {
    const sheet = { ...this.sheet, ...parts };
    if (JSON.stringify(sheet) === JSON.stringify(this.sheet)) return;
    const kept = run && run === this.#run ? this.#at : this.#at + 1;
    this.#sheets = [...this.#sheets.slice(0, kept), sheet].slice(-MAX_STEPS);
    this.#moveTo(this.#sheets.length - 1);
    this.#run = run;
  }

  endRun() {
    this.#run = undefined;
  }

  undo() {
    if (this.canUndo) this.#moveTo(this.#at - 1);
  }

  redo() {
    if (this.canRedo) this.#moveTo(this.#at + 1);
  }

  /** @param {number} at */
  #moveTo(at) {
    this.#at = at;
    this.endRun();
    const largest = Math.max(...this.#sheets.map(({ grid }) => grid.length * grid[0].length));
    if (!this.#store(Math.floor(MAX_STORED_TILES / largest / 2)) && !this.#store(0)) {
      report("this browser will not keep your work, so export it before you leave");
    }
    this.dispatchEvent(new Event("change"));
  }

  /** @param {number} reach The steps to keep on either side of the present one. */
  #store(reach) {
    const from = Math.max(0, this.#at - reach);
    return remember("history", { sheets: this.#sheets.slice(from, this.#at + reach + 1), at: this.#at - from });
  }
}
