// A level on its way out, as a share code or a file.

import { byId } from "../../shared/dom.js";
import { ask } from "../api.js";
import { closeDialogs, openDialog } from "../dialogs.js";
import { download, fileName } from "../files.js";
import { note, onPress } from "../notices.js";

/** @import { Desk } from "./desk.js" */

/** @param {Desk} desk */
export function prepareExport(desk) {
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
