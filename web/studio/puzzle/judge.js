// Keeps the verdict in step with the sheet. Each edit hangs up on the last search, which cancels it.
//
// What is shown is always the verdict on one state of the level, and never a mix of two. From the first keystroke it
// is marked as stale, and it goes when the new one is whole or after a moment, however many edits follow.

import { byId } from "../../shared/dom.js";
import { askLines } from "../api.js";

/** @import { Report, Sheet, Verdict } from "../wire.js" */

/** A stale verdict stays this long, so that a quick one replaces it without the page jumping. */
const GRACE_MS = 200;

/** The stages, in the order in which they end. */
const STAGES = {
  solve: "Searching for a route",
  grade: "Grading",
  analysis: "Looking for warnings",
  values: "Listing the reachable values",
  classic: "Running the classic search",
};

export class Judge {
  #show;
  #cancel = new AbortController();
  /** @type {string | undefined} */
  #judged;
  /** @type {Verdict} What has come so far on the present sheet. */
  #fresh = {};
  /** @type {{verdict: Verdict, timer: number} | undefined} */
  #stale;
  /** @type {{board: string, values: Report<"values">} | undefined} */
  #listed;

  /** @param {(verdict: Verdict, isStale: boolean) => void} show */
  constructor(show) {
    this.#show = show;
  }

  stop() {
    this.#cancel.abort();
    this.#judged = undefined;
  }

  /** Nothing that is known of one level is shown beside another, even as stale. */
  forget() {
    this.stop();
    clearTimeout(this.#stale?.timer);
    this.#fresh = {};
    this.#stale = undefined;
  }

  /** @param {Sheet} sheet */
  async consider(sheet) {
    const question = JSON.stringify({ ...sheet, name: "" });
    if (question === this.#judged) return this.#showLatest();
    this.stop();
    this.#judged = question;
    const { signal } = (this.#cancel = new AbortController());
    this.#stale ??= { verdict: this.#fresh, timer: setTimeout(() => this.#dropStale(), GRACE_MS) };

    // The values do not depend on the target, so the histogram stays while the user picks from it.
    const board = JSON.stringify({ ...sheet, name: "", target: "" });
    this.#fresh = this.#listed?.board === board ? { values: aimedAt(this.#listed.values, sheet.target) } : {};
    byId("verdict").dataset.state = "searching";
    showProgress("", null);
    this.#showLatest();

    try {
      await askLines("verdict", sheet, signal, (/** @type {Report} */ line) => this.#hear(line, board));
    } catch (error) {
      if (signal.aborted) return undefined;
      this.#judged = undefined;
      const fault = { error: error instanceof Error ? error.message : String(error) };
      for (const stage of Object.keys(STAGES)) this.#fresh = { [stage]: { stage, fault }, ...this.#fresh };
    }
    byId("verdict").dataset.state = "settled";
    return this.#dropStale();
  }

  /**
   * @param {Report} line
   * @param {string} board
   */
  #hear(line, board) {
    const stages = Object.keys(STAGES);
    if (line.progress) return showProgress(line.stage, line.progress.share);
    this.#fresh = { ...this.#fresh, [line.stage]: line };
    if (line.stage === "values" && this.#fresh.values) this.#listed = { board, values: this.#fresh.values };
    showProgress(stages[stages.indexOf(line.stage) + 1], null);
    return this.#stale || this.#showLatest();
  }

  #dropStale() {
    clearTimeout(this.#stale?.timer);
    this.#stale = undefined;
    this.#showLatest();
  }

  #showLatest() {
    const isSearching = byId("verdict").dataset.state === "searching";
    // While one edit follows another, the bar that the first put up stays up.
    if (!this.#stale) byId("searching").hidden = !isSearching;
    this.#show(this.#stale?.verdict ?? this.#fresh, Boolean(this.#stale));
  }
}

/**
 * The same values, marked for another target as far as that can be told without the server.
 * @param {Report<"values">} report
 * @param {string} target
 * @returns {Report<"values">}
 */
function aimedAt(report, target) {
  if (!report.finding) return report;
  const bars = report.finding.bars.map((bar) => ({ ...bar, has_target: bar.picks.includes(target) }));
  return { ...report, finding: { ...report.finding, bars } };
}

/**
 * @param {string | undefined} stage Empty for the first, and nothing after the last.
 * @param {number | null} share
 */
function showProgress(stage, share) {
  const doing = Object.entries(STAGES).find(([name]) => name === stage || stage === "")?.[1] ?? "Finishing";
  byId("stage-name").textContent = `${doing}… The next edit cancels it.`;
  if (share === null) byId("progress").removeAttribute("value");
  else byId("progress", HTMLProgressElement).value = share;
}
