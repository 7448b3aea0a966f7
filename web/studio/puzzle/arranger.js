// Arranging a pack: its list and difficulty curve, and joining, reordering, replacing and dropping levels.

import { button, byId, enable, fill, html, icon } from "../../shared/dom.js";
import { counted, number, sign } from "../../shared/text.js";
import { ask, call } from "../api.js";
import { closeDialogs, openDialog } from "../dialogs.js";
import { chooseFile, withinLimit } from "../files.js";
import { attempt, onPress, report } from "../notices.js";
import { curve } from "./curve.js";
import { Pager } from "./pager.js";

/** @import { Methods } from "../../shared/engine.js" */
/** @import { Limits } from "../wire.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Pack } from "./pack.js" */

/** @typedef {Methods["pack_list"]["result"]} Listing */
/** @typedef {Methods["pack_edit"]["params"]["edits"][number]} Edit */

const PAGE_SIZE = 50;

export class Arranger {
  #desk;
  #pager = new Pager(byId("pack-pager"), PAGE_SIZE, (indices) => this.#showRows(indices));
  /** @type {Listing["chapters"]} */
  #chapters = [];
  /** @type {Map<string, Listing["levels"][number]>} By level file, so that a level keeps its rating when it moves. */
  #listed = new Map();
  #cancel = new AbortController();
  /** @type {{index: number, control: string} | undefined} Where the focus goes when the rows are next drawn. */
  #focus;

