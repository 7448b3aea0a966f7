// The dialog that publishes a game, whether of a pack or of a world.

import { byId } from "../shared/dom.js";
import { askBytes } from "./api.js";
import { onSubmit, openDialog } from "./dialogs.js";
import { download, fileName } from "./files.js";

/** @type {() => object} What the dialog was last opened for. */
let content = () => ({});

/**
 * @param {string} title
 * @param {() => object} what Gives the request, but for its settings.
 */
export function offerPublishing(title, what) {
  content = what;
  byId("game-title", HTMLInputElement).value = title;
  openDialog("publish-dialog");
}

export function preparePublishing() {
  onSubmit("publish-form", async (field, signal) => {
    const [title, author, about] = ["title", "author", "about"].map((name) => field(name).trim() || undefined);
    const settings = { title, author, about, colours: { accent: field("accent") } };
    download(`${fileName(title ?? "", "game")}.zip`, await askBytes("publish", { ...content(), settings }, signal));
  });
}
