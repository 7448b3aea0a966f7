// The reachable values as bars. Pressing one makes a value in it the target.

import { button, byId, fill, html } from "../../shared/dom.js";
import { ARROWS } from "../../shared/keys.js";
import { counted, number } from "../../shared/text.js";
import { caveat } from "./findings.js";

/** @import { Bar, Report } from "../wire.js" */
/** @import { History } from "./history.js" */

/** Neighbours are joined until a bar is this wide, for a mouse and for a finger. */
const BAR_PIXELS = { fine: 14, coarse: 32 };
/** The room that a tick's label needs. */
const TICK_PIXELS = 60;
const MAX_PICKS = 6;
const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

const coarse = matchMedia("(any-pointer: coarse), (max-width: 700px)");

export class Histogram {
  #history;
  /** @type {Report<"values"> | undefined} */
  #report;
  #isStale = true;

  /** @param {History} history */
  constructor(history) {
    this.#history = history;
    byId("bars").addEventListener("keydown", (event) => {
      const bars = [...byId("bars").querySelectorAll("button")];
      const step = ARROWS[event.key]?.dx;
      if (!step) return;
      event.preventDefault();
      bars[bars.findIndex((bar) => bar === event.target) + step]?.focus();
    });
    history.addEventListener("load", () => fill(byId("bars")));
    new ResizeObserver(() => byId("bars").clientWidth && this.#draw()).observe(byId("bars"));
  }

  /**
   * @param {Report<"values"> | undefined} report
   * @param {boolean} isStale
   */
  show(report, isStale) {
    // The old bars stay until there are new ones, so that the keyboard keeps its place during a slow search.
    this.#isStale = isStale || !report;
    byId("bars").classList.toggle("stale", this.#isStale);
    for (const id of ["bars", "picks"]) byId(id).setAttribute("aria-disabled", String(this.#isStale));
    if (report === this.#report) return;
    this.#report = report;
    this.#draw();
  }

  #draw() {
    const report = this.#report;
    const { count = 0, min, max, stopped } = report?.finding ?? {};
    const range = min && max ? ` from ${number(min)} to ${number(max)}` : "";
    const summary = stopped ? `partial: only ${counted(count, "value")} found` : counted(count, "value") + range;
    byId("values-summary").textContent = report?.finding ? summary : "";

    const width = byId("bars").clientWidth;
    const bars = joined(report?.finding?.bars ?? [], width / BAR_PIXELS[coarse.matches ? "coarse" : "fine"]);
    // What a search met first says nothing of the board's shape, so its bars only show where values are known.
    const share = (/** @type {Bar} */ bar) => (stopped ? 0.2 : bar.count / Math.max(...bars.map((one) => one.count)));
    const current = bars.find((bar) => bar.has_target && bar.count > 0);
    if (report) {
      byId("bars").classList.toggle("partial", Boolean(stopped));
      fill(byId("bars"), ...bars.map((bar) => this.#bar(bar, share(bar), bar === (current ?? bars[0]))));
    }

    const every = Math.ceil(Math.max(bars.length / 6, (TICK_PIXELS * bars.length) / width));
    const tick = (/** @type {Bar} */ bar, /** @type {number} */ index) =>
      html("span", {}, index % every === 0 && number(short(bar.from)));
    fill(byId("ticks"), ...bars.map(tick));

    const advice = current ? `${span(current)}:` : bars.length ? "Press a bar to pick a target." : "";
    byId("bar-caption").textContent = (report && caveat(report)) || advice;
    const pick = (/** @type {string} */ target) => {
      const isTarget = target === this.#history.sheet.target;
      return button({ class: "chip", "aria-pressed": String(isTarget) }, () => this.#aim(target), number(target));
    };
    fill(byId("picks"), ...(current?.picks.slice(0, MAX_PICKS) ?? []).map(pick));
  }

  /**
   * @param {Bar} bar
   * @param {number} share
   * @param {boolean} isTabStop
   */
  #bar(bar, share, isTabStop) {
    const classes = bar.has_target && "aimed";
    if (!bar.count) return html("span", { class: classes });
    const label = `${span(bar)}: ${this.#report?.finding?.stopped ? "at least " : ""}${counted(bar.count, "value")}`;
    // Pressing it again takes its next value.
    const pick = () => this.#aim(bar.picks[(bar.picks.indexOf(this.#history.sheet.target) + 1) % bar.picks.length]);
    const attributes = { class: classes, title: label, "aria-label": label, tabindex: isTabStop ? 0 : -1 };
    return button({ ...attributes, "aria-current": bar.has_target && "true", "--share": share }, pick);
  }

  /** @param {string} target */
  #aim(target) {
    if (!this.#isStale) this.#history.edit({ target });
  }
}

/**
 * @param {Bar[]} bars
 * @param {number} room How many there is room for.
 * @returns {Bar[]}
 */
function joined(bars, room) {
  const size = Math.ceil(bars.length / Math.max(1, Math.floor(room)));
  return Array.from({ length: Math.ceil(bars.length / size) || 0 }, (_, index) => {
    const group = bars.slice(index * size, (index + 1) * size);
    return {
      from: group[0].from,
      below: group[group.length - 1].below,
      count: group.reduce((sum, bar) => sum + bar.count, 0),
      picks: group.flatMap((bar) => bar.picks),
      has_target: group.some((bar) => bar.has_target),
    };
  });
}

/** @param {Bar} bar */
function span({ from, below }) {
  return below ? `From ${number(from)} to under ${number(below)}` : `From ${number(from)} up`;
}

/** @param {string} whole */
function short(whole) {
  return whole.length > 15 ? Number(whole).toExponential(0) : SHORT.format(BigInt(whole));
}
