// The puzzle view: its parts, and the switch between editing and playing.

import { byId, choose, chosen } from "../../shared/dom.js";
import { onShortcut } from "../../shared/keys.js";
import { localDate } from "../../shared/text.js";
import { call } from "../api.js";
import { clearNotices, onPress, report } from "../notices.js";
import { prepareAdvice } from "./advice.js";
import { Arranger } from "./arranger.js";
import { Desk } from "./desk.js";
import { Editor } from "./editor.js";
import { prepareExport } from "./export.js";
import { showFindings, withoutSolution } from "./findings.js";
import { prepareGenerator } from "./generator.js";
import { Histogram } from "./histogram.js";
import { prepareImport } from "./import.js";
import { Judge } from "./judge.js";
import { Library } from "./library.js";
import { prepareNewPack } from "./new-pack.js";
import { readSheet } from "./pack.js";
import { preparePackBar } from "./pack-bar.js";
import { Play } from "./play.js";
import { prepareSettings } from "./settings.js";

/** @import { Catalogue } from "../wire.js" */

/**
 * @param {Catalogue} catalogue
 * @returns {Promise<(isShown: boolean) => void>}
 */
export async function puzzleView(catalogue) {
  const desk = new Desk(catalogue);
  const { limits } = catalogue;
  await desk.resume().catch(report);
  const { history } = desk;
  const editor = new Editor(history);
  const histogram = new Histogram(history);
  const play = new Play(desk, catalogue.words);
  const judge = new Judge((whole, isStale) => {
    const verdict = desk.isSecret ? withoutSolution(whole) : whole;
    byId("editing").classList.toggle("stale", isStale);
    byId("reveal").hidden = !desk.isSecret;
    editor.show(isStale ? {} : verdict);
    histogram.show(verdict.values, isStale);
    showFindings(verdict, isStale, (target) => history.edit({ target }));
  });
  prepareSettings(history, limits);
  prepareGenerator(desk, limits);
  const arranger = new Arranger(desk, limits);
  prepareImport(desk, limits, new Library(desk), editor, arranger);
  prepareExport(desk);
  preparePackBar(desk);
  prepareAdvice(history);
  prepareNewPack(desk, () => arranger.open());

  let isShown = false;
  let wasPlaying = desk.isPlaying;
  const focusBoard = () => (desk.isPlaying ? play : editor).focus();

  function refresh() {
    const { isPlaying } = desk;
    choose(byId("modes"), isPlaying ? "play" : "edit");
    byId("puzzle").classList.toggle("in-play", isPlaying);
    byId("editing").hidden = isPlaying;
    byId("playing").hidden = !isPlaying;
    if (isShown && isPlaying) play.begin();
    else play.stop();
    if (isShown && !isPlaying) judge.consider(history.sheet);
    else judge.stop();
    // A tile with the focus would bring up a phone's keys.
    if (isPlaying !== wasPlaying && (isPlaying || !matchMedia("(pointer: coarse)").matches)) focusBoard();
    wasPlaying = isPlaying;
  }

  onPress("daily", async () => {
    const date = localDate();
    const sheet = await readSheet(JSON.stringify(await call("daily", { date })));
    await desk.receive({ ...sheet, name: `Daily, ${date}` }, true);
  });
  byId("reveal").addEventListener("click", () => {
    desk.reveal();
    focusBoard();
  });
  history.addEventListener("change", clearNotices);
  history.addEventListener("load", () => judge.forget());
  desk.addEventListener("change", refresh);
  byId("modes").addEventListener("change", () => desk.switchTo(chosen(byId("modes")) === "play"));
  onShortcut(byId("puzzle"), (key) => ({ p: () => desk.switchTo(!desk.isPlaying), b: focusBoard })[key]);

  return (shown) => {
    // It is also shown again when the server comes back, and then asks afresh.
    judge.stop();
    play.stop();
    isShown = shown;
    refresh();
  };
}
