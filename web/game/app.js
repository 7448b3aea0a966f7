// The screens, and the ways from each to the others.

import { fill } from "../shared/dom.js";
import { Words } from "../shared/words.js";
import { applyTheme, homeScreen } from "./home.js";
import { lessonsFor } from "./lessons.js";
import { mapScreen } from "./map.js";
import { Store } from "./store.js";
import { Table } from "./table.js";
import { LABELS } from "./words.js";

/** @import { Edition, Game } from "./game.js" */
/** @import { Sitting } from "./table.js" */

export class App {
  #root;
  /** @type {Game} */
  #game;
  #table;

  /**
   * @param {HTMLElement} root
   * @param {Edition} edition
   * @param {Game["engine"]} engine
   */
  constructor(root, edition, engine) {
    const wording = { ...LABELS, ...edition.wording };
    /** @type {Game["go"]} */
    const go = {
      home: async () => this.#show(homeScreen(this.#game, await this.#map())),
      map: async () => this.#show(mapScreen(this.#game, await this.#map())),
      level: (index) => this.#level(index),
      lessons: (then) => this.#lesson(0, then),
      daily: () => this.#daily(),
      endless: () => this.#endless(false),
    };
    this.#root = root;
    this.#game = { ...edition, wording, words: new Words(wording), store: new Store(edition.id), engine, go };
    this.#table = new Table(this.#game);
    applyTheme(this.#game);
    addEventListener("popstate", () => this.#back());
    addEventListener("keydown", ({ key }) => key === "Escape" && !root.querySelector("dialog[open]") && this.#back());
  }

  async start() {
    // Progress that cannot be read may be a later edition's, so it is left as it is.
    await this.#map().catch(() => this.#game.store.setAside("progress"));
    this.#game.go.home();
  }

  #map() {
    const { engine, pack, store } = this.#game;
    return engine.now("map", { pack, progress: store.get("progress") });
  }

  #back() {
    this.#root.querySelector(".back")?.dispatchEvent(new MouseEvent("click"));
  }

  /** @param {HTMLElement} screen */
  #show(screen) {
    this.#table.stop();
    if (!screen.isConnected) fill(this.#root, screen);
    const first = screen.querySelector("[data-first]");
    if (first instanceof HTMLElement) {
      first.focus({ preventScroll: true });
      // `scrollIntoView` would also scroll the page around a frame.
      first.closest(".chapters")?.scrollTo(0, first.offsetTop - innerHeight / 2);
    }
    // One entry of history stands for every inner screen, so that a phone's Back stays in the game. A frame shares its
    // history with the page around it, and leaves it alone.
    if (top === self && screen.querySelector(".back") && !history.state) history.pushState("inside", "");
  }

  /** @param {Sitting} sitting */
  #sit(sitting) {
    this.#show(this.#table.element);
    this.#table.begin(sitting);
  }

  /** @param {number} index */
  #level(index) {
    const { words, pack, go } = this.#game;
    const isLast = index + 1 === pack.levels.length;
    const next = async () => (isLast || (await this.#map()).cards[index + 1].locked ? go.map() : go.level(index + 1));
    const fetch = async () => ({ level: pack.levels[index] });
    const name = words.say("level", { number: index + 1 });
    this.#sit({ name, fetch, back: go.map, next, onward: isLast ? words.say("levels") : undefined });
  }

  /**
   * @param {number} index
   * @param {() => void} then
   */
  #lesson(index, then) {
    const { words, store, go } = this.#game;
    const lessons = lessonsFor(this.#game);
    const { level, coach } = lessons[index];
    const leave = () => (store.set("taught", true), then());
    const next = index + 1 < lessons.length ? () => this.#lesson(index + 1, then) : leave;
    this.#sit({ name: words.say("lesson"), fetch: async () => ({ level }), back: go.home, next, skip: leave, coach });
  }

  /** The day is the player's own, so that a new puzzle comes at their midnight. */
  #daily() {
    const { words, engine, pack, id, go } = this.#game;
    const now = new Date();
    const date = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    const day = now.toLocaleDateString(document.documentElement.lang, { day: "numeric", month: "long" });
    /** @type {Sitting["fetch"]} */
    const fetch = async (signal) => {
      // Its name is the date, which the bar already shows.
      return { level: { ...(await engine.later("today", { pack, key: id, date }, signal)), name: null } };
    };
    this.#sit({
      name: words.say("daily_of", { date: day }),
      fetch,
      back: go.home,
      next: go.home,
      onward: words.say("home"),
    });
  }

  /** @param {boolean} onward Leaves the level in hand, won or not. */
  #endless(onward) {
    const { words, engine, pack, store, go } = this.#game;
    /** @type {Sitting["fetch"]} */
    const fetch = async (signal) => {
      const seed = crypto.getRandomValues(new Uint32Array(1))[0];
      const run = await engine.later("endless", { pack, progress: store.get("progress"), seed, onward }, signal);
      store.set("progress", run.progress);
      onward = false;
      return { level: run.level, name: words.say("endless_level", { number: run.played + 1 }) };
    };
    const next = () => this.#endless(true);
    this.#sit({ name: words.say("endless"), fetch, back: go.home, next, skip: next });
  }
}
