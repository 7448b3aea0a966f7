// Work that the browser would not keep. It stays in memory, and a banner stays up, until a write of it succeeds.

import { byId } from "../../shared/dom.js";

/** @type {Map<object, () => Promise<unknown>>} */
const unkept = new Map();
let writing = 0;

/**
 * @param {object} owner
 * @param {() => Promise<unknown>} write Writes all that the owner has not had kept yet.
 */
export async function keep(owner, write) {
  writing++;
  document.body.dataset.writing = String(writing);
  try {
    await write();
    unkept.delete(owner);
  } catch (error) {
    unkept.set(owner, write);
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    byId("unkept-cause").textContent = isFull
      ? "The browser's storage is full. Delete a level, pack or world that you can spare."
      : "The browser's storage is switched off or broken.";
  }
  byId("unkept").hidden = unkept.size === 0;
  writing--;
  document.body.dataset.writing = String(writing);
}

/** @param {object} owner */
export const isUnkept = (owner) => unkept.has(owner);

export function keepAgain() {
  return Promise.all([...unkept].map(([owner, write]) => keep(owner, write)));
}

addEventListener("beforeunload", (event) => unkept.size && event.preventDefault());
