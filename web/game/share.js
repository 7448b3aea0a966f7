// Sharing a result, in both games.

import { button, fill, html, icon } from "../shared/dom.js";

/** @import { Words } from "../shared/words.js" */

/**
 * A button that shares some lines, and the game's address after them.
 * @param {Words} words
 * @param {{url?: string | null}} edition
 * @param {string[]} lines
 * @param {HTMLElement} note Where to tell the player what became of the text.
 */
export function shareButton(words, { url }, lines, note) {
  // In a frame, the page's own address is not one that its players know.
  const isOwnPage = top === self && location.protocol.startsWith("http");
  const address = url ?? (isOwnPage && location.origin + location.pathname);
  const text = [...lines, address].filter(Boolean).join("\n");
  return button({ class: "share" }, () => share(words, text, note), icon("out"), words.say("share"));
}

/**
 * By a phone's own sheet, or else the clipboard. A frame may be allowed neither, and then the text is shown.
 * @param {Words} words
 * @param {string} text
 * @param {HTMLElement} note
 */
async function share(words, text, note) {
  try {
    if (matchMedia("(pointer: coarse)").matches) return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    fill(note, icon("tick"), words.say("copied"));
  } catch {
    const box = html("textarea", { readonly: "", rows: 3, "aria-label": words.say("copy-this") }, text);
    fill(note, box);
    box.select();
  }
}
