// What is kept of a player. Where storage is blocked or full, it is kept in memory until the page closes.

export class Store {
  /** Whether what is kept will be there next time. */
  isLasting = true;
  #prefix;
  /** @type {Map<string, unknown>} */
  #memory = new Map();

  /** @param {string} id Games on one site share its storage, so each has its own keys. */
  constructor(id) {
    this.#prefix = `combinatory-game:${id}:`;
    this.set("opened", true);
  }

  /**
   * Reads afresh each time, so that two tabs build on each other's play.
   * @param {string} key
   * @returns {any}
   */
  get(key) {
    try {
      if (!this.#memory.has(key)) return JSON.parse(localStorage.getItem(this.#prefix + key) ?? "null");
    } catch {
      // There is no storage, or it holds something else.
    }
    return this.#memory.get(key) ?? null;
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  set(key, value) {
    try {
      if (!this.#memory.has(key)) return localStorage.setItem(this.#prefix + key, JSON.stringify(value));
    } catch {
      this.isLasting = false;
    }
    this.#memory.set(key, value);
  }

  /**
   * Plays on without what is stored under `key`, and without writing over it.
   * @param {string} key
   */
  setAside(key) {
    this.#memory.set(key, null);
    this.isLasting = false;
  }
}
