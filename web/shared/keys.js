// What a key press means.

/** @typedef {{dx: number, dy: number, move: "U" | "D" | "L" | "R", compass: string}} Arrow */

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

/** Whether the user put the focus where it is with Tab. A click leaves it on a control that nobody means to use again. */
let isTabbing = false;
addEventListener("keydown", (event) => (isTabbing ||= event.key === "Tab"), true);
addEventListener("pointerdown", () => (isTabbing = false), true);

/**
 * Whether an event is aimed at a field that takes text. A tile is not one, since it has no use for letters.
 * @param {Event} event
 */
export function isInField({ target }) {
  return target instanceof Element && target.matches("textarea, input:not([type=checkbox], [type=radio], .face)");
}

/**
 * Whether what is shown in `view` can be used, rather than hidden or behind a dialog.
 * @param {HTMLElement} view
 */
export function isAtHand(view) {
  const dialog = document.querySelector("dialog[open]");
  return view.isConnected && !view.closest("[hidden]") && (!dialog || dialog.contains(view));
}

/**
 * Whether a key belongs to the control that the user has tabbed to.
 * @param {KeyboardEvent} event
 */
function isForControl({ key, target }) {
  if (!isTabbing || !(target instanceof Element)) return false;
  if (key === " " || key === "Enter") return target.matches("a, button, select, summary, input:not(.face)");
  return target.matches(key in ARROWS ? "select, [type=radio]" : "select");
}

/**
 * The key, with letters in lower case. A letter of another alphabet stands for the Latin one in its place.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  if (/^Key[A-Z]$/.test(code) && /[^ -~]/.test(key)) return code.slice("Key".length).toLowerCase();
  return key.length === 1 ? key.toLowerCase() : key;
}

/**
 * Whether a key is part of one of the browser's or the system's shortcuts. Many layouts need AltGr to type a sign, and
 * Windows reports that as Ctrl and Alt.
 * @param {KeyboardEvent} event
 */
export function hasModifier(event) {
  return event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
}

/**
 * Hands `press` the plain keys that no control has a use for, while `view` is at hand.
 * @param {HTMLElement} view
 * @param {(key: string, event: KeyboardEvent) => (() => unknown) | undefined} press What the key does, if anything.
 * @param {() => void} [takeFocus] Moves the focus to the board or the map. Some browsers let a focused control act on
 *   a key whatever the page says.
 */
export function onShortcut(view, press, takeFocus) {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || hasModifier(event)) return;
    if (!isAtHand(view) || isInField(event) || isForControl(event)) return;
    const action = press(keyOf(event), event);
    if (!action) return;
    event.preventDefault();
    takeFocus?.();
    action();
  });
}
