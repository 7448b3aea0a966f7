// A game, as a stored document: the progress through one pack, or on one level that is in none.
//
// Every tab that plays it adds to the same document. Each turn reads it afresh under a lock, so none undoes another's.

import { call } from "../api.js";
import { read, write } from "../documents/database.js";
import { isUnkept, keep } from "../documents/unkept.js";
import { puzzleOf, shapeOf } from "./sheet.js";

/** @import { Input } from "../../shared/engine.js" */
/** @import { GameHead } from "../documents/heads.js" */
/** @import { Sheet } from "../wire.js" */
/** @import { Pack } from "./pack.js" */

/** @type {Map<string, Game>} One for each id, since it may hold progress that the browser would not keep. */
const games = new Map();

/** @param {string} puzzle */
export const loneGame = (puzzle) => `game of ${puzzle}`;

export class Game {
  #id;
  /** @type {any} */
  #progress = null;

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
  }

  /** @param {string} id */
  static withId(id) {
    const game = games.get(id) ?? new Game(id);
    games.set(id, game);
    return game;
  }

  /**
   * @param {Sheet} sheet
   * @param {{pack: Pack} | undefined} place
   */
  static of(sheet, place) {
    return Game.withId(place?.pack.document.head.game ?? loneGame(puzzleOf(sheet)));
  }

  async progress() {
    if (!isUnkept(this)) this.#progress = (await read(this.#id).catch(() => undefined))?.parts.get("progress") ?? null;
    return this.#progress;
  }

  /**
   * Has the engine play some inputs, and keeps the result before anything shows it.
   * @param {{sheet: Sheet, file: string, place: {pack: Pack, index: number} | undefined}} level
   * @param {Input[]} inputs
   * @param {AbortSignal} [signal]
   */
  play({ sheet, file, place }, inputs, signal) {
    return navigator.locks.request(this.#id, { signal }, async () => {
      const { progress, view } = await call("play", { level: file, progress: await this.progress(), inputs }, signal);
      // Merely looking at a level moves the place in its pack, but begins no game outside one.
      if (!inputs.length && !place) return view;
      /** @type {GameHead} */
      const head = {
        id: this.#id,
        kind: "game",
        name: place?.pack.name ?? (sheet.name || "Untitled level"),
        changed: Date.now(),
        shape: shapeOf(sheet),
        from: place ? { pack: place.pack.id, index: place.index } : null,
        standing: { finished: ["won", "ended"].includes(view.status), best: view.best, stars: view.stars.length },
      };
      this.#progress = progress;
      await keep(this, () => write(head, new Map(Object.entries({ progress, sheet }))));
      return view;
    });
  }
}
