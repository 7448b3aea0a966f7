// Browsing the examples, and the pack that was last opened.

import { ask } from "../api.js";
import { closeDialogs, openDialog } from "../dialogs.js";
import { button, byId, choose, chosen, enable, fill, html, svg } from "../../shared/dom.js";
import { attempt, onPress } from "../notices.js";
import { recall, remember, rememberLarge } from "../storage.js";
import { capital, grouped } from "../../shared/text.js";

/** @import { Entry, Pack, Place } from "../wire.js" */
/** @import { History } from "./history.js" */

const PAGE_SIZE = 12;

export class Library {
  #history;
  #examples;
  #pack;
  /** Where the user last was in the pack, which tells apart levels that are alike. */
  #last = recall("place", 0);
  #page = 0;

  /**
   * @param {History} history
   * @param {Entry[]} examples
   * @param {Pack | undefined} pack
   */
  constructor(history, examples, pack) {
    this.#history = history;
    this.#examples = examples;
    this.#pack = pack;
    byId("browse").addEventListener("click", () => this.#browse());
    byId("shelves").addEventListener("change", () => this.#turnTo(0));
    byId("page-previous").addEventListener("click", () => this.#turnTo(this.#page - 1));
    byId("page-next").addEventListener("click", () => this.#turnTo(this.#page + 1));
    byId("page").addEventListener("change", () =>
      this.#turnTo(Math.floor(Number(byId("page", HTMLInputElement).value)) - 1),
    );
    onPress("pack-previous", () => this.#step(-1));
    onPress("pack-next", () => this.#step(1));
    onPress("onward", () => this.#step(1));
    history.addEventListener("change", () => this.#showPlace());
    this.#showPlace();
  }

  /** @param {Pack} pack */
  async take(pack) {
    this.#pack = pack;
    closeDialogs();
    this.#showPlace();
    this.#browse("pack");
    await rememberLarge("pack", pack);
  }

  /** The shelf that the sheet came from, and its place there. A sheet keeps its source through every edit. */
  get #place() {
    const isSource = (/** @type {Entry | undefined} */ entry) => entry?.source === this.#history.sheet.source;
    for (const [shelf, levels] of Object.entries({ pack: this.#pack?.levels ?? [], examples: this.#examples })) {
      const index = isSource(levels[this.#last]) ? this.#last : levels.findIndex(isSource);
      if (index >= 0) return { shelf, levels, index };
    }
    return undefined;
  }

  /** @param {number} by */
  async #step(by) {
    const place = this.#place;
    if (place?.levels[place.index + by]) await this.#open(place.levels, place.index + by);
  }

  /**
   * @param {Entry[]} levels
   * @param {number} index
   */
  async #open(levels, index) {
    const opened = await ask("open", new Blob([levels[index].source]));
    remember("place", (this.#last = index));
    closeDialogs();
    if (opened.kind !== "pack") this.#history.edit(opened.sheet);
  }

  #showPlace() {
    const place = this.#place;
    const hasNext = Boolean(place && place.index + 1 < place.levels.length);
    byId("pack-bar").hidden = !place;
    byId("onward").hidden = !hasNext;
    if (!place) return;
    const noun = place.shelf === "pack" ? "Level" : "Example";
    byId("pack-place").textContent = `${noun} ${grouped(place.index + 1)} of ${grouped(place.levels.length)}`;
    enable("pack-previous", place.index > 0);
    enable("pack-next", hasNext);
  }

  /** @param {string} [shelf] */
  #browse(shelf = this.#place?.shelf ?? (this.#pack ? "pack" : "examples")) {
    byId("pack-name").textContent = this.#pack?.name || "Pack";
    byId("pack-shelf").hidden = !this.#pack;
    choose(byId("shelves"), shelf);
    this.#turnTo(this.#place?.shelf === shelf ? Math.floor(this.#place.index / PAGE_SIZE) : 0);
    openDialog("levels-dialog");
  }

  /** @param {number} page */
  #turnTo(page) {
    const levels = chosen(byId("shelves")) === "pack" && this.#pack ? this.#pack.levels : this.#examples;
    const [pages, place] = [Math.ceil(levels.length / PAGE_SIZE), this.#place];
    this.#page = Math.max(0, Math.min(page, pages - 1));
    const first = this.#page * PAGE_SIZE;
    const cards = levels.slice(first, first + PAGE_SIZE).map((entry, offset) => {
      const index = first + offset;
      const isOpen = place?.levels === levels && place.index === index;
      const open = () => attempt(null, () => this.#open(levels, index));
      return html("li", {}, button({ "aria-current": isOpen && "true" }, open, ...cover(entry, index)));
    });
    fill(byId("shelf"), ...cards);
    byId("pager").hidden = pages === 1;
    byId("page", HTMLInputElement).value = String(this.#page + 1);
    byId("pages").textContent = `of ${grouped(pages)}`;
    enable("page-previous", this.#page > 0);
    enable("page-next", this.#page + 1 < pages);
  }
}

/**
 * A level's shape and name.
 * @param {Entry} entry
 * @param {number} index
 */
function cover({ source, about }, index) {
  /** @type {{name?: string, grid: (number | string)[][], start: Place}} */
  const { name, grid, start } = JSON.parse(source);
  const square = (/** @type {number} */ row, /** @type {number} */ col) => `M${col + 0.2} ${row + 0.2}h.6v.6h-.6z`;
  const tiles = grid.flatMap((line, row) => line.map((tile, col) => (Number(tile) ? square(row, col) : "")));
  const shape = svg(
    "svg",
    { viewBox: `0 0 ${grid[0].length} ${grid.length}`, "aria-hidden": "true" },
    svg("path", { d: tiles.join("") }),
    svg("path", { d: square(start.row, start.col), class: "start" }),
  );
  const title = html("strong", { dir: "auto" }, name || `Level ${index + 1}`);
  return [
    shape,
    html("span", {}, title, html("span", { class: "help" }, capital(about ?? `${grid.length} × ${grid[0].length}`))),
  ];
}
