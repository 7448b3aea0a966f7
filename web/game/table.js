// The screen on which any level is played: the shared play screen, with a bar above it and the result over it.

import { isFinished } from "../shared/dashboard.js";
import { button, fill, html } from "../shared/dom.js";
import { PlayScreen } from "../shared/play.js";
import { optionsButton, starRow, topBar } from "./parts.js";
import { showResult } from "./result.js";
import { noteScreenChange } from "./taps.js";
import { Visit } from "./visit.js";

/** @import { Input, LevelSource, Progress, View } from "../shared/engine.js" */
/** @import { Host } from "../shared/play.js" */
/** @import { Game } from "./game.js" */
/** @import { Milestone } from "./result.js" */

/**
 * @typedef {object} Sitting One level, and the ways out of it.
 * @property {string} name
 * @property {string} [chapter]
 * @property {(signal: AbortSignal) => Promise<{level: LevelSource, name?: string}>} fetch
 * @property {() => void} back
 * @property {() => void} next
 * @property {string} [onward] What the button to `next` says, if not "Next level".
 * @property {() => void} [skip] Gives the level up.
 * @property {() => Promise<Milestone | undefined>} [milestone] What finishing the level has achieved.
 * @property {(view: View) => {text: string, cue: string}} [coach] Makes it a lesson, of which nothing is kept.
 */

/** Long enough to see the last tiles merge. */
const RESULT_DELAY_MS = 550;
/** Each step of a route sounds the next note of this scale, in semitones. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16];

export class Table {
  element = html("section", { class: "table" });
  #game;
  #screen;
  #name = html("h1");
  #about = html("p");
  #corner = html("div", { class: "corner" });
  #back = () => {};
  #timer = 0;
  /** @type {HTMLDialogElement | undefined} */
  #result;
  /** @type {Visit | undefined} */
  #visit;
  /** @type {Promise<void> | undefined} The last level's time is stored before the next level opens. */
  #leaving;

  /** @param {Game} game */
  constructor(game) {
    const seat = html("div", { class: "seat" });
    const heading = html("hgroup", {}, this.#name, this.#about);
    const bar = topBar(game.words, () => this.#back(), heading, this.#corner, optionsButton(game));
    this.element.append(bar, seat);
    this.#game = game;
    this.#screen = new PlayScreen(seat, game.words);
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#visit?.pause() : this.#visit?.resume(),
    );
    addEventListener("pagehide", () => this.#visit?.pause());
  }

  /**
   * @param {Sitting} sitting
   * @param {Input[]} [opening] What to do before the level is shown.
   */
  begin(sitting, opening = []) {
    const { words } = this.#game;
    const { coach, skip, next } = sitting;
    noteScreenChange();
    this.stop();
    this.#back = sitting.back;
    fill(this.#name, sitting.name);
    fill(this.#about);
    fill(this.#corner, skip && button({ class: "quiet" }, skip, words.say("skip")));
    this.element.dataset.making = words.say("making");

    /** @type {View | undefined} */
    let before;
    /** @type {Host["shown"]} */
    const shown = (view, input) => {
      this.#show(sitting, view);
      if (before && input) this.#sound(before, input, view);
      // A finished level that is opened again shows its result too, since that is where it is shared or replayed from.
      const hasJustFinished = isFinished(view) && !(before && isFinished(before));
      if (hasJustFinished && !coach) this.#celebrate(sitting, view, before !== undefined);
      if (!isFinished(view)) this.#cancelResult();
      before = view;
    };
    this.#screen.begin({
      play: this.#player(sitting, opening),
      next,
      shown,
      coach: coach && ((view) => coach(view).text),
    });
    this.focus();
  }

  focus() {
    this.#screen.focus();
  }

  stop() {
    this.#cancelResult();
    this.#screen.stop();
    this.#leaving = this.#visit?.pause().catch(reportError) ?? this.#leaving;
    this.#visit = undefined;
  }

  /**
   * @param {Sitting} sitting
   * @param {Input[]} opening
   * @returns {Host["play"]}
   */
  #player(sitting, opening) {
    /** @type {Host["play"] | undefined} */
    let play;
    return async (inputs, signal) => {
      if (play) return play(inputs, signal);
      try {
        await this.#leaving;
        const { level, name = sitting.name } = await sitting.fetch(signal);
        signal.throwIfAborted();
        sitting.name = name;
        fill(this.#name, name);
        play = sitting.coach ? this.#lessonPlayer(level) : this.#levelPlayer(level);
        return await play(opening, signal);
      } catch (cause) {
        // The engine's errors are for developers, and in English.
        throw new Error(this.#game.words.say("refusal-cannot-open"), { cause });
      } finally {
        if (!signal.aborted) delete this.element.dataset.making;
      }
    };
  }

  /**
   * @param {LevelSource} level
   * @returns {Host["play"]}
   */
  #levelPlayer(level) {
    const visit = new Visit(this.#game, level);
    this.#visit = visit;
    /** @type {(input: Input) => Input} */
    const explained = (input) => (input.do === "hint" && this.#game.clues ? { do: "clue" } : input);
    return (inputs, signal) => visit.play(inputs.map(explained), signal);
  }

  /**
   * A lesson has no stars to win or to lose.
   * @param {LevelSource} level
   * @returns {Host["play"]}
   */
  #lessonPlayer(level) {
    /** @type {Progress | null} */
    let progress = null;
    return async (inputs, signal) => {
      const played = await this.#game.engine.now("play", { level, inputs, progress }, signal);
      progress = played.progress;
      return { ...played.view, stars: [], hint_price: 0 };
    };
  }

  /**
   * @param {Sitting} sitting
   * @param {View} view
   */
  #show({ coach, skip, chapter }, view) {
    const { words } = this.#game;
    this.element.dataset.cue = coach?.(view).cue ?? "";
    const notes = [view.name ?? chapter, view.band && words.say(view.band)].filter(Boolean);
    fill(this.#about, ...notes.map((note) => html("bdi", {}, note)));
    if (!skip) fill(this.#corner, starRow(words, view.best, view.stars.length));
  }

  /**
   * @param {View} before
   * @param {Input} input
   * @param {View} view
   */
  #sound(before, input, view) {
    const { feedback } = this.#game;
    const moves = view.trail.steps.length;
    const movesBefore = before.trail.steps.length;
    if (view.refusal) feedback.play("refuse");
    else if (isFinished(view) && !isFinished(before)) feedback.play("win");
    else if (moves > movesBefore) feedback.play("step", SCALE[movesBefore % SCALE.length]);
    else if (moves < movesBefore) feedback.play("undo");
    else if (input.do === "hint" && view.advice) feedback.play("hint");
    else if (view.op !== before.op) feedback.play("choose");
  }

  /**
   * @param {Sitting} sitting
   * @param {View} view
   * @param {boolean} isFresh Whether it was finished just now, rather than on an earlier visit.
   */
  #celebrate(sitting, view, isFresh) {
    const { name, next, onward = this.#game.words.say("next") } = sitting;
    const again = () => this.begin(sitting, [{ do: "restart" }]);
    const timer = setTimeout(async () => {
      const milestone = await sitting.milestone?.();
      if (timer !== this.#timer) return;
      if (milestone && isFresh) this.#game.feedback.play("fanfare");
      this.#result = showResult(this.#game, view, { name, onward, next, again, milestone });
    }, RESULT_DELAY_MS);
    this.#timer = timer;
  }

  #cancelResult() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#result?.close();
    this.#result?.remove();
  }
}
