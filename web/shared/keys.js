// What a key press means.

/** @typedef {{dx: number, dy: number, move: string, compass: string}} Arrow */

/** @type {Record<string, Arrow | undefined>} */
export const ARROWS = {
  ArrowUp: { dx: 0, dy: -1, move: "U", compass: "N" },
  ArrowDown: { dx: 0, dy: 1, move: "D", compass: "S" },
  ArrowLeft: { dx: -1, dy: 0, move: "L", compass: "W" },
  ArrowRight: { dx: 1, dy: 0, move: "R", compass: "E" },
};

/**
 * The arrow that points most nearly along an offset.
 * @param {number} dx
 * @param {number} dy
 */
export function arrowAlong(dx, dy) {
  const key = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "Right" : "Left") : dy > 0 ? "Down" : "Up";
  return /** @type {Arrow} */ (ARROWS[`Arrow${key}`]);
}

/**
 * Whether an event is aimed at a field that takes text. A tile is not one, since it has no use for letters.
 * @param {Event} event
 */
export function isInField({ target }) {
  const fields = "textarea, select, input:not([type=checkbox], [type=radio], .face)";
  return target instanceof Element && target.matches(fields);
}

/**
 * Whether what is shown in `view` can be used, rather than hidden or behind a dialog.
 * @param {HTMLElement} view
 */
export function isAtHand(view) {
  return !view.closest("[hidden]") && !document.querySelector("dialog[open]");
}

/**
 * Hands `press` the plain keys that no control has a use for, while `view` is at hand.
 * @param {HTMLElement} view
 * @param {(key: string, event: KeyboardEvent) => (() => unknown) | undefined} press What the key does, if anything.
 */
export function onShortcut(view, press) {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!isAtHand(view) || isInField(event)) return;
    const owner = key === " " ? "button, input" : key in ARROWS ? "[type=radio]" : null;
    if (owner && target instanceof Element && target.matches(owner)) return;
    const action = press(key.length === 1 ? key.toLowerCase() : key, event);
    if (action) event.preventDefault();
    action?.();
  });
}
