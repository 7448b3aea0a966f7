// The screens, and the ways from each to the others.

import { fill } from "../shared/dom.js";
import { localDate } from "../shared/text.js";
import { Words } from "../shared/words.js";
import { applyTheme, homeScreen } from "./home.js";
import { openStore } from "./identity.js";
import { lessonsFor } from "./lessons.js";
import { mapScreen } from "./map.js";
import { StoredProgress } from "./progress.js";
import { Saving } from "./saving.js";
import { Table } from "./table.js";
import { noteScreenChange } from "./taps.js";

/** @import { Edition, Game } from "./game.js" */
/** @import { Store } from "./store.js" */
/** @import { Sitting } from "./table.js" */

export class App {
  #root;
  /** @type {Game} */
  #game;
  #table;
  #saving;

  /**
   * @param {HTMLElement} root
   * @param {Edition} edition
   * @param {Game["engine"]} engine
   */
  static async start(root, edition, engine) {
    const { cards } = await engine.now("map", { pack: edition.pack });
    const puzzles = cards.map((card) => card.key);
    const store = openStore(edition, "progress", puzzles);
    const app = new App(root, edition, engine, store);
    await app.#saving.findEarlierSave();
    await app.#game.progress.recover();
    applyTheme(app.#game);
    await app.#game.go.home();
  }

  /**
   * @param {HTMLElement} root
   * @param {Edition} edition
   * @param {Game["engine"]} engine
   * @param {Store} store
   */
  constructor(root, edition, engine, store) {
    const words = new Words(edition.words);
    const progress = new StoredProgress(edition, engine, store);
    /** @type {Game["go"]} */
    const go = {
      home: async () => this.#show(homeScreen(this.#game, await progress.map())),
      map: async () => this.#show(mapScreen(this.#game, await progress.map())),
      level: (index) => this.#level(index),
      lessons: (then) => this.#lesson(0, then),
      daily: () => this.#daily(),
      endless: () => this.#endless(false),
      transfer: () => this.#saving.showTransfer(),
    };
    this.#root = root;
    this.#game = { ...edition, words, store, progress, engine, go };
    this.#table = new Table(this.#game);
    this.#saving = new Saving(edition, words, store, progress);
    progress.addEventListener("replace", go.home);
    addEventListener("popstate", () => this.#back());
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && !document.querySelector("dialog[open]")) this.#back();
    });
  }

  #back() {
    this.#root.querySelector(".back")?.dispatchEvent(new MouseEvent("click"));
  }

  /** @param {HTMLElement} screen */
  #show(screen) {
    noteScreenChange();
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
    const { words, pack, progress, go } = this.#game;
    const isLast = index + 1 === pack.levels.length;
    const next = async () =>
      isLast || (await progress.map()).cards[index + 1].locked ? go.map() : go.level(index + 1);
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
    const leave = () => {
      store.set("taught", true);
      then();
    };
    const next = index + 1 < lessons.length ? () => this.#lesson(index + 1, then) : leave;
    this.#sit({ name: words.say("lesson"), fetch: async () => ({ level }), back: go.home, next, skip: leave, coach });
  }

  /** The day is the player's own, so that a new puzzle comes at their midnight. */
  #daily() {
    const { words, engine, pack, id, progress, go } = this.#game;
    const date = localDate();
    const day = new Date().toLocaleDateString(document.documentElement.lang, { day: "numeric", month: "long" });
    /** @type {Sitting["fetch"]} */
    const fetch = async (signal) => {
      const { level } = await progress.update((stored) =>
        engine.later("open_daily", { pack, key: id, date, progress: stored }, signal),
      );
      // Its name is the date, which the bar already shows.
      return { level: { ...level, name: null } };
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
    const { words, engine, pack, progress, go } = this.#game;
    /** @type {Sitting["fetch"]} */
    const fetch = async (signal) => {
      const seed = crypto.getRandomValues(new Uint32Array(1))[0];
      const run = await progress.update((stored) =>
        engine.later("endless", { pack, progress: stored, seed, onward }, signal),
      );
      onward = false;
      return { level: run.level, name: words.say("endless_level", { number: run.played + 1 }) };
    };
    const next = () => this.#endless(true);
    this.#sit({ name: words.say("endless"), fetch, back: go.home, next, skip: next });
  }
}
