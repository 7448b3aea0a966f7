// The level being edited, with its undo and redo. Each step is a part of the level's document, so an edit writes one.

import { Stored } from "../documents/stored.js";
import { puzzleOf, shapeOf } from "./sheet.js";

/** @import { LevelHead } from "../documents/heads.js" */
/** @import { Sheet } from "../wire.js" */

/** @typedef {{first: number, at: number, last: number}} Span The numbers of the steps, and of the present one. */

const MAX_STEPS = 200;

/**
 * A level that is not stored yet.
 * @param {Pick<LevelHead, "isOwn" | "from">} about
 * @param {Sheet[]} sheets
 * @param {number} at
 * @returns {Stored<LevelHead>}
 */
export function newLevel(about, sheets, at = 0) {
  const sources = [...new Set(sheets.map((sheet) => sheet.source))];
  /** @type {Map<string, unknown>} */
  const parts = new Map(sheets.map((sheet, index) => [`step ${index}`, packed(sheet, sources)]));
  parts.set("sources", sources).set("span", { first: 0, at, last: sheets.length - 1 });
  return new Stored({ kind: "level", ...about, ...described(sheets[at]) }, parts);
}

/**
 * @param {Pick<Stored<LevelHead>, "part">} level
 * @param {number} [step]
 * @returns {Sheet}
 */
export function sheetOf(level, step = level.part("span").at) {
  const sheet = JSON.parse(level.part(`step ${step}`));
  return { ...sheet, source: level.part("sources")[sheet.source] };
}

/**
 * A source may be a megabyte long, so the steps share it by its number.
 * @param {Sheet} sheet
 * @param {Sheet["source"][]} sources
 */
const packed = (sheet, sources) => JSON.stringify({ ...sheet, source: sources.indexOf(sheet.source) });

/** @param {Sheet} sheet */
const described = (sheet) => ({ name: sheet.name || "Untitled level", shape: shapeOf(sheet), puzzle: puzzleOf(sheet) });

/** Says `change` whenever the sheet is another, and `load` before that if the document is another too. */
export class History extends EventTarget {
  #level;
  #sheet;
  /** @type {string | undefined} */
  #run;

  /** @param {Stored<LevelHead>} level */
  constructor(level) {
    super();
    this.#level = level;
    this.#sheet = sheetOf(level);
  }

  get level() {
    return this.#level;
  }

  get sheet() {
    return this.#sheet;
  }

  get canUndo() {
    return this.#span.at > this.#span.first;
  }

  get canRedo() {
    return this.#span.at < this.#span.last;
  }

  /** @returns {Span} */
  get #span() {
    return this.#level.part("span");
  }

  /**
   * @param {Stored<LevelHead>} level
   * @param {Sheet} sheet Its present step.
   */
  load(level, sheet = sheetOf(level)) {
    if (level !== this.#level) this.#level.close();
    this.#level = level;
    this.#sheet = sheet;
    this.endRun();
    this.dispatchEvent(new Event("load"));
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {Partial<Omit<Sheet, "source">>} parts
   * @param {string} [run] Edits in one run, such as the keys typed into one field, are undone together.
   */
  edit(parts, run) {
    const sheet = { ...this.#sheet, ...parts, source: this.#sheet.source };
    const old = this.#span;
    const sources = this.#level.part("sources");
    const step = packed(sheet, sources);
    if (step === packed(this.#sheet, sources)) return;
    const at = run && run === this.#run ? old.at : old.at + 1;
    const first = Math.max(old.first, at + 1 - MAX_STEPS);
    /** @type {Record<string, unknown>} */
    const steps = {};
    for (let gone = old.first; gone <= old.last; gone++)
      if (gone < first || gone > at) steps[`step ${gone}`] = undefined;
    const isOwn = this.#level.head.isOwn || puzzleOf(sheet) !== this.#level.head.puzzle;
    this.#moveTo(sheet, isOwn, { ...steps, [`step ${at}`]: step, span: { first, at, last: at } });
    this.#run = run;
  }

  endRun() {
    this.#run = undefined;
  }

  undo() {
    if (this.canUndo) this.#step(-1);
  }

  redo() {
    if (this.canRedo) this.#step(1);
  }

  /** @param {number} by */
  #step(by) {
    const at = this.#span.at + by;
    this.#moveTo(sheetOf(this.#level, at), this.#level.head.isOwn, { span: { ...this.#span, at } });
  }

  /**
   * @param {Sheet} sheet
   * @param {boolean} isOwn
   * @param {Record<string, unknown>} parts
   */
  #moveTo(sheet, isOwn, parts) {
    this.#sheet = sheet;
    this.endRun();
    this.#level.change({ ...described(sheet), isOwn }, parts);
    this.dispatchEvent(new Event("change"));
  }
}
