// What this tab has open in the puzzle view: a level, perhaps a pack, and whether the user is playing or editing.
//
// The level is either a document of its own, or a level of a stored pack, whose edits go into that pack.

import { server } from "../api.js";
import { onChangeElsewhere, read } from "../documents/database.js";
import { stored } from "../documents/list.js";
import { Stored } from "../documents/stored.js";
import { note, report } from "../notices.js";
import { recall, remember } from "../storage.js";
import { History, newLevel, sheetOf } from "./history.js";
import { EXAMPLES, Pack, packEvents, readSheet } from "./pack.js";
import { puzzleOf } from "./sheet.js";

/** @import { LevelHead } from "../documents/heads.js" */
/** @import { Catalogue, Sheet } from "../wire.js" */

/**
 * @typedef {object} Bookmark What a reload or a new tab returns to.
 * @property {string} level The id of the level, or empty for one that is in a pack.
 * @property {LevelHead["from"]} from
 * @property {string} pack The id of the pack last opened.
 * @property {boolean} isPlaying
 * @property {boolean} isRevealed
 */

/**
 * @typedef {object} PackLevel A level that is open in its place in a stored pack.
 * @property {Pack} pack
 * @property {number} index Where it was last seen.
 * @property {string} source Its file, as the pack has it.
 * @property {Sheet} sheet What the editor shows.
 * @property {Sheet | undefined} saved What was last given to the pack.
 */

/** @type {Bookmark} */
const WELCOME = { level: "", from: null, pack: "", isPlaying: false, isRevealed: true };

/** Says `change` when the sheet, the pack, the mode or the secrecy of the solution is another. */
export class Desk extends EventTarget {
  history;
  examples;
  /** @type {Pack | undefined} The pack last opened. */
  #pack;
  /** @type {Pack | undefined} The pack that the level is in, or was copied from. */
  #origin;
  /** @type {PackLevel | undefined} */
  #packLevel;
  #isPlaying = false;
  #isRevealed = false;

