// The sheet that rises when a level is finished, and the result that can be shared from it.

import { button, html, icon } from "../shared/dom.js";
import { hasModifier, keyOf } from "../shared/keys.js";
import { number } from "../shared/text.js";
import { showDialog } from "./dialog.js";
import { starRow } from "./parts.js";
import { shareButton } from "./share.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { View } from "../shared/engine.js" */
/** @import { Game } from "./game.js" */

/**
 * @typedef {object} Milestone Something larger than the level that its win completes: a chapter, or a day of a streak.
 * @property {string} symbol
 * @property {string} title
 * @property {boolean} [isShared] Whether the title goes with a shared result.
 * @property {Child} [figure]
 * @property {string} [detail]
 */

const CONFETTI = 24;

/**
 * @param {Game} game
 * @param {View} view
 * @param {{name: string, onward: string, next: () => void, again: () => void, milestone?: Milestone}} level
 */
export function showResult(game, view, { name, onward, next, again, milestone }) {
  const { words } = game;
  const earned = view.stars.filter((star) => star.earned).length;
  const isPerfect = earned > 0 && earned === view.stars.length;
  const verdict = !view.target ? "scored" : isPerfect ? "perfect" : "solved";
  const hints = view.hints ? words.say("hints-taken", { count: view.hints }) : words.say("no-hints");
  // Hints stay counted, so a star that they have cost is not held out again.
  const open = view.stars.find((star) => !star.earned && view.hints <= (star.needs.max_hints ?? Infinity));
  const remark = open ? words.say("next-star", { goal: words.goal(open) }) : hints;
  const note = html("div", { class: "note", role: "status" }, remark);

  // This gives away no move, operation or value, and not even how many moves there were.
  const stars = "★".repeat(earned).padEnd(view.stars.length, "☆");
  const lines = [`${game.title} · ${name}`, `${stars} ${hints}`.trim(), milestone?.isShared ? milestone.title : ""];

  /** @param {() => void} way */
  function leave(way) {
    sheet.close();
    way();
  }
  const sheet = showDialog(
    words,
    {
      name: "result",
      title: words.say(verdict, { value: number(view.value) }),
      above: starRow(words, earned, view.stars.length),
    },
    note,
    milestone && banner(milestone),
    html(
      "div",
      { class: "ways" },
      button({}, () => leave(again), icon("restart"), words.say("again")),
      shareButton(words, game, lines, note),
      button({ class: "primary", autofocus: "" }, () => leave(next), onward, icon("right")),
    ),
  );
  // The board's keys for these two carry on working while the sheet covers it.
  sheet.addEventListener("keydown", (event) => {
    const way = { n: next, r: again }[keyOf(event)];
    if (!way || event.repeat || hasModifier(event)) return;
    event.preventDefault();
    leave(way);
  });
  return sheet;
}

/** @param {Milestone} milestone */
function banner({ symbol, title, figure, detail }) {
  const confetti = Array.from({ length: CONFETTI }, (_, index) =>
    html("i", { "--index": index, "--across": index / CONFETTI, "--delay": `${Math.random()}s` }),
  );
  return html(
    "div",
    { class: "milestone" },
    html("span", { class: "confetti" }, ...confetti),
    icon(symbol),
    html("p", {}, html("strong", {}, title), detail && html("small", {}, detail)),
    figure,
  );
}
