// The difficulty curve of a pack: each level's rating in order, over the bands, with the chapters marked. After a
// playtest it also has the measured difficulty, and where players stop.

import { html, svg } from "../../shared/dom.js";
import { capital, grouped } from "../../shared/text.js";

/** @import { LevelReport } from "../../shared/engine.js" */

/** @typedef {(number | null | undefined)[]} Series A difficulty for each level that has one. */

/** The rating at which each band begins, and the most that there is. */
const BANDS = { easy: 0, medium: 25, hard: 45, expert: 65 };
const TOP = 100;
/** More levels than this are a line alone, since their dots would run together. */
const MAX_DOTS = 120;

// The drawing is one unit wide for each level.
const x = (/** @type {number} */ index) => index + 0.5;
const y = (/** @type {number} */ rating) => TOP - Math.max(0, Math.min(TOP, rating));

/**
 * @param {Series} ratings
 * @param {{name: string, first: number}[]} chapters Levels count from 1.
 * @param {LevelReport[] | undefined} played
 * @param {(index: number) => void} pick
 */
export function curve(ratings, chapters, played, pick) {
  const count = ratings.length;

  /**
   * @param {number} height
   * @param {SVGElement[]} paths
   */
  function drawing(height, ...paths) {
    const attributes = { viewBox: `0 0 ${count} ${height}`, preserveAspectRatio: "none", "aria-hidden": "true" };
    const made = svg("svg", attributes, ...paths);
    made.addEventListener("click", ({ clientX }) => {
      const { left, width } = made.getBoundingClientRect();
      pick(Math.min(count - 1, Math.floor(((clientX - left) / width) * count)));
    });
    return made;
  }

  const rules = [
    ...Object.values(BANDS).map((from) => `M0 ${y(from)}h${count}`),
    ...chapters.map(({ first }) => `M${first - 1} 0v${TOP}`),
  ];
  const plot = drawing(TOP, path("rule", rules), path("line", line(ratings)), path("dots", dots(ratings)));
  const bands = Object.entries(BANDS).map(([band, from]) =>
    html("span", { class: "band-name", "--at": from }, capital(band)),
  );
  const names = chapters.map(({ name, first }, at) => {
    const levels = (chapters[at + 1]?.first ?? count + 1) - first;
    return html("bdi", { "--count": levels, title: name }, name);
  });
  const parts = [html("div", { class: "plot" }, plot, ...bands), html("div", { class: "chapters" }, ...names)];
  if (!played) return parts;

  const measured = played.map((level) => level.measured);
  const flagged = played.map((level) => (level.flag ? level.measured : null));
  plot.prepend(path("margin", margins(played)));
  plot.append(path("measured", line(measured)), path("measured spots", dots(measured)));
  plot.append(path("flagged", dots(flagged)));

  const most = played.reduce((largest, { stopped }) => Math.max(largest, stopped), 1);
  const bars = played.map(({ stopped }, index) => (stopped ? `M${index + 0.1} ${most}v${-stopped}h0.8V${most}z` : ""));
  const label = html("span", { class: "band-name", "--at": 0 }, "Stopped");
  parts.splice(1, 0, html("div", { class: "stops" }, drawing(most, path("bars", bars)), label));
  return [legend(played, most), ...parts];
}

/**
 * @param {string} kind
 * @param {string[]} pieces
 */
const path = (kind, pieces) => svg("path", { class: kind, d: pieces.join("") });

/** @param {Series} series A level with no value leaves a gap. */
function line(series) {
  return series.map((value, index) => {
    if (typeof value !== "number") return "";
    return `${typeof series[index - 1] === "number" ? "L" : "M"}${x(index)} ${y(value)}`;
  });
}

/** @param {Series} series */
function dots(series) {
  const all = series.flatMap((value, index) => (typeof value === "number" ? [`M${x(index)} ${y(value)}h0`] : []));
  return all.length > MAX_DOTS ? [] : all;
}

/** @param {LevelReport[]} played */
function margins(played) {
  return played.map(({ measured, uncertainty }, index) => {
    if (typeof measured !== "number" || typeof uncertainty !== "number") return "";
    return `M${index} ${y(measured + uncertainty)}h1V${y(measured - uncertainty)}h-1z`;
  });
}

/**
 * @param {LevelReport[]} played
 * @param {number} most The most players who stopped at one level.
 */
function legend(played, most) {
  return html(
    "div",
    { class: "legend" },
    html("span", { class: "key-rating" }, "Rating"),
    played.some(({ measured }) => measured !== null) &&
      html("span", { class: "key-measured" }, "Measured, with its uncertainty"),
    played.some(({ flag }) => flag) && html("span", { class: "key-flagged" }, "Flagged"),
    played.some(({ stopped }) => stopped) &&
      html("span", { class: "key-stopped" }, `Players who stopped, up to ${grouped(most)}`),
  );
}
