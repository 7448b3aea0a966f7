// Levels, packs and cells that come in by a file, a drop, a paste or the Import dialog.

import { byId } from "../../shared/dom.js";
import { isAtHand, isInField } from "../../shared/keys.js";
import { Refusal, ask } from "../api.js";
import { closeDialogs, onSubmit } from "../dialogs.js";
import { chooseFile, onDrop, withinLimit } from "../files.js";
import { attempt, onPress, warn } from "../notices.js";
import { readCells } from "./clipboard.js";
import { DECIMAL_MARK } from "./editor.js";
import { Pack } from "./pack.js";
import { written } from "./sheet.js";

/** @import { Limits, Place, Sheet } from "../wire.js" */
/** @import { Arranger } from "./arranger.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Library } from "./library.js" */

/**
 * @param {Desk} desk
 * @param {Limits} limits
 * @param {Library} library
 * @param {Editor} editor
 * @param {Arranger} arranger
 */
export function prepareImport(desk, limits, library, editor, arranger) {
  const { history } = desk;

  /**
   * @param {Place} corner
   * @param {string[][]} cells
   */
  function land(corner, cells) {
    if (Math.max(corner.row + cells.length, corner.col + cells[0].length) > limits.side) {
      throw new Error(`those cells would take the board past its limit of ${limits.side} a side`);
    }
    history.edit(written(history.sheet, corner, cells));
    editor.focus();
  }

  /**
   * A bare grid keeps the bag, rules and target. In play it begins a new level, which leaves the game as it is.
   * @param {Sheet} sheet
   */
  function replaceBoard({ name, grid, start }) {
    if (desk.isPlaying) desk.create({ ...history.sheet, name, grid, start, source: null }, false);
    else history.edit({ name: history.sheet.name || name, grid, start });
  }

  /**
   * @param {Blob | undefined} file
   * @param {Place} [corner] Where a bare grid goes. Without one, it replaces the board.
   */
  async function take(file, corner) {
    if (!file) return;
    const opened = await ask("open", withinLimit(file, limits.file_bytes));
    const text = await file.slice(0, 1024).text();
    closeDialogs();
    if (opened.kind === "pack") {
      const pack = await Pack.receive(opened);
      desk.takePack(pack);
      await library.browse(pack);
    } else if (opened.kind === "level") {
      // A code is what one sends to a player, and a file what a designer keeps.
      await desk.receive(opened.sheet, desk.isPlaying || !isFile(text));
    } else if (corner) {
      land(corner, opened.sheet.grid);
    } else {
      replaceBoard(opened.sheet);
    }
    warn(opened.warnings.map(({ line, message }) => (line ? `line ${line}: ${message}` : message)));
  }

  /** @param {File[]} files Levels and packs, or else the files of players of the pack at hand. */
  async function takeDropped(files) {
    if (arranger.isOpen) return arranger.addPlayers(files);
    try {
      for (const file of files) await take(file);
    } catch (error) {
      if (!(error instanceof Refusal && (await arranger.openWithPlayers(files)))) throw error;
    }
  }

  /** @param {DataTransfer} clipboard */
  async function paste(clipboard) {
    const text = clipboard.getData("text/plain");
    const html = clipboard.getData("text/html");
    const corner = desk.isPlaying ? undefined : editor.selected;
    const isCells = corner && !isFile(text) && text.length + html.length <= limits.file_bytes;
    const block = isCells && (text || /<td\b/i.test(html)) && readCells(text, html, DECIMAL_MARK);
    if (!block) return text.trim() && take(new Blob([text]), corner);
    land(corner, block.cells);
    return warn(block.warnings);
  }

  onSubmit("import-form", async (field) => {
    await take(new Blob([field("text")]));
    byId("import-form", HTMLFormElement).reset();
  });
  for (const id of ["import-file", "pack-file"]) onPress(id, async () => take(await chooseFile()));
  onDrop(byId("puzzle"), takeDropped);
  addEventListener("paste", (event) => {
    const { clipboardData } = event;
    if (!clipboardData || isInField(event) || !isAtHand(byId("puzzle"))) return;
    event.preventDefault();
    attempt(null, () => paste(clipboardData));
  });
}

/** @param {string} text */
const isFile = (text) => /^[\s\0\ufffd]*\{/.test(text);
