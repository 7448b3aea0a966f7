// The dialog that adds a chapter to a pack, or changes one.

import { byId, choose } from "../../shared/dom.js";
import { call } from "../api.js";
import { onSubmit, openDialogOver, showChosenFields } from "../dialogs.js";
import { generateChapter } from "./recipe.js";

/** @import { Field } from "../dialogs.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Pack } from "./pack.js" */

export class ChapterDialog {
  #desk;
  #form = byId("chapter-form", HTMLFormElement);
  /** @type {{pack: Pack, index: number | undefined, chapters: string} | undefined} No index means a new chapter. */
  #subject;
  #showFields = showChosenFields(byId("chapter-sources"));

  /**
   * @param {Desk} desk
   * @param {(index: number) => void} done Is given the index of the chapter's first level.
   */
  constructor(desk, done) {
    this.#desk = desk;
    onSubmit("chapter-form", async (field, signal) => {
      const first = await this.#submit(field, signal);
      byId("chapter-dialog", HTMLDialogElement).close();
      done(first - 1);
    });
  }

  /** @param {Pack} pack */
  openToAdd(pack) {
    const { chapters } = pack.outline();
    const name = `Chapter ${Math.max(chapters.length, 1) + 1}`;
    this.#open(pack, undefined, { name, about: "", unlock_stars: chapters.at(-1)?.unlock_stars ?? 0 });
  }

  /**
   * @param {Pack} pack
   * @param {number} index
   */
  openToEdit(pack, index) {
    this.#open(pack, index, pack.outline().chapters[index]);
  }

  /**
   * @param {Pack} pack
   * @param {number | undefined} index
   * @param {{name: string, about: string, unlock_stars: number}} chapter
   */
  #open(pack, index, { name, about, unlock_stars }) {
    const isNew = index === undefined;
    this.#subject = { pack, index, chapters: chaptersAsText(pack) };
    this.#form.reset();
    this.#input("name").value = name;
    this.#input("about").value = about;
    this.#input("stars").value = String(unlock_stars);
    this.#input("first").max = String(pack.levels.length);
    byId("chapter-title").textContent = isNew ? "Add a chapter" : "Edit the chapter";
    byId("chapter-submit").textContent = isNew ? "Add the chapter" : "Save the chapter";
    byId("chapter-sources").hidden = !isNew;
    choose(byId("chapter-sources"), isNew ? "generated" : "");
    this.#showFields();
    openDialogOver("chapter-dialog");
    this.#input("name").select();
  }

  /** @param {string} name */
  #input(name) {
    return /** @type {HTMLInputElement} */ (this.#form.elements.namedItem(name));
  }

  /**
   * @param {Field} field
   * @param {AbortSignal} signal
   * @returns {Promise<number>} The number of the chapter's first level.
   */
  async #submit(field, signal) {
    if (!this.#subject) throw new Error("no pack is open");
    const { pack, index, chapters } = this.#subject;
    const details = { name: field("name").trim(), about: field("about").trim(), unlock_stars: Number(field("stars")) };
    const source = field("source");

    if (source === "generated") {
      const generated = await generateChapter({ pack: null, chapter: details.name }, field, signal);
      const first = pack.levels.length + 1;
      // The levels of a pack that has no chapters become its first.
      const chapter = Math.max(pack.outline().chapters.length, 1) + 1;
      await pack.edit([
        { do: "join", pack: generated },
        { do: "edit_chapter", chapter, ...details },
      ]);
      return first;
    }
    if (source === "open") {
      const { file } = await call("export", this.#desk.history.sheet, signal);
      const at = pack.levels.length + 1;
      await pack.edit([
        { do: "insert", at, level: file },
        { do: "add_chapter", at, ...details },
      ]);
      return at;
    }

    if (chaptersAsText(pack) !== chapters)
      throw new Error("another tab has changed the chapters; close this and try again");
    if (index === undefined) {
      const at = Number(field("first"));
      await pack.edit([{ do: "add_chapter", at, ...details }]);
      return at;
    }
    await pack.edit([{ do: "edit_chapter", chapter: index + 1, ...details }]);
    return pack.outline().chapters[index].first;
  }
}

/** @param {Pack} pack */
const chaptersAsText = (pack) => JSON.stringify(pack.outline().chapters);
