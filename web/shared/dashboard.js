// What surrounds the board in play: the value, the message, the operations and the buttons.
//
// Each part keeps its size whatever it shows, so that nothing moves under a finger.

import { button, enable, fill, html, icon } from "./dom.js";
import { star } from "./scorecard.js";
import { number, sign } from "./text.js";

/** @import { Child } from "./dom.js" */
/** @import { Op, View } from "./engine.js" */
/** @import { Words } from "./words.js" */

/** @typedef {"undo" | "restart" | "clue" | "hint" | "end" | "next"} Command */

/** @type {Record<Command, [icon: string, key: string]>} */
const BUTTONS = {
  undo: ["undo", "U"],
  restart: ["restart", "R"],
  clue: ["ask", "C"],
  hint: ["bulb", "H"],
  end: ["flag", "E"],
  next: ["right", "N"],
};

/** @param {View} view */
export const isFinished = ({ status }) => status === "won" || status === "ended";

export class Dashboard {
  score = html("div", { class: "score" });
  say = html("p", { class: "say", role: "status" });
  hand;
  actions = html("div", { class: "actions" });
  /** @type {Record<string, HTMLButtonElement>} */
  buttons = {};
  #words;
  #choose;
  #value = html("strong", { class: "value" });
  #target = html("strong", { class: "goal" });
  #targetBox;
  #said = "";

  /**
   * @param {Words} words
   * @param {(command: Command) => void} command
   * @param {(op: Op) => void} choose
   */
  constructor(words, command, choose) {
    this.#words = words;
    this.#choose = choose;
    this.hand = html("div", { class: "hand", role: "group", "aria-label": words.say("hand") });
    this.#targetBox = html("p", {}, html("span", {}, words.say("target")), " ", this.#target);
    const valueBox = html("p", { role: "status" }, html("span", {}, words.say("value")), " ", this.#value);
    this.score.append(valueBox, this.#targetBox);
    for (const name of /** @type {Command[]} */ (Object.keys(BUTTONS))) {
      const [symbol, key] = BUTTONS[name];
      const label = words.say(name);
      const attributes = { class: name === "next" ? "next primary" : name, title: `${label} (${key})` };
      // A double click means one press, though the first may have put another level or button under it.
      const press = (/** @type {MouseEvent} */ { detail }) => (detail > 1 && name !== "undo") || command(name);
      this.buttons[name] = button(
        { ...attributes, "aria-keyshortcuts": key },
        press,
        icon(symbol),
        html("span", {}, label),
      );
      this.actions.append(this.buttons[name]);
    }
    this.buttons.clue.hidden = this.buttons.end.hidden = true;
    this.clear();
  }

  clear() {
    for (const part of [this.#value, this.#target, this.hand]) fill(part);
    this.tell("");
    for (const control of Object.values(this.buttons)) enable(control, false);
  }

  /**
   * @param {View} view
   * @param {{hasNext: boolean, hasClues: boolean}} offers
   */
  show(view, { hasNext, hasClues }) {
    const { value, target, trail, stars } = view;
    showNumber(this.#value, value);
    showNumber(this.#target, target ?? "");
    this.#targetBox.hidden = !target;
    fill(this.hand, ...[...new Set(view.ops)].map((op) => this.#card(op, view)));
    this.hand.style.setProperty("--kinds", String(this.hand.childElementCount));

    const isOver = isFinished(view);
    const shining = isOver && html("span", { class: "stars" }, ...stars.map(({ earned }) => star(earned)));
    // Until the first move the task is all that there is to say.
    this.tell(this.#words.message(view) || (trail.steps.length ? "" : this.#words.task(view)), shining);

    const { undo, restart, clue, hint, end, next } = this.buttons;
    for (const control of [undo, restart]) enable(control, trail.steps.length > 0);
    for (const control of [clue, hint]) enable(control, !isOver);
    clue.hidden = !hasClues;
    enable(end, view.may_end);
    enable(next, isOver);
    end.hidden = Boolean(target) || (isOver && hasNext);
    next.hidden = !hasNext || !end.hidden;
  }

  /**
   * @param {string} text
   * @param {Child} [ornament]
   */
  tell(text, ornament) {
    // Writing it again would have it read out again.
    if (text !== this.#said || ornament) fill(this.say, ornament, html("span", {}, text));
    this.#said = text;
  }

  /**
   * @param {Op} op
   * @param {View} view
   */
  #card(op, view) {
    const count = view.bag.filter((held) => held === op).length;
    const left = this.#words.say("left", { count });
    const flags = { "aria-pressed": String(op === view.op && !isFinished(view)), "aria-disabled": String(!count) };
    const attributes = { "aria-label": `${this.#words.op(op)}, ${left}`, ...flags };
    return button(attributes, () => this.#choose(op), sign(op), html("small", {}, left));
  }
}

/**
 * @param {HTMLElement} element
 * @param {string} value
 */
function showNumber(element, value) {
  if (element.textContent !== number(value)) element.textContent = number(value);
  element.style.setProperty("--length", String(Math.max(1, value.length)));
}
