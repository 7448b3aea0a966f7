// A pack of levels, as a stored document.

import { ask } from "../api.js";
import { fingerprint } from "../documents/fingerprint.js";
import { stored } from "../documents/list.js";
import { Stored } from "../documents/stored.js";

/** @import { PackHead } from "../documents/heads.js" */
/** @import { Entry, Sheet } from "../wire.js" */

/** The id of the built-in levels, which are a pack that is never stored. */
export const EXAMPLES = "examples";

/** The changes to a pack that can be undone. Each keeps a whole file, so they are few, and last until a reload. */
const MAX_UNDO = 20;

export class Pack {
  document;
  /** @type {string[]} */
  #earlier = [];

  /** @param {Stored<PackHead>} document */
  constructor(document) {
    this.document = document;
  }

  /** @param {Entry[]} levels */
  static examples(levels) {
    const pack = new Pack(newPack("Examples", fileOf(null, levels), levels));
    Object.assign(pack.document.head, { id: EXAMPLES, game: `game of ${EXAMPLES}` });
    return pack;
  }

  /** @param {string} id */
  static async open(id) {
    const document = await Stored.open("pack", id);
    return document && new Pack(document);
  }

  /**
   * The id of the stored pack that has this very file, if one has.
   * @param {string} file
   */
  static async idOf(file) {
    const wanted = fingerprint(file);
    return (await stored("pack")).find((head) => head.file === wanted)?.id;
  }

  get id() {
    return this.document.head.id;
  }

  get name() {
    return this.document.head.name;
  }

  /** @returns {string} */
  get file() {
    return this.document.part("file");
  }

  /** @returns {Entry[]} */
  get levels() {
    return this.document.part("levels");
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** @param {string} file A new edition. */
  async replace(file) {
    const before = this.file;
    await this.#become(file);
    this.#earlier = [...this.#earlier, before].slice(-MAX_UNDO);
  }

  async undo() {
    const file = this.#earlier.at(-1);
    if (file) await this.#become(file);
    this.#earlier.pop();
  }

  /** @param {string} text */
  async #become(text) {
    const opened = await ask("open", new Blob([text]));
    if (opened.kind !== "pack") throw new Error("that is not a pack");
    const { file, levels } = opened;
    this.document.change({ count: levels.length, file: fingerprint(file) }, { file, levels });
  }

  /**
   * Where a level is, or -1. A sheet keeps its source through every edit.
   * @param {Sheet} sheet
   * @param {number} last Where it was, which tells apart levels that are alike.
   */
  indexOf({ source }, last) {
    return this.levels[last]?.source === source ? last : this.levels.findIndex((entry) => entry.source === source);
  }

  /** @param {number} index */
  async sheet(index) {
    const opened = await ask("open", new Blob([this.levels[index].source]));
    if (opened.kind === "pack") throw new Error("a pack cannot hold a pack");
    return opened.sheet;
  }
}

/**
 * A pack that is not stored yet.
 * @param {string | null} name
 * @param {string} file
 * @param {Entry[]} levels
 * @returns {Stored<PackHead>}
 */
export function newPack(name, file, levels) {
  const print = fingerprint(file);
  return new Stored(
    { kind: "pack", name: name || "Untitled pack", count: levels.length, file: print, game: `game of ${print}` },
    new Map(Object.entries({ file, levels })),
  );
}

/**
 * The file of a pack of these levels. They are joined as text, since parsing them would round their tiles.
 * @param {string | null} name
 * @param {Entry[]} levels
 */
export function fileOf(name, levels) {
  const title = name ? `"name": ${JSON.stringify(name)}, ` : "";
  return `{"format": 1, ${title}"levels": [${levels.map((entry) => entry.source).join(", ")}]}`;
}
