// The reachable values as bars. Pressing one makes a value in it the target.

import { button, byId, fill, html } from "../../shared/dom.js";
import { ARROWS } from "../../shared/keys.js";
import { counted, number } from "../../shared/text.js";
import { caveat } from "./findings.js";

/** @import { Bar, Report } from "../wire.js" */
/** @import { History } from "./history.js" */

const TICKS = 6;
const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

export class Histogram {
  #history;
  /** @type {Report<"values"> | undefined | null} */
  #shown = null;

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
  }

  /** @param {Report<"values"> | undefined} report */
  show(report) {
    if (report === this.#shown) return;
    this.#shown = report;
    const { count = 0, min, max, stopped, bars = [] } = report?.finding ?? {};
    const range = min && max ? ` from ${number(min)} to ${number(max)}` : "";
    byId("values-summary").textContent = report?.finding
      ? `${stopped ? "at least " : ""}${counted(count, "value")}${range}`
      : "";

    const tallest = Math.max(...bars.map((bar) => bar.count));
    const current = bars.find((bar) => bar.has_target && bar.count > 0);
    const first = current ?? bars[0];
    // The old bars stay until there are new ones, so that the keyboard keeps its place during a slow search.
    byId("bars").classList.toggle("stale", !report);
    if (report) fill(byId("bars"), ...bars.map((bar) => this.#bar(bar, tallest, bar === first)));

    const every = Math.ceil(bars.length / TICKS);
    const tick = (/** @type {Bar} */ bar, /** @type {number} */ index) =>
      html("span", {}, index % every === 0 && number(short(bar.from)));
    fill(byId("ticks"), ...bars.map(tick));

    const advice = current ? `${span(current)}:` : bars.length ? "Press a bar to pick a target." : "";
    byId("bar-caption").textContent = (report && caveat(report)) || advice;
    const pick = (/** @type {string} */ target) => {
      const isTarget = target === this.#history.sheet.target;
      return button(
        { class: "chip", "aria-pressed": String(isTarget) },
        () => this.#history.edit({ target }),
        number(target),
      );
    };
    fill(byId("picks"), ...(current?.picks ?? []).map(pick));
  }

  /**
   * @param {Bar} bar
   * @param {number} tallest
   * @param {boolean} isTabStop
   */
  #bar(bar, tallest, isTabStop) {
    const classes = bar.has_target && "aimed";
    if (!bar.count) return html("span", { class: classes });
    const label = `${span(bar)}: ${counted(bar.count, "value")}`;
    // Pressing it again takes its next value.
    const pick = () => {
      const next = (bar.picks.indexOf(this.#history.sheet.target) + 1) % bar.picks.length;
      this.#history.edit({ target: bar.picks[next] });
    };
    const attributes = { class: classes, title: label, "aria-label": label, tabindex: isTabStop ? 0 : -1 };
    return button({ ...attributes, "aria-current": bar.has_target && "true", "--share": bar.count / tallest }, pick);
  }
}

/** @param {Bar} bar */
function span({ from, below }) {
  return below ? `From ${number(from)} to under ${number(below)}` : `From ${number(from)} up`;
}

/** @param {string} whole */
function short(whole) {
  return whole.length > 15 ? Number(whole).toExponential(0) : SHORT.format(BigInt(whole));
}
