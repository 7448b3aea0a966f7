// The dialogs of both games. On a phone each is a sheet that rises from the bottom.

import { button, html, icon } from "../shared/dom.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Words } from "../shared/words.js" */

/**
 * Opens a modal dialog, which is removed when it closes.
 * @param {Words} words
 * @param {{name: string, title: string, above?: Child}} heading `name` is its class. `above` stands over its title.
 * @param {Child[]} children
 */
export function showDialog(words, { name, title, above }, ...children) {
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    { class: `sheet ${name}`, "aria-label": title },
    button({ class: "quiet close", "aria-label": words.say("close") }, () => dialog.close(), icon("cross")),
    above,
    html("h2", { dir: "auto" }, title),
    ...children,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
