// The words and buttons of the game of vaults: a status line above the map, and a dock below it.

import { button, enable, fill, html, icon } from "../dom.js";
import { ARROWS } from "../keys.js";
import { number, sign } from "../text.js";

/** @import { AttemptReport, VaultsReport } from "../engine.js" */

/** @type {Record<string, string | undefined>} The move of each key, inside a vault. */
const KEYS = {
  ...Object.fromEntries([..."+-*/"].map((op) => [op, op])),
  ...{ "=": "+", x: "*", " ": "C", u: "U", z: "U", Backspace: "U", h: "H", l: "L", Escape: "L" },
};

export class Dock {
  status = html("div", { class: "vault-status", hidden: "" });
  element;
  #send;
  /** @type {VaultsReport | null} */
  #vaults = null;
  #shown = "";
  #prompt = html("p", { class: "prompt", role: "status" });
  #gains = html("ol", { class: "gains", "aria-label": "What the vaults hold" });
  #sums = html("p", { class: "sums" });
  #ops = html("div", { class: "ops", role: "group", "aria-label": "Operations" });
  #around = html("p", { class: "spoken", "aria-live": "polite" });
  #undo = button({ title: "Undo (U)" }, () => this.#send("U"), icon("undo"), "Undo");
  #hint = button({ title: "Hint (H)", class: "hint" }, () => this.#send("H"));
  #leave = button({ title: "Leave (Esc)" }, () => this.#send("L"), icon("out"), "Leave");
  #tools = html("div", { class: "tools" }, this.#undo, this.#hint, this.#leave);
  #hand = html("div", { class: "vault-hand" }, this.#sums, this.#ops, this.#tools, this.#around);

  /** @param {(letter: string) => void} send Plays a move. */
  constructor(send) {
    this.#send = send;
    this.element = html("div", { class: "vault-dock", hidden: "" }, this.#prompt, this.#gains, this.#hand);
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
    this.status.hidden = this.element.hidden = !vaults;
    if (!vaults) return;
    const { prompt, attempt, hearts, max_hearts, ore, opened, gains } = vaults;
    // How far the vault is changes with every step, which is too often to be read out.
    this.#prompt.ariaLive = attempt ? "polite" : "off";
    if (this.#prompt.textContent !== prompt) this.#prompt.textContent = prompt;
    this.#prompt.classList.toggle("clue", Boolean(attempt?.has_hint));
    const state = JSON.stringify([hearts, ore, opened, attempt && { ...attempt, floor: attempt.floor.centre }]);
    if (state === this.#shown) return;
    this.#shown = state;

    const label = `${hearts} of ${max_hearts} hearts`;
    const lost = html("span", { class: "lost" }, "♥".repeat(max_hearts - hearts));
    const run = opened < gains.length ? `${opened} of ${gains.length} vaults` : `♛ ${opened} vaults`;
    fill(
      this.status,
      html("span", { class: "hearts", role: "img", "aria-label": label }, "♥".repeat(hearts), lost),
      html("span", { class: "ore" }, `◆ ${ore} ore`),
      html("span", { class: "run" }, run),
    );
    const gain = (/** @type {string} */ name, /** @type {number} */ index) =>
      html("li", { class: index < opened && "won", "aria-current": index === opened && "step" }, name);
    fill(this.#gains, ...gains.map(gain));
    this.#gains.hidden = Boolean(attempt);
    this.#hand.hidden = !attempt;
    if (attempt) this.#showHand(attempt, vaults);
  }

  /**
   * @param {AttemptReport} attempt
   * @param {VaultsReport} vaults
   */
  #showHand({ floor, trail, bag, op, has_hint, advised }, { hint_price, ore }) {
    const sums = trail.steps.map((step) => ` ${sign(step.op)} ${step.tile} → ${number(step.value)}`);
    fill(this.#sums, html("span", {}, trail.first, ...sums), html("strong", {}, `Target ${number(floor.target)}`));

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
    fill(this.#hint, icon("bulb"), has_hint ? "More" : `Hint ◆${hint_price}`);

    const cells = [trail.start, ...trail.steps.map(({ cell }) => cell)];
    const { row, col } = cells[cells.length - 1];
    const around = Object.entries(ARROWS).flatMap(([key, arrow]) => {
      const [r, c] = [row + (arrow?.dy ?? 0), col + (arrow?.dx ?? 0)];
      const isOpen = floor.grid[r]?.[c] && !cells.some((cell) => cell.row === r && cell.col === c);
      return isOpen ? [`${key.slice("Arrow".length)} ${floor.grid[r][c]}`] : [];
    });
    this.#around.textContent = `You hold ${trail.steps.at(-1)?.value ?? trail.first}. ${around.join(", ")}.`;
  }
}
