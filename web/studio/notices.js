// Telling the user what happened, and what went wrong.

import { Refusal } from "./api.js";
import { button, byId, html, icon } from "../shared/dom.js";
import { sentence } from "../shared/text.js";

const NOTE_MS = 4000;

/**
 * A passing remark.
 * @param {string} text
 */
export function note(text) {
  const toast = html("p", { class: "toast" }, icon("tick"), html("span", {}, text));
  byId("toasts").replaceChildren(toast);
  setTimeout(() => toast.remove(), NOTE_MS);
}

/**
 * Shows an error until it is dismissed: in the open dialog, or else over the page.
 * @param {unknown} error
 */
export function report(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  const dialog = document.querySelector("dialog[open] > :first-child");
  // The banner says so already.
  if (error instanceof Refusal && error.status === 0 && !dialog) return;
  clearErrors();
  const text = html("span", {}, sentence(error instanceof Error ? error.message : String(error)));
  const shown = html("p", { class: dialog ? "error" : "error toast", role: "alert" }, icon("warn"), text);
  if (dialog) dialog.lastElementChild?.before(shown);
  else {
    shown.append(button({ class: "quiet", "aria-label": "Dismiss" }, clearErrors, icon("cross")));
    byId("toasts").replaceChildren(shown);
  }
}

export function clearErrors() {
  for (const shown of document.querySelectorAll(".error")) shown.remove();
}

/**
 * Runs what a control asked for. The control shows that it is busy, and cannot ask again until that is over.
 * @param {Element | null} control
 * @param {() => Promise<unknown>} job
 */
export async function attempt(control, job) {
  if (control?.hasAttribute("aria-busy")) return;
  clearErrors();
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
