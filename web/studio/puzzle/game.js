// A game, as a stored document: the progress through one pack, or on one level that is in none.

import { call } from "../api.js";
import { SharedDocument } from "../documents/shared.js";
import { puzzleOf, shapeOf } from "./sheet.js";

/** @import { Input } from "../../shared/engine.js" */
/** @import { GameHead } from "../documents/heads.js" */
/** @import { Sheet } from "../wire.js" */
/** @import { Pack } from "./pack.js" */

/** @type {Map<string, Game>} One for each id, since it may hold progress that the browser would not keep. */
const games = new Map();

/** @param {string} puzzle */
export const loneGame = (puzzle) => `game of ${puzzle}`;

/** @extends {SharedDocument<GameHead>} */
export class Game extends SharedDocument {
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
    return Game.withId(place?.pack.gameId ?? loneGame(puzzleOf(sheet)));
  }

  /** @returns {any} */
  get #progress() {
    return this.parts.get("progress") ?? null;
  }

  progress() {
    return this.withLatest(() => this.#progress);
  }

  /**
   * How a level stands. Nothing is stored.
   * @param {string} file
   */
  view(file) {
    return this.withLatest(async () => {
      const { view } = await call("play", { level: file, progress: this.#progress, inputs: [] });
      return view;
    });
  }

  /**
   * Has the engine play some inputs, and keeps the result before anything shows it.
   * @param {{sheet: Sheet, file: string, place: {pack: Pack, index: number} | undefined}} level
   * @param {Input[]} inputs
   * @param {AbortSignal} [signal]
   */
  play({ sheet, file, place }, inputs, signal) {
    return this.withLatest(async () => {
      const { progress, view } = await call("play", { level: file, progress: this.#progress, inputs }, signal);
      // Merely looking at a level moves the place in its pack, but begins no game outside one.
      if (!inputs.length && !place) return view;
      /** @type {Omit<GameHead, "id" | "changed">} */
      const about = {
        kind: "game",
        name: place?.pack.name ?? (sheet.name || "Untitled level"),
        shape: shapeOf(sheet),
        from: place ? { pack: place.pack.id, index: place.index } : null,
        standing: { finished: ["won", "ended"].includes(view.status), best: view.best, stars: view.stars.length },
      };
      await this.write(about, { progress, sheet });
      return view;
    }, signal);
  }
}
