// The screens, and the ways from each to the others.

import { fill } from "../shared/dom.js";
import { localDate } from "../shared/text.js";
import { Words } from "../shared/words.js";
import { archiveScreen, formatDate } from "./archive.js";
import { handleBack, setDepth } from "./back.js";
import { cardsOf, chapterOf, completedBy, showIntroduction } from "./chapters.js";
import { Feedback } from "./feedback.js";
import { homeScreen } from "./home.js";
import { openStore } from "./identity.js";
import { lessonsFor } from "./lessons.js";
import { mapScreen } from "./map.js";
import { applyTheme } from "./options.js";
import { StoredProgress } from "./progress.js";
import { Saving } from "./saving.js";
import { Table } from "./table.js";
import { noteScreenChange } from "./taps.js";
import { randomId } from "./visit.js";

/** @import { Edition, Game } from "./game.js" */
/** @import { Store } from "./store.js" */
/** @import { Sitting } from "./table.js" */

export class App {
  #root;
  /** @type {Game} */
  #game;
  #table;
  #saving;
  /** @type {Set<number>} The first level of each chapter that has been introduced since the page opened. */
  #introduced = new Set();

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
    applyTheme(store);
    await app.#home();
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
    const feedback = new Feedback(store, edition.sounds);
    /** @type {Game["go"]} */
    const go = {
      home: () => this.#home(),
      map: async () => this.#show(mapScreen(this.#game, await progress.map()), 1),
      archive: async () => this.#show(archiveScreen(this.#game, await progress.calendar()), 1),
      level: (index) => this.#level(index),
      lessons: (then) => this.#lesson(0, then),
      daily: (date) => this.#daily(date),
      endless: () => this.#endless(false),
      transfer: () => this.#saving.showTransfer(),
    };
    this.#root = root;
    this.#game = { ...edition, words, store, progress, feedback, engine, go };
    this.#table = new Table(this.#game);
    this.#saving = new Saving(edition, words, store, progress);
    progress.addEventListener("replace", go.home);
    handleBack(() => this.#back());
    addEventListener("keydown", ({ key, defaultPrevented }) => {
      if (key === "Escape" && !defaultPrevented && !document.querySelector("dialog[open]")) this.#back();
    });
  }

  #back() {
    this.#root.querySelector(".back")?.dispatchEvent(new MouseEvent("click"));
  }

  /**
   * @param {HTMLElement} screen
   * @param {number} depth How often Back must be pressed to reach the title screen.
   */
  #show(screen, depth) {
    noteScreenChange();
    setDepth(depth);
    this.#table.stop();
    if (!screen.isConnected) fill(this.#root, screen);
    const first = screen.querySelector("[data-first]");
    if (first instanceof HTMLElement) {
      first.focus({ preventScroll: true });
      // `scrollIntoView` would also scroll the page around a frame.
      first.closest(".chapters")?.scrollTo(0, first.offsetTop - innerHeight / 2);
    }
  }

  /** @param {Sitting} sitting */
  #sit(sitting) {
    this.#show(this.#table.element, sitting.back === this.#game.go.home ? 1 : 2);
    this.#table.begin(sitting);
  }

  async #home() {
    const { progress } = this.#game;
    this.#show(homeScreen(this.#game, await progress.map(), await progress.calendar()), 0);
  }

  /** @param {number} index */
  async #level(index) {
    const { words, pack, progress, go } = this.#game;
    const map = await progress.map();
    const chapter = chapterOf(map, index);
    const isLast = index + 1 === pack.levels.length;
    const wasFinished = map.cards[index].finished;
    this.#sit({
      name: words.say("level", { number: index + 1 }),
      chapter: chapter && words.chapter(chapter.name),
      fetch: async () => ({ level: pack.levels[index] }),
      back: go.map,
      next: async () => (isLast || (await progress.map()).cards[index + 1].locked ? go.map() : go.level(index + 1)),
      onward: isLast ? words.say("levels") : undefined,
      milestone: async () => (wasFinished ? undefined : completedBy(words, await progress.map(), index)),
    });

    if (!chapter?.about || this.#introduced.has(chapter.first)) return;
    if (cardsOf(map, chapter).some((card) => card.started || card.finished)) return;
    this.#introduced.add(chapter.first);
    showIntroduction(words, map, chapter);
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

  /**
   * The day is the player's own, so that a new puzzle comes at their midnight.
   * @param {string} [chosen] A day from the archive.
   */
  #daily(chosen) {
    const { words, engine, pack, id, progress, go } = this.#game;
    const today = localDate();
    const date = chosen ?? today;
    /** @type {Sitting["fetch"]} */
    const fetch = async (signal) => {
      const { level } = await progress.update((stored) =>
        engine.later("open_daily", { pack, key: id, date, today, progress: stored }, signal),
      );
      // Its name is the date, which the bar already shows.
      return { level: { ...level, name: null } };
    };
    /** @type {Sitting["milestone"]} */
    const milestone = async () => {
      const { streak } = await progress.calendar();
      if (date !== today || streak === 0) return undefined;
      return {
        symbol: "flame",
        title: words.say("streak", { count: streak }),
        detail: words.say("come-back"),
        isShared: true,
      };
    };
    const back = chosen ? go.archive : go.home;
    const name = words.say("daily-of", { date: formatDate(date) });
    this.#sit({ name, fetch, milestone, back, next: back, onward: words.say(chosen ? "archive" : "home") });
  }

  /** @param {boolean} onward Leaves the level in hand, won or not. */
  #endless(onward) {
    const { words, engine, pack, progress, go } = this.#game;
    /** @type {Sitting["fetch"]} */
    const fetch = async (signal) => {
      const run = await progress.update((stored) =>
        engine.later("endless", { pack, progress: stored, seed: randomId(), onward }, signal),
      );
      onward = false;
      return { level: run.level, name: words.say("endless-level", { number: run.played + 1 }) };
    };
    const next = () => this.#endless(true);
    this.#sit({ name: words.say("endless"), fetch, back: go.home, next, skip: next });
  }
}
