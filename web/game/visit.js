// One stay on a level. It has the engine play the inputs, stores the progress with the time spent, and announces events.

import { isFinished } from "../shared/dashboard.js";

/** @import { Input, LevelSource, View } from "../shared/engine.js" */
/** @import { Game } from "./game.js" */

/** 64 random bits, as the engine takes a seed. */
export const randomId = () => String(crypto.getRandomValues(new BigUint64Array(1))[0]);

export class Visit {
  #game;
  #level;
  /** @type {number | undefined} Since when there is time to count. There is none while the page is hidden. */
  #since;

  /**
   * @param {Game} game
   * @param {LevelSource} level
   */
  constructor(game, level) {
    this.#game = game;
    this.#level = level;
    if (!document.hidden) this.resume();
  }

  /**
   * @param {Input[]} inputs
   * @param {AbortSignal} signal
   * @returns {Promise<View>}
   */
  async play(inputs, signal) {
    const view = await this.#send(inputs, false, signal);
    // The map records any chapter that this has opened.
    if (isFinished(view)) await this.#game.progress.map();
    return view;
  }

  /** Starts the clock, as the level comes on screen. */
  resume() {
    this.#since ??= performance.now();
  }

  /** Stops the clock and stores its time, as the level goes off screen. */
  async pause() {
    if (this.#since !== undefined) await this.#send([], true);
  }

  /**
   * @param {Input[]} inputs
   * @param {boolean} leaving
   * @param {AbortSignal} [signal]
   */
  async #send(inputs, leaving, signal) {
    const { engine, progress } = this.#game;
    const now = performance.now();
    const timing = { player: randomId(), elapsed_ms: Math.round(now - (this.#since ?? now)), leaving };
    if (this.#since !== undefined) this.#since = leaving ? undefined : now;

    const call = inputs.some((input) => input.do === "hint" || input.do === "clue") ? engine.later : engine.now;
    const request = { level: this.#level, inputs, timing };
    const { view, events } = await progress.update((stored) => call("play", { ...request, progress: stored }, signal));
    for (const detail of events) dispatchEvent(new CustomEvent("combinatory", { detail }));
    return view;
  }
}
