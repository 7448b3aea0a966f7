// Files come and go through the browser. The server never sees a path.

import { html } from "../shared/dom.js";
import { attempt } from "./notices.js";

/** Long enough for any browser to have begun the download. */
const LINK_MS = 60_000;

/** @returns {Promise<File | undefined>} */
export function chooseFile() {
  const input = html("input", { type: "file" });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0]);
    input.click();
  });
}

/**
 * @param {HTMLElement} area
 * @param {(file: File) => Promise<unknown>} take
 */
export function onDrop(area, take) {
  area.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  area.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    attempt(null, () => take(file));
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

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_MS);
}
