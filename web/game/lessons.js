// The levels that teach the rules. Each is played on the real engine, with a coach that speaks to the position.

import { number, sign } from "../shared/text.js";

/** @import { Level, Op, View } from "../shared/engine.js" */
/** @import { Game } from "./game.js" */

/** @typedef {{level: Level, advise: (view: View) => [words: string, cue: string], op: Op}} Lesson */

/** @type {(grid: number[][], ops: Op[], target: string) => Level} */
const level = (grid, ops, target) => ({
  format: 1,
  grid,
  start: { row: 0, col: 0 },
  ops,
  target,
  rules: { start_tile: "consumed", finish: "all-ops" },
});

/** @type {Lesson} There are two ways round, and one of them wins. */
const MOVING = {
  level: level(
    [
      [2, 3],
      [5, 1],
    ],
    ["+", "+"],
    "6",
  ),
  op: "+",
  advise: ({ trail }) => [trail.steps.length ? "lesson-onward" : "lesson-move", "move"],
};

/**
 * Adding first, which is what happens if nothing is chosen, misses the target.
 * @param {"-" | "*"} op
 * @returns {Lesson}
 */
const choosing = (op) => ({
  level: level([[7, 2, 4]], ["+", op], op === "-" ? "9" : "18"),
  op,
  advise: (view) => {
    const [first] = view.trail.steps;
    if (first) return first.op === op ? ["lesson-last", "move"] : ["lesson-missed", "undo"];
    return view.op === op ? ["lesson-step", "move"] : ["lesson-choose", "choose"];
  },
});

/**
 * The lessons that a pack calls for. One that only ever adds needs no lesson in choosing.
 * @param {Game} game
 */
export function lessonsFor({ pack, words }) {
  const used = new Set(pack.levels.flatMap(({ ops }) => [...ops]));
  const lessons = used.size > 1 ? [MOVING, choosing(used.has("*") && !used.has("-") ? "*" : "-")] : [MOVING];
  return lessons.map((lesson) => {
    const coach = (/** @type {View} */ view) => {
      const won = lesson === lessons.at(-1) ? "lesson-done" : "lesson-won";
      /** @type {Record<string, [string, string] | undefined>} */
      const endings = { won: [won, "next"], stuck: ["lesson-missed", "undo"] };
      const [key, cue] = endings[view.status] ?? lesson.advise(view);
      return {
        text: words.say(key, { value: number(view.value), target: view.target ?? "", op: sign(lesson.op) }),
        cue,
      };
    };
    return { level: lesson.level, coach };
  });
}
