// The title screen.

import { button, html, icon } from "../shared/dom.js";
import { optionsButton, starTotal } from "./parts.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { DailyCalendar, PackMap } from "../shared/engine.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {PackMap} map
 * @param {DailyCalendar} calendar
 */
export function homeScreen(game, map, calendar) {
  const { words, store, go } = game;
  const { next } = map;
  const isNew = map.current === null && !map.finished;
  const begin = () => (next === null ? go.map() : go.level(next));
  const play = button(
    { class: "primary start", "data-first": "" },
    () => (isNew && !store.get("taught") ? go.lessons(begin) : begin()),
    html("strong", {}, words.say(isNew || next === null ? "play" : "carry-on")),
    !isNew && next !== null && html("small", {}, words.say("level", { number: next + 1 })),
  );
  const about = next === null ? words.say("all-done") : (game.about ?? words.say("tagline"));
  return html(
    "section",
    { class: "home scroller" },
    html(
      "header",
      {},
      game.logo ? html("img", { class: "logo", src: game.logo, alt: "" }) : emblem(),
      html("h1", { dir: "auto" }, game.title),
      game.author && html("p", { class: "author" }, words.say("by", { author: game.author })),
      html("p", { class: "about", dir: "auto" }, about),
    ),
    html(
      "nav",
      {},
      play,
      choice("levels", words.say("levels"), starTotal(words, map.stars, map.most_stars), go.map),
      game.daily && dailyRow(game, calendar),
      game.endless && choice("spark", words.say("endless"), words.say("endless-about"), go.endless),
    ),
    html(
      "footer",
      {},
      button({ class: "quiet" }, () => go.lessons(go.home), icon("ask"), words.say("lesson")),
      button({ class: "quiet" }, go.transfer, icon("swap"), words.say("progress")),
      optionsButton(game),
    ),
  );
}

/**
 * Today's daily, and beside it the way to the archive.
 * @param {Game} game
 * @param {DailyCalendar} calendar
 */
function dailyRow({ words, go }, { streak, days }) {
  const isWon = days[days.length - 1].on_time;
  const note = streak > 0 ? words.say("streak", { count: streak }) : words.say("daily-about");
  const archive = words.say("archive");
  return html(
    "div",
    { class: "pair" },
    choice(isWon ? "tick" : streak > 0 ? "flame" : "sun", words.say("daily"), note, () => go.daily()),
    button({ "aria-label": archive, title: archive }, go.archive, icon("day")),
  );
}

/**
 * @param {string} symbol
 * @param {string} label
 * @param {Child} note
 * @param {() => void} press
 */
function choice(symbol, label, note, press) {
  const text = html("span", {}, html("strong", {}, label), " ", html("small", {}, note));
  return button({ class: "choice" }, press, icon(symbol), text);
}

/** A piece that plays 3 + 4 × 6 over and over, so that the game is understood before a word is read. */
function emblem() {
  const tile = (/** @type {string} */ text) => html("span", {}, text);
  const piece = html("div", { class: "emblem-piece" }, ...["3", "7", "42"].map(tile));
  const attributes = { class: "emblem", dir: "ltr", "aria-hidden": "true" };
  return html("div", attributes, ...["3", "+4", "5", "×6"].map(tile), piece);
}
