// What this tab has open in the puzzle view: a level, perhaps a pack, and whether the user is playing or editing.

import { read } from "../documents/database.js";
import { stored } from "../documents/list.js";
import { Stored } from "../documents/stored.js";
import { recall, remember } from "../storage.js";
import { History, newLevel, sheetOf } from "./history.js";
import { EXAMPLES, Pack, newPack } from "./pack.js";
import { puzzleOf } from "./sheet.js";

/** @import { LevelHead } from "../documents/heads.js" */
/** @import { Catalogue, Entry, Sheet } from "../wire.js" */

/**
 * @typedef {object} Bookmark What a reload or a new tab returns to.
 * @property {string} level The id of the level, or empty for one that is as its pack has it.
 * @property {LevelHead["from"]} from
 * @property {string} pack The id of the pack last opened.
 * @property {boolean} isPlaying
 * @property {boolean} isRevealed
 */

/** @type {Bookmark} */
const WELCOME = { level: "", from: null, pack: "", isPlaying: false, isRevealed: true };

/** Says `change` when the sheet, the pack, the mode or the secrecy of the solution is another. */
export class Desk extends EventTarget {
  history;
  examples;
  /** @type {Pack | undefined} The pack last opened. */
  pack;
  /** @type {Pack[]} That one, and the one that the level came from, which may be another. */
  #packs = [];
  #isPlaying = false;
  #isRevealed = false;

  /** @param {Catalogue} catalogue */
  constructor({ examples, welcome }) {
    super();
    this.examples = Pack.examples(examples);
    const from = { pack: EXAMPLES, index: this.examples.indexOf(welcome, 0) };
    this.history = new History(newLevel({ isOwn: false, from }, [welcome]));
    this.history.addEventListener("change", () => this.announce());
  }

  get isPlaying() {
    return this.#isPlaying;
  }

  /** Whether the editor must hide the solution: the level is somebody else's, and the user has not asked. */
  get isSecret() {
    return !this.history.level.head.isOwn && !this.#isRevealed;
  }

  /**
   * The document with this id, if this tab has it open.
   * @param {string} id
   */
  opened(id) {
    return [this.history.level, ...this.#packs.map((pack) => pack.document)].find(({ head }) => head.id === id);
  }

  /** The pack that the level came from, and its place there. */
  get place() {
    const { from } = this.history.level.head;
    const pack = [this.examples, ...this.#packs].find(({ id }) => id === from?.pack);
    const index = from && pack ? pack.indexOf(this.history.sheet, from.index) : -1;
    return pack && index >= 0 ? { pack, index } : undefined;
  }

  /** Takes up what this tab had open, or else what any had last. */
  async resume() {
    const { level, from, pack, isPlaying, isRevealed } = { ...WELCOME, ...recall("open", WELCOME) };
    const found = level ? await Stored.open("level", level) : undefined;
    const source = from && (await this.openPack(from.pack));
    const sheet = !found && from && source?.levels[from.index] && (await source.sheet(from.index));
    const shown = sheet ? newLevel({ isOwn: false, from }, [sheet]) : found;
    this.#show(shown ?? this.history.level, isPlaying, isRevealed);
    if (pack && (await this.openPack(pack))) this.announce();
  }

  /** @param {boolean} isPlaying */
  switchTo(isPlaying) {
    this.#isPlaying = isPlaying;
    this.announce();
  }

  reveal() {
    this.#isRevealed = true;
    this.announce();
  }

  /**
   * Opens a level that the user has made.
   * @param {Sheet} sheet
   * @param {boolean} isPlaying
   */
  create(sheet, isPlaying) {
    this.#add(newLevel({ isOwn: !isPlaying, from: null }, [sheet]), isPlaying);
  }

  /**
   * Opens a level from elsewhere: as the stored one that is just the same, or else as a new document.
   * @param {Sheet} sheet
   * @param {boolean} isPlaying
   */
  async receive(sheet, isPlaying) {
    const puzzle = puzzleOf(sheet);
    for (const { id } of (await stored("level")).filter((head) => head.puzzle === puzzle)) {
      const parts = (await read(id))?.parts;
      const known = parts && sheetOf({ part: (name) => parts.get(name) });
      if (known?.name === sheet.name && known.source === sheet.source) return this.openLevel(id, isPlaying);
    }
    return this.#add(newLevel({ isOwn: false, from: null }, [sheet]), isPlaying);
  }

  /**
   * @param {string} id
   * @param {boolean} isPlaying
   */
  async openLevel(id, isPlaying) {
    const isOpen = id === this.history.level.head.id;
    const level = isOpen ? this.history.level : await Stored.open("level", id);
    if (!level) throw new Error("that level has been deleted");
    if (level.head.from) await this.openPack(level.head.from.pack);
    this.#show(level, isPlaying, isOpen && this.#isRevealed);
  }

  /**
   * Opens a level of a pack. It becomes a document of its own only when it is edited.
   * @param {Pack} pack
   * @param {number} index
   * @param {boolean} isPlaying A pack is entered in play, unless it is the examples.
   */
  async openEntry(pack, index, isPlaying = this.#isPlaying || (pack !== this.examples && pack !== this.place?.pack)) {
    const level = newLevel({ isOwn: false, from: { pack: pack.id, index } }, [await pack.sheet(index)]);
    // Whoever asked to see one level's solution, and pages on in the editor, is looking the pack over.
    this.#show(level, isPlaying, !isPlaying && (pack === this.examples || this.#isRevealed));
  }

  /**
   * Makes a stored pack the one at hand, if it is still there.
   * @param {string} id
   */
  async openPack(id) {
    if (id === EXAMPLES) return this.examples;
    const pack = this.#packs.find((held) => held.id === id) ?? (await Pack.open(id));
    return pack && this.#hold(pack);
  }

  /**
   * @param {string | null} name
   * @param {string} file
   * @param {Entry[]} levels
   */
  async receivePack(name, file, levels) {
    const id = await Pack.idOf(file);
    const pack = (id && (await this.openPack(id))) || this.#hold(new Pack(newPack(name, file, levels)));
    if (!pack.id) pack.document.change({});
    this.announce();
    return pack;
  }

  announce() {
    const { id, from } = this.history.level.head;
    const modes = { isPlaying: this.#isPlaying, isRevealed: this.#isRevealed };
    remember("open", /** @type {Bookmark} */ ({ level: id, from, pack: this.pack?.id ?? "", ...modes }));
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Pack} pack */
  #hold(pack) {
    const kept = [pack, this.place?.pack];
    for (const held of this.#packs) if (!kept.includes(held)) held.document.close();
    this.#packs = [...new Set([pack, ...this.#packs.filter((held) => kept.includes(held))])];
    return (this.pack = pack);
  }

  /**
   * @param {Stored<LevelHead>} level
   * @param {boolean} isPlaying
   */
  #add(level, isPlaying) {
    level.change({});
    this.#show(level, isPlaying, false);
  }

  /**
   * @param {Stored<LevelHead>} level
   * @param {boolean} isPlaying
   * @param {boolean} isRevealed
   */
  #show(level, isPlaying, isRevealed) {
    [this.#isPlaying, this.#isRevealed] = [isPlaying, isRevealed];
    this.history.load(level);
  }
}
