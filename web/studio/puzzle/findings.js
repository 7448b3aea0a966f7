// A verdict, in words.

import { button, byId, fill, html, icon } from "../../shared/dom.js";
import { capital, counted, grouped, number, sentence, sign } from "../../shared/text.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { Report, Trail, Verdict } from "../wire.js" */

/** @type {Map<string, unknown[]>} */
const madeFrom = new Map();

/**
 * A verdict without the route, and without the warnings that say where it does not go.
 * @param {Verdict} verdict
 * @returns {Verdict}
 */
export function withoutSolution({ solve, analysis, ...rest }) {
  const hidden = { shortcut: null, unused_tiles: null, unused_ops: null, idle_moves: [], isSecret: true };
  return {
    ...rest,
    solve: solve?.finding ? { ...solve, finding: { ...solve.finding, isSecret: true } } : solve,
    analysis: analysis?.finding ? { ...analysis, finding: { ...analysis.finding, ...hidden } } : analysis,
  };
}

/**
 * The route to draw, if there is one and the user may see it.
 * @param {Verdict} verdict
 */
export const routeOf = ({ solve }) => (solve?.finding?.isSecret ? null : solve?.finding?.trail);

/**
 * @param {Verdict} verdict
 * @param {boolean} isStale Whether it is the verdict on an earlier state of the level.
 * @param {(target: string) => void} aim
 */
export function showFindings(verdict, isStale, aim) {
  for (const field of ["target", "floor", "ceiling"]) {
    byId(field).setAttribute("aria-invalid", String(!isStale && verdict.sheet?.fault?.field === field));
  }
  for (const part of ["outcome", "route", "findings"]) byId(part).setAttribute("aria-busy", String(isStale));
  /** @param {string} value */
  const offer = (value) => {
    if (byId("outcome").ariaBusy === "true") return;
    // The chip is about to go.
    byId("outcome").focus({ preventScroll: true });
    aim(value);
  };
  const nearest = verdict.solve?.finding?.outcome === "impossible" ? verdict.analysis?.finding?.nearest : [];
  const offers = (nearest ?? []).map((value) => button({ class: "chip" }, () => offer(value), number(value)));
  const label = verdict.analysis?.finding?.stopped ? "Nearest so far:" : "Nearest:";
  const instead = offers.length > 0 && html("p", { class: "row" }, label, ...offers);
  const [tone, symbol, title, detail] = outcome(verdict);
  byId("verdict").dataset.tone = tone;
  const words = html("div", {}, html("strong", {}, title), html("p", {}, detail), instead);
  // A screen reader would read it out again at every stage.
  if (words.textContent !== byId("outcome").textContent) fill(byId("outcome"), icon(symbol), words);

  const absent = verdict.sheet || verdict.solve?.fault ? "Not known." : "Waiting…";
  redo("route", [verdict.solve], () => working(routeOf(verdict)));
  redo("grade", [verdict.grade ?? absent], () => [
    html("h2", {}, "Difficulty"),
    ...(verdict.grade ? grade(verdict.grade) : [help(absent)]),
  ]);
  redo("warnings", [verdict.analysis], () => (verdict.analysis ? warnings(verdict.analysis) : []));
  redo("classic", [verdict.classic, verdict.solve, verdict.values], () =>
    verdict.classic ? classic(verdict.classic, verdict) : [],
  );
  // Of a route too long to fit, its result matters most.
  requestAnimationFrame(() => (byId("working").scrollLeft = byId("working").scrollWidth));
}

/**
 * Rewrites a part only if what it is made from has changed, since a verdict is shown again after every stage.
 * @param {string} id
 * @param {unknown[]} sources
 * @param {() => Child[]} write
 */
function redo(id, sources, write) {
  if (madeFrom.get(id)?.every((source, index) => source === sources[index])) return;
  madeFrom.set(id, sources);
  fill(byId(id), ...write());
}

/**
 * Why a stage has less to say than it might.
 * @param {Report} report
 */
export function caveat({ fault, finding }) {
  return fault ? sentence(fault.error) : finding?.stopped && `Stopped early: ${finding.stopped}.`;
}

/**
 * @param {Verdict} verdict
 * @returns {[tone: string, icon: string, title: string, detail: string]}
 */
