// A level or a world that this tab has open. Packs and games, which every tab may change, are in `shared.js`.
//
// A tab writes only to a document whose lock it holds, and reads it only after it has the lock. If another tab holds
// it, this tab's first change goes to a copy. So no tab ever overwrites what another did.

import { note } from "../notices.js";
import { erase, read, write } from "./database.js";
import { isUnkept, keep } from "./unkept.js";

/** @import { Parts } from "./database.js" */
/** @import { Head } from "./heads.js" */

/** How long a page that has been reloaded waits for its former self to let go. */
const HANDOVER_MS = 2000;
/** The ids that this tab held last, by kind. */
const HELD = "combinatory-held:";

/** @template {Head} H */
export class Stored {
  /** Its id is empty for as long as it has never been written. */
  head;
  /** Whether its changes stay in memory, because they are saved somewhere else. */
  isTemporary = false;
  #isClosed = false;
  #parts;
  /** @type {Set<string>} The parts that the database lacks. */
  #unwritten = new Set();
  /** @type {(() => void) | undefined} Lets go of the lock, if this tab has it. */
  #unlock;

  /**
   * A document that is stored when it is first changed.
   * @param {Omit<H, "id" | "changed">} about
   * @param {Parts} parts
   */
  constructor(about, parts = new Map()) {
    this.head = /** @type {H} */ ({ id: "", changed: 0, ...about });
    this.#parts = parts;
  }

  /**
   * @template {Head["kind"]} Kind
   * @param {Kind} kind
   * @param {string} id
   */
  static async open(kind, id) {
    const unlock = await lock(id, wasHeld(kind) === id);
    const found = await read(id).catch(() => undefined);
    if (found?.head.kind !== kind) {
      unlock?.();
      return undefined;
    }
    /** @type {Stored<Extract<Head, {kind: Kind}>>} */
    const stored = new Stored(/** @type {any} */ (found.head), found.parts);
    if (unlock) stored.#hold(unlock);
    return stored;
  }

  /** Whether a change would go to this very document, rather than to a new one. */
  get isHeld() {
    return Boolean(this.#unlock);
  }

  get parts() {
    return new Map(this.#parts);
  }

  /**
   * @param {string} name
   * @returns {any}
   */
  part(name) {
    return this.#parts.get(name);
  }

  /**
   * It never fails: what the browser will not keep stays in memory, and the user is told.
   * @param {Partial<H>} about
   * @param {Record<string, unknown>} [parts] One that is `undefined` is removed.
   */
  change(about, parts = {}) {
    this.claim();
    this.head = { ...this.head, ...about, changed: Date.now() };
    for (const [name, value] of Object.entries(parts)) {
      this.#parts.set(name, value);
      this.#unwritten.add(name);
    }
    return keep(this, () => this.#write());
  }

  /** Gives it an id of its own, unless it has one. */
  claim() {
    if (this.#unlock || this.isTemporary) return;
    if (this.head.id) note(`This ${this.head.kind} was open in another tab, so your changes go to a copy.`);
    this.head = { ...this.head, id: crypto.randomUUID() };
    this.#unwritten = new Set(this.#parts.keys());
    const locking = lock(this.head.id, false);
    this.#hold(() => void locking.then((unlock) => unlock?.()));
  }

  /** What has not been kept is still to be written, so it stays locked. */
  close() {
    this.#isClosed = true;
    if (!isUnkept(this)) this.#unlock?.();
  }

  /** Erases it from the browser. It stays open, and is stored afresh if it is changed again. */
  async erase() {
    const { id } = this.head;
    this.#unlock?.();
    this.#unlock = undefined;
    this.head = { ...this.head, id: "" };
    await erase(id);
  }

  /**
   * Takes back the id that it had before it was erased, unless it has been changed or closed since.
   * @param {string} id
   */
  async restore(id) {
    const unlock = await lock(id, true);
    if (!unlock) return;
    if (this.head.id || this.#isClosed) {
      unlock();
      return;
    }
    this.head = { ...this.head, id };
    this.#hold(unlock);
  }

  async #write() {
    // A part counts as written only when the write has ended, so that a later write makes up for one that failed.
    const changes = new Map([...this.#unwritten].map((name) => [name, this.#parts.get(name)]));
    if (this.head.id) await write(this.head, changes);
    for (const [name, value] of changes) if (this.#parts.get(name) === value) this.#unwritten.delete(name);
  }

  /** @param {() => void} unlock */
  #hold(unlock) {
    this.#unlock = unlock;
    try {
      sessionStorage.setItem(HELD + this.head.kind, this.head.id);
    } catch {
      // At worst a reload then works on a copy.
    }
  }
}

/** @param {string} kind */
function wasHeld(kind) {
  try {
    return sessionStorage.getItem(HELD + kind);
  } catch {
    return null;
  }
}

/**
 * @param {string} id
 * @param {boolean} isWorthWaiting
 * @returns {Promise<(() => void) | undefined>} What lets go of it, or nothing if another tab has it.
 */
export function lock(id, isWorthWaiting) {
  const options = isWorthWaiting ? { signal: AbortSignal.timeout(HANDOVER_MS) } : { ifAvailable: true };
  return new Promise((resolve) => {
    /** @param {Lock | null} granted */
    const hold = (granted) => (granted ? new Promise((unlock) => resolve(() => unlock(null))) : resolve(undefined));
    navigator.locks.request(id, options, hold).catch(() => resolve(undefined));
  });
}
