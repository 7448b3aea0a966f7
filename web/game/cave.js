// The one screen of the published game of vaults: the map between its status line and its dock.

import { button, fill, html, icon } from "../shared/dom.js";
import { ARROWS, arrowAlong, onShortcut } from "../shared/keys.js";
import { Camera } from "../shared/world/camera.js";
import { Dock } from "../shared/world/dock.js";
import { Driver } from "../shared/world/driver.js";
import { watchGestures } from "../shared/world/gestures.js";
import { Painter } from "../shared/world/painter.js";
import { handleBack, setDepth } from "./back.js";
import { showMenu, showResult, showTitle } from "./cave-dialogs.js";
import { announce, soundOf } from "./cave-signals.js";

/** @import { Frame } from "../shared/engine.js" */
/** @import { VaultGame } from "./game.js" */

/** The most pixels along a side of the engine's picture. */
const FRAME_SIDE = 2048;
/** A screen with this much room each way has larger tiles. */
const ROOMY_PIXELS = 700;
/** A finger that drags this far takes a step. */
const STRIDE_PIXELS = 36;
const NEWS = { lines: 2, milliseconds: 4500 };

export class Cave {
  #game;
  #dock;
  #canvas = html("canvas", { tabindex: 0, role: "application", dir: "ltr" });
  #news = html("div", { class: "news", role: "log" });
  #camera = new Camera(Math.min(innerWidth, innerHeight) >= ROOMY_PIXELS ? 32 : 24);
  #painter = new Painter(this.#canvas, this.#camera);
  #driver = new Driver(
    async (turn, towards) => this.#play(turn.moves, towards),
    (error) => this.#fail(error),
  );
  /** @type {Frame | undefined} */
  #frame;

  /**
   * @param {HTMLElement} root
   * @param {VaultGame} game
   */
  constructor(root, game) {
    const { words, run } = game;
    this.#game = game;
    this.#dock = new Dock(words, (letter) => this.#driver.dig(letter));
    this.#canvas.ariaLabel = words.say("vault-map");
    const menu = button(
      { class: "quiet", "aria-label": words.say("vault-menu") },
      () => this.#showMenu(),
      icon("list"),
    );
    const view = html("div", { class: "cave" }, this.#canvas, this.#news);
    fill(root, html("header", {}, this.#dock.status, menu), view, this.#dock.element);

    this.#steer(root);
    handleBack(() => this.#driver.dig("L"));
    this.#driver.addEventListener("change", () => (this.#canvas.ariaBusy = this.#driver.isBusy ? "true" : null));
    new ResizeObserver(() => this.#driver.refresh()).observe(this.#canvas);
    run.addEventListener("replace", () => this.#startOver());
    if (run.isNew) showTitle(game);
  }

  /**
   * @param {string} moves
   * @param {Frame["game"]["position"] | undefined} towards
   */
  async #play(moves, towards) {
    const { run, words } = this.#game;
    const view = this.#camera.view(this.#canvas.clientWidth, this.#canvas.clientHeight, FRAME_SIDE);
    const { frame, pixels } = await run.frame({ moves }, { ...view, fog: true, towards });
    const before = this.#frame;
    const hasMoved = JSON.stringify(frame.game.position) !== JSON.stringify(before?.game.position);
    this.#frame = frame;
    this.#painter.take(frame, pixels);
    this.#dock.show(frame.vaults);
    setDepth(this.#dock.isInside ? 1 : 0);
    if (!moves && !towards) return frame;

    // What is said of a move that went nowhere, such as the blows that are left, lasts only until the next.
    for (const line of this.#news.querySelectorAll(this.#dock.isInside ? "p" : ".remark")) line.remove();
    for (const message of frame.says) this.#tell(words.text(message), !hasMoved);
    if (before) this.#react(before, frame);
    return frame;
  }

  /**
   * @param {Frame} last
   * @param {Frame} frame
   */
  #react({ vaults: before }, frame) {
    const after = frame.vaults;
    if (!before || !after) return;
    const sound = soundOf(before, after, frame.says);
    if (sound) this.#game.feedback.play(sound);
    announce(before, after, frame);
    if (after.result && !before.result) showResult(this.#game, after.result);
  }

  /** @param {HTMLElement} root */
  #steer(root) {
    const driver = this.#driver;
    const camera = this.#camera;
    let dragged = { x: 0, y: 0 };
    this.#canvas.addEventListener("pointerdown", () => (dragged = { x: 0, y: 0 }));
    watchGestures(this.#canvas, {
      tap: (at) => driver.press(camera, at),
      drag: (dx, dy, isPinch) => {
        if (isPinch) return;
        dragged = { x: dragged.x + dx, y: dragged.y + dy };
        if (Math.hypot(dragged.x, dragged.y) < (this.#dock.isInside ? camera.zoom * 0.9 : STRIDE_PIXELS)) return;
        driver.dig(arrowAlong(dragged.x, dragged.y).compass);
        dragged = { x: 0, y: 0 };
      },
      zoom: (steps) => {
        camera.zoomBy(steps);
        driver.refresh();
      },
    });
    /** @type {Parameters<typeof onShortcut>[1]} */
    const actionOf = (key, event) => {
      const arrow = ARROWS[key];
      return this.#dock.actionOf(key, event) ?? (arrow && (() => driver.dig(arrow.compass)));
    };
    onShortcut(root, actionOf, () => this.#canvas.focus({ preventScroll: true }));
  }

  /** @param {string} text */
  #tell(text, isRemark = false) {
    const line = this.#news.appendChild(html("p", { class: isRemark && "remark" }, text));
    setTimeout(() => line.remove(), NEWS.milliseconds);
    while (this.#news.childElementCount > NEWS.lines) this.#news.firstElementChild?.remove();
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#tell(this.#game.words.say("vault-failed"));
    reportError(error);
  }

  #startOver() {
    this.#frame = undefined;
    this.#driver.halt().then(() => this.#driver.refresh());
  }

  async #showMenu() {
    await this.#driver.halt();
    const restart = async () => {
      await this.#game.run.restart();
      this.#startOver();
    };
    if (this.#frame?.vaults) showMenu(this.#game, this.#frame.vaults, restart);
  }
}
