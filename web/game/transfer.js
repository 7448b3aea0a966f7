// The dialog that exports and imports a save. A sandboxed frame may allow no download and no clipboard, so the save is
// also shown as text, and can be pasted as text.

import { button, download, fill, html, icon } from "../shared/dom.js";
import { showDialog } from "./dialog.js";

/** @import { Words } from "../shared/words.js" */
/** @import { Save } from "./game.js" */

/** No save is larger, even as text. */
const MAX_FILE_BYTES = 32 << 20;

/** A save that can be read, but has nothing for this game. */
export class ForeignSaveError extends Error {}

/**
 * @param {Words} words
 * @param {string} title The game's.
 * @param {Save} save
 * @param {string} standing A sentence on how the save is being kept.
 */
export async function showTransfer(words, title, save, standing) {
  const status = html("p", { class: "status", role: "status" });
  const exported = html("textarea", { readonly: "", rows: 2, dir: "ltr", "aria-label": words.say("export-text") });
  const pasted = html("textarea", { rows: 2, "aria-label": words.say("paste"), placeholder: words.say("paste") });
  const picker = html("input", { type: "file", hidden: "" });
  const earlier = html("div", { class: "earlier" });

  async function refresh() {
    exported.value = (await save.export()).text;
    const choices = save.setAside().map(({ time, restore }) => {
      const date = new Date(time).toLocaleString(document.documentElement.lang);
      return button({}, () => take(restore), words.say("restore", { date }));
    });
    fill(earlier, ...choices);
  }

  /** @param {() => Promise<void>} read */
  async function take(read) {
    fill(status);
    try {
      await read();
      await refresh();
      fill(status, words.say("imported"));
    } catch (error) {
      fill(status, words.say(error instanceof ForeignSaveError ? "import-foreign" : "import-unreadable"));
    }
  }

  async function importFile() {
    const file = picker.files?.[0];
    if (!file) return;
    // The same file can then be chosen again.
    picker.value = "";
    await take(async () => {
      if (file.size > MAX_FILE_BYTES) throw new RangeError("the file is too large");
      await save.import(new Uint8Array(await file.arrayBuffer()));
    });
  }

  async function exportFile() {
    const { file, extension } = await save.export();
    download(`${title}.${extension}`, file);
    // A sandbox blocks the download without an error.
    fill(status, words.say("download-started"));
  }

  async function copy() {
    exported.select();
    try {
      await navigator.clipboard.writeText(exported.value);
      fill(status, words.say("copied"));
    } catch {
      fill(status, words.say("copy-selected"));
    }
  }

  picker.addEventListener("change", importFile);
  const importText = () => take(() => save.import(new TextEncoder().encode(pasted.value)));
  await refresh();
  document.querySelector("dialog.transfer")?.remove();
  showDialog(
    words,
    { name: "transfer", title: words.say("progress") },
    html("p", { class: "soft" }, standing),
    html("h3", {}, words.say("export")),
    exported,
    button({}, exportFile, icon("in"), words.say("export-file")),
    button({}, copy, words.say("copy")),
    html("h3", {}, words.say("import")),
    pasted,
    button({}, () => picker.click(), icon("out"), words.say("import-file")),
    button({}, importText, words.say("import-text")),
    picker,
    earlier,
    status,
  );
}
