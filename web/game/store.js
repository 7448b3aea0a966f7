// What is kept of a player, in the browser's local storage. What cannot be written there waits in memory.

const PREFIX = "combinatory-game:";
const ASIDE = "set-aside";

/** @typedef {{key: string, text: string, time: number}} Aside Something that was moved out of `key`, and when. */

/** Dispatches `change` when saving stops or starts again. */
export class Store extends EventTarget {
  /** Games on one site share its storage, so each has a slot: a name that its keys begin with. */
  slot;
  /** @type {Map<string, string>} What has yet to be written, oldest first. */
  #unwritten = new Map();

  /** @param {string} slot */
  constructor(slot) {
    super();
    this.slot = slot;
  }

  /**
   * The store of every game on this site that has something under `key`.
   * @param {string} key
   */
  static allWith(key) {
    try {
      const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX) && name.endsWith(`:${key}`));
      return names.sort().map((name) => new Store(name.slice(PREFIX.length, -key.length - 1)));
    } catch {
      // Storage is blocked.
      return [];
    }
  }

  /** Whether everything has been written. */
  get isSaving() {
    return this.#unwritten.size === 0;
  }

  /**
   * Reads afresh each time, so that two tabs build on each other's play.
   * @param {string} key
   * @returns {string | null}
   */
  text(key) {
    try {
      return this.#unwritten.get(key) ?? localStorage.getItem(this.#name(key));
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @returns {any} Null if there is nothing, or it is not JSON.
   */
  get(key) {
    try {
      return JSON.parse(this.text(key) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  set(key, value) {
    const wasSaving = this.isSaving;
    this.#unwritten.delete(key);
    this.#unwritten.set(key, JSON.stringify(value));
    try {
      // In order, and no further than a failure: what is set aside must be written before what replaces it.
      for (const [pending, text] of this.#unwritten) {
        localStorage.setItem(this.#name(pending), text);
        this.#unwritten.delete(pending);
      }
    } catch {
      // Storage is full or blocked. The next call tries again.
    }
    if (this.isSaving !== wasSaving) this.dispatchEvent(new Event("change"));
  }

  /**
   * Moves what is under `key` to where nothing writes over it.
   * @param {string} key
   */
  setAside(key) {
    const text = this.text(key);
    if (text === null || text === "null") return;
    this.set(ASIDE, [...this.#allAside().filter((aside) => aside.text !== text), { key, text, time: Date.now() }]);
    this.set(key, null);
  }

  /**
   * What has been set aside from `key`, oldest first.
   * @param {string} key
   */
  aside(key) {
    return this.#allAside().filter((aside) => aside.key === key);
  }

  /** @param {Aside} restored Something that is in use again. */
  removeAside(restored) {
    const others = this.#allAside().filter((aside) => aside.text !== restored.text);
    this.set(ASIDE, others);
  }

  /** @returns {Aside[]} */
  #allAside() {
    const all = this.get(ASIDE);
    return Array.isArray(all) ? all.filter((aside) => typeof aside?.text === "string") : [];
  }

  /** @param {string} key */
  #name(key) {
    return `${PREFIX}${this.slot}:${key}`;
  }
}
