// The map of the levels, by chapter.

import { button, html, icon } from "../shared/dom.js";
import { cardsOf, chapterStars } from "./chapters.js";
import { starRow, starTotal, topBar } from "./parts.js";

/** @import { Card, MapChapter, PackMap } from "../shared/engine.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {PackMap} map
 */
export function mapScreen(game, map) {
  const { words } = game;
  const focus = map.next ?? map.current ?? 0;
  const tiles = map.cards.map((card, index) => tile(game, card, index, index === map.next));
  tiles[focus].querySelector("button")?.setAttribute("data-first", "");
  const chapters = map.chapters.map((chapter) => {
    const own = tiles.slice(chapter.first, chapter.first + chapter.levels);
    return html("section", {}, heading(game, map, chapter), html("ol", { class: "tiles" }, ...own));
  });
  return html(
    "section",
    { class: "map" },
    topBar(words, game.go.home, html("h1", {}, words.say("levels")), starTotal(words, map.stars, map.most_stars)),
    html(
      "div",
      { class: "chapters scroller" },
      ...(chapters.length ? chapters : [html("section", {}, html("ol", { class: "tiles" }, ...tiles))]),
    ),
  );
}

/**
 * @param {Game} game
 * @param {PackMap} map
 * @param {MapChapter} chapter
 */
function heading({ words }, map, chapter) {
  const { name, about, locked, unlock_stars: stars } = chapter;
  const isDone = cardsOf(map, chapter).every((card) => card.finished);
  const seal =
    isDone && html("span", { class: "seal", role: "img", "aria-label": words.say("completed") }, icon("tick"));
  const standing = locked
    ? html("span", { class: "unlock" }, icon("lock"), words.say("unlock", { stars }))
    : chapterStars(words, map, chapter);
  return html(
    "header",
    {},
    html("h2", {}, html("bdi", {}, words.chapter(name)), seal),
    standing,
    about && html("p", {}, html("bdi", {}, words.chapter(about))),
  );
}

/**
 * @param {Game} game
 * @param {Card} card
 * @param {number} index
 * @param {boolean} isNext
 */
function tile({ words, go }, { name, band, stars, best, finished, started, locked }, index, isNext) {
  const standing = locked
    ? words.say("locked")
    : finished
      ? words.say("star-count", { earned: best, stars })
      : started && words.say("started");
  const label = [words.say("level", { number: index + 1 }), name, band && words.say(band), standing];
  const attributes = {
    class: isNext ? "primary" : finished && "finished",
    "aria-label": label.filter(Boolean).join(", "),
    "aria-current": isNext && "step",
    "aria-disabled": locked && "true",
    title: name,
  };
  const faces = [html("strong", {}, String(index + 1)), locked ? icon("lock") : starRow(words, best, stars)];
  return html(
    "li",
    {},
    button(attributes, () => locked || go.level(index), ...faces),
  );
}
