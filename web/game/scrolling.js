// Keeps the keys that scroll inside the game. A browser passes any that the game cannot use to the page around its frame.

import { hasModifier, isInField } from "../shared/keys.js";

const LINE_PIXELS = 48;

/** To be called after the game listens for its own keys, which come first. */
export function containScrollKeys() {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.defaultPrevented || hasModifier(event) || isInField(event)) return;
    if (!(target instanceof Element) || (key === " " && target.matches("button"))) return;
    const scroller = scrollerAround(target);
    const page = (scroller?.clientHeight ?? 0) - LINE_PIXELS;
    const all = scroller?.scrollHeight ?? 0;
    /** @type {Record<string, number | undefined>} */
    const distances = {
      ArrowUp: -LINE_PIXELS,
      ArrowDown: LINE_PIXELS,
      ArrowLeft: 0,
      ArrowRight: 0,
      PageUp: -page,
      PageDown: page,
      " ": event.shiftKey ? -page : page,
      Home: -all,
      End: all,
    };
    const distance = distances[key];
    if (distance === undefined) return;
    event.preventDefault();
    scroller?.scrollBy(0, distance);
  });
}

/**
 * The nearest element that has something to scroll, or else the screen's own list.
 * @param {Element} target
 */
function scrollerAround(target) {
  for (let element = target; element.parentElement; element = element.parentElement) {
    if (element.scrollHeight > element.clientHeight && getComputedStyle(element).overflowY === "auto") return element;
  }
  return target.closest("dialog") ?? document.querySelector(".scroller");
}
