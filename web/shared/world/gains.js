// What the vaults of a run hold: a picture of each, and a sentence on the one that is chosen.

import { button, fill, html, svg } from "../dom.js";

/** @import { VaultsReport } from "../engine.js" */
/** @import { Words } from "../words.js" */

/** @type {Record<string, string>} On a square of 24, as the icons are. */
const OUTLINES = {
  pick: "M4 20 16 8M7 5c7-1 13 5 12 12-2-6-6-10-12-12",
  lamp: "M9 6a3 3 0 0 1 6 0M7 7h10M8 7 7 18h10L16 7M6 21h12M12 11c2 2 2 4 0 4s-2-2 0-4",
  boots: "M6 3h7v8l7 3v4H6zm0 4h4M8 18v3m5-3v3m5-3v3",
  charm: "M12 20C-1 11 6 1 12 8c6-7 13 3 0 12",
  lens: "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12m4.5 10.5L21 21",
  cloak: "M8 8a4 4.5 0 0 1 8 0l4 13H4zm0 0 4 3 4-3m-4 3v10",
  crown: "M4 19 3 7l5 4 4-7 4 7 5-4-1 12z",
};

/** @param {string} gain */
export function gainIcon(gain) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: OUTLINES[gain] }));
}

export class Gains {
  element;
  #words;
  #list;
  #sentence = html("p", { class: "gain-effect" });
  #opened = -1;

  /** @param {Words} words */
  constructor(words) {
    this.#words = words;
    this.#list = html("div", { class: "gain-list", role: "group", "aria-label": words.say("vault-gains") });
    this.element = html("div", { class: "gains" }, this.#list, this.#sentence);
  }

  /** @param {VaultsReport} vaults */
  show({ gains, opened, says }) {
    if (opened === this.#opened) return;
    this.#opened = opened;
    const sentences = says.gains.map((message) => this.#words.text(message));
    const buttons = gains.map((gain, index) => {
      const attributes = {
        class: index < opened && "won",
        "aria-current": index === opened && "step",
        "aria-label": sentences[index],
      };
      return button(attributes, () => choose(index), gainIcon(gain));
    });
    /** @param {number} chosen */
    const choose = (chosen) => {
      for (const [index, control] of buttons.entries()) control.ariaPressed = String(index === chosen);
      this.#sentence.textContent = sentences[chosen];
    };
    fill(this.#list, ...buttons);
    // The latest gain, or before any is won, the first.
    choose(Math.max(0, Math.min(opened, gains.length) - 1));
  }
}