  /**
   * @param {Desk} desk
   * @param {Limits} limits
   */
  constructor(desk, limits) {
    this.#desk = desk;
    byId("arrange").addEventListener("click", () => this.open());
    byId("pack-dialog").addEventListener("close", () => this.#cancel.abort());
    onPress("pack-add", async () =>
      this.#edit({ do: "insert", at: this.#count + 1, level: await this.#openLevel() }, this.#count),
    );
    onPress("pack-sort", () => this.#edit({ do: "sort" }));
    onPress("pack-undo", async () => this.#pack.undo().then(() => this.#changed()));
    onPress("pack-join", async () => {
      const file = await chooseFile();
      const other = file && (await ask("open", withinLimit(file, limits.file_bytes)));
      if (other && other.kind !== "pack") throw new Error("that file is not a pack");
      if (other) await this.#edit({ do: "join", pack: other.file }, this.#count);
    });
  }

  /** Shows the pack at hand. */
  open() {
    this.#listed.clear();
    openDialog("pack-dialog");
    this.#pager.reveal(this.#desk.place?.pack === this.#pack ? this.#desk.place.index : 0);
    this.#changed();
  }

  get #pack() {
    return /** @type {Pack} */ (this.#desk.pack);
  }

  get #count() {
    return this.#pack.levels.length;
  }

  async #openLevel() {
    return (await ask("export", this.#desk.history.sheet)).file;
  }

  /**
   * @param {Edit} edit
   * @param {number} [index] The level to show afterwards.
   * @param {string} [control] The class of its control that then has the focus.
   */
  async #edit(edit, index, control = "place") {
    await this.#pack.replace((await call("pack_edit", { pack: this.#pack.file, edits: [edit] })).file);
    if (index !== undefined) {
      this.#focus = { index: Math.min(index, this.#count - 1), control };
      this.#pager.reveal(this.#focus.index);
    }
    this.#changed();
  }

  #changed() {
    this.#desk.announce();
    this.#chapters = [];
    this.#show("rating the levels…");
    this.#rate().catch(report);
  }

  async #rate() {
    this.#cancel.abort();
    const [{ signal }, { file, levels }] = [(this.#cancel = new AbortController()), this.#pack];
    byId("curve").ariaBusy = "true";
    const listing = await call("pack_list", { pack: file }, signal);
    listing.levels.forEach((level, index) => this.#listed.set(levels[index].source, level));
    this.#chapters = listing.chapters;
    byId("curve").ariaBusy = null;
    this.#show(listing.finished ? "" : "partial: the time ran out before all were rated");
  }

  /** @param {string} caveat */
  #show(caveat) {
    const { name, levels, canUndo } = this.#pack;
    byId("pack-title").textContent = name;
    byId("pack-summary").textContent = [counted(levels.length, "level"), caveat].filter(Boolean).join(", ");
    enable(byId("pack-undo"), canUndo);
    const ratings = levels.map(({ source }) => this.#listed.get(source)?.rating);
    const pick = (/** @type {number} */ index) => {
      this.#focus = { index, control: "name" };
      this.#pager.reveal(index).show(levels.length);
    };
    fill(byId("curve"), ...curve(ratings, this.#chapters, pick));
    this.#pager.show(levels.length);
  }

  /** @param {number[]} indices */
  #showRows(indices) {
    const active = document.activeElement?.closest("#pack-rows [data-control]");
    const kept = active instanceof HTMLElement && {
      index: Number(active.dataset.index),
      control: active.dataset.control,
    };
    const focus = this.#focus ?? kept;
    fill(byId("pack-rows"), ...indices.flatMap((index) => [this.#chapterRow(index), this.#row(index)]));
    const wanted =
      focus && byId("pack-rows").querySelector(`[data-index="${focus.index}"][data-control="${focus.control}"]`);
    if (wanted instanceof HTMLElement) wanted.focus({ preventScroll: !this.#focus });
    this.#focus = undefined;
  }

  /** @param {number} index */
  #chapterRow(index) {
    const chapter = this.#chapters.find(({ first }) => first === index + 1);
    const lock = chapter?.unlock_stars ? ` opens at ${counted(chapter.unlock_stars, "star")}` : "";
    return (
      chapter && html("li", { class: "chapter" }, html("bdi", {}, chapter.name), html("span", { class: "help" }, lock))
    );
  }

  /** @param {number} index */
  #row(index) {
    const [{ source }, at] = [this.#pack.levels[index], index + 1];
    const { name, grid, ops, target } = JSON.parse(source);
    const title = name || `Level ${at}`;
    /** @type {(control: string, label: string, isEnabled?: boolean) => Record<string, string | number>} */
    const about = (control, label, isEnabled = true) => ({
      "data-index": index,
      "data-control": control,
      "aria-label": label,
      "aria-disabled": String(!isEnabled),
      title: label,
    });
    // The whole list is busy, since an edit renumbers it.
    const run = (/** @type {() => Promise<unknown>} */ job) => attempt(byId("pack-rows"), job);
    /** @type {(control: string, label: string, isEnabled: boolean, job: () => Promise<unknown>) => HTMLElement} */
    const tool = (control, label, isEnabled, job) =>
      button({ class: "quiet", ...about(control, label, isEnabled) }, () => isEnabled && run(job), icon(control));
    /** @type {(to: number, control?: string) => Promise<void>} */
    const move = (to, control) => this.#edit({ do: "move", from: at, to }, to - 1, control);

    const place = html("input", {
      type: "number",
      min: 1,
      max: this.#count,
      value: at,
      required: "",
      ...about("place", `Place of ${title}`),
    });
    const settle = () => place.reportValidity() && place.valueAsNumber !== at && run(() => move(place.valueAsNumber));
    place.addEventListener("change", settle);
    place.addEventListener("keydown", ({ key }) => key === "Enter" && settle());
    const open = () => attempt(null, () => this.#desk.openEntry(this.#pack, index, false).then(closeDialogs));
    const puzzle = `${grid.length} by ${grid[0].length}, ${target ? `make ${number(target)}` : "score"} with ${ops.map(sign).join(" ")}`;
    const rating = this.#listed.get(source)?.rating;
    const replace = async () => this.#edit({ do: "replace", at, level: await this.#openLevel() }, index, "swap");
    return html(
      "li",
      { "aria-current": this.#desk.place?.pack === this.#pack && this.#desk.place.index === index && "true" },
      place,
      button(
        { class: "quiet name", ...about("name", `Edit ${title}`) },
        open,
        html("bdi", {}, title),
        html("span", { class: "help" }, puzzle),
      ),
      typeof rating === "number"
        ? html("span", { class: "points", "--share": rating / 100 }, `${rating}`)
        : html("span", { class: "help" }, "–"),
      html(
        "span",
        { class: "row" },
        tool("up", `Move ${title} up`, at > 1, () => move(at - 1, "up")),
        tool("down", `Move ${title} down`, at < this.#count, () => move(at + 1, "down")),
        tool("swap", `Replace ${title} with the open level`, true, replace),
        tool("bin", `Drop ${title}`, this.#count > 1, () => this.#edit({ do: "drop", levels: [at] }, index, "bin")),
      ),
    );
  }
}
