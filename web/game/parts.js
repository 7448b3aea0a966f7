// Small pieces that several screens have.

import { button, html, icon } from "../shared/dom.js";
import { showOptions } from "./options.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Words } from "../shared/words.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Words} words
 * @param {number} earned
 * @param {number} stars
 */
export function starRow(words, earned, stars) {
  const star = (/** @type {number} */ at) =>
    html("span", { class: at < earned ? "star earned" : "star" }, icon("star"));
  const attributes = { class: "star-row", role: "img", "aria-label": words.say("star-count", { earned, stars }) };
  return html("span", { ...attributes, "--count": stars }, ...Array.from({ length: stars }, (_, at) => star(at)));
}

/**
 * @param {Words} words
 * @param {number} earned
 * @param {number} stars
 */
export function starTotal(words, earned, stars) {
  const attributes = {
    class: "total",
    dir: "ltr",
    role: "img",
    "aria-label": words.say("star-count", { earned, stars }),
  };
  return html("span", attributes, html("span", { class: "star earned" }, icon("star")), `${earned} / ${stars}`);
}

/**
 * The bar at the top of a screen.
 * @param {Words} words
 * @param {() => void} back
 * @param {HTMLElement} heading
 * @param {Child[]} tools What stands at its far end.
 */
export function topBar(words, back, heading, ...tools) {
  const attributes = { class: "quiet back", "aria-label": words.say("back"), "aria-keyshortcuts": "Escape" };
  return html("header", { class: "bar" }, button(attributes, back, icon("left")), heading, ...tools);
}

/** @param {Game} game */
export function optionsButton(game) {
  const label = game.words.say("options");
  return button({ class: "quiet", "aria-label": label, title: label }, () => showOptions(game), icon("sliders"));
}
