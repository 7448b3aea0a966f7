// The wording of the play screen, any of which a game's maker can replace. `{name}` stands for a value.

import { number, sign } from "./text.js";

/** @import { Goal, View } from "./engine.js" */

/** @typedef {Record<string, string | undefined>} Wording */

/** The screen's own labels. */
const LABELS = {
  board: "Board",
  value: "Value",
  target: "Target",
  hand: "The operation for the next move",
  left: "{count} left",
  undo: "Undo",
  restart: "Restart",
  clue: "Clue",
  hint: "Hint",
  end: "Stop here",
  next: "Next level",
  retry: "Try again",
  details: "Stars and moves",
  close: "Close",
  stars: "Stars",
  earned: "Earned",
  not_earned: "Not earned",
  no_stars: "This level has none.",
  hint_taken: "1 hint taken",
  hints_taken: "{count} hints taken",
  moves: "Moves",
  no_moves: "None yet.",
  how: "How to play",
  rule: "Each move spends an operation on a tile that you have not used.",
  controls: "Choose an operation by its key or button. Then move with the arrow keys, a click or a swipe.",
  hole: "hole",
  start: "start",
  route: "used",
  here: "you are here",
  exit: "open to you",
  hinted: "the hint",
  U: "up",
  D: "down",
  L: "left",
  R: "right",
  "+": "Add",
  "-": "Subtract",
  "*": "Multiply",
  "/": "Divide",
  "&": "And",
  "|": "Or",
  "^": "Xor",
  "<<": "Shift left",
  ">>": "Shift right",
};

/**
 * The labels above, and the engine's sentences. Those stay as the engine wrote them unless the wording has their key:
 *
 * - `task`, or `task_score` if there is no target: `{target}`;
 * - `won`, `ended`, `stuck`, and each code of a refusal, such as `no_tile`: `{value}`, `{earned}`, `{stars}`;
 * - `advice_move`, `advice_undo` and `advice_stop`: `{direction}`, `{op}`, `{count}`;
 * - `goal`, and `goal_moves`, `goal_hints` and `goal_value` for each thing that a star needs: `{count}`.
 */
export class Words {
  /** @type {Wording} */
  #wording;

  /** @param {Wording} wording */
  constructor(wording = {}) {
    this.#wording = { ...LABELS, ...wording };
  }

  /**
   * @param {string} key
   * @param {Record<string, string | number>} values
   * @returns {string} Empty if there are no such words.
   */
  say(key, values = {}) {
    return (this.#wording[key] ?? "").replace(/\{(\w+)\}/g, (slot, name) => String(values[name] ?? slot));
  }

  /** @param {View} view */
  task({ target, task }) {
    return this.say(target ? "task" : "task_score", { target: number(target ?? "") }) || task;
  }

  /** @param {View} view */
  message({ refusal, advice, status, value, stars, message }) {
    if (advice && !refusal) {
      const { undo, next } = advice;
      const move = { direction: this.say(next?.[0] ?? ""), op: next ? sign(next.slice(1)) : "", count: undo };
      return this.say(undo ? "advice_undo" : next ? "advice_move" : "advice_stop", move) || message;
    }
    const standing = { value: number(value), earned: stars.filter((star) => star.earned).length, stars: stars.length };
    return this.say(refusal?.code ?? status, standing) || message;
  }

  /** @param {Goal} goal */
  goal({ goal, needs }) {
    const asked = Object.entries({ moves: needs.max_moves, hints: needs.max_hints, value: needs.min_value });
    const parts = asked.flatMap(([need, count]) => ((count ?? null) === null ? [] : [[`goal_${need}`, count]]));
    const said = (parts.length ? parts : [["goal", ""]]).map(([key, count]) =>
      this.say(`${key}`, { count: `${count}` }),
    );
    return said.every(Boolean) ? said.join(", ") : goal;
  }
}
