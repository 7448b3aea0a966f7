// What surrounds the board in play: the value, the rules, the message, the operations and the buttons.
//
// Each part keeps its size whatever it shows, so that nothing moves under a finger.

import { describeClue } from "./clue.js";
import { button, enable, fill, html, icon } from "./dom.js";
import { star, sum } from "./scorecard.js";
import { number, sign } from "./text.js";

/** @import { Child } from "./dom.js" */
/** @import { Op, View } from "./engine.js" */
/** @import { Host } from "./play.js" */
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
  task = html("p", { class: "task" });
  say = html("p", { class: "say", role: "status" });
  /** What a clue draws, for a screen reader. */
  spoken = html("p", { class: "spoken", role: "status" });
  hand;
  actions = html("div", { class: "actions" });
  /** @type {Record<string, HTMLButtonElement>} */
  buttons = {};
  #words;
  #choose;
  #value = html("strong", { class: "value", dir: "ltr" });
  #target = html("strong", { class: "goal", dir: "ltr" });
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
    this.hand = html("div", { class: "hand", dir: "ltr", role: "group", "aria-label": words.say("hand") });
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
    for (const part of [this.#value, this.#target, this.task, this.spoken, this.hand]) fill(part);
    this.tell("");
    for (const control of Object.values(this.buttons)) enable(control, false);
  }

  /**
   * @param {View} view
   * @param {Host} host
   */
  show(view, host) {
    const { value, target } = view;
    showNumber(this.#value, value);
    showNumber(this.#target, target ?? "");
    this.#targetBox.hidden = !target;
    fill(this.hand, ...[...new Set(view.ops)].map((op) => this.#card(op, view)));
    this.hand.style.setProperty("--kinds", String(this.hand.childElementCount));
    const [aim] = view.says.task;
    const rules = this.#words.rules(view).flatMap((rule) => [" ", html("strong", {}, rule)]);
    fill(this.task, html("span", {}, this.#words.text(aim)), ...rules);
    this.#showMessage(view, host);
    this.#showButtons(view, host);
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
   * @param {View} view
   * @param {Host} host
   */
  #showMessage(view, { coach }) {
    const { advice, stars, trail } = view;
    const message = coach && !advice ? coach(view) : this.#words.message(view);
    this.say.classList.toggle("coach", Boolean(coach));
    this.say.classList.toggle("advice", Boolean(advice));
    if (isFinished(view) && !coach) {
      this.tell(message, html("span", { class: "stars" }, ...stars.map(({ earned }) => star(earned))));
    } else if (message) {
      this.tell(message);
    } else {
      // A screen reader has just read the value, so this is only for the eye.
      const lastSum = trail.steps.length > 0 && sum(trail, trail.steps.length - 1);
      this.tell("", html("span", { "aria-hidden": "true" }, lastSum));
    }
    const drawn = describeClue(this.#words, advice?.clue, view.grid);
    if (this.spoken.textContent !== drawn) fill(this.spoken, drawn);
  }

  /**
   * @param {View} view
   * @param {Host} host
   */
  #showButtons(view, host) {
    const { undo, restart, clue, hint, end, next } = this.buttons;
    const isOver = isFinished(view);
    for (const control of [undo, restart]) enable(control, view.trail.steps.length > 0);
    for (const control of [clue, hint]) {
      enable(control, !isOver);
      this.#showPrice(control, view.hint_price);
    }
    const hasMore = !host.hasClues && view.advice?.more && !view.advice.undo;
    hint.querySelector("span")?.replaceChildren(this.#words.say(hasMore ? "more" : "hint"));
    clue.hidden = !host.hasClues;
    enable(end, view.may_end);
    enable(next, isOver);
    end.hidden = Boolean(view.target) || (isOver && Boolean(host.next));
    next.hidden = !host.next || !end.hidden;
  }

  /**
   * @param {HTMLElement} control
   * @param {number} count The stars that it costs.
   */
  #showPrice(control, count) {
    control.querySelector(".price")?.remove();
    control.ariaDescription = count ? this.#words.say("hint-price", { count }) : null;
    if (count)
      control.append(html("small", { class: "price", dir: "ltr", "aria-hidden": "true" }, `−${count}`, icon("star")));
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
    const isRepeated = view.ops.indexOf(op) !== view.ops.lastIndexOf(op);
    const stock = isRepeated && count > 0 && html("small", {}, String(count));
    const card = button(attributes, () => this.#choose(op), sign(op), stock);
    // A second finger can choose while the first is tracing. A browser makes no click of that.
    card.addEventListener("pointerdown", ({ isPrimary }) => isPrimary || this.#choose(op));
    return card;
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
