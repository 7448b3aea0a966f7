// A level on its way out, as a share code or a file, and a pack as a file, worksheets or a finished game.

import { byId, download } from "../../shared/dom.js";
import { call } from "../api.js";
import { closeDialogs, onSubmit, openDialog, openDialogOver } from "../dialogs.js";
import { MAX_FILES_BYTES, fileName, toBase64 } from "../files.js";
import { note, onPress, warn } from "../notices.js";
import { offerPublishing } from "../publish.js";

/** @import { Desk } from "./desk.js" */
/** @import { Pack } from "./pack.js" */

/** Where paper is Letter, rather than A4. */
const LETTER = ["US", "CA", "MX", "PH"];

/** @param {Desk} desk */
export function prepareExport(desk) {
  prepareLevel(desk);
  preparePack(desk);
}

/** @param {Desk} desk */
function preparePack(desk) {
  /** The pack at hand, with every edit of every tab. */
  async function latest() {
    await desk.pack?.refresh();
    const { pack } = desk;
    if (!pack) throw new Error("that pack has been deleted");
    return pack;
  }

  onPress("pack-download", async () => {
    const pack = await latest();
    download(`${fileName(pack.name, "pack")}.json`, pack.file);
    warnOfUnsaved(pack);
  });
  onPress("pack-print", async () => openDialogOver("print-dialog"));
  onSubmit("print-form", async (field, signal) => {
    const pack = await latest();
    const paper = LETTER.includes(new Intl.Locale(navigator.language).region ?? "") ? "letter" : "a4";
    const language = (await printFile("catalogue")?.text()) ?? (field("language") || undefined);
    const font = printFile("font");
    const fonts = font ? [await toBase64(font)] : [];
    const { pdf } = await call("print", { pack: pack.file, paper, language, fonts }, signal);
    download(`${fileName(pack.name, "pack")}.pdf`, pdf);
    warnOfUnsaved(pack);
  });
  for (const id of ["pack-publish", "shelf-publish"]) {
    onPress(id, async () => {
      const pack = await latest();
      const request = async (/** @type {import("../publish.js").Choices} */ choices) => {
        await pack.rememberPublishing(choices);
        return { pack: pack.file };
      };
      offerPublishing("pack", pack.outline().name, request, pack.lastPublishing());
      warnOfUnsaved(pack);
    });
  }
}

/** @param {string} name A file input of the Print dialog. */
function printFile(name) {
  const input = byId("print-form", HTMLFormElement).elements.namedItem(name);
  const file = input instanceof HTMLInputElement ? input.files?.[0] : undefined;
  if (file && file.size > MAX_FILES_BYTES) {
    throw new Error(`${file.name} is past the studio's limit of ${MAX_FILES_BYTES >> 20} MiB; use the command "print"`);
  }
  return file;
}

/** @param {Pack} pack */
function warnOfUnsaved(pack) {
  const indices = pack.unsaved.map(({ source, index }) => pack.indexOf(source, index)).filter((index) => index >= 0);
  warn(indices.map((index) => `level ${index + 1} has an unfinished edit, so it goes out as it was before that`));
}

/** @param {Desk} desk */
function prepareLevel(desk) {
  const code = byId("share-code", HTMLInputElement);
  const file = byId("share-file", HTMLTextAreaElement);
  code.addEventListener("focus", () => code.select());
  onPress("share", async () => {
    ({ code: code.value, file: file.value } = await call("export", desk.history.sheet));
    // The file may hold the solution, and the routes to its stars.
    const isSecret = desk.isPlaying || desk.isSecret;
    byId("share-details", HTMLDetailsElement).open = !isSecret;
    byId("share-spoiler").hidden = !isSecret;
    openDialog("share-dialog");
  });
  onPress("copy", async () => {
    await navigator.clipboard.writeText(code.value);
    closeDialogs();
    note("The share code is on the clipboard.");
  });
  onPress("download", async () => download(`${fileName(desk.history.sheet.name, "level")}.json`, file.value));
}
