// Finding and making elements. Strings only ever become text nodes, so nothing that a user typed can become markup.

import { OUTLINES } from "./icons.js";

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | false | null | undefined>} Attributes */

/** Long enough for any browser to have begun a download. */
const DOWNLOAD_MS = 60_000;

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  const wanted = /** @type {new () => T} */ (kind ?? HTMLElement);
  if (found instanceof wanted) return found;
  throw new Error(`the page lacks #${id}`);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {HTMLElement | SVGElement} T
 * @param {T} element
 * @param {Attributes} attributes One that begins with `--` is a custom property of the style.
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces the children. If a control among them had the focus, the one that takes its place gets it.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const controls = () => [...parent.querySelectorAll("button")];
  const active = document.activeElement;
  const focused = active instanceof HTMLButtonElement && parent.contains(active) ? controls().indexOf(active) : -1;
  parent.replaceChildren(...children.flatMap((child) => child || []));
  if (focused >= 0) (controls()[focused] ?? controls().at(-1))?.focus({ preventScroll: true });
}

/**
 * @param {Attributes} attributes
 * @param {(event: MouseEvent) => unknown} press
 * @param {Child[]} children
 */
export function button(attributes, press, ...children) {
  const made = html("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", press);
  return made;
}

/** @param {string} name */
export function icon(name) {
  const attributes = { class: "icon", "data-icon": name, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: OUTLINES[name] }));
}

/**
 * Unlike `disabled`, this lets a button keep the focus when its own press has used it up.
 * @param {Element} control
 * @param {boolean} isEnabled
 */
export function enable(control, isEnabled) {
  control.setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * Checks the radio button with this value.
 * @param {HTMLElement} group
 * @param {string} value
 */
export function choose(group, value) {
  for (const radio of group.querySelectorAll("input")) radio.checked = radio.value === value;
}

/**
 * @param {HTMLElement} group
 * @returns {string | undefined}
 */
export function chosen(group) {
  return [...group.querySelectorAll("input")].find((radio) => radio.checked)?.value;
}

/**
 * Chromium takes a quick swipe for a fling even where `touch-action` forbids scrolling, and then swallows the next tap
 * as the one that stops it.
 * @param {HTMLElement} element
 */
export function preventFlings(element) {
  /** @param {TouchEvent} event */
  const claim = (event) => getComputedStyle(element).touchAction === "none" && event.preventDefault();
  element.addEventListener("touchmove", claim, { passive: false });
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
