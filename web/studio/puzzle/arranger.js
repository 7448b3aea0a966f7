// The pack dialog: a pack's name, its difficulty curve, what playtesters did, and the list of its chapters and levels.

import { button, byId, enable, fill, html, icon } from "../../shared/dom.js";
import { counted, number, sign } from "../../shared/text.js";
import { call } from "../api.js";
import { closeDialogs, openDialog } from "../dialogs.js";
import { chooseFile, chooseFiles, withinLimit } from "../files.js";
import { attempt, onPress, report, warn } from "../notices.js";
import { ChapterDialog } from "./chapter-dialog.js";
import { curve } from "./curve.js";
import { readPack } from "./pack.js";
import { Pager } from "./pager.js";
import { Playtests, hasPlay, leftOut, levelResults } from "./playtest.js";
import { blank } from "./sheet.js";

/** @import { PlaytestReport } from "../../shared/engine.js" */
/** @import { Limits, Sheet } from "../wire.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Chapter, Edit, Pack } from "./pack.js" */

const PAGE_SIZE = 50;

export class Arranger {
  #desk;
  #dialog = byId("pack-dialog", HTMLDialogElement);
  #name = byId("pack-title", HTMLInputElement);
  #rows = byId("pack-rows");
  #pager = new Pager(byId("pack-pager"), PAGE_SIZE, (indices) => this.#showRows(indices));
  #chapterDialog;
  /** @type {Chapter[]} */
  #chapters = [];
  /** The pack's file, and the name and rows of it that are on show. */
  #shown = { file: "", name: "", rows: "" };
  /** @type {Map<string, number | null>} By level file, so that a level keeps its rating when it moves. */
  #ratings = new Map();
  #cancelRating = new AbortController();
  #playtests;
  /** @type {PlaytestReport | undefined} The report on the rows that are on show. */
  #played;

  /**
   * @param {Desk} desk
   * @param {Limits} limits
   */
  constructor(desk, limits) {
    this.#desk = desk;
    this.#playtests = new Playtests(limits.file_bytes);
    this.#chapterDialog = new ChapterDialog(desk, (index) => this.#focus(index, "chapter"));
    desk.addEventListener("change", () => this.#dialog.open && this.#update());
    this.#dialog.addEventListener("close", () => this.#dialog.open || this.#cancelRating.abort());

    onPress("arrange", async () => this.open());
    onPress("pack-open", async () => {
      const pack = desk.packInUse;
      if (pack && (await desk.openPack(pack.id))) this.open();
    });
    this.#name.addEventListener("change", () => {
      attempt(null, () => this.#pack.edit([{ do: "rename", name: this.#name.value.trim() }]));
    });
    onPress("pack-add", () => this.#append(desk.history.sheet));
    onPress("pack-new-level", async () => {
      await this.#append(blank());
      await this.#openLevel(this.#count - 1);
      desk.reveal();
    });
    onPress("pack-add-chapter", async () => this.#chapterDialog.openToAdd(this.#pack));
    onPress("pack-sort", () => this.#pack.edit([{ do: "sort" }]));
    onPress("pack-playtest", async () => this.addPlayers(await chooseFiles()));
    onPress("playtest-sort", async () => {
      const levels = this.#played?.order;
      if (levels) await this.#pack.edit([{ do: "order", levels }]);
    });
    onPress("playtest-clear", async () => {
      this.#playtests.clear(this.#pack);
      await this.#rate(this.#pack);
      byId("pack-playtest").focus();
    });
    onPress("pack-undo", () => this.#pack.undo());
    onPress("pack-redo", () => this.#pack.redo());
    onPress("pack-join", async () => {
      const file = await chooseFile();
      if (!file) return;
      const other = await readPack(withinLimit(file, limits.file_bytes));
      await this.#edit({ do: "join", pack: other.file }, this.#count, "place");
    });
  }

  /** Shows the pack at hand. */
  open() {
    const { place } = this.#desk;
    const index = place?.pack === this.#pack ? place.index : 0;
    this.#shown = { file: "", name: this.#pack.outline().name, rows: "" };
    this.#name.value = this.#shown.name;
    this.#ratings.clear();
    openDialog("pack-dialog");
    this.#pager.reveal(index);
    this.#update();
    this.#rows.scrollTop = 0;
    this.#focus(index, "name");
  }

  get isOpen() {
    return this.#dialog.open;
  }

  /** @param {File[]} files Players' progress or events. */
  async addPlayers(files) {
    if (!files.length) return;
    warn(leftOut(await this.#playtests.add(this.#pack, files)));
    await this.#rate(this.#pack);
  }

  /**
   * Shows the pack at hand with these files, if any of them has play on it.
   * @param {File[]} files
   */
  async openWithPlayers(files) {
    const { pack } = this.#desk;
    if (!pack || !(await hasPlay(pack, files))) return false;
    this.open();
    await this.addPlayers(files);
    return true;
  }

  get #pack() {
    const { pack } = this.#desk;
    if (!pack) throw new Error("that pack has been deleted");
    return pack;
  }

  get #count() {
    return this.#pack.levels.length;
  }

  /** @param {Sheet} sheet */
  async #append(sheet) {
    const { file } = await call("export", sheet);
    await this.#edit({ do: "insert", at: this.#count + 1, level: file }, this.#count, "place");
  }

  /** @param {number} index */
  async #openLevel(index) {
    await this.#desk.openEntry(this.#pack, index, false);
    closeDialogs();
  }

  /**
   * @param {Edit} edit
   * @param {number} index The level to show afterwards.
   * @param {string} control Its control that then has the focus.
   */
  async #edit(edit, index, control) {
    await this.#pack.edit([edit]);
    this.#focus(Math.min(index, this.#count - 1), control);
  }

  /**
   * @param {number} index
   * @param {string} control
   */
  #focus(index, control) {
    this.#update();
    this.#pager.reveal(index).show(this.#count);
    this.#control(index, control)?.focus();
  }

  /**
   * @param {number | string | undefined} index
   * @param {string | undefined} control
   * @returns {HTMLElement | null}
   */
  #control(index, control) {
    return this.#rows.querySelector(`[data-index="${index}"][data-control="${control}"]`);
  }

