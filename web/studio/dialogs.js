// What all dialogs have in common.

import { button, byId, icon } from "../shared/dom.js";
import { attempt, clearNotices } from "./notices.js";

export function prepareDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.append(button({ class: "quiet close", "aria-label": "Close" }, () => dialog.close(), icon("cross")));
    // Its content covers all of it, so only a press on the backdrop lands on the dialog itself.
    dialog.addEventListener("pointerdown", (event) => event.target === dialog && dialog.close());
    dialog.addEventListener("input", clearNotices);
  }
  for (const opener of document.querySelectorAll("[data-opens]")) {
    opener.addEventListener("click", () => openDialog(opener.getAttribute("data-opens") ?? ""));
  }
}

/** @param {string} id */
export function openDialog(id) {
  clearNotices();
  const dialog = byId(id, HTMLDialogElement);
  if (dialog.open) return;
  closeDialogs();
  dialog.showModal();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Runs a job when a dialog's form is sent. Success closes the dialog, and closing it sooner cancels the job.
 * @param {string} id
 * @param {(field: (name: string) => string, signal: AbortSignal) => Promise<unknown>} job
 */
export function onSubmit(id, job) {
  const form = byId(id, HTMLFormElement);
  const dialog = form.closest("dialog");
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(form.querySelector(".primary"), async () => {
      const [fields, cancel] = [new FormData(form), new AbortController()];
      dialog?.addEventListener("close", () => cancel.abort(), { once: true });
      await job((name) => String(fields.get(name) ?? ""), cancel.signal);
      // By now it may have been closed, and opened for something else.
      if (!cancel.signal.aborted) dialog?.close();
    });
  });
}
