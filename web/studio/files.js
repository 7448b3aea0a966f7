// Files come and go through the browser. The server never sees a path.

import { html } from "../shared/dom.js";
import { attempt } from "./notices.js";

/** In base 64, and with a pack, this fits in one request. */
export const MAX_FILES_BYTES = 10 << 20;

/** @returns {Promise<File | undefined>} */
export async function chooseFile() {
  const [file] = await chooseFiles(false);
  return file;
}

/** @returns {Promise<File[]>} */
export function chooseFiles(allowsMany = true) {
  const input = html("input", { type: "file", multiple: allowsMany && "" });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

/**
 * Takes the files dropped anywhere on the page while a view is shown. The browser would leave the page to show them.
 * @param {HTMLElement} view
 * @param {(files: File[]) => Promise<unknown>} take
 */
export function onDrop(view, take) {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length || view.hidden) return;
    event.preventDefault();
    attempt(null, () => take(files));
  });
}

/**
 * The server would hang up on a file past its limit, which a browser reports as a failure of the network.
 * @param {Blob} file
 * @param {number} limit
 */
export function withinLimit(file, limit) {
  if (file.size > limit) throw new Error(`the file is past the studio's limit of ${limit >> 20} MiB`);
  return file;
}

/** @param {Blob} file */
export async function toBase64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * A name that any system takes for a file.
 * @param {string} title
 * @param {string} fallback
 */
export function fileName(title, fallback) {
  return (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [fallback]).join("-").slice(0, 60);
}
