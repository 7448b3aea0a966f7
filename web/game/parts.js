// Small pieces that several screens have.

import { button, html, icon } from "../shared/dom.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Words } from "../shared/words.js" */

/**
 * @param {Words} words
 * @param {number} earned
 * @param {number} stars
 */
export function starRow(words, earned, stars) {
  const star = (/** @type {number} */ at) =>
    html("span", { class: at < earned ? "star earned" : "star" }, icon("star"));
  const attributes = { class: "star-row", role: "img", "aria-label": words.say("star_count", { earned, stars }) };
  return html("span", { ...attributes, "--count": stars }, ...Array.from({ length: stars }, (_, at) => star(at)));
}

/**
 * @param {Words} words
 * @param {number} earned
 * @param {number} stars
 */
export function starTotal(words, earned, stars) {
  const attributes = { class: "total", role: "img", "aria-label": words.say("star_count", { earned, stars }) };
  return html("span", attributes, html("span", { class: "star earned" }, icon("star")), `${earned} / ${stars}`);
}

/**
 * The bar at the top of a screen.
 * @param {Words} words
 * @param {() => void} back
 * @param {Child[]} children
 */
export function topBar(words, back, ...children) {
  const attributes = { class: "quiet back", "aria-label": words.say("back"), "aria-keyshortcuts": "Escape" };
  return html("header", { class: "bar" }, button(attributes, back, icon("left")), ...children);
}
