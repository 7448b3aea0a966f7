// A pack of levels, as a stored document that every tab edits. The engine makes each edit, and holds all the rules.

import { ask, call } from "../api.js";
import { fingerprint } from "../documents/fingerprint.js";
import { stored } from "../documents/list.js";
import { SharedDocument } from "../documents/shared.js";

/** @import { Methods } from "../../shared/engine.js" */
/** @import { PackHead } from "../documents/heads.js" */
/** @import { Entry, Sheet } from "../wire.js" */

/** @typedef {Methods["pack_edit"]["params"]["edits"][number]} Edit */
/** @typedef {{name: string | null, file: string, levels: Entry[]}} Contents */
/** @typedef {{name: string, about: string, unlock_stars: number, first: number, levels: number}} Chapter */
/** @typedef {{source: string, index: number}} Locator A level's file as the pack has it, and where it was last seen. */
/** @typedef {Locator & {sheet: Sheet}} Unsaved An edit that the file cannot hold, such as one with a typo. */

/** The id of the built-in levels, which are a pack that is never stored or changed. */
export const EXAMPLES = "examples";

/** Each undo step is a whole file, so there are few, and fewer of a large pack. */
const MAX_UNDO_STEPS = 20;
const MAX_UNDO_CHARACTERS = 16 << 20;

/** @type {Map<string, Pack>} One for each id, since it may hold changes that the browser would not keep. */
const packs = new Map();

let changesUnderWay = 0;
// A change is stored only when the server has answered.
addEventListener("beforeunload", (event) => changesUnderWay > 0 && event.preventDefault());

/** Says `change` when this tab has changed a pack. */
export const packEvents = new EventTarget();

/** @extends {SharedDocument<PackHead>} */
export class Pack extends SharedDocument {
  /** @type {{editor: object, file: string} | undefined} Who made the last edit, and the file that it gave. */
  #lastEdit;

  /** @param {Entry[]} levels */
  static examples(levels) {
    const pack = new Pack(EXAMPLES);
    const file = fileOf("Examples", levels);
    const about = describe({ name: "Examples", file, levels });
    pack.head = { ...about, id: EXAMPLES, changed: 0, game: `game of ${EXAMPLES}`, isOwn: true };
    pack.parts.set("file", file).set("levels", levels);
    return pack;
  }

  /**
   * The stored pack with this id, if there is one.
   * @param {string} id
   */
  static async open(id) {
    const pack = packs.get(id) ?? new Pack(id);
    packs.set(id, pack);
    await pack.refresh();
    return pack.exists ? pack : undefined;
  }

  /**
   * Stores a pack that the user has made.
   * @param {Contents} contents
   */
  static create(contents) {
    const id = crypto.randomUUID();
    return Pack.#add(id, contents, { game: `game of ${id}`, isOwn: true });
  }

  /**
   * A pack from elsewhere: the stored one that has this very file, or else a new document.
   * @param {Contents} contents
   * @param {string} [id] The id of the new document.
   */
  static async receive(contents, id = crypto.randomUUID()) {
    const print = fingerprint(contents.file);
    const known = (await stored("pack")).find((head) => head.file === print);
    return (known && (await Pack.open(known.id))) ?? Pack.#add(id, contents, { game: `game of ${print}` });
  }

