// Telling the user what happened, and what went wrong.

import { button, byId, html, icon } from "../shared/dom.js";
import { sentence } from "../shared/text.js";
import { Refusal } from "./api.js";

const NOTE_MS = 4000;

/**
 * A passing remark. One that offers an action stays until it is dismissed or outdated.
 * @param {string} text
 * @param {{label: string, run: () => Promise<unknown>}} [action]
 */
export function note(text, action) {
  const offer = action && button({}, () => attempt(null, action.run), action.label);
  const shown = html("p", { class: "notice", role: "status" }, icon("tick"), html("span", {}, text), offer);
  post(shown, Boolean(action));
  if (!action) setTimeout(() => shown.remove(), NOTE_MS);
}

/**
 * What was assumed in reading something. It stays until it is dismissed or outdated.
 * @param {string[]} warnings
 */
export function warn(warnings) {
  if (!warnings.length) return;
  const lines = html("ul", {}, ...warnings.map((warning) => html("li", {}, sentence(warning))));
  post(html("div", { class: "notice warning", role: "alert" }, icon("warn"), lines), true);
}

/**
 * Shows an error until it is dismissed or outdated.
 * @param {unknown} error
 */
export function report(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  // The banner says so already.
  if (error instanceof Refusal && error.status === 0 && !document.querySelector("dialog[open]")) return;
  clearNotices();
  const text = html("span", {}, sentence(error instanceof Error ? error.message : String(error)));
  post(html("p", { class: "notice error", role: "alert" }, icon("warn"), text), true);
}

/**
 * Shows a notice in the topmost dialog, or else over the page.
 * @param {HTMLElement} notice
 * @param {boolean} isLasting
 */
function post(notice, isLasting) {
  const dialog = [...document.querySelectorAll("dialog[open] > :first-child")].at(-1);
  notice.classList.toggle("lasting", isLasting);
  notice.classList.toggle("toast", !dialog);
  if (isLasting) notice.append(button({ class: "quiet", "aria-label": "Dismiss" }, clearNotices, icon("cross")));
  for (const passing of document.querySelectorAll(".notice:not(.lasting, #busy)")) if (!isLasting) passing.remove();
  if (dialog) dialog.lastElementChild?.before(notice);
  else byId("toasts").append(notice);
}

/** Whatever the user does next outdates what was said of the last thing. */
export function clearNotices() {
  for (const shown of document.querySelectorAll(".notice.lasting")) shown.remove();
}

/**
 * Runs what a control asked for. The control shows that it is busy, and cannot ask again until that is over.
 * @param {Element | null} control
 * @param {() => Promise<unknown>} job
 */
export async function attempt(control, job) {
  if (control?.hasAttribute("aria-busy")) return;
  clearNotices();
  control?.setAttribute("aria-busy", "true");
  await job().catch(report);
  control?.removeAttribute("aria-busy");
}

/**
 * @param {string} id
 * @param {() => Promise<unknown>} job
 */
export function onPress(id, job) {
  byId(id).addEventListener("click", () => attempt(byId(id), job));
}
