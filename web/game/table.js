// The screen on which any level is played: the shared play screen, with a bar above it and the result over it.

import { isFinished } from "../shared/dashboard.js";
import { button, fill, html } from "../shared/dom.js";
import { PlayScreen } from "../shared/play.js";
import { starRow, topBar } from "./parts.js";
import { resultSheet } from "./result.js";
import { noteScreenChange } from "./taps.js";

/** @import { Input, LevelSource, Progress, View } from "../shared/engine.js" */
/** @import { Game } from "./game.js" */

/**
 * @typedef {object} Sitting One level, and the ways out of it.
 * @property {string} name
 * @property {(signal: AbortSignal) => Promise<{level: LevelSource, name?: string}>} fetch
 * @property {() => void} back
 * @property {() => void} next
 * @property {string} [onward] What the button to `next` says, if not "Next level".
 * @property {() => void} [skip] Gives the level up.
 * @property {(view: View) => {text: string, cue: string}} [coach] Makes it a lesson, of which nothing is kept.
 */

/** Long enough to see the last tiles merge. */
const RESULT_DELAY_MS = 550;

export class Table {
  element = html("section", { class: "table" });
  #game;
  #screen;
  #name = html("h1");
  #about = html("p");
  #corner = html("div", { class: "corner" });
  #coach = html("p", { class: "coach", role: "status" });
  #back = () => {};
  #timer = 0;

  /** @param {Game} game */
  constructor(game) {
    const seat = html("div", { class: "seat" });
    const bar = topBar(game.words, () => this.#back(), html("hgroup", {}, this.#name, this.#about), this.#corner);
    this.element.append(bar, this.#coach, seat);
    this.#game = game;
    this.#screen = new PlayScreen(seat, game.words);
  }

  /**
   * @param {Sitting} sitting
   * @param {Input[]} [opening] What to do before the level is shown.
   */
  begin(sitting, opening = []) {
    const { words } = this.#game;
    noteScreenChange();
    this.stop();
    this.#back = sitting.back;
    fill(this.#name, sitting.name);
    fill(this.#about);
    fill(this.#corner, sitting.skip && button({ class: "quiet" }, sitting.skip, words.say("skip")));
    this.#coach.hidden = !sitting.coach;
    this.element.dataset.making = words.say("making");
    let wasFinished = true;
    const shown = (/** @type {View} */ view) => {
      this.#show(sitting, view);
      if (!isFinished(view)) clearTimeout(this.#timer);
      // A finished level that is opened again shows its result too, since that is where it is shared or replayed from.
      else if (!sitting.coach && (!wasFinished || "making" in this.element.dataset)) this.#celebrate(sitting, view);
      wasFinished = isFinished(view);
      delete this.element.dataset.making;
    };
    this.#screen.begin({ play: this.#player(sitting, opening), next: sitting.next, shown });
    this.#screen.focus();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#screen.stop();
    this.element.querySelector("dialog")?.remove();
  }

  /**
   * @param {Sitting} sitting
   * @param {Input[]} opening
   */
  #player(sitting, opening) {
    const { engine, progress, clues } = this.#game;
    /** @type {LevelSource | undefined} */
    let level;
    /** @type {Progress | null} */
    let lesson = null;
    return async (/** @type {Input[]} */ inputs, /** @type {AbortSignal} */ signal) => {
      if (!level) {
        const found = await sitting.fetch(signal).catch((error) => {
          if (!signal.aborted) delete this.element.dataset.making;
          throw error;
        });
        level = found.level;
        inputs = opening;
        sitting.name = found.name ?? sitting.name;
        fill(this.#name, sitting.name);
      }
      const isHint = inputs.some((input) => input.do === "hint");
      if (isHint && clues && !sitting.coach) inputs = [{ do: "clue" }];
      const call = isHint ? engine.later : engine.now;
      const request = { level, inputs };
      if (sitting.coach) {
        const played = await call("play", { ...request, progress: lesson }, signal);
        lesson = played.progress;
        // The coach does the talking in a lesson, and there are no stars to win.
        return { ...played.view, stars: [], task: "", message: played.view.advice?.text ?? "" };
      }
      const { view } = await progress.update((stored) => call("play", { ...request, progress: stored }, signal));
      // The map records any chapter that this has opened.
      if (isFinished(view)) await progress.map();
      return view;
    };
  }

  /**
   * @param {Sitting} sitting
   * @param {View} view
   */
  #show({ coach, skip }, view) {
    const { words } = this.#game;
    const { text = "", cue = "" } = coach?.(view) ?? {};
    if (this.#coach.textContent !== text) fill(this.#coach, text);
    this.element.dataset.cue = cue;
    const hint = view.advice?.more && !view.advice.undo ? "more" : "hint";
    this.element.querySelector(".actions .hint > span")?.replaceChildren(words.say(hint));
    fill(this.#about, [view.name, view.band && words.say(view.band)].filter(Boolean).join(" · "));
    if (!skip) fill(this.#corner, starRow(words, view.best, view.stars.length));
  }

  /**
   * @param {Sitting} sitting
   * @param {View} view
   */
  #celebrate(sitting, view) {
    const again = () => this.begin(sitting, [{ do: "restart" }]);
    const onward = sitting.onward ?? this.#game.words.say("next");
    const sheet = resultSheet(this.#game, view, { name: sitting.name, onward, next: sitting.next, again });
    this.#timer = setTimeout(() => this.element.appendChild(sheet).showModal(), RESULT_DELAY_MS);
  }
}
