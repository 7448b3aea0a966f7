// The words and buttons of the game of vaults: a status line above the map, and a dock below it.

import { describeClue } from "../clue.js";
import { button, enable, fill, html, icon } from "../dom.js";
import { ARROWS } from "../keys.js";
import { number, sign } from "../text.js";
import { Gains } from "./gains.js";

/** @import { AttemptReport, VaultsReport } from "../engine.js" */
/** @import { Words } from "../words.js" */

/** @type {Record<string, string | undefined>} The move of each key, inside a vault. */
const KEYS = {
  ...Object.fromEntries([..."+-*/"].map((op) => [op, op])),
  ...{ "=": "+", x: "*", " ": "C", u: "U", z: "U", Backspace: "U", h: "H", l: "L", Escape: "L" },
};

export class Dock {
  status = html("div", { class: "vault-status", hidden: "" });
  element;
  #words;
  #send;
  /** @type {VaultsReport | null} */
  #vaults = null;
  #shown = "";
  #prompt = html("p", { class: "prompt", role: "status" });
  #sums = html("p", { class: "sums" });
  #around = html("p", { class: "spoken", "aria-live": "polite" });
  #gains;
  #ops;
  #undo;
  #hint;
  #hand;

  /**
   * @param {Words} words
   * @param {(letter: string) => void} send Plays a move.
   */
  constructor(words, send) {
    this.#words = words;
    this.#send = send;
    this.#gains = new Gains(words);
    this.#ops = html("div", { class: "ops", role: "group", "aria-label": words.say("hand") });
    this.#undo = button({ "aria-keyshortcuts": "U" }, () => send("U"), icon("undo"), words.say("undo"));
    this.#hint = button({ "aria-keyshortcuts": "H", class: "hint" }, () => send("H"));
    const leave = button({ "aria-keyshortcuts": "Escape" }, () => send("L"), icon("out"), words.say("vault-leave"));
    const tools = html("div", { class: "tools" }, this.#undo, this.#hint, leave);
    this.#hand = html("div", { class: "vault-hand" }, this.#sums, this.#ops, tools, this.#around);
    this.element = html("div", { class: "vault-dock", hidden: "" }, this.#prompt, this.#gains.element, this.#hand);
  }

  /** Whether the digger is on a vault's board. */
  get isInside() {
    return Boolean(this.#vaults?.attempt);
  }

  /**
   * What a key does in a vault. A key that was held down on the way in makes no move.
   * @param {string} key
   * @param {KeyboardEvent} event
   */
  actionOf(key, { repeat }) {
    const letter = this.isInside ? (ARROWS[key]?.compass ?? KEYS[key]) : undefined;
    return letter ? () => repeat || this.#send(letter) : undefined;
  }

  /** @param {VaultsReport | null} vaults */
  show(vaults) {
    this.#vaults = vaults;
    this.status.hidden = !vaults;
    this.element.hidden = !vaults;
    if (!vaults) return;
    const { attempt, hearts, ore, opened } = vaults;
    const prompt = this.#words.text(vaults.says.prompt);
    // How far the vault is changes with every step, which is too often to be read out.
    this.#prompt.ariaLive = attempt ? "polite" : "off";
    if (this.#prompt.textContent !== prompt) this.#prompt.textContent = prompt;
    this.#prompt.classList.toggle("clue", Boolean(attempt?.has_hint));
    const state = JSON.stringify([hearts, ore, opened, attempt && { ...attempt, floor: attempt.floor.centre }]);
    if (state === this.#shown) return;
    this.#shown = state;

    this.#showStatus(vaults);
    this.#gains.show(vaults);
    this.#gains.element.hidden = Boolean(attempt);
    this.#hand.hidden = !attempt;
    if (attempt) this.#showHand(attempt, vaults);
  }

  /** @param {VaultsReport} vaults */
  #showStatus({ hearts, max_hearts, ore, says }) {
    const words = this.#words;
    const label = words.say("vault-hearts", { hearts, most: max_hearts });
    const lost = html("span", { class: "lost" }, "♥".repeat(max_hearts - hearts));
    fill(
      this.status,
      html("span", { class: "hearts", role: "img", "aria-label": label }, "♥".repeat(hearts), lost),
      html("span", { class: "ore" }, `◆\u00a0${words.say("vault-ore", { ore })}`),
      html("span", { class: "run" }, words.text(says.progress)),
    );
  }

  /**
   * @param {AttemptReport} attempt
   * @param {VaultsReport} vaults
   */
  #showHand(attempt, { hint_price, ore }) {
    const words = this.#words;
    const { floor, trail, bag, op, has_hint, advised } = attempt;
    const sums = trail.steps.map((step) => ` ${sign(step.op)} ${step.tile} → ${number(step.value)}`);
    const target = words.say("vault-target", { target: number(floor.target) });
    fill(this.#sums, html("span", { dir: "ltr" }, trail.first, ...sums), html("strong", {}, target));

    // Each operation keeps its place when it is spent, so that no button moves under a finger.
    const chips = floor.ops.map((kind, index) => {
      const rank = index - floor.ops.indexOf(kind);
      const left = bag.filter((held) => held === kind).length;
      const isChosen = kind === op && rank === left - 1;
      const chip = button({ "aria-pressed": String(isChosen), value: kind }, () => this.#send(kind), sign(kind));
      enable(chip, rank < left);
      return chip;
    });
    fill(this.#ops, ...chips);

    enable(this.#undo, trail.steps.length > 0);
    enable(this.#hint, has_hint ? !advised : ore >= hint_price);
    const price = !has_hint && html("span", { class: "price", dir: "ltr" }, `◆${hint_price}`);
    fill(this.#hint, icon("bulb"), words.say(has_hint ? "vault-more" : "hint"), price);
    this.#hint.ariaLabel = has_hint ? null : words.say("vault-hint-price", { price: hint_price });
    this.#around.textContent = `${this.#describe(attempt)} ${describeClue(words, attempt.clue, floor.grid)}`;
  }

  /**
   * The value and the open tiles, for a screen reader.
   * @param {AttemptReport} attempt
   */
  #describe({ floor, trail, value }) {
    const words = this.#words;
    const cells = [trail.start, ...trail.steps.map(({ cell }) => cell)];
    const here = cells[cells.length - 1];
    const neighbours = [];
    for (const arrow of Object.values(ARROWS)) {
      if (!arrow) continue;
      const row = here.row + arrow.dy;
      const col = here.col + arrow.dx;
      const tile = floor.grid[row]?.[col];
      if (!tile || cells.some((cell) => cell.row === row && cell.col === col)) continue;
      neighbours.push(words.say("vault-neighbour", { tile, direction: words.direction(arrow.move) }));
    }
    const id = neighbours.length ? "vault-holding" : "vault-holding-alone";
    return words.say(id, { value: number(value), tiles: neighbours.join(", ") });
  }
}
