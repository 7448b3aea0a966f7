// A document that every tab may change: a pack or a game.
//
// Each change reads the document afresh under a lock, so none undoes another's. Levels and worlds, which one tab
// holds at a time, are in `stored.js`.

import { read, write } from "./database.js";
import { isUnkept, keep } from "./unkept.js";

/** @import { Parts } from "./database.js" */
/** @import { Head } from "./heads.js" */

/** @template {Head} H */
export class SharedDocument {
  id;
  /** @type {H | undefined} Nothing if it has been deleted, or was never written. */
  head;
  /** @type {Parts} */
  parts = new Map();

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  /**
   * Runs a job on the document as it is stored. Jobs run one at a time in all tabs, in the order of asking.
   * @template T
   * @param {() => T | Promise<T>} job
   * @param {AbortSignal} [signal]
   * @returns {Promise<T>}
   */
  withLatest(job, signal) {
    return navigator.locks.request(`change ${this.id}`, { signal }, async () => {
      // What the browser would not keep is newer than what it has.
      if (!isUnkept(this)) await this.#read();
      return job();
    });
  }

  async #read() {
    try {
      const found = await read(this.id);
      this.head = /** @type {H | undefined} */ (found?.head);
      this.parts = found?.parts ?? new Map();
    } catch {
      // It goes on as it was last read. Taken for empty, it would be written over.
    }
  }

  /**
   * It never fails: what the browser will not keep stays in memory, and the user is told.
   * @param {Omit<H, "id" | "changed">} about
   * @param {Record<string, unknown>} changes The parts that are new or different.
   */
  async write(about, changes) {
    const head = /** @type {H} */ ({ ...about, id: this.id, changed: Date.now() });
    const changed = new Map(Object.entries(changes));
    this.head = head;
    this.parts = new Map([...this.parts, ...changed]);
    await keep(this, () => write(head, isUnkept(this) ? this.parts : changed));
  }
}
