// The one screen of the published game of vaults: the map between its status line and its dock, and a few dialogs.

import { button, fill, html, icon } from "../shared/dom.js";
import { ARROWS, arrowAlong, onShortcut } from "../shared/keys.js";
import { Camera } from "../shared/world/camera.js";
import { Dock } from "../shared/world/dock.js";
import { Driver } from "../shared/world/driver.js";
import { watchGestures } from "../shared/world/gestures.js";
import { Painter } from "../shared/world/painter.js";

/** @import { Frame } from "../shared/engine.js" */
/** @import { WorldEdition } from "./game.js" */
/** @import { Run } from "./run.js" */

/** The most pixels along a side of the engine's picture. */
const FRAME_SIDE = 2048;
/** A screen with this much room each way has larger tiles. */
const ROOMY_PIXELS = 700;
/** A finger that drags this far takes a step. */
const STRIDE_PIXELS = 36;
const NEWS = { lines: 2, milliseconds: 4500 };

export class Cave {
  #edition;
  #run;
  #showTransfer;
  #canvas = html("canvas", { tabindex: 0, role: "application", "aria-label": "The cave. Arrow keys dig and step." });
  #news = html("div", { class: "news", role: "log" });
  #dialog = html("dialog");
  #camera = new Camera(Math.min(innerWidth, innerHeight) >= ROOMY_PIXELS ? 32 : 24);
  #painter = new Painter(this.#canvas, this.#camera);
  #driver = new Driver(
    async (turn, towards) => this.#play(turn.moves, towards),
    (error) => this.#tell([String(error)]),
  );
  #dock = new Dock((letter) => this.#driver.dig(letter));
  /** @type {Frame | undefined} */
  #frame;

  /**
   * @param {HTMLElement} root
   * @param {WorldEdition} edition
   * @param {Run} run
   * @param {() => void} showTransfer Opens the dialog that exports and imports the game.
   */
  constructor(root, edition, run, showTransfer) {
    this.#edition = edition;
    this.#run = run;
    this.#showTransfer = showTransfer;
    const menu = button({ class: "quiet", "aria-label": "Menu" }, () => this.#showMenu(), icon("list"));
    const view = html("div", { class: "cave" }, this.#canvas, this.#news);
    fill(root, html("header", {}, this.#dock.status, menu), view, this.#dock.element, this.#dialog);

    this.#steer(root);
    this.#driver.addEventListener("change", () => (this.#canvas.ariaBusy = this.#driver.isBusy ? "true" : null));
    new ResizeObserver(() => this.#driver.refresh()).observe(this.#canvas);
    run.addEventListener("replace", () => this.#startOver());
    if (run.isNew) this.#showTitle();
  }

  /**
   * @param {string} moves
   * @param {Frame["game"]["position"] | undefined} towards
   */
  async #play(moves, towards) {
    const view = this.#camera.view(this.#canvas.clientWidth, this.#canvas.clientHeight, FRAME_SIDE);
    const { frame, pixels } = await this.#run.frame({ moves }, { ...view, fog: true, towards });
    const before = this.#frame?.vaults;
    const { vaults } = frame;
    const hasMoved = JSON.stringify(frame.game.position) !== JSON.stringify(this.#frame?.game.position);
    this.#frame = frame;
    this.#painter.take(frame, pixels);
    this.#dock.show(vaults);
    // What is said of a move that went nowhere, such as the blows that are left, lasts only until the next.
    const stale = vaults?.attempt ? "p" : ".remark";
    if (moves || towards) for (const line of this.#news.querySelectorAll(stale)) line.remove();
    this.#tell(frame.events, !hasMoved);
    if (before && vaults && vaults.opened > before.opened && vaults.opened === vaults.gains.length) this.#showEnding();
    return frame;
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

  /** @param {string[]} lines */
  #tell(lines, areRemarks = false) {
    for (const text of lines) {
      const line = this.#news.appendChild(html("p", { class: areRemarks && "remark" }, text));
      setTimeout(() => line.remove(), NEWS.milliseconds);
    }
    while (this.#news.childElementCount > NEWS.lines) this.#news.firstElementChild?.remove();
  }

  #startOver() {
    this.#frame = undefined;
    this.#driver.halt().then(() => this.#driver.refresh());
  }

  #showTitle() {
    const { title, author, about } = this.#edition;
    this.#say(
      "Dig",
      html("h1", { dir: "auto" }, title),
      author && html("p", { class: "soft" }, `by ${author}`),
      html("p", { dir: "auto" }, about ?? "Open ten vaults to win the Crown of the Deep. Each is locked with a sum."),
      html("p", { class: "soft" }, "Press where you want to go, or use the arrow keys."),
    );
  }

  #showEnding() {
    const story = "Ten vaults lie open behind you. The cave goes on, and so do its vaults.";
    this.#say("Dig on", html("h1", {}, "♛ The Crown of the Deep"), html("p", {}, story), ...this.#beliefs());
  }

  #showMenu() {
    const confirm = () => {
      const restart = async () => {
        await this.#run.restart();
        this.#dialog.close();
        this.#startOver();
      };
      const warning = html("p", {}, "This cave, and all that you have won in it, will be gone.");
      this.#say("Keep it", html("h2", {}, "Begin again?"), warning, button({}, restart, "Begin again"));
    };
    const transfer = () => {
      this.#dialog.close();
      this.#showTransfer();
    };
    const keys = "Arrows dig and step. In a vault, + − * / or Space choose, U undoes, H buys a hint, and Esc leaves.";
    this.#say(
      "Go on",
      html("h1", { dir: "auto" }, this.#edition.title),
      ...this.#beliefs(),
      html("p", { class: "help" }, keys),
      button({}, transfer, icon("swap"), "Progress"),
      button({}, confirm, icon("restart"), "New cave"),
    );
  }

  #beliefs() {
    const sentences = [...(this.#frame?.vaults?.explanation ?? []), ...(this.#frame?.game.explanation ?? [])];
    const list = html("ul", { class: "beliefs" }, ...sentences.map((sentence) => html("li", {}, sentence)));
    return [html("h2", {}, "What the cave makes of you"), list];
  }

  /**
   * @param {string} onward The button that closes the dialog.
   * @param {import("../shared/dom.js").Child[]} parts
   */
  #say(onward, ...parts) {
    const close = button({ class: "primary" }, () => this.#dialog.close(), onward);
    fill(this.#dialog, ...parts, close);
    if (!this.#dialog.open) this.#dialog.showModal();
    close.focus();
  }
}
