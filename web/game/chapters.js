// A chapter's beginning and end: the card that introduces its idea, and what its last win says.

import { button, html, icon } from "../shared/dom.js";
import { showDialog } from "./dialog.js";
import { starTotal } from "./parts.js";

/** @import { MapChapter, PackMap } from "../shared/engine.js" */
/** @import { Words } from "../shared/words.js" */
/** @import { Milestone } from "./result.js" */

/**
 * @param {PackMap} map
 * @param {number} level
 */
export const chapterOf = (map, level) => map.chapters.findLast((chapter) => chapter.first <= level);

/**
 * @param {PackMap} map
 * @param {MapChapter} chapter
 */
export const cardsOf = (map, { first, levels }) => map.cards.slice(first, first + levels);

/**
 * @param {Words} words
 * @param {PackMap} map
 * @param {MapChapter} chapter
 */
export function chapterStars(words, map, chapter) {
  const cards = cardsOf(map, chapter);
  const sum = (/** @type {"best" | "stars"} */ key) => cards.reduce((total, card) => total + card[key], 0);
  return starTotal(words, sum("best"), sum("stars"));
}

/**
 * @param {Words} words
 * @param {PackMap} map
 * @param {MapChapter} chapter
 */
export function showIntroduction(words, map, chapter) {
  const number = map.chapters.indexOf(chapter) + 1;
  const above = html(
    "p",
    { class: "eyebrow" },
    words.say("introduction-number", { number, count: map.chapters.length }),
  );
  const begin = button({ class: "primary", autofocus: "" }, () => card.close(), words.say("play"), icon("right"));
  const card = showDialog(
    words,
    { name: "introduction", title: words.chapter(chapter.name), above },
    html("p", { class: "idea", dir: "auto" }, words.chapter(chapter.about ?? "")),
    html("div", { class: "ways" }, begin),
  );
  return card;
}

/**
 * What the first win of a level has completed, if anything.
 * @param {Words} words
 * @param {PackMap} map As it is after the win.
 * @param {number} level
 * @returns {Milestone | undefined}
 */
export function completedBy(words, map, level) {
  if (map.finished === map.cards.length) {
    return { symbol: "trophy", title: words.say("all-done"), figure: starTotal(words, map.stars, map.most_stars) };
  }
  const chapter = chapterOf(map, level);
  if (!chapter || !cardsOf(map, chapter).every((card) => card.finished)) return undefined;
  const following = map.chapters[map.chapters.indexOf(chapter) + 1];
  const isAhead = following && !following.locked && !cardsOf(map, following).every((card) => card.finished);
  return {
    symbol: "trophy",
    title: words.say("milestone-chapter", { name: words.chapter(chapter.name) }),
    figure: chapterStars(words, map, chapter),
    detail: isAhead ? words.say("milestone-next", { name: words.chapter(following.name) }) : undefined,
  };
}
