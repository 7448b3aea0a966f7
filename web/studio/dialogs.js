// What all dialogs have in common.

import { button, byId, chosen, icon } from "../shared/dom.js";
import { attempt, clearNotices } from "./notices.js";

/** @typedef {(name: string) => string} Field Gives the value of a form's field, or empty text. */

export function prepareDialogs() {
  fillTemplates(document);
  addEventListener("click", ignoreSecondClick, true);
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

/** @param {ParentNode} parent */
function fillTemplates(parent) {
  for (const slot of parent.querySelectorAll("[data-template]")) {
    slot.append(byId(slot.getAttribute("data-template") ?? "", HTMLTemplateElement).content.cloneNode(true));
    fillTemplates(slot);
  }
}

/**
 * A double click on a command means it once. By its second click, a list may have put another row under the pointer.
 * Buttons that are meant to be pressed again and again are marked `data-repeats`.
 * @param {MouseEvent} event
 */
function ignoreSecondClick(event) {
  const pressed = event.target instanceof Element ? event.target.closest(":is(dialog, .commands) button") : null;
  if (event.detail < 2 || !pressed || pressed.closest("[data-repeats]")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {string} id */
export function openDialog(id) {
  clearNotices();
  const dialog = byId(id, HTMLDialogElement);
  if (dialog.open) return;
  closeDialogs();
  dialog.showModal();
}

/** @param {string} id A dialog that comes after the open one in the page, and leaves it open underneath. */
export function openDialogOver(id) {
  clearNotices();
  byId(id, HTMLDialogElement).showModal();
}

/**
 * Shows and sends only the form's fieldsets whose `data-choice` lists the radio button that is checked.
 * @param {HTMLElement} group
 * @returns What brings them up to date after a script has changed the choice.
 */
export function showChosenFields(group) {
  const show = () => {
    for (const part of group.closest("form")?.querySelectorAll("fieldset") ?? []) {
      part.disabled = !part.dataset.choice?.split(" ").includes(chosen(group) ?? "");
      part.hidden = part.disabled;
    }
  };
  group.addEventListener("change", show);
  show();
  return show;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Runs a job when a dialog's form is sent. Success closes the dialog, and closing it sooner cancels the job.
 * @param {string} id
 * @param {(field: Field, signal: AbortSignal) => Promise<unknown>} job
 */
export function onSubmit(id, job) {
  const form = byId(id, HTMLFormElement);
  const dialog = form.closest("dialog");
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(form.querySelector(".primary"), async () => {
      const fields = new FormData(form);
      const cancel = new AbortController();
      dialog?.addEventListener("close", () => cancel.abort(), { once: true });
      await job((name) => String(fields.get(name) ?? ""), cancel.signal);
      // By now it may have been closed, and opened for something else.
      if (!cancel.signal.aborted) dialog?.close();
    });
  });
}
