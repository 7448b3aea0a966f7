// Drops the second half of a double tap whose first half changed the screen, since it would land on a control that the
// player has not seen. A browser's own click count does not help: it restarts for a slow double tap.

/** From the end of one tap to the start of the next. A slow double tap takes about 600 ms. */
const DOUBLE_TAP_MS = 700;
/** A finger that taps twice lands this near. */
const DOUBLE_TAP_PIXELS = 32;

let lastTap = { x: 0, y: 0, time: -Infinity };
let hasScreenChanged = false;
let isDropping = false;

/** To be called when a screen replaces another. Dialogs are noticed without it. */
export function noteScreenChange() {
  hasScreenChanged = true;
}

export function guardAgainstDoubleTaps() {
  addEventListener("pointerdown", begin, true);
  for (const type of ["pointerdown", "pointerup", "mousedown", "click"]) addEventListener(type, filter, true);
  // A key can click a button too.
  addEventListener("keydown", () => (isDropping = false), true);
}

/** @param {PointerEvent} event */
function begin({ clientX, clientY, timeStamp, target }) {
  const isNear = Math.hypot(clientX - lastTap.x, clientY - lastTap.y) <= DOUBLE_TAP_PIXELS;
  const isSoon = timeStamp - lastTap.time <= DOUBLE_TAP_MS;
  const isInDialog = document.querySelector("dialog[open]") !== null;
  // Players do mean to go back twice, and to select text with a double tap.
  const isRepeatable = target instanceof Element && target.closest(".back, textarea") !== null;
  isDropping = isNear && isSoon && (hasScreenChanged || isInDialog) && !isRepeatable;
  if (!isDropping) hasScreenChanged = isInDialog;
}

/** @param {Event} event */
function filter(event) {
  if (isDropping && event.isTrusted) {
    event.stopImmediatePropagation();
    event.preventDefault();
    if (event.type === "click") isDropping = false;
  } else if (event.type === "pointerup" && event instanceof PointerEvent) {
    lastTap = { x: event.clientX, y: event.clientY, time: event.timeStamp };
  }
}
