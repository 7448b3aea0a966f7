// The dialog that publishes a game, whether of a pack or of a world.

import { byId, download } from "../shared/dom.js";
import { askBytes } from "./api.js";
import { onSubmit, openDialog } from "./dialogs.js";
import { MAX_FILES_BYTES, fileName, toBase64 } from "./files.js";

/**
 * What the dialog was given, by the names of its inputs.
 * @typedef {{fields: Record<string, string>, files: Record<string, File[]>}} Choices
 */
/** @typedef {{pack: unknown} | {world: {seed: string}}} Subject */

const FIELDS = ["title", "author", "about", "accent", "language", "connect"];
/** The settings that name one file. */
const FILE_SETTINGS = ["icon", "logo", "css", "font", "script"];

/** @type {((choices: Choices) => Subject | Promise<Subject>) | undefined} What the dialog was last opened for. */
let subjectOf;

const form = () => byId("publish-form", HTMLFormElement);
const fileInputs = () => [...form().querySelectorAll("input")].filter((input) => input.type === "file");

/**
 * @param {"pack" | "world"} kind
 * @param {string} title
 * @param {NonNullable<typeof subjectOf>} subject
 * @param {Partial<Choices>} [earlier] Those of the last edition. Its title outlasts a rename of the pack, since
 *   players' browsers know a game by it.
 */
export function offerPublishing(kind, title, subject, { fields = {}, files = {} } = {}) {
  subjectOf = subject;
  form().reset();
  for (const [name, value] of Object.entries({ ...fields, title: fields.title || title })) {
    const input = form().elements.namedItem(name);
    if (input instanceof HTMLInputElement || input instanceof HTMLSelectElement) input.value = value;
  }
  for (const input of fileInputs()) {
    const transfer = new DataTransfer();
    for (const file of files[input.name] ?? []) transfer.items.add(file);
    input.files = transfer.files;
  }
  byId("publish-files", HTMLDetailsElement).open = Object.values(files).some((chosen) => chosen.length > 0);
  byId("publish-world").hidden = kind !== "world";
  openDialog("publish-dialog");
}

export function preparePublishing() {
  byId("publish-clear").addEventListener("click", () => {
    for (const input of fileInputs()) input.value = "";
  });
  onSubmit("publish-form", async (field, signal) => {
    const fields = Object.fromEntries(FIELDS.map((name) => [name, field(name).trim()]));
    const files = await readFiles();
    const subject = await subjectOf?.({ fields, files });
    const request = { ...subject, settings: await settingsOf({ fields, files }), files: await encodeFiles(files) };
    if (subject && "world" in subject) {
      const names = (/** @type {string} */ input) => files[input].map((file) => file.name);
      Object.assign(subject.world, {
        themes: names("themes"),
        no_built_in: Boolean(field("no_built_in")),
        structures: names("structures"),
        profile: names("profile")[0],
      });
    }
    download(`${fileName(fields.title, "game")}.zip`, await askBytes("publish", request, signal));
  });
}

/** Copies of the chosen files, which can be kept for the next edition whatever becomes of those on the disk. */
async function readFiles() {
  /** @type {Choices["files"]} */
  const files = {};
  let bytes = 0;
  for (const input of fileInputs()) {
    files[input.name] = [];
    for (const file of input.files ?? []) {
      bytes += file.size;
      if (bytes > MAX_FILES_BYTES) {
        throw new Error(`${file.name} takes the files past the studio's limit of ${MAX_FILES_BYTES >> 20} MiB`);
      }
      files[input.name].push(new File([await file.arrayBuffer()], file.name));
    }
  }
  return files;
}

/** @param {Choices} choices */
async function settingsOf({ fields, files }) {
  return {
    title: fields.title || undefined,
    author: fields.author || undefined,
    about: fields.about || undefined,
    language: (await files.catalogue[0]?.text()) ?? (fields.language || undefined),
    colours: { accent: fields.accent },
    connect: fields.connect.split(/[\s,]+/).filter(Boolean),
    sounds: Object.fromEntries(files.sounds.map(({ name }) => [name.replace(/\.\w+$/, ""), name])),
    ...Object.fromEntries(FILE_SETTINGS.map((key) => [key, files[key][0]?.name])),
  };
}

/** @param {Choices["files"]} files */
async function encodeFiles(files) {
  /** @type {Map<string, string>} */
  const encoded = new Map();
  for (const file of Object.values(files).flat()) {
    const base64 = await toBase64(file);
    if ((encoded.get(file.name) ?? base64) !== base64) throw new Error(`two files are called ${file.name}; rename one`);
    encoded.set(file.name, base64);
  }
  return Object.fromEntries(encoded);
}
