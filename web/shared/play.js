// The play screen. It turns keys, taps and swipes into the engine's inputs, and draws the view that comes back.
//
// It holds no rule, and does not know where the engine runs or where progress is kept.

import { Dashboard, isFinished } from "./dashboard.js";
import { button, html } from "./dom.js";
import { Field } from "./field.js";
import { ARROWS, onShortcut } from "./keys.js";
import { Scorecard } from "./scorecard.js";
import { OPS, sentence } from "./text.js";

/** @import { Command } from "./dashboard.js" */
/** @import { Input, Op, View } from "./engine.js" */
/** @import { Decide } from "./strokes.js" */
/** @import { Words } from "./words.js" */

/**
 * @typedef {object} Host What the screen needs for one level.
 * @property {(inputs: Input[], signal: AbortSignal) => Promise<View>} play Has the engine play the inputs, keeps its
 *   progress, and gives its view. It is first called with none, and never while an earlier call is under way.
 * @property {() => unknown} [next] Goes on from a finished level. Without it there is no such button.
 * @property {boolean} [hasClues] Whether to offer clues, which explain, beside the bare hint.
 * @property {(view: View) => string} [coach] What to say in place of the engine's messages, but for its hints.
 * @property {(view: View, input?: Input) => void} [shown] Hears of each view once it is drawn, and what led to it.
 */

/** @typedef {{host: Host, cancel: AbortController, queue: Promise<unknown>, view?: View}} Sitting */

/** @type {Record<string, string | undefined>} Other keys for the operations, which are easier to reach on some layouts. */
const EASY_KEYS = { "=": "+", x: "*", ":": "/" };
/** @type {Record<string, Command | undefined>} */
const COMMAND_KEYS = { u: "undo", Backspace: "undo", r: "restart", c: "clue", h: "hint", e: "end", n: "next" };

export class PlayScreen {
  #element = html("div", { class: "play" });
  #words;
  #field;
  #dashboard;
  #scorecard;
  /** @type {Sitting | undefined} */
  #sitting;
  #waiting = 0;

  /**
   * @param {HTMLElement} container The screen fills it, and lays itself out to suit its shape. It must have a height.
   * @param {Words} words
   */
  constructor(container, words) {
    this.#words = words;
    this.#field = new Field(words, (decide) => this.#send(decide));
    this.#dashboard = new Dashboard(
      words,
      (command) => this.#command(command),
      (op) => this.#send(() => ({ do: "choose", op })),
    );
    this.#scorecard = new Scorecard(words);
    const { score, task, say, spoken, hand, actions } = this.#dashboard;
    score.append(this.#scorecard.opener);
    this.#element.append(score, task, this.#field.element, say, spoken, hand, actions, this.#scorecard.element);
    container.append(html("div", { class: "play-frame" }, this.#element));
    onShortcut(
      container,
      (key, event) => this.#sitting && this.#actionOf(key, event),
      () => this.focus(),
    );
  }

  /**
   * Shows a level, from wherever the engine says that it was left.
   * @param {Host} host
   */
  begin(host) {
    this.stop();
    this.#sitting = { host, cancel: new AbortController(), queue: Promise.resolve() };
    this.#enqueue((sitting) => this.#play(sitting, []));
  }

  /** Clears the screen, and cancels whatever the engine is doing for it. */
  stop() {
    this.#sitting?.cancel.abort();
    this.#sitting = undefined;
    delete this.#element.dataset.status;
    for (const part of [this.#field, this.#dashboard, this.#scorecard]) part.clear();
  }

  focus() {
    this.#field.element.focus({ preventScroll: true });
  }

  /**
   * Inputs wait their turn, so that none is lost or reordered however fast they come.
   * @param {(sitting: Sitting) => unknown} turn
   */
  #enqueue(turn) {
    const sitting = this.#sitting;
    if (!sitting) return;
    this.#element.dataset.waiting = String(++this.#waiting);
    sitting.queue = sitting.queue
      .then(() => sitting === this.#sitting && turn(sitting))
      .catch((error) => sitting === this.#sitting && this.#fail(sitting, error))
      .finally(() => (this.#element.dataset.waiting = String(--this.#waiting)));
  }

  /** @param {Decide} decide */
  #send(decide) {
    this.#enqueue((sitting) => {
      const input = sitting.view && decide(sitting.view);
      return input && this.#play(sitting, [input]);
    });
  }

  /**
   * @param {Sitting} sitting
   * @param {Input[]} inputs
   */
  async #play(sitting, inputs) {
    const { host, cancel } = sitting;
    const [input] = inputs;
    const hint = input?.do === "hint" || input?.do === "clue" ? this.#dashboard.buttons[input.do] : undefined;
    hint?.setAttribute("aria-busy", "true");
    const view = await host.play(inputs, cancel.signal).finally(() => hint?.removeAttribute("aria-busy"));
    if (sitting !== this.#sitting) return;
    sitting.view = view;
    this.#element.dataset.status = view.status;
    this.#dashboard.show(view, host);
    this.#scorecard.show(view);
    this.#field.show(view);
    if (input?.do === "step" && view.refusal) this.#field.bump(input.direction);
    host.shown?.(view, input);
  }

  /**
   * @param {Sitting} sitting
   * @param {unknown} error
   */
  #fail({ host, view }, error) {
    const retry = !view && button({}, () => this.begin(host), this.#words.say("retry"));
    this.#dashboard.tell(sentence(error instanceof Error ? error.message : String(error)), retry);
  }

  /** @param {Command} command */
  #command(command) {
    if (command === "next") this.#enqueue(({ host, view }) => view && isFinished(view) && host.next?.());
    else if (command !== "clue" || this.#sitting?.host.hasClues) this.#send(() => ({ do: command }));
  }

  /**
   * @param {string} key
   * @param {KeyboardEvent} event
   */
  #actionOf(key, { shiftKey, repeat }) {
    if (key === "Escape" && this.#scorecard.isOpen) return () => this.#scorecard.open(false);
    const arrow = ARROWS[key];
    const command = COMMAND_KEYS[key === "Enter" ? "n" : key];
    const op = /** @type {Op | undefined} */ (EASY_KEYS[key] ?? Object.keys(OPS).find((symbol) => symbol[0] === key));
    if (arrow) return () => this.#send(() => ({ do: "step", direction: arrow.move }));
    if (op) return () => this.#send(() => ({ do: "choose", op }));
    if (key === " ") return () => this.#send(() => ({ do: "cycle", back: shiftKey }));
    // A key that is held down must not run through a pack of solved levels.
    return command && (() => (repeat && command === "next") || this.#command(command));
  }
}
