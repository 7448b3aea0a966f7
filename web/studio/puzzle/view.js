// The puzzle view: its parts, and the switch between editing and playing.

import { Refusal, ask } from "../api.js";
import { byId, choose, chosen } from "../../shared/dom.js";
import { onShortcut } from "../../shared/keys.js";
import { onPress, report } from "../notices.js";
import { recall, recallLarge, remember } from "../storage.js";
import { Editor } from "./editor.js";
import { prepareExport, prepareGenerator, prepareImport } from "./exchange.js";
import { showFindings } from "./findings.js";
import { Histogram } from "./histogram.js";
import { History } from "./history.js";
import { Judge } from "./judge.js";
import { Library } from "./library.js";
import { Play } from "./play.js";
import { prepareSettings } from "./settings.js";

/** @import { Catalogue } from "../wire.js" */

/**
 * @param {Catalogue} catalogue
 * @returns {Promise<(isShown: boolean) => void>}
 */
export async function puzzleView({ examples, limits, welcome }) {
  const history = new History(welcome);
  const [editor, histogram, play] = [new Editor(history), new Histogram(history), new Play()];
  const judge = new Judge((verdict) => {
    editor.show(verdict);
    histogram.show(verdict.values);
    showFindings(verdict, (target) => history.edit({ target }));
  });
  prepareSettings(history, limits);
  prepareGenerator(history, limits);
  prepareImport(history, limits, new Library(history, examples, await recallLarge("pack")), editor);
  prepareExport(history);

  let isPlaying = recall("playing", false);
  const focusBoard = () => (isPlaying ? play : editor).focus();

  function refresh() {
    choose(byId("modes"), isPlaying ? "play" : "edit");
    byId("editing").hidden = isPlaying;
    byId("playing").hidden = !isPlaying;
    if (isPlaying) {
      judge.stop();
      play.begin(history.sheet, (error) => {
        report(error);
        // The editor is where a level that cannot be played is put right.
        if (error instanceof Refusal && error.status !== 0) switchTo(false);
      });
    } else {
      play.stop();
      judge.consider(history.sheet);
    }
  }

  /** @param {boolean} playing */
  function switchTo(playing) {
    remember("playing", (isPlaying = playing));
    refresh();
    focusBoard();
  }

  onPress("daily", async () => {
    history.edit(await ask("daily"));
    // The editor would give its solution away.
    switchTo(true);
  });
  history.addEventListener("change", refresh);
  byId("modes").addEventListener("change", () => switchTo(chosen(byId("modes")) === "play"));
  onShortcut(byId("puzzle"), (key) => ({ p: () => switchTo(!isPlaying), b: focusBoard })[key]);

  return (isShown) => {
    judge.stop();
    play.stop();
    if (isShown) refresh();
  };
}
