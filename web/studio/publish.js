// The dialog that publishes a game, whether of a pack or of a world.

import { byId, download } from "../shared/dom.js";
import { askBytes } from "./api.js";
import { onSubmit, openDialog } from "./dialogs.js";
import { fileName } from "./files.js";

/** @typedef {(fields: Record<string, string>) => object | Promise<object>} Content Gives the request, but for its settings. */

const FIELDS = ["title", "author", "about", "accent"];

/** @type {Content} What the dialog was last opened for. */
let content = () => ({});

/**
 * @param {string} title
 * @param {Content} what
 * @param {Record<string, string>} [earlier] The last edition's fields. Its title outlasts a rename of the pack,
 *   since players' browsers know a game by it.
 */
export function offerPublishing(title, what, earlier = {}) {
  content = what;
  const form = byId("publish-form", HTMLFormElement);
  form.reset();
  for (const [name, value] of Object.entries({ ...earlier, title: earlier.title || title })) {
    const input = form.elements.namedItem(name);
    if (input instanceof HTMLInputElement) input.value = value;
  }
  openDialog("publish-dialog");
}

export function preparePublishing() {
  onSubmit("publish-form", async (field, signal) => {
    const fields = Object.fromEntries(FIELDS.map((name) => [name, field(name).trim()]));
    const { title, author, about, accent } = fields;
    const settings = {
      title: title || undefined,
      author: author || undefined,
      about: about || undefined,
      colours: { accent },
    };
    const zip = await askBytes("publish", { ...(await content(fields)), settings }, signal);
    download(`${fileName(title, "game")}.zip`, zip);
  });
}
