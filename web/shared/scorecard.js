// The stars, the arithmetic so far and the rules. Where there is no room beside the board, it opens over it.

import { button, fill, html, icon } from "./dom.js";
import { capital, number, sign } from "./text.js";

/** @import { Trail, View } from "./engine.js" */
/** @import { Words } from "./words.js" */

/**
 * @param {boolean} isEarned
 * @param {string} [label]
 */
export function star(isEarned, label) {
  return html(
    "span",
    { class: isEarned ? "star earned" : "star", role: label && "img", "aria-label": label },
    icon("star"),
  );
}

/**
 * The arithmetic of one move.
 * @param {Trail} trail
 * @param {number} index
 */
export function sum({ first, steps }, index) {
  const { op, tile, value } = steps[index];
  const before = steps[index - 1]?.value ?? first;
  const question = `${number(before)} ${sign(op)} ${number(tile)} = `;
  return html("span", { class: "sum", dir: "ltr" }, question, html("strong", {}, number(value)));
}

export class Scorecard {
  element = html("aside", { class: "scorecard" });
  /** Shows the stars at a glance, and opens the card. */
  opener;
  #words;
  #hints = html("span", { class: "hints" });
  #stars = html("ul", { class: "goals" });
  #moves = html("ol", { class: "moves" });

  /** @param {Words} words */
  constructor(words) {
    this.#words = words;
    const toggle = () => this.open(!this.isOpen);
    this.opener = button({ class: "quiet opener", "aria-label": words.say("details") }, toggle);
    this.element.append(
      button({ class: "quiet opener close", "aria-label": words.say("close") }, toggle, icon("cross")),
      html("div", {}, html("h2", {}, words.say("stars"), " ", this.#hints), this.#stars),
      html("div", {}, html("h2", {}, words.say("moves")), this.#moves),
      html(
        "div",
        {},
        html("h2", {}, words.say("how")),
        html("p", {}, words.say("rule")),
        html("p", { class: "help" }, words.say("controls")),
      ),
    );
    this.clear();
  }

  clear() {
    for (const part of [this.#hints, this.#stars, this.#moves]) fill(part);
    fill(this.opener, icon("list"));
    this.open(false);
  }

  /** @param {View} view */
  show(view) {
    const words = this.#words;
    const { stars, hints, trail } = view;
    const goals = stars.map((goal) =>
      html("li", {}, star(goal.earned, words.say(goal.earned ? "earned" : "not-earned")), capital(words.goal(goal))),
    );
    fill(this.#stars, ...goals, !goals.length && html("li", { class: "help" }, words.say("no-stars")));
    this.#hints.textContent = hints ? words.say("hints-taken", { count: hints }) : "";

    const sums = trail.steps.map((_, index) => html("li", {}, sum(trail, index)));
    fill(this.#moves, ...sums, !sums.length && html("li", { class: "help" }, words.say("no-moves")));
  }

  get isOpen() {
    return this.element.hasAttribute("data-open");
  }

  /** @param {boolean} isOpen */
  open(isOpen) {
    this.element.toggleAttribute("data-open", isOpen);
    this.opener.setAttribute("aria-expanded", String(isOpen));
  }
}
