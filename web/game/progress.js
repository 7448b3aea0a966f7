// A player's progress through a pack, between the store and the engine.

import { localDate } from "../shared/text.js";
import { ForeignSaveError } from "./transfer.js";

/** @import { Progress } from "../shared/engine.js" */
/** @import { Edition, Game, Save } from "./game.js" */
/** @import { Store } from "./store.js" */

const KEY = "progress";

/** @implements {Save} */
export class StoredProgress extends EventTarget {
  /** @type {"progress"} */
  key = KEY;
  #edition;
  #engine;
  #store;
  /** @type {string | null} The stored text that the engine last wrote or read. */
  #checked = null;

  /**
   * @param {Edition} edition
   * @param {Game["engine"]} engine
   * @param {Store} store
   */
  constructor(edition, engine, store) {
    super();
    this.#edition = edition;
    this.#engine = engine;
    this.#store = store;
  }

  /**
   * Gives the progress to a request, and stores the progress in its answer.
   * @template {{progress: Progress}} Answer
   * @param {(progress: Progress | null) => Promise<Answer>} request
   */
  async update(request) {
    const progress = await this.#read();
    const before = this.#checked;
    const answer = await request(progress);
    // Another tab may have played during a search.
    const meanwhile = this.#store.text(KEY) === before ? null : await this.#read();
    this.#write(meanwhile ? await this.#merge(answer.progress, JSON.stringify(meanwhile)) : answer.progress);
    return answer;
  }

  map() {
    return this.update((progress) => this.#engine.now("map", { pack: this.#edition.pack, progress }));
  }

  async calendar() {
    return this.#engine.now("calendar", { today: localDate(), progress: await this.#read() });
  }

  /** Takes back whatever was set aside and can be read. An older edition sets aside a newer one's progress. */
  async recover() {
    for (const aside of this.#store.aside(KEY)) {
      if (!(await this.#isReadable(aside.text))) continue;
      this.#write(await this.#merge(await this.#read(), aside.text));
      this.#store.removeAside(aside);
    }
  }

  /** @param {any} progress */
  async fits(progress) {
    if (!(await this.#isReadable(JSON.stringify(progress)))) return false;
    const { cards } = await this.#engine.now("map", { pack: this.#edition.pack, progress });
    return cards.some((card) => card.finished || card.started);
  }

  /** @param {unknown} other */
  async add(other) {
    await this.update(async (progress) => ({ progress: await this.#merge(progress, JSON.stringify(other)) }));
    this.dispatchEvent(new Event("replace"));
  }

  async export() {
    const { progress } = await this.map();
    const text = JSON.stringify({ game: this.#edition.id, ...progress });
    return { text, file: new Blob([text, "\n"], { type: "application/json" }), extension: "json" };
  }

  /** @param {Uint8Array} bytes */
  async import(bytes) {
    const text = new TextDecoder().decode(bytes);
    const other = await this.#merge(null, text);
    const isNamedAlike = JSON.parse(text).game === this.#edition.id;
    if (!isNamedAlike && !(await this.fits(other))) throw new ForeignSaveError();
    await this.add(other);
  }

  /** Progress is merged, so an import never displaces any. */
  setAside() {
    return [];
  }

  /** @returns {Promise<Progress | null>} Null for a new player, or after setting aside what cannot be read. */
  async #read() {
    const text = this.#store.text(KEY);
    if (text !== this.#checked && text !== null && text !== "null" && !(await this.#isReadable(text))) {
      this.#store.setAside(KEY);
      this.dispatchEvent(new Event("damage"));
    }
    this.#checked = this.#store.text(KEY);
    return this.#store.get(KEY);
  }

  /** @param {Progress} progress */
  #write(progress) {
    this.#store.set(KEY, progress);
    this.#checked = this.#store.text(KEY);
  }

  /** @param {string} text */
  async #isReadable(text) {
    try {
      await this.#merge(null, text);
      return true;
    } catch {
      return false;
    }
  }

  /**
   * @param {Progress | null} progress
   * @param {string} other
   */
  #merge(progress, other) {
    return this.#engine.now("merge_progress", { progress, other });
  }
}
