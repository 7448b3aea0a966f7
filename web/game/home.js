// The title screen.

import { button, html, icon } from "../shared/dom.js";
import { starTotal } from "./parts.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { PackMap } from "../shared/engine.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {PackMap} map
 */
export function homeScreen(game, map) {
  const { words, store, go } = game;
  const { next } = map;
  const isNew = map.current === null && !map.finished;
  const begin = () => (next === null ? go.map() : go.level(next));
  const play = button(
    { class: "primary start", "data-first": "" },
    () => (isNew && !store.get("taught") ? go.lessons(begin) : begin()),
    html("strong", {}, words.say(isNew || next === null ? "play" : "carry_on")),
    !isNew && next !== null && html("small", {}, words.say("level", { number: next + 1 })),
  );
  return html(
    "section",
    { class: "home" },
    html(
      "header",
      {},
      emblem(),
      html("h1", {}, game.title),
      game.author && html("p", { class: "author" }, words.say("by", { author: game.author })),
      html("p", { class: "about" }, next === null ? words.say("all_done") : (game.about ?? words.say("tagline"))),
    ),
    html(
      "nav",
      {},
      play,
      choice("levels", words.say("levels"), starTotal(words, map.stars, map.most_stars), go.map),
      game.daily && choice("day", words.say("daily"), words.say("daily_about"), go.daily),
      game.endless && choice("spark", words.say("endless"), words.say("endless_about"), go.endless),
    ),
    html(
      "footer",
      {},
      button({ class: "quiet" }, () => go.lessons(go.home), icon("ask"), words.say("lesson")),
      button({ class: "quiet" }, go.transfer, icon("swap"), words.say("progress")),
      button({ class: "quiet", "aria-label": words.say("theme") }, () => switchTheme(game), icon("moon")),
    ),
  );
}

/**
 * @param {string} symbol
 * @param {string} label
 * @param {Child} note
 * @param {() => void} press
 */
function choice(symbol, label, note, press) {
  return button({ class: "choice" }, press, icon(symbol), html("strong", {}, label), html("small", {}, note));
}

/** A piece that plays 3 + 4 × 6 over and over, so that the game is understood before a word is read. */
function emblem() {
  const tile = (/** @type {string} */ text) => html("span", {}, text);
  const piece = html("div", { class: "emblem-piece" }, ...["3", "7", "42"].map(tile));
  return html("div", { class: "emblem", "aria-hidden": "true" }, ...["3", "+4", "5", "×6"].map(tile), piece);
}

/** @param {Game} game */
export function applyTheme({ store }) {
  const theme = store.get("theme");
  if (theme === "light" || theme === "dark") document.documentElement.style.colorScheme = theme;
}

/** @param {Game} game */
function switchTheme(game) {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  game.store.set("theme", (game.store.get("theme") ?? system) === "dark" ? "light" : "dark");
  applyTheme(game);
}
