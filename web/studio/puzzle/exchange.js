// Where levels come from, and where they go: the generator, files, codes and the clipboard.

import { ask } from "../api.js";
import { closeDialogs, onSubmit, openDialog } from "../dialogs.js";
import { byId } from "../../shared/dom.js";
import { chooseFile, download, onDrop, withinLimit } from "../files.js";
import { isAtHand, isInField } from "../../shared/keys.js";
import { attempt, note, onPress } from "../notices.js";
import { randomSeed } from "../../shared/text.js";
import { blank, written } from "./sheet.js";

/** @import { Limits, Place } from "../wire.js" */
/** @import { Editor } from "./editor.js" */
/** @import { History } from "./history.js" */
/** @import { Library } from "./library.js" */

/**
 * @param {History} history
 * @param {Limits} limits
 */
export function prepareGenerator(history, limits) {
  const size = byId("generate-size", HTMLInputElement);
  [size.min, size.max] = limits.generated_sides.map(String);
  onPress("new", async () => history.edit(blank()));
  onSubmit("generate-form", async (field, signal) => {
    const order = {
      seed: field("seed").trim() || randomSeed(),
      band: field("band"),
      size: field("size") ? Number(field("size")) : null,
      unique: Boolean(field("unique")),
    };
    history.edit(await ask("generate", order, signal));
  });
}

/**
 * @param {History} history
 * @param {Limits} limits
 * @param {Library} library
 * @param {Editor} editor
 */
export function prepareImport(history, limits, library, editor) {
  /**
   * @param {Blob | undefined} file
   * @param {Place} [corner] Where a bare grid goes. Without one, it replaces the board.
   */
  async function take(file, corner) {
    if (!file) return;
    const opened = await ask("open", withinLimit(file, limits.file_bytes));
    if (opened.kind === "pack") return library.take(opened);
    const { name, grid, start } = opened.sheet;
    if (opened.kind === "level") history.edit(opened.sheet);
    else if (!corner) history.edit({ name, grid, start, source: null });
    else if (Math.max(corner.row + grid.length, corner.col + grid[0].length) > limits.side) {
      throw new Error(`those cells would take the board past its limit of ${limits.side} a side`);
    } else history.edit(written(history.sheet, corner, grid));
    closeDialogs();
  }

  onSubmit("import-form", async (field) => {
    await take(new Blob([field("text")]));
    byId("import-form", HTMLFormElement).reset();
  });
  for (const id of ["import-file", "pack-file"]) onPress(id, async () => take(await chooseFile()));
  for (const id of ["puzzle", "import-dialog", "levels-dialog"]) onDrop(byId(id), take);
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isOneTile = editor.focused && /^[-+−.\d]+$/.test(text.trim());
    if (!text.trim() || isOneTile || isInField(event) || !isAtHand(byId("puzzle"))) return;
    event.preventDefault();
    attempt(null, () => take(new Blob([text]), editor.focused));
  });
}

/** @param {History} history */
export function prepareExport(history) {
  const [code, file] = [byId("share-code", HTMLInputElement), byId("share-file", HTMLTextAreaElement)];
  code.addEventListener("focus", () => code.select());
  onPress("share", async () => {
    ({ code: code.value, file: file.value } = await ask("export", history.sheet));
    openDialog("share-dialog");
  });
  onPress("copy", async () => {
    await navigator.clipboard.writeText(code.value);
    closeDialogs();
    note("The share code is on the clipboard.");
  });
  onPress("download", async () => {
    const words = history.sheet.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["level"];
    download(`${words.join("-").slice(0, 60)}.json`, file.value);
  });
}
