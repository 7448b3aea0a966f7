// What a finger or a mouse does on the board.
//
// - A stroke that begins on the piece traces a path. Each tile that it enters is a move, with the operation that is
//   chosen at that moment, and going back to the tile before is an undo. It can be lifted and taken up again.
// - Any other stroke is a swipe, which makes one move.
// - A tap on a neighbour moves there, and a tap on the piece chooses the next operation.

import { isSame } from "./board.js";
import { preventFlings } from "./dom.js";
import { arrowAlong } from "./keys.js";

/** @import { Board } from "./board.js" */
/** @import { Cell, Input, View } from "./engine.js" */

/** @typedef {(view: View) => Input | undefined} Decide An input depends on where the player stands when its turn comes. */
/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Stroke
 * @property {Point} from
 * @property {Point} last
 * @property {Cell | undefined} cell The tile that it began on, or that its trace last entered.
 * @property {boolean} isOnPiece Whether it began on the piece.
 * @property {boolean} hasTraced
 */

/** A pointer that moves further than this has swiped, rather than tapped. */
const SWIPE_PIXELS = 24;
/** A swipe whose shorter side is more than this share of its longer one points nowhere. */
const MAX_SLANT = 0.75;
/** The share of a tile's width, at each edge, that a trace can touch without entering it. */
const RIM = 0.1;
/** A fast finger skips tiles between two events, so the line between them is followed in steps of this length. */
const SAMPLE_PIXELS = 6;
/** The second half of a double tap on a neighbour lands on the piece within this time. */
const DOUBLE_TAP_MS = 400;

/**
 * @param {HTMLElement} stage
 * @param {Board<HTMLElement>} board
 * @param {(decide: Decide) => void} send
 */
export function watchStrokes(stage, board, send) {
  /** @type {Stroke | undefined} */
  let stroke;
  let lastMoveTime = -Infinity;
  preventFlings(stage);

  stage.addEventListener("pointerdown", (event) => {
    // A second finger on the board makes a pinch, which is no move.
    stroke = undefined;
    const cell = board.placeOf(event);
    // Beside the tiles of a board that scrolls are its scroll bars.
    if (event.button !== 0 || !event.isPrimary || (!cell && stage.matches(".oversize"))) return;
    const from = { x: event.clientX, y: event.clientY };
    const isOnPiece = event.target instanceof Element && event.target.closest(".here") !== null;
    stroke = { from, last: from, cell, isOnPiece, hasTraced: false };
    stage.setPointerCapture(event.pointerId);
  });

  stage.addEventListener("pointermove", (event) => {
    // A board that scrolls follows the piece, and would slide under the finger.
    if (!stroke?.isOnPiece || !event.isPrimary || stage.matches(".oversize")) return;
    const to = { x: event.clientX, y: event.clientY };
    for (const point of pointsAlong(stroke.last, to)) {
      const cell = board.cellAt(point, RIM);
      if (!cell || isSame(cell, stroke.cell)) continue;
      stroke.cell = cell;
      stroke.hasTraced = true;
      send((view) => traceOnto(view, cell));
    }
    stroke.last = to;
  });

  stage.addEventListener("pointercancel", () => (stroke = undefined));

  stage.addEventListener("pointerup", (event) => {
    if (!stroke || !event.isPrimary) return;
    const { from, cell, isOnPiece, hasTraced } = stroke;
    stroke = undefined;
    if (hasTraced) return;
    const dx = event.clientX - from.x;
    const dy = event.clientY - from.y;
    if (Math.hypot(dx, dy) > SWIPE_PIXELS) {
      send(() => swipe(dx, dy));
    } else if (isOnPiece) {
      if (event.timeStamp - lastMoveTime > DOUBLE_TAP_MS) send(() => ({ do: "cycle" }));
    } else if (cell) {
      lastMoveTime = event.timeStamp;
      send((view) => stepOnto(view, cell));
    }
  });
}

/**
 * @param {Point} from
 * @param {Point} to
 */
function* pointsAlong(from, to) {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const count = Math.ceil(Math.hypot(dx, dy) / SAMPLE_PIXELS);
  for (let step = 1; step <= count; step++) {
    yield { x: from.x + (dx * step) / count, y: from.y + (dy * step) / count };
  }
}

/**
 * @param {number} dx
 * @param {number} dy
 * @returns {Input | undefined}
 */
function swipe(dx, dy) {
  const sides = [Math.abs(dx), Math.abs(dy)];
  if (Math.min(...sides) > MAX_SLANT * Math.max(...sides)) return undefined;
  return { do: "step", direction: arrowAlong(dx, dy).move };
}

/**
 * @param {View} view
 * @param {Cell} cell
 * @returns {Input | undefined}
 */
function traceOnto(view, cell) {
  // A finger that wanders after the winning move must not take it back.
  if (view.status === "won") return undefined;
  const stops = [view.trail.start, ...view.trail.steps.map((step) => step.cell)];
  return isSame(cell, stops.at(-2)) ? { do: "undo" } : stepOnto(view, cell);
}

/**
 * The step onto a neighbour. Whether one may go there is for the engine to say.
 * @param {View} view
 * @param {Cell} to
 * @returns {Input | undefined}
 */
function stepOnto({ cell: from }, to) {
  const arrow = arrowAlong(to.col - from.col, to.row - from.row);
  const isNeighbour = isSame(to, { row: from.row + arrow.dy, col: from.col + arrow.dx });
  return isNeighbour ? { do: "step", direction: arrow.move } : undefined;
}
