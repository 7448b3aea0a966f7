// What the card of a level, a pack or a game shows.

import { html, icon, svg } from "../../shared/dom.js";
import { star } from "../../shared/scorecard.js";
import { capital, counted } from "../../shared/text.js";
import { cover, when } from "../documents/list.js";
import { shapeOf } from "./sheet.js";

/** @import { Card } from "../../shared/engine.js" */
/** @import { GameHead, LevelHead, PackHead, Shape, Standing } from "../documents/heads.js" */
/** @import { Entry } from "../wire.js" */

/**
 * @param {Entry} entry
 * @param {number} index
 * @param {Card | undefined} card
 */
export function entryCover({ source, about }, index, card) {
  const level = JSON.parse(source);
  const size = `${level.grid.length} × ${level.grid[0].length}`;
  const played = card && (card.finished || card.started) ? standing(card) : card?.locked && locked();
  return cover(outline(shapeOf(level)), level.name || `Level ${index + 1}`, capital(about ?? size), played);
}

/**
 * @param {LevelHead | PackHead | GameHead} head
 * @param {GameHead | undefined} game
 */
export function storedCover(head, game) {
  if (head.kind === "pack") return cover(icon("levels"), head.name, `Pack of ${counted(head.count, "level")}`);
  if (head.kind === "game" && head.from)
    return cover(outline(head.shape), head.name, `At level ${head.from.index + 1}`);
  return cover(outline(head.shape), head.name, when(head), game && standing(game.standing));
}

/** @param {Standing} standing */
function standing({ finished, best, stars }) {
  if (!finished) return html("span", { class: "standing" }, "In play");
  const shining = Array.from({ length: stars }, (_, index) => star(index < best));
  const label = `Won, with ${best} of ${counted(stars, "star")}`;
  return html("span", { class: "standing", role: "img", "aria-label": label }, ...shining, html("span", {}, "Won"));
}

const locked = () => html("span", { class: "standing soft" }, icon("lock"), html("span", {}, "Locked for players"));

/** @param {Shape} shape */
function outline({ rows, start }) {
  const square = (/** @type {number} */ row, /** @type {number} */ col) => `M${col + 0.2} ${row + 0.2}h.6v.6h-.6z`;
  const tiles = rows.flatMap((line, row) => [...line].map((tile, col) => (tile === "#" ? square(row, col) : "")));
  return svg(
    "svg",
    { class: "shape", viewBox: `0 0 ${rows[0].length} ${rows.length}`, "aria-hidden": "true" },
    svg("path", { d: tiles.join("") }),
    svg("path", { d: square(start.row, start.col), class: "start" }),
  );
}
