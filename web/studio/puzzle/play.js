// Play in the studio: the shared screen, with the server for its engine and a stored game for its progress.

import { byId } from "../../shared/dom.js";
import { PlayScreen } from "../../shared/play.js";
import { Refusal, ask } from "../api.js";
import { report } from "../notices.js";
import { Game } from "./game.js";

/** @import { Desk } from "./desk.js" */

const BAD_REQUEST = 400;

export class Play {
  #desk;
  #screen = new PlayScreen(byId("playing"));
  /** @type {string | undefined} What is on the screen. A change of name is no reason to begin again. */
  #begun;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  begin() {
    const desk = this.#desk;
    const { history, place } = desk;
    const { sheet } = history;
    const level = JSON.stringify([{ ...sheet, name: "" }, place?.pack.id, place?.index, place?.pack.levels.length]);
    if (level === this.#begun) return;
    this.#begun = level;
    const game = Game.of(sheet, place);
    const next = place?.pack.levels[place.index + 1] && (() => desk.openEntry(place.pack, place.index + 1));
    /** @type {string | undefined} */
    let file;
    this.#screen.begin({
      next,
      hasClues: true,
      play: async (inputs, signal) => {
        file ??= (await ask("export", sheet, signal).catch((error) => this.#refused(error))).file;
        return game.play({ sheet, file, place }, inputs, signal);
      },
    });
  }

  stop() {
    this.#begun = undefined;
    this.#screen.stop();
  }

  focus() {
    this.#screen.focus();
  }

  /**
   * A sheet that is no level has no solution to give away, and the editor is where it is put right.
   * @param {unknown} error
   * @returns {never}
   */
  #refused(error) {
    if (error instanceof Refusal && error.status === BAD_REQUEST) {
      this.#desk.switchTo(false);
      report(error);
    }
    throw error;
  }
}
