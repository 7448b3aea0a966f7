// The world view: its parts, and what each control does.

import { closeDialogs, onSubmit } from "../dialogs.js";
import { byId, download, fill, icon } from "../../shared/dom.js";
import { chooseFile, onDrop, withinLimit } from "../files.js";
import { ARROWS, onShortcut } from "../../shared/keys.js";
import { clearNotices, note, onPress, report } from "../notices.js";
import { recall, remember } from "../storage.js";
import { randomSeed } from "../../shared/text.js";
import { Words } from "../../shared/words.js";
import { Camera } from "../../shared/world/camera.js";
import { Dock } from "../../shared/world/dock.js";
import { Driver } from "../../shared/world/driver.js";
import { watchGestures } from "../../shared/world/gestures.js";
import { Painter } from "../../shared/world/painter.js";
import { offerPublishing } from "../publish.js";
import { Chart } from "./chart.js";
import { Panels } from "./panels.js";
import { Session } from "./session.js";
import { prepareWorlds } from "./worlds.js";

/** @import { Catalogue } from "../wire.js" */

/** How far one key pans. */
const PAN_PIXELS = 96;

/**
 * @param {Catalogue} catalogue
 * @returns {(isShown: boolean) => void}
 */
export function worldView({ limits, words }) {
  const canvas = byId("canvas", HTMLCanvasElement);
  const [tiers, fog] = [byId("tiers", HTMLInputElement), byId("fog", HTMLInputElement)];
  const session = new Session();
  const camera = new Camera(recall("zoom", 24));
  const chart = new Chart();
  const panels = new Panels();
  const painter = new Painter(canvas, camera);
  let seed = "";

  const driver = new Driver(async (turn, towards) => {
    const view = camera.view(canvas.clientWidth, canvas.clientHeight, limits.frame_side);
    const { frame, pixels } = await session.frame(turn, { ...view, tiers: tiers.checked, fog: fog.checked, towards });
    painter.take(frame, pixels);
    panels.show(frame);
    chart.show(frame);
    dock.show(frame.vaults);
    seed = frame.game.seed;
    return frame;
  }, report);
  const dock = new Dock(new Words(words), (letter) => dig(letter));
  byId("world-name").after(dock.status);
  byId("map").after(dock.element);

  /** The old picture moves at once, and the new one follows. */
  const look = () => {
    byId("follow").setAttribute("aria-pressed", String(camera.isFollowing));
    painter.redraw();
    driver.refresh();
  };
  const follow = () => {
    camera.isFollowing = true;
    look();
  };
  /** @param {string} letter */
  const dig = (letter) => {
    clearNotices();
    driver.dig(letter);
    follow();
  };
  /** @param {() => Promise<void>} open */
  const replaceWorld = async (open) => {
    await driver.halt();
    await open();
    chart.clear();
    panels.clear();
    follow();
  };
  /** @param {Blob | undefined} file */
  const load = async (file) => {
    if (!file) return;
    await replaceWorld(() => session.load(withinLimit(file, limits.file_bytes)));
    closeDialogs();
    note("The world is loaded. Any that you have dug in is under Worlds.");
  };

  onSubmit("world-form", (field, signal) => {
    const [adaptive, vaults] = [Boolean(field("adaptive")), Boolean(field("vaults"))];
    const origin = { seed: field("seed").trim() || randomSeed(), adaptive, vaults };
    return replaceWorld(() => session.begin(origin, signal));
  });
  onPress("save", async () => download(`world-${seed}.sav`, await session.save()));
  onPress("load", async () => load(await chooseFile()));
  onPress("world-publish", async () => offerPublishing("world", "Vaults", () => ({ world: { seed } })));
  onDrop(byId("world"), async (files) => {
    for (const file of files) await load(file);
  });
  prepareWorlds(session, (id) => replaceWorld(() => session.open(id)));
  byId("follow").addEventListener("click", follow);
  for (const toggle of [tiers, fog]) {
    toggle.checked = recall(toggle.id, toggle === fog);
    toggle.addEventListener("change", () => {
      remember(toggle.id, toggle.checked);
      look();
    });
  }
  driver.addEventListener("change", () => (canvas.ariaBusy = driver.isBusy ? "true" : null));
  preparePlayer(driver, follow);
  prepareSteering(canvas, { camera, driver, dock }, look, dig);
  new ResizeObserver(() => canvas.clientWidth && look()).observe(canvas);

  return (isShown) => (isShown ? look() : driver.halt());
}

/**
 * @param {Driver} driver
 * @param {() => void} follow
 */
function preparePlayer(driver, follow) {
  const value = (/** @type {string} */ id) => byId(id, HTMLSelectElement).value;
  const show = () => {
    const label = driver.isLoose ? "Stop" : "Let loose";
    if (byId("loose").textContent !== label) fill(byId("loose"), icon(driver.isLoose ? "pause" : "play"), label);
    // A screen reader could never keep up with it.
    byId("news").setAttribute("aria-live", driver.isLoose ? "off" : "polite");
  };
  byId("loose").addEventListener("click", () => {
    if (driver.isLoose || byId("simulation").hidden) return driver.halt();
    driver.letLoose(() => ({ persona: value("persona"), actions: Number(value("pace")) }));
    return follow();
  });
  driver.addEventListener("change", show);
  show();
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{camera: Camera, driver: Driver, dock: Dock}} parts
 * @param {() => void} look
 * @param {(letter: string) => void} dig
 */
function prepareSteering(canvas, { camera, driver, dock }, look, dig) {
  /** @type {Camera["zoomBy"]} */
  const zoom = (steps, about) => {
    camera.zoomBy(steps, about);
    remember("zoom", camera.chosenZoom);
    look();
  };
  /** @type {Camera["pan"]} */
  const pan = (dx, dy) => {
    camera.pan(dx, dy);
    look();
  };

  byId("zoom-in").addEventListener("click", () => zoom(1));
  byId("zoom-out").addEventListener("click", () => zoom(-1));
  for (const key of byId("pad").querySelectorAll("button")) key.addEventListener("click", () => dig(key.value));
  watchGestures(canvas, {
    zoom,
    drag: (dx, dy) => pan(-dx, -dy),
    tap: (at) => driver.press(camera, at),
  });

  /** @type {Record<string, string | undefined>} */
  const controls = { "+": "zoom-in", "=": "zoom-in", "-": "zoom-out", c: "follow", t: "tiers", f: "fog", p: "loose" };
  /** @type {Parameters<typeof onShortcut>[1]} */
  const actionOf = (key, event) => {
    const arrow = ARROWS[key];
    const control = controls[key];
    const inVault = dock.actionOf(key, event);
    if (inVault) return inVault;
    if (arrow) return () => (event.shiftKey ? pan(arrow.dx * PAN_PIXELS, arrow.dy * PAN_PIXELS) : dig(arrow.compass));
    // Space would press the last button clicked once more.
    if (key === " ") return () => undefined;
    return control ? () => byId(control).click() : undefined;
  };
  onShortcut(byId("world"), actionOf, () => canvas.focus({ preventScroll: true }));
}