function outcome({ sheet, solve, analysis }) {
  if (sheet?.fault) {
    const { cell, field, error } = sheet.fault;
    return ["bad", "warn", cell ? "Check the marked tile" : `Check the ${field ?? "level"}`, sentence(error)];
  }
  if (!solve) return ["plain", "dots", "Searching…", ""];
  if (!solve.finding) return ["warn", "warn", "No verdict", caveat(solve) || ""];
  const steps = solve.finding.trail?.steps;
  const last = steps?.at(-1);
  switch (solve.finding.outcome) {
    case "solved": {
      const moves = counted(steps?.length ?? 0, "move");
      const isUnique = analysis?.finding?.unique;
      return ["good", "tick", "Solvable", isUnique ? `One solution, of ${moves}.` : `The shortest win takes ${moves}.`];
    }
    case "impossible":
      return ["bad", "cross", "Impossible", "No route finishes on the target."];
    case "open":
      if (!last) return ["bad", "cross", "Nothing to play", "No route can finish on this board."];
      return ["plain", "aim", "No target", `The best route scores ${number(last.value)}.`];
    default:
      return ["warn", "ask", "Unknown", `${caveat(solve)} The command line can search for longer.`];
  }
}

/**
 * The route's arithmetic, a move at a time.
 * @param {Trail | null | undefined} trail
 */
function working(trail) {
  if (!trail) return [];
  const steps = trail.steps.map(({ op, tile, value }) =>
    html("li", {}, html("span", {}, `${sign(op)} ${number(tile)}`), " ", html("strong", {}, number(value))),
  );
  return [html("li", {}, html("span", {}, "start"), " ", html("strong", {}, number(trail.first))), ...steps];
}

/**
 * @param {Report<"grade">} report
 * @returns {Child[]}
 */
function grade(report) {
  const { finding } = report;
  if (finding?.solvable === false) return [html("p", { class: "help" }, "A level that cannot be won has no grade.")];
  if (!finding?.band || !finding.reasoning) {
    return [help(finding?.finished ? "This level is too large to reason out, so it has no rating." : caveat(report))];
  }
  const { effort, end, key } = finding.reasoning;
  const positions = `${effort} ${effort === 1 ? "position" : "positions"}`;
  return [
    html("p", { class: "band" }, html("strong", {}, capital(finding.band)), ` ${finding.rating} of 100`),
    help(`${positions} to try, working from the ${end}.${key ? ` Key idea: ${key}.` : ""}`),
  ];
}

/**
 * @param {Report<"analysis">} report
 * @returns {Child[]}
 */
function warnings(report) {
  const heading = html("h2", {}, "Warnings");
  if (!report.finding) return [heading, help(caveat(report))];
  const {
    unreachable_tiles: far,
    unused_tiles: idle,
    unused_ops: ops,
    unique,
    solution_wins,
    shortcut,
  } = report.finding;
  /** @param {string} mark */
  const key = (mark) => html("span", { class: `key ${mark}` });
  const lines = [
    solution_wins === false && remark(icon("warn"), "The level's stored solution does not work."),
    shortcut && remark(icon("warn"), `A shortcut beats the stored solution: ${shortcut}.`),
    unique === false && remark(icon("warn"), "More than one route wins."),
    !!ops?.length && remark(icon("warn"), `No solution spends ${ops.map(sign).join(" or ")}.`),
    ...(report.finding.idle_moves ?? []).map(({ text }) => remark(icon("warn"), sentence(text))),
    far.length > 0 && remark(key("unreachable"), `${counted(far.length, "tile")} out of reach.`),
    !!idle?.length && remark(key("unused"), `${counted(idle.length, "tile")} in no solution.`),
    report.finding.isSecret && help("Those that would give the solution away are hidden with it."),
    help(caveat(report)),
  ].filter(Boolean);
  return [heading, ...(lines.length ? lines : [remark(icon("tick"), "None.")])];
}

/**
 * @param {Report<"classic">} report
 * @param {Verdict} verdict
 * @returns {Child[]}
 */
function classic(report, { solve, values }) {
  const heading = html("h2", {}, "Classic search");
  if (!report.finding) return [heading, help(caveat(report))];
  const { count, finds_target, rounded, same_rules, stopped } = report.finding;
  const all = same_rules && values?.finding && !values.finding.stopped && values.finding.count;
  const listed = `It lists ${counted(count, "value")}${all ? `, where ${grouped(all)} can be reached` : ""}`;
  const isSolvable = solve?.finding?.outcome === "solved";
  const miss = rounded ? `Would miss the target by rounding, at ${number(rounded)}.` : "Would miss the target.";
  return [
    heading,
    isSolvable && finds_target && remark(icon("tick"), "Would find the target too."),
    isSolvable && !finds_target && !stopped && remark(icon("cross"), miss),
    help(same_rules ? `${listed}.` : `${listed}, under the default rules: it knows no others.`),
    help(caveat(report)),
  ];
}

/**
 * @param {Element} symbol
 * @param {string} text
 */
const remark = (symbol, text) => html("p", { class: "remark" }, symbol, html("span", {}, text));

/** @param {string | null | undefined} text */
const help = (text) => text && html("p", { class: "help" }, text);