  /** @param {Catalogue} catalogue */
  constructor({ examples, welcome }) {
    super();
    this.examples = Pack.examples(examples);
    this.#origin = this.examples;
    const from = { pack: EXAMPLES, index: this.examples.indexOf(welcome.source, 0) };
    this.history = new History(newLevel({ isOwn: false, from }, [welcome]));
    this.history.addEventListener("change", () => {
      this.#saveToPack();
      this.#announce();
    });
    packEvents.addEventListener("change", () => this.#followPack().catch(report));
    onChangeElsewhere((id) => {
      if (id === this.#pack?.id || id === this.#origin?.id) this.refreshPacks().catch(report);
    });
    server.addEventListener("back", () => this.#saveAgain());
  }

  get isPlaying() {
    return this.#isPlaying;
  }

  /** Whether the editor must hide the solution: the level is somebody else's, and the user has not asked. */
  get isSecret() {
    return !this.history.level.head.isOwn && !this.#isRevealed;
  }

  /** The pack at hand. */
  get pack() {
    return this.#pack?.exists ? this.#pack : undefined;
  }

  /** The stored pack that the level is from, or else the pack at hand. */
  get packInUse() {
    const pack = this.place?.pack;
    return pack && pack !== this.examples ? pack : this.pack;
  }

  /** The level's pack and its index there. Edits to a copy leave the pack as it is. */
  get place() {
    const pack = this.#origin;
    const { id, from } = this.history.level.head;
    if (!pack || !from) return undefined;
    const index = this.#packLevel
      ? pack.indexOf(this.#packLevel.source, this.#packLevel.index)
      : pack.indexOf(this.history.sheet.source, from.index);
    if (index >= 0) return { pack, index, isCopy: id !== "" };
    // While a save is being written, the pack has the new file and the level has not been told yet.
    if (this.#packLevel && pack.levels[this.#packLevel.index])
      return { pack, index: this.#packLevel.index, isCopy: false };
    return undefined;
  }

  /** Takes up what this tab had open, or else what any had last. */
  async resume() {
    const { level, from, pack, isPlaying, isRevealed } = { ...WELCOME, ...recall("open", WELCOME) };
    const found = level ? await Stored.open("level", level) : undefined;
    const origin = await this.#find(from?.pack);
    this.#pack = await this.#find(pack);
    if (found) this.#show(found, origin, isPlaying, isRevealed);
    else if (from && origin?.levels[from.index]) await this.#showEntry(origin, from.index, isPlaying, isRevealed);
    else this.#show(this.history.level, this.examples, isPlaying, true);
  }

  /** @param {boolean} isPlaying */
  switchTo(isPlaying) {
    this.#isPlaying = isPlaying;
    this.#announce();
  }

  reveal() {
    this.#isRevealed = true;
    this.#announce();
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
    const origin = level.head.from ? await this.openPack(level.head.from.pack) : undefined;
    this.#show(level, origin, isPlaying, isOpen && this.#isRevealed);
  }

  /**
   * Opens a level of a pack.
   * @param {Pack} pack
   * @param {number} index
   * @param {boolean} isPlaying Somebody else's pack is entered in play.
   */
  async openEntry(pack, index, isPlaying = this.#isPlaying || (!pack.isOwn && pack !== this.place?.pack)) {
    // Whoever may see one level's solution, and pages on in the editor, is looking that pack over.
    const isLookingOver = pack === this.place?.pack && !this.isSecret;
    await pack.refresh();
    await this.#showEntry(pack, index, isPlaying, !isPlaying && (pack.isOwn || isLookingOver));
  }

  /**
   * Makes a stored pack the one at hand, if it is still there.
   * @param {string} id
   */
  async openPack(id) {
    const pack = await this.#find(id);
    if (pack && pack !== this.examples) this.takePack(pack);
    return pack;
  }

  /** @param {Pack} pack The pack to have at hand. */
  takePack(pack) {
    this.#pack = pack;
    this.#announce();
  }

  /** Reads the open packs again, after they were changed in another tab, deleted or brought back. */
  async refreshPacks() {
    for (const pack of new Set([this.#pack, this.#origin])) await pack?.refresh();
    await this.#followPack();
  }

  /** @param {string | undefined} id */
  async #find(id) {
    if (id === EXAMPLES) return this.examples;
    return id ? Pack.open(id) : undefined;
  }

  #announce() {
    const { place } = this;
    const { id, from } = this.history.level.head;
    /** @type {Bookmark} */
    const bookmark = {
      level: id,
      from: place ? { pack: place.pack.id, index: place.index } : from,
      pack: this.#pack?.id ?? "",
      isPlaying: this.#isPlaying,
      isRevealed: !this.isSecret,
    };
    remember("open", bookmark);
    this.dispatchEvent(new Event("change"));
  }

  async #saveToPack() {
    const level = this.#packLevel;
    if (!level) return;
    level.sheet = this.history.sheet;
    if (level.sheet === level.saved) return;
    const isSaved = await level.pack.saveLevel(level).catch(() => false);
    if (isSaved || level.sheet === level.saved) return;

    level.saved = level.sheet;
    const copy = newLevel({ isOwn: true, from: null }, [level.sheet]);
    copy.change({});
    if (level === this.#packLevel) this.#show(copy, undefined, this.#isPlaying, false);
    else copy.close();
    note("That level is no longer in its pack as you saw it, so your changes go to a copy.");
  }

  /** Tries again to save an edit that the pack's file does not have. */
  #saveAgain() {
    const level = this.#packLevel;
    if (!level?.pack.unsavedAt(level.index)) return;
    level.saved = undefined;
    this.#saveToPack();
  }

  /** Keeps the open level in step with its pack. If it was replaced or dropped, the one in its place opens. */
  async #followPack() {
    this.#announce();
    const level = this.#packLevel;
    // An edit that is still to be saved must not be swept away.
    if (!level || level.sheet !== level.saved) return;
    const { pack, sheet } = level;
    const index = pack.indexOf(level.source, level.index);
    if (index >= 0) {
      level.index = index;
    } else if (pack.levels.length > 0) {
      const next = await packLevelAt(pack, Math.min(level.index, pack.levels.length - 1));
      if (level !== this.#packLevel || level.sheet !== sheet) return;
      this.#showPackLevel(next, this.#isPlaying, !this.isSecret);
      // The pack may have changed again while the level was read.
      await this.#followPack();
    }
  }

  /**
   * An example becomes a document of its own when it is edited.
   * @param {Pack} pack
   * @param {number} index
   * @param {boolean} isPlaying
   * @param {boolean} isRevealed
   */
  async #showEntry(pack, index, isPlaying, isRevealed) {
    const level = await packLevelAt(pack, index);
    if (pack === this.examples) {
      const from = { pack: pack.id, index };
      this.#show(newLevel({ isOwn: false, from }, [level.sheet]), pack, isPlaying, isRevealed);
    } else {
      this.#showPackLevel(level, isPlaying, isRevealed);
      this.#saveAgain();
    }
  }

  /**
   * @param {PackLevel} level
   * @param {boolean} isPlaying
   * @param {boolean} isRevealed
   */
  #showPackLevel(level, isPlaying, isRevealed) {
    const steps = newLevel({ isOwn: false, from: { pack: level.pack.id, index: level.index } }, [level.sheet]);
    steps.isTemporary = true;
    this.#show(steps, level.pack, isPlaying, isRevealed, level);
  }

  /**
   * @param {Stored<LevelHead>} level
   * @param {boolean} isPlaying
   */
  #add(level, isPlaying) {
    level.change({});
    this.#show(level, undefined, isPlaying, false);
  }

  /**
   * @param {Stored<LevelHead>} level
   * @param {Pack | undefined} origin
   * @param {boolean} isPlaying
   * @param {boolean} isRevealed
   * @param {PackLevel} [packLevel]
   */
  #show(level, origin, isPlaying, isRevealed, packLevel) {
    this.#origin = origin;
    this.#packLevel = packLevel;
    this.#isPlaying = isPlaying;
    this.#isRevealed = isRevealed;
    this.history.load(level, packLevel?.sheet);
  }
}

/**
 * @param {Pack} pack
 * @param {number} index
 * @returns {Promise<PackLevel>}
 */
async function packLevelAt(pack, index) {
  const source = pack.levels[index]?.source;
  if (!source) throw new Error("that level is no longer in the pack");
  const sheet = pack.unsavedAt(index)?.sheet ?? (await readSheet(source));
  return { pack, index, source, sheet, saved: sheet };
}