  /**
   * @param {string} id
   * @param {Contents} contents
   * @param {Pick<PackHead, "game" | "isOwn">} about
   */
  static async #add(id, contents, about) {
    const pack = new Pack(id);
    packs.set(id, pack);
    await pack.write({ ...describe(contents), ...about }, { file: contents.file, levels: contents.levels });
    return pack;
  }

  get exists() {
    return this.head?.kind === "pack";
  }

  get name() {
    return this.head?.name ?? "";
  }

  get gameId() {
    return this.head?.game ?? "";
  }

  /** Whether its solutions are no secret from the user. */
  get isOwn() {
    return Boolean(this.head?.isOwn);
  }

  get file() {
    return /** @type {string} */ (this.parts.get("file") ?? "{}");
  }

  get levels() {
    return /** @type {Entry[]} */ (this.parts.get("levels") ?? []);
  }

  get unsaved() {
    return /** @type {Unsaved[]} */ (this.parts.get("unsaved") ?? []);
  }

  get canUndo() {
    return this.#steps("undo").length > 0;
  }

  get canRedo() {
    return this.#steps("redo").length > 0;
  }

  /**
   * The name that the file has, and its chapters. Levels count from 1.
   * @returns {{name: string, chapters: Chapter[]}}
   */
  outline() {
    const { name = "", chapters = [] } = JSON.parse(this.file);
    const listed = [];
    let first = 1;
    for (const chapter of chapters) {
      listed.push({ about: "", unlock_stars: 0, ...chapter, first });
      first += chapter.levels;
    }
    return { name, chapters: listed };
  }

  /**
   * Where a level is, or -1.
   * @param {string | null | undefined} source
   * @param {number} last Where it was, which tells apart levels that are alike.
   */
  indexOf(source, last) {
    return this.levels[last]?.source === source ? last : this.levels.findIndex((entry) => entry.source === source);
  }

  /**
   * What the user last typed for a level, if the file could not hold it.
   * @param {number} index
   */
  unsavedAt(index) {
    return this.unsaved.find((edit) => this.indexOf(edit.source, edit.index) === index);
  }

  /** Waits for the edits that are under way, and takes up those of other tabs. */
  async refresh() {
    if (this.id !== EXAMPLES) await this.withLatest(() => undefined);
  }

  /**
   * Makes some edits, as one undo step.
   * @param {Edit[]} edits
   */
  edit(edits) {
    const shown = this.file;
    return this.#change(async () => {
      // An edit names levels and chapters by number, so it is right only for the pack that the user saw.
      const isNumbered = edits.some((edit) => edit.do !== "rename");
      const isChangedElsewhere = this.file !== shown && this.file !== this.#lastEdit?.file;
      if (isNumbered && isChangedElsewhere) throw new Error("another tab has just changed this pack; try again");
      await this.#apply(edits, {});
    });
  }

  undo() {
    return this.#change(() => this.#step("undo", "redo"));
  }

  redo() {
    return this.#change(() => this.#step("redo", "undo"));
  }

  /**
   * Puts what an editor shows in a level's place. One editor's saves in a row are one undo step.
   * @param {Locator & {sheet: Sheet, saved: Sheet | undefined}} editor It is told where the level is, and what is saved.
   * @returns {Promise<boolean>} False if the level is no longer in the pack.
   */
  saveLevel(editor) {
    return this.#change(async () => {
      // Keys come faster than saves, and the first of the waiting saves does the work of all.
      const { sheet } = editor;
      if (sheet === editor.saved) return true;
      const index = this.indexOf(editor.source, editor.index);
      if (index < 0) return false;

      const earlier = this.unsavedAt(index);
      const unsaved = this.unsaved.filter((edit) => edit !== earlier);
      try {
        const { file } = await call("export", sheet);
        await this.#apply([{ do: "draft", at: index + 1, level: file }], editor, { unsaved });
        editor.source = this.levels[index].source;
        editor.index = index;
      } catch {
        // The verdict or the banner says why.
        await this.write(this.#about, { unsaved: [...unsaved, { source: editor.source, index, sheet }] });
      }
      editor.saved = sheet;
      return true;
    });
  }

  /** @param {import("../publish.js").Choices} choices What the Publish dialog was last given. */
  rememberPublishing({ fields, files }) {
    return this.#change(() => this.write({ ...this.#about, publishing: fields }, { "publishing-files": files }));
  }

  lastPublishing() {
    const files = /** @type {Record<string, File[]> | undefined} */ (this.parts.get("publishing-files"));
    return { fields: this.head?.publishing, files };
  }

  get #about() {
    return /** @type {PackHead} */ (this.head);
  }

  /** @param {"undo" | "redo"} part The files to go back or on to, the nearest last. */
  #steps(part) {
    return /** @type {string[]} */ (this.parts.get(part) ?? []);
  }

  /**
   * @template T
   * @param {() => Promise<T>} job
   */
  async #change(job) {
    changesUnderWay++;
    document.body.toggleAttribute("data-editing-pack", true);
    try {
      return await this.withLatest(() => {
        if (!this.exists) throw new Error("that pack has been deleted");
        return job();
      });
    } finally {
      packEvents.dispatchEvent(new Event("change"));
      changesUnderWay--;
      document.body.toggleAttribute("data-editing-pack", changesUnderWay > 0);
    }
  }

  /**
   * @param {Edit[]} edits
   * @param {object} editor
   * @param {Record<string, unknown>} parts Others to write with the file.
   */
  async #apply(edits, editor, parts = {}) {
    const before = this.file;
    const { file } = await call("pack_edit", { pack: before, edits });
    const isSameStep = this.#lastEdit?.editor === editor && this.#lastEdit.file === before;
    if (file === before) return this.write(this.#about, parts);
    const steps = isSameStep ? {} : { undo: trimmed([...this.#steps("undo"), before]), redo: [] };
    await this.#become(file, { ...parts, ...steps });
    this.#lastEdit = { editor, file: this.file };
  }

  /**
   * @param {"undo" | "redo"} from
   * @param {"undo" | "redo"} to
   */
  async #step(from, to) {
    const file = this.#steps(from).at(-1);
    if (!file) return;
    await this.#become(file, { [from]: this.#steps(from).slice(0, -1), [to]: [...this.#steps(to), this.file] });
  }

  /**
   * @param {string} text
   * @param {Record<string, unknown>} parts
   */
  async #become(text, parts) {
    const contents = await readPack(new Blob([text]));
    const { file, levels } = contents;
    await this.write({ ...this.#about, ...describe(contents) }, { ...parts, file, levels });
  }
}

/** @param {Contents} contents */
function describe({ name, file, levels }) {
  const kind = /** @type {const} */ ("pack");
  return { kind, name: name || "Untitled pack", count: levels.length, file: fingerprint(file) };
}

/** @param {string[]} files The oldest first. The newest is always kept. */
function trimmed(files) {
  const kept = files.slice(-MAX_UNDO_STEPS);
  let size = kept.reduce((sum, file) => sum + file.length, 0);
  while (kept.length > 1 && size > MAX_UNDO_CHARACTERS) {
    size -= kept[0].length;
    kept.shift();
  }
  return kept;
}

/**
 * @param {Blob} file
 * @param {AbortSignal} [signal]
 * @returns {Promise<Contents>}
 */
export async function readPack(file, signal) {
  const opened = await ask("open", file, signal);
  if (opened.kind !== "pack") throw new Error("that file is not a pack");
  return opened;
}

/**
 * @param {string} file
 * @param {AbortSignal} [signal]
 */
export async function readSheet(file, signal) {
  const opened = await ask("open", new Blob([file]), signal);
  if (opened.kind === "pack") throw new Error("that file is not a level");
  return opened.sheet;
}

/**
 * The file of a pack of these levels. They are joined as text, since parsing them would round their tiles.
 * @param {string | null} name
 * @param {Pick<Entry, "source">[]} levels
 */
export function fileOf(name, levels) {
  const title = name ? `"name": ${JSON.stringify(name)}, ` : "";
  return `{"format": 1, ${title}"levels": [${levels.map((entry) => entry.source).join(", ")}]}`;
}