  /** Draws the pack again if it has changed, whether here or in another tab. */
  #update() {
    const { pack } = this.#desk;
    if (!pack) {
      closeDialogs();
      report("that pack has been deleted in another tab");
      return;
    }
    enable(byId("pack-undo"), pack.canUndo);
    enable(byId("pack-redo"), pack.canRedo);
    if (pack.file === this.#shown.file) return;

    const { name, chapters } = pack.outline();
    if (name !== this.#shown.name) this.#name.value = name;
    const rows = JSON.stringify([chapters, pack.levels]);
    const hasSameRows = rows === this.#shown.rows;
    this.#shown = { file: pack.file, name, rows };
    // Pressing a row ends a rename, and the press would be lost if the row were drawn afresh.
    if (hasSameRows) return;
    this.#chapters = chapters;
    this.#played = undefined;
    this.#pager.show(pack.levels.length);
    this.#rate(pack).catch(report);
  }

  /** @param {Pack} pack */
  async #rate(pack) {
    const { file, levels } = pack;
    this.#cancelRating.abort();
    this.#cancelRating = new AbortController();
    const { signal } = this.#cancelRating;
    let caveat = "";
    if (levels.some(({ source }) => !this.#ratings.has(source))) {
      this.#showRatings("rating the levels…");
      byId("curve").ariaBusy = "true";
      const listing = await call("pack_list", { pack: file }, signal);
      for (const [index, { rating }] of listing.levels.entries()) {
        if (listing.finished || typeof rating === "number") this.#ratings.set(levels[index].source, rating ?? null);
      }
      if (!listing.finished) caveat = "partial: the time ran out before all were rated";
    }
    this.#played = await this.#playtests.report(pack, signal);
    byId("curve").ariaBusy = null;
    this.#showRatings(caveat);
  }

  /**
   * The rows stay as they are, since the user may be typing in one or pressing one.
   * @param {string} caveat
   */
  #showRatings(caveat) {
    const played = this.#played;
    const ratings = this.#pack.levels.map(({ source }) => this.#ratings.get(source));
    byId("pack-summary").textContent = [counted(ratings.length, "level"), caveat].filter(Boolean).join(", ");
    fill(byId("curve"), ...curve(ratings, this.#chapters, played?.levels, (index) => this.#focus(index, "name")));
    byId("playtest").hidden = !played;
    byId("playtest-summary").textContent = played?.summary ?? "";
    enable(byId("playtest-sort"), Boolean(played?.order));
    for (const cell of this.#rows.querySelectorAll("[data-results]")) {
      fill(cell, ...levelResults(played?.levels[Number(cell.getAttribute("data-results"))]));
    }
    for (const cell of this.#rows.querySelectorAll("[data-rating]")) {
      fill(cell, ratingBar(ratings[Number(cell.getAttribute("data-rating"))]));
    }
  }

  /** @param {number[]} indices */
  #showRows(indices) {
    const active = document.activeElement;
    const focused = active instanceof HTMLElement && this.#rows.contains(active) ? active.dataset : undefined;
    fill(this.#rows, ...indices.flatMap((index) => [this.#chapterRow(index), this.#levelRow(index)]));
    if (focused) this.#control(focused.index, focused.control)?.focus({ preventScroll: true });
  }

  /**
   * A button in a row. The whole list is busy while it works, since an edit renumbers the rows.
   * @param {{index: number, control: string, label: string, symbol?: string, isEnabled?: boolean}} about
   * @param {() => Promise<unknown>} job
   */
  #tool({ index, control, label, symbol = control, isEnabled = true }, job) {
    const attributes = { class: "quiet", "aria-disabled": String(!isEnabled), ...labelled(index, control, label) };
    return button(attributes, () => isEnabled && attempt(this.#rows, job), icon(symbol));
  }

  /** @param {number} index The level that the chapter begins with, if one does. */
  #chapterRow(index) {
    const position = this.#chapters.findIndex(({ first }) => first === index + 1);
    if (position < 0) return undefined;
    const { name, about, unlock_stars } = this.#chapters[position];
    const lock = unlock_stars ? `Opens at ${counted(unlock_stars, "star")}` : "Open from the start";
    const edit = async () => this.#chapterDialog.openToEdit(this.#pack, position);
    const remove = () => this.#edit({ do: "remove_chapter", chapter: position + 1 }, index, "name");
    return html(
      "li",
      { class: "chapter" },
      html(
        "div",
        {},
        html("bdi", {}, name),
        " ",
        html("span", { class: "help" }, lock, about && " · ", html("bdi", {}, about)),
      ),
      this.#tool({ index, control: "chapter", symbol: "pencil", label: `Edit the chapter ${name}` }, edit),
      this.#tool({ index, control: "cross", label: `Remove the chapter ${name}, and keep its levels` }, remove),
    );
  }

  /** @param {number} index */
  #levelRow(index) {
    const pack = this.#pack;
    const { source } = pack.levels[index];
    const { name, grid, ops, target } = JSON.parse(source);
    const at = index + 1;
    const title = name || `Level ${at}`;
    const goal = target ? `make ${number(target)}` : "score";
    const about = pack.unsavedAt(index)
      ? html("span", { class: "help unsaved" }, "Has an unfinished edit")
      : html("span", { class: "help" }, `${grid.length} by ${grid[0].length}, ${goal} with ${ops.map(sign).join(" ")}`);

    /** @type {(to: number, control: string) => Promise<void>} */
    const move = (to, control) => this.#edit({ do: "move", from: at, to }, to - 1, control);
    const drop = () => this.#edit({ do: "drop", levels: [at] }, index, "bin");
    const replace = async () => {
      const { file } = await call("export", this.#desk.history.sheet);
      await this.#edit({ do: "replace", at, level: file }, index, "swap");
    };

    const limits = { type: "number", min: 1, max: this.#count, required: "" };
    const field = html("input", { ...limits, value: at, ...labelled(index, "place", `Place of ${title}`) });
    const moveToTyped = () => {
      if (!field.reportValidity() || field.valueAsNumber === at) return;
      attempt(this.#rows, () => move(field.valueAsNumber, "place"));
    };
    field.addEventListener("change", moveToTyped);
    field.addEventListener("keydown", ({ key }) => key === "Enter" && moveToTyped());

    const { place } = this.#desk;
    return html(
      "li",
      { "aria-current": place?.pack === pack && place.index === index && "true" },
      field,
      button(
        { class: "quiet name", ...labelled(index, "name", `Edit ${title}`) },
        () => attempt(null, () => this.#openLevel(index)),
        html("bdi", {}, title),
        about,
      ),
      html("span", { class: "rating", "data-rating": index }, ratingBar(this.#ratings.get(source))),
      html(
        "span",
        { class: "row" },
        this.#tool({ index, control: "up", label: `Move ${title} up`, isEnabled: at > 1 }, () => move(at - 1, "up")),
        this.#tool({ index, control: "down", label: `Move ${title} down`, isEnabled: at < this.#count }, () =>
          move(at + 1, "down"),
        ),
        this.#tool({ index, control: "swap", label: `Replace ${title} with the open level` }, replace),
        this.#tool({ index, control: "bin", label: `Drop ${title}`, isEnabled: this.#count > 1 }, drop),
      ),
      html("span", { class: "results", "data-results": index }, ...levelResults(this.#played?.levels[index])),
    );
  }
}

/**
 * The attributes by which a row's control is named, and found again when the rows are drawn afresh.
 * @param {number} index
 * @param {string} control
 * @param {string} label
 */
function labelled(index, control, label) {
  return { "data-index": index, "data-control": control, "aria-label": label, title: label };
}

/** @param {number | null | undefined} rating Null for a level that cannot be rated, and nothing until that is known. */
function ratingBar(rating) {
  if (rating === undefined) return undefined;
  if (rating === null) {
    return html(
      "span",
      { class: "help", title: "It has no target, cannot be won, or is too large to rate" },
      "Unrated",
    );
  }
  return html("span", { class: "points", "--share": rating / 100, title: "Rating, of 100" }, String(rating));
}
