// The stars, the arithmetic so far and the rules. Where there is no room beside the board, it opens over it.

import { button, fill, html, icon } from "./dom.js";
import { capital, number, sign } from "./text.js";

/** @import { View } from "./engine.js" */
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

export class Scorecard {
  element = html("aside", { class: "scorecard" });
  /** Shows the stars at a glance, and opens the card. */
  opener;
  #words;
  #hints = html("span", { class: "hints" });
  #stars = html("ul", { class: "goals" });
  #moves = html("ol", { class: "moves" });
  #task = html("p");

  /** @param {Words} words */
  constructor(words) {
    this.#words = words;
    const toggle = () => this.#open(!this.element.matches(".open"));
    this.opener = button({ class: "quiet opener", "aria-label": words.say("details") }, toggle);
    this.element.append(
      button({ class: "quiet opener close", "aria-label": words.say("close") }, toggle, icon("cross")),
      html("div", {}, html("h2", {}, words.say("stars"), " ", this.#hints), this.#stars),
      html("div", {}, html("h2", {}, words.say("moves")), this.#moves),
      html(
        "div",
        {},
        html("h2", {}, words.say("how")),
        this.#task,
        html("p", { class: "help" }, words.say("controls")),
      ),
    );
    this.clear();
  }

  clear() {
    for (const part of [this.#hints, this.#stars, this.#moves, this.#task]) fill(part);
    fill(this.opener, icon("list"));
    this.#open(false);
  }

  /** @param {View} view */
  show(view) {
    const words = this.#words;
    const { stars, hints, trail } = view;
    const goals = stars.map((goal) =>
      html("li", {}, star(goal.earned, words.say(goal.earned ? "earned" : "not_earned")), capital(words.goal(goal))),
    );
    fill(this.#stars, ...goals, !goals.length && html("li", { class: "help" }, words.say("no_stars")));
    this.#hints.textContent = hints ? words.say(hints === 1 ? "hint_taken" : "hints_taken", { count: hints }) : "";

    const sums = trail.steps.map(({ op, tile, value }, index) => {
      const before = trail.steps[index - 1]?.value ?? trail.first;
      return html("li", {}, `${number(before)} ${sign(op)} ${number(tile)} = `, html("strong", {}, number(value)));
    });
    fill(this.#moves, ...sums, !sums.length && html("li", { class: "help" }, words.say("no_moves")));
    this.#task.textContent = `${words.say("rule")} ${words.task(view)}`;
  }

  /** @param {boolean} isOpen */
  #open(isOpen) {
    this.element.classList.toggle("open", isOpen);
    this.opener.setAttribute("aria-expanded", String(isOpen));
  }
}
