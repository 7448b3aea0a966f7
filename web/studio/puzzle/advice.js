// What the reasoner says of the open level when it is asked: its best targets, and a walkthrough.

import { Board } from "../../shared/board.js";
import { button, byId, fill, html } from "../../shared/dom.js";
import { capital, counted, number } from "../../shared/text.js";
import { call } from "../api.js";
import { closeDialogs, openDialog } from "../dialogs.js";
import { onPress } from "../notices.js";
import { isHole } from "./tile.js";

/** @import { Methods } from "../../shared/engine.js" */
/** @import { Sheet } from "../wire.js" */
/** @import { History } from "./history.js" */

/** @param {History} history */
export function prepareAdvice(history) {
  const marks = {
    hole: "hole",
    start: "start",
    route: "on the route",
    spotted: "what this step is about",
    marked: "marked",
    crossed: "ruled out",
  };
  const makeFace = () => html("span", { class: "face" });
  const board = new Board(byId("walk-stage"), { label: "Board", marks, minPitch: 22, makeFace, isHole });

  /**
   * The dialog keeps the level as it is, so what it shows can never be stale. Closing it cancels the search.
   * @param {string} name
   * @param {(level: string, signal: AbortSignal) => Promise<string>} find Gives a summary.
   */
  const onAsk = (name, find) =>
    onPress(name, async () => {
      const cancel = new AbortController();
      fill(byId(`${name}-list`));
      byId(`${name}-summary`).textContent = "Searching…";
      board.show(history.sheet, null, {});
      openDialog(`${name}-dialog`);
      byId(`${name}-dialog`).addEventListener("close", () => cancel.abort(), { once: true });
      const found = call("export", history.sheet, cancel.signal).then(({ file }) => find(file, cancel.signal));
      byId(`${name}-summary`).textContent = await found.finally(() => fill(byId(`${name}-summary`)));
    });

  onAsk("rank", async (level, signal) => {
    const { targets, considered, finished } = await call("targets", { level }, signal);
    const aim = (/** @type {string} */ target) => {
      closeDialogs();
      history.edit({ target });
    };
    fill(byId("rank-list"), ...targets.map((ranked) => targetRow(ranked, aim)));
    const among = `${finished ? "" : "Partial: the search stopped early. "}Of ${counted(considered, "target")}`;
    return targets.length ? `${among}, these make the best puzzles.` : "No target makes a puzzle of this board.";
  });
  onAsk("walk", async (level, signal) =>
    showWalkthrough(await call("walkthrough", { level }, signal), board, history.sheet),
  );
}

/**
 * @param {Methods["targets"]["result"]["targets"][number]} ranked
 * @param {(target: string) => void} aim
 */
function targetRow({ target, quality, band, wins, idle }, aim) {
  const about = [capital(band ?? ""), counted(wins, "solution"), idle && "has an idle move"]
    .filter(Boolean)
    .join(" · ");
  const points = html("span", { class: "points", "--share": quality / 100, title: "Quality, of 100" }, `${quality}`);
  return html(
    "li",
    {},
    button({}, () => aim(target), html("strong", {}, number(target)), html("span", { class: "help" }, about), points),
  );
}

/**
 * Each step is hidden until it is asked for, so that it can serve as a run of hints.
 * @param {Methods["walkthrough"]["result"]} walkthrough
 * @param {Board<HTMLElement>} board
 * @param {Sheet} sheet
 */
function showWalkthrough({ intro, idea, stages, text }, board, sheet) {
  /** @param {number} count */
  const showUpTo = (count) => {
    const told = stages.slice(0, count);
    const more = button({ class: "primary" }, () => showUpTo(count + 1), count ? "Next step" : "First step");
    const last = count < stages.length && html("li", { class: "more" }, more);
    fill(byId("walk-list"), ...told.map((stage) => html("li", {}, stage.text)), last);
    const clue = told.at(-1) ?? idea;
    const route = told.map((stage) => stage.cell);
    board.show(sheet, null, { route, spotted: [route.at(-1)], marked: clue?.mark, crossed: clue?.cross });
    byId("walk-list").lastElementChild?.scrollIntoView({ block: "nearest" });
    if (last) more.focus();
  };
  showUpTo(0);
  return stages.length ? intro : text;
}
