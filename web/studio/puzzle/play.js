// Play in the studio: the shared screen, with the server for its engine and a stored game for its progress.

import { byId } from "../../shared/dom.js";
import { PlayScreen } from "../../shared/play.js";
import { Words } from "../../shared/words.js";
import { Refusal, call } from "../api.js";
import { onChangeElsewhere } from "../documents/database.js";
import { report } from "../notices.js";
import { Game } from "./game.js";

/** @import { View } from "../../shared/engine.js" */
/** @import { Table } from "../../shared/words.js" */
/** @import { Desk } from "./desk.js" */

/**
 * @typedef {object} Shown What is on the screen.
 * @property {string} key What tells it from another level. A change of name is no reason to begin again.
 * @property {Game} game
 * @property {string} [file]
 * @property {string} [position]
 */

const BAD_REQUEST = 400;

export class Play {
  #desk;
  #screen;
  /** @type {Shown | undefined} */
  #shown;

  /**
   * @param {Desk} desk
   * @param {Table} words
   */
  constructor(desk, words) {
    this.#screen = new PlayScreen(byId("playing"), new Words(words));
    this.#desk = desk;
    onChangeElsewhere((id) => {
      if (id === this.#shown?.game.id) this.#catchUp(this.#shown).catch(report);
    });
  }

  begin() {
    const desk = this.#desk;
    const { history, place } = desk;
    const { sheet } = history;
    const key = JSON.stringify([{ ...sheet, name: "" }, place?.pack.id, place?.index, place?.pack.levels.length]);
    if (key === this.#shown?.key) return;
    /** @type {Shown} */
    const shown = { key, game: Game.of(sheet, place) };
    this.#shown = shown;
    const next = place?.pack.levels[place.index + 1] && (() => desk.openEntry(place.pack, place.index + 1));
    this.#screen.begin({
      next,
      hasClues: true,
      play: async (inputs, signal) => {
        shown.file ??= (await call("export", sheet, signal).catch((error) => this.#refused(error))).file;
        const view = await shown.game.play({ sheet, file: shown.file, place }, inputs, signal);
        shown.position = positionOf(view);
        return view;
      },
    });
  }

  stop() {
    this.#shown = undefined;
    this.#screen.stop();
  }

  focus() {
    this.#screen.focus();
  }

  /**
   * Shows the level afresh if another tab has played it.
   * @param {Shown} shown
   */
  async #catchUp(shown) {
    if (!shown.file) return;
    const position = positionOf(await shown.game.view(shown.file));
    if (shown !== this.#shown || position === shown.position) return;
    this.stop();
    this.begin();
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

/**
 * The part of a view that comes from stored progress, rather than from the last input.
 * @param {View} view
 */
function positionOf({ trail, op, status, hints, best }) {
  return JSON.stringify([trail, op, status, hints, best]);
}
