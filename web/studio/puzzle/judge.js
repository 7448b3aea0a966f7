// Keeps the verdict in step with the sheet. Each edit hangs up on the last search, which cancels it.

import { askLines } from "../api.js";
import { byId } from "../../shared/dom.js";

/** @import { Report, Sheet, Verdict } from "../wire.js" */

/** Old findings stay this long, so that a quick verdict replaces them without a flicker. */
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
  /** @type {Verdict} */
  #shown = {};
  /** @type {string | undefined} */
  #judged;
  /** @type {{board: string, values: Verdict["values"]} | undefined} */
  #listed;

  /** @param {(verdict: Verdict) => void} show */
  constructor(show) {
    this.#show = show;
  }

  stop() {
    this.#cancel.abort();
    this.#judged = undefined;
  }

  /** @param {Sheet} sheet */
  async consider(sheet) {
    const question = JSON.stringify({ ...sheet, name: "" });
    if (question === this.#judged) return;
    this.stop();
    this.#judged = question;
    const { signal } = (this.#cancel = new AbortController());

    // The values do not depend on the target, so the histogram stays while the user picks from it.
    const board = JSON.stringify({ ...sheet, name: "", target: "" });
    const values = this.#listed?.board === board ? this.#listed.values : undefined;
    /** @type {Verdict} */
    const fresh = {};
    /** @param {Verdict} verdict */
    const show = (verdict) => this.#show((this.#shown = verdict));
    const grace = setTimeout(() => {
      if (signal.aborted) return;
      show({ values, ...fresh });
      byId("searching").hidden = false;
    }, GRACE_MS);
    byId("verdict").dataset.state = "searching";
    showProgress(fresh, null);
    show(this.#shown);

    try {
      await askLines("verdict", sheet, signal, (/** @type {Report} */ line) => {
        if (!line.progress) {
          Object.assign(fresh, { [line.stage]: line });
          if (fresh.values) this.#listed = { board, values: fresh.values };
          show({ ...this.#shown, sheet: undefined, ...fresh });
        }
        showProgress(fresh, line.progress?.share ?? null);
      });
    } catch (error) {
      if (signal.aborted) return;
      this.#judged = undefined;
      const fault = { error: error instanceof Error ? error.message : String(error) };
      fresh.solve ??= { stage: "solve", fault };
    }
    clearTimeout(grace);
    show(fresh);
    byId("searching").hidden = true;
    byId("verdict").dataset.state = "settled";
  }
}

/**
 * @param {Verdict} verdict
 * @param {number | null} share
 */
function showProgress(verdict, share) {
  const doing = Object.entries(STAGES).find(([stage]) => !(stage in verdict))?.[1] ?? "Finishing";
  byId("stage-name").textContent = `${doing}… The next edit cancels it.`;
  if (share === null) byId("progress").removeAttribute("value");
  else byId("progress", HTMLProgressElement).value = share;
}
