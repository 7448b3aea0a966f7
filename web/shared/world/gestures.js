// Taps, drags, pinches and the wheel, on the canvas.

import { preventFlings } from "../dom.js";

/** @typedef {{x: number, y: number}} Offset Pixels from the centre of the canvas. */

/** A pointer that moves further than this is dragging, rather than tapping. */
const DRAG_PIXELS = 6;
/** The spread of two fingers, and the turn of a wheel, that make one step of zoom. */
const PINCH_RATIO = 1.35;
const WHEEL_PIXELS = 60;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {object} on
 * @param {(at: Offset) => void} on.tap
 * @param {(dx: number, dy: number, isPinch: boolean) => void} on.drag A pinch lasts until its last finger is lifted.
 * @param {(steps: number, at: Offset) => void} on.zoom
 */
export function watchGestures(canvas, { tap, drag, zoom }) {
  /** @type {Map<number, Offset>} */
  const pointers = new Map();
  let isTap = false;
  let isPinch = false;
  let spreadAtLastStep = 0;
  let wheeled = 0;

  /** @param {MouseEvent} event */
  const offset = (event) => ({ x: event.offsetX - canvas.clientWidth / 2, y: event.offsetY - canvas.clientHeight / 2 });
  const spread = () => {
    const [a, b] = pointers.values();
    return Math.hypot(a.x - b.x, a.y - b.y);
  };

  preventFlings(canvas);
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, offset(event));
    isTap = pointers.size === 1;
    isPinch = pointers.size > 1;
    if (isPinch) spreadAtLastStep = spread();
  });
  canvas.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    const to = offset(event);
    if (!from || (isTap && Math.hypot(to.x - from.x, to.y - from.y) < DRAG_PIXELS)) return;
    isTap = false;
    pointers.set(event.pointerId, to);
    // The map follows the middle of the fingers.
    drag((to.x - from.x) / pointers.size, (to.y - from.y) / pointers.size, isPinch);
    if (pointers.size === 1) return;
    const steps = Math.trunc(Math.log(spread() / spreadAtLastStep) / Math.log(PINCH_RATIO));
    if (!steps) return;
    spreadAtLastStep = spread();
    const [a, b] = pointers.values();
    zoom(Math.sign(steps), { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  });
  canvas.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && isTap) tap(offset(event));
  });
  canvas.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));

  /** @param {WheelEvent} event */
  const turn = (event) => {
    event.preventDefault();
    wheeled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_PIXELS;
    if (Math.abs(wheeled) < WHEEL_PIXELS) return;
    zoom(-Math.sign(wheeled), offset(event));
    wheeled = 0;
  };
  canvas.addEventListener("wheel", turn, { passive: false });
}
