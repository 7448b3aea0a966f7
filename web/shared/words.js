// All that a player reads. The crate `combinatory-words` parses and checks the Fluent catalogue, and gives the page a
// table of its messages. What is left to do here is to pick variants and fill in placeholders.

import { OPS } from "./text.js";

/** @import { Direction, Goal, Message, Op, View } from "./engine.js" */

/** @typedef {Record<string, number | string | Message>} Args A number is a count, and selects a plural form. */
/** @typedef {{arg: string, variants?: [key: number | string, Pattern][], default?: number}} Placeholder */
/** @typedef {(string | Placeholder)[]} Pattern */

/**
 * @typedef {object} Table
 * @property {string} language
 * @property {boolean} rtl
 * @property {Record<string, Pattern>} messages
 * @property {Record<string, string>} chapters From the English of the built-in chapters to this language.
 */

const DIRECTIONS = { U: "up", D: "down", L: "left", R: "right" };

export class Words {
  #messages;
  #chapters;
  #plurals;

  /** @param {Table} table */
  constructor({ language, rtl, messages, chapters }) {
    /** A tag such as `pt-BR`, for dates. */
    this.language = language;
    this.rtl = rtl;
    this.#messages = new Map(Object.entries(messages));
    this.#chapters = new Map(Object.entries(chapters));
    // For a language that it does not know, a browser would otherwise use the rules of its own.
    this.#plurals = new Intl.PluralRules([language, "en"]);
  }

  /**
   * @param {string} id
   * @param {Args} args
   * @returns {string}
   */
  say(id, args = {}) {
    const pattern = this.#messages.get(id);
    if (!pattern) throw new Error(`the catalogue has no message ${id}`);
    return this.#fill(pattern, args);
  }

  /**
   * What the engine says: a message, or sentences.
   * @param {Message | Message[]} messages
   */
  text(messages) {
    const sentences = [messages].flat().map(({ id, args }) => this.say(id, args));
    return sentences.join(" ");
  }

  /**
   * The rules that limit the player's value, a sentence each.
   * @param {View} view
   */
  rules({ says }) {
    return says.rules.map((rule) => this.text(rule));
  }

  /**
   * The refusal, the advice or the result. It may be empty.
   * @param {View} view
   */
  message({ says }) {
    return this.text(says.message);
  }

  /** @param {Goal} goal */
  goal({ says }) {
    return this.text(says);
  }

  /** @param {string} text A chapter's name or sentence. A maker's own stays as it is. */
  chapter(text) {
    return this.#chapters.get(text) ?? text;
  }

  /** @param {Op} op */
  op(op) {
    return this.say(`op-${OPS[op][1].replace(" ", "-")}`);
  }

  /** @param {Direction} direction */
  direction(direction) {
    return this.say(`direction-${DIRECTIONS[direction]}`);
  }

  /**
   * @param {Pattern} pattern
   * @param {Args} args
   * @returns {string}
   */
  #fill(pattern, args) {
    return pattern.map((part) => (typeof part === "string" ? part : this.#resolve(part, args))).join("");
  }

  /**
   * @param {Placeholder} placeholder
   * @param {Args} args
   */
  #resolve({ arg, variants, default: fallback = 0 }, args) {
    const given = args[arg] ?? `{$${arg}}`;
    const value = typeof given === "object" ? this.text(given) : given;
    if (!variants) return String(value);
    const category = typeof value === "number" && this.#plurals.select(value);
    const [, pattern] = variants.find(([key]) => key === value || key === category) ?? variants[fallback];
    return this.#fill(pattern, args);
  }
}
