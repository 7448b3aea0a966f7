// The dailies of the last four weeks, as a calendar, under the player's streak.

import { button, html, icon } from "../shared/dom.js";
import { starRow, topBar } from "./parts.js";

/** @import { CalendarDay, DailyCalendar } from "../shared/engine.js" */
/** @import { Game } from "./game.js" */

/** @param {string} date Such as `2027-01-31`. */
const atNoon = (date) => new Date(`${date}T12:00`);

/**
 * The calendar is the Gregorian one in every language, since its tiles bear the days of that one's months.
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function formatDate(date, parts = { day: "numeric", month: "long" }) {
  return atNoon(date).toLocaleDateString(document.documentElement.lang, { ...parts, calendar: "gregory" });
}

/**
 * A week begins on Monday, whose daily is the easiest.
 * @param {string} date
 */
const column = (date) => atNoon(date).getDay() || 7;

/**
 * @param {Game} game
 * @param {DailyCalendar} calendar
 */
export function archiveScreen(game, { streak, best_streak, days }) {
  const { words, go } = game;
  const week = days.slice(0, 7).sort((a, b) => column(a.date) - column(b.date));
  const weekdays = week.map(({ date }) =>
    html("li", { "aria-hidden": "true" }, formatDate(date, { weekday: "narrow" })),
  );
  const tiles = days.map((day) => html("li", { "--column": column(day.date) }, tile(game, day, day === days.at(-1))));
  const span = [days[0], days[days.length - 1]].map(({ date }) => formatDate(date)).join(" – ");
  return html(
    "section",
    { class: "archive" },
    topBar(words, go.home, html("h1", {}, words.say("archive"))),
    html(
      "div",
      { class: "scroller" },
      html(
        "header",
        { class: streak > 0 && "lit" },
        icon("flame"),
        html("h2", {}, streak > 0 ? words.say("streak", { count: streak }) : words.say("no-streak")),
        best_streak > streak && html("p", {}, words.say("best-streak", { count: best_streak })),
        html("p", { class: "help" }, words.say("streak-rule")),
      ),
      html("div", {}, html("h3", {}, span), html("ol", { class: "tiles" }, ...weekdays, ...tiles)),
    ),
  );
}

/**
 * @param {Game} game
 * @param {CalendarDay} day
 * @param {boolean} isToday
 */
function tile({ words, go }, { date, stars, on_time }, isToday) {
  const isWon = typeof stars === "number";
  const label = [formatDate(date), isWon && words.say(on_time ? "won-on-time" : "won-late", { count: stars })];
  const attributes = {
    class: on_time ? "on-time" : isWon ? "finished" : isToday && "primary",
    "aria-label": label.filter(Boolean).join(", "),
    "aria-current": isToday && "date",
    "data-first": isToday && "",
  };
  const face = html("strong", {}, String(atNoon(date).getDate()));
  return button(attributes, () => go.daily(date), face, isWon && starRow(words, stars, stars));
}
