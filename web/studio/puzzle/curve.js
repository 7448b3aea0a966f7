// The difficulty curve of a pack: each level's rating in order, over the bands, with the chapters marked.

import { html, svg } from "../../shared/dom.js";
import { capital } from "../../shared/text.js";

/** The rating at which each band begins, and the most that there is. */
const BANDS = { easy: 0, medium: 25, hard: 45, expert: 65 };
const TOP = 100;
/** More levels than this are a line alone, since their dots would run together. */
const MAX_DOTS = 120;

/**
 * @param {(number | null | undefined)[]} ratings
 * @param {{name: string, first: number}[]} chapters Levels count from 1.
 * @param {(index: number) => void} pick
 */
export function curve(ratings, chapters, pick) {
  const x = (/** @type {number} */ index) => ((index + 0.5) / ratings.length) * 100;
  const y = (/** @type {number} */ rating) => TOP - rating;
  const known = ratings.flatMap((rating, index) => (typeof rating === "number" ? [{ rating, index }] : []));
  // A level with no rating leaves a gap.
  const line = known.map(
    ({ rating, index }, at) => `${known[at - 1]?.index === index - 1 ? "L" : "M"}${x(index)} ${y(rating)}`,
  );
  const dots = known.length > MAX_DOTS ? [] : known.map(({ rating, index }) => `M${x(index)} ${y(rating)}h0`);
  const plot = svg(
    "svg",
    { viewBox: `0 0 100 ${TOP}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", {
      class: "rule",
      d: Object.values(BANDS)
        .map((from) => `M0 ${y(from)}h100`)
        .join(""),
    }),
    svg("path", { class: "rule", d: chapters.map(({ first }) => `M${x(first - 1.5)} 0v${TOP}`).join("") }),
    svg("path", { class: "line", d: line.join("") }),
    svg("path", { class: "dots", d: dots.join("") }),
  );
  plot.addEventListener("click", ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    pick(Math.min(ratings.length - 1, Math.floor(((clientX - left) / width) * ratings.length)));
  });
  const bands = Object.entries(BANDS).map(([band, from]) =>
    html("span", { class: "band-name", "--at": from }, capital(band)),
  );
  const names = chapters.map(({ name, first }, at) => {
    const count = (chapters[at + 1]?.first ?? ratings.length + 1) - first;
    return html("bdi", { "--count": count, title: name }, name);
  });
  return [html("div", { class: "plot" }, plot, ...bands), html("div", { class: "chapters" }, ...names)];
}
