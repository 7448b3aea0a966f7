// The link to a world that the server holds. The browser keeps a copy, to bring it back if the server forgets it.

import { Refusal, ask, askBytes } from "../api.js";
import { byId } from "../../shared/dom.js";
import { report } from "../notices.js";
import { recall, recallLarge, remember, rememberLarge } from "../storage.js";

/** @import { Frame } from "../wire.js" */

/** The world that a new user sees. */
const FIRST = { seed: "7", adaptive: true };
/** How far the browser's copy may lag behind. */
const COPY_MS = 1000;
const GONE = 410;

export class Session {
  #id = recall("world", "");
  #isCopyDue = false;

  /** @param {{seed: string, adaptive: boolean}} origin */
  async begin(origin) {
    this.#adopt(await ask("world/new", origin));
  }

  /** @param {Blob} save */
  async load(save) {
    this.#adopt(await ask("world/load", save));
  }

  save() {
    return this.#ask("world/save", {});
  }

  /**
   * Plays a turn, and fetches a picture of the result.
   * @param {{moves: string, player: {persona: string, actions: number} | null}} turn
   * @param {object} view
   */
  async frame(turn, view) {
    const bytes = new Uint8ClampedArray(await this.#ask("world/frame", { turn, view }));
    if (turn.moves || turn.player) this.#copySoon();
    const end = bytes.indexOf("\n".charCodeAt(0));
    /** @type {Frame} */
    const frame = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
    return { frame, pixels: new ImageData(bytes.slice(end + 1), frame.picture.width * frame.picture.scale) };
  }

  /**
   * @param {string} route
   * @param {object} question
   */
  async #ask(route, question) {
    try {
      if (this.#id) return await askBytes(route, { id: this.#id, ...question });
    } catch (error) {
      if (!(error instanceof Refusal && error.status === GONE)) throw error;
    }
    /** @type {ArrayBuffer | undefined} */
    const copy = await recallLarge("world");
    await (copy ? this.load(new Blob([copy])) : this.begin(FIRST));
    return askBytes(route, { id: this.#id, ...question });
  }

  /** @param {{id: string}} ticket */
  #adopt({ id }) {
    remember("world", (this.#id = id));
    this.#copySoon();
  }

  #copySoon() {
    if (this.#isCopyDue) return;
    this.#isCopyDue = true;
    byId("world").dataset.copy = "due";
    setTimeout(() => this.#copy().catch(report), COPY_MS);
  }

  async #copy() {
    this.#isCopyDue = false;
    await rememberLarge("world", await this.save());
    if (!this.#isCopyDue) byId("world").dataset.copy = "kept";
  }
}
