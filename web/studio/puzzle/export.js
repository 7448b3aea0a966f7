// A level on its way out, as a share code or a file, and a pack as a file, worksheets or a finished game.

import { byId } from "../../shared/dom.js";
import { ask, call } from "../api.js";
import { closeDialogs, openDialog } from "../dialogs.js";
import { download, fileName } from "../files.js";
import { note, onPress } from "../notices.js";
import { offerPublishing } from "../publish.js";

/** @import { Desk } from "./desk.js" */
/** @import { Pack } from "./pack.js" */

/** Where paper is Letter, rather than A4. */
const LETTER = ["US", "CA", "MX", "PH"];

/** @param {Desk} desk */
export function prepareExport(desk) {
  prepareLevel(desk);
  preparePack(() => /** @type {Pack} */ (desk.pack));
}

/** @param {() => Pack} pack */
function preparePack(pack) {
  const named = (/** @type {string} */ extension) => `${fileName(pack().name, "pack")}.${extension}`;
  onPress("pack-download", async () => download(named("json"), pack().file));
  onPress("pack-print", async () => {
    const paper = LETTER.includes(new Intl.Locale(navigator.language).region ?? "") ? "letter" : "a4";
    download(named("pdf"), (await call("print", { pack: pack().file, paper })).pdf);
  });
  for (const id of ["pack-publish", "shelf-publish"]) {
    byId(id).addEventListener("click", () => offerPublishing(pack().name, () => ({ pack: pack().file })));
  }
}

/** @param {Desk} desk */
function prepareLevel(desk) {
  const [code, file] = [byId("share-code", HTMLInputElement), byId("share-file", HTMLTextAreaElement)];
  code.addEventListener("focus", () => code.select());
  onPress("share", async () => {
    ({ code: code.value, file: file.value } = await ask("export", desk.history.sheet));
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
