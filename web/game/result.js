// The sheet that rises when a level is finished, and the result that can be shared from it.

import { button, fill, html, icon } from "../shared/dom.js";
import { number } from "../shared/text.js";
import { starRow } from "./parts.js";

/** @import { View } from "../shared/engine.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {View} view
 * @param {{name: string, onward: string, next: () => void, again: () => void}} level
 */
export function resultSheet(game, view, { name, onward, next, again }) {
  const { words } = game;
  const isPerfect = view.stars.length && view.stars.every((star) => star.earned);
  const verdict = !view.target ? "scored" : isPerfect ? "perfect" : "solved";
  // Hints stay counted, so a star that they have cost is not held out again.
  const open = view.stars.find((star) => !star.earned && view.hints <= (star.needs.max_hints ?? Infinity));
  const remark = open ? words.say("next_star", { goal: words.goal(open) }) : hintsTaken(game, view);
  const note = html("div", { class: "note", role: "status" }, remark);
  const leave = (/** @type {() => void} */ then) => () => {
    sheet.close();
    then();
  };
  /** @type {HTMLDialogElement} */
  const sheet = html(
    "dialog",
    { class: "result", "aria-labelledby": "verdict" },
    button({ class: "quiet close", "aria-label": words.say("close") }, () => sheet.close(), icon("cross")),
    starRow(words, earned(view), view.stars.length),
    html("h2", { id: "verdict" }, words.say(verdict, { value: number(view.value) })),
    note,
    html(
      "div",
      { class: "ways" },
      button({}, leave(again), icon("restart"), words.say("again")),
      button({}, () => share(game, summary(game, view, name), note), icon("out"), words.say("share")),
      button({ class: "primary", autofocus: "" }, leave(next), onward, icon("right")),
    ),
  );
  sheet.addEventListener("close", () => sheet.remove());
  // The board's keys for these two carry on working while the sheet covers it.
  sheet.addEventListener("keydown", (event) => {
    const way = { n: next, r: again }[event.key.toLowerCase()];
    if (!way || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    leave(way)();
  });
  return sheet;
}

/** @param {View} view */
const earned = (view) => view.stars.filter((star) => star.earned).length;

/** @type {(game: Game, view: View) => string} */
const hintsTaken = ({ words }, { hints }) =>
  words.say(["no_hints", "hint_taken"][hints] ?? "hints_taken", { count: hints });

/**
 * It gives away no move, operation or value, and not even how many moves there were.
 * @param {Game} game
 * @param {View} view
 * @param {string} name
 */
function summary(game, view, name) {
  const stars = "★".repeat(earned(view)).padEnd(view.stars.length, "☆");
  // In a frame, the page's own address is not one that its players know.
  const isOwnPage = top === self && location.protocol.startsWith("http");
  const address = game.url ?? (isOwnPage && location.origin + location.pathname);
  return [`${game.title} · ${name}`, `${stars} ${hintsTaken(game, view)}`.trim(), address].filter(Boolean).join("\n");
}

/**
 * By a phone's own sheet, or else the clipboard. A frame may be allowed neither, and then the text is shown.
 * @param {Game} game
 * @param {string} text
 * @param {HTMLElement} note
 */
async function share({ words }, text, note) {
  try {
    if (matchMedia("(pointer: coarse)").matches) return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    fill(note, icon("tick"), words.say("copied"));
  } catch {
    const box = html("textarea", { readonly: "", rows: 3, "aria-label": words.say("copy_this") }, text);
    fill(note, box);
    box.select();
  }
}
