// Draws the latest frame on the canvas: the picture, the tiers and vaults over it, and the digger.

import { calm } from "./camera.js";
import { Marks } from "./marks.js";

/** @import { Frame, Layer } from "../engine.js" */
/** @import { Camera } from "./camera.js" */

/** @typedef {Layer["grids"][number]} Box `[x, y, width, height]` */

/** The same as in `world render` and the terminal. */
const TIER_COLOURS = ["#5eead4", "#60a5fa", "#c084fc", "#fb7185", "#fb923c", "#a3e635"];
/** How long a new grid glows, and the sparks of an opened vault fly. */
const GLOW_MS = 1200;
/** The most that glow at once, however fast the digger goes. */
const MAX_GLOWING = 400;
/** A grid narrower than this has no room for its tier's name. */
const LABEL_PIXELS = 100;
/** A tier whose grids are narrower than this would hide the ground. */
const GRID_PIXELS = 18;

/** @param {number} tier */
export const tierColour = (tier) => TIER_COLOURS[(tier - 1) % TIER_COLOURS.length];

export class Painter {
  #canvas;
  #pen;
  #camera;
  #picture = document.createElement("canvas");
  /** @type {Frame | undefined} */
  #frame;
  /** @type {(Frame["created"][number] & {born: number})[]} */
  #glowing = [];
  #isDue = false;
  /** When a vault was last opened. */
  #openedAt = -Infinity;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Camera} camera
   */
  constructor(canvas, camera) {
    this.#canvas = canvas;
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#camera = camera;
  }

  /**
   * @param {Frame} frame
   * @param {ImageData} pixels
   */
  take(frame, pixels) {
    const before = this.#frame?.vaults;
    if (before?.attempt && frame.vaults?.opened === before.opened + 1 && !calm.matches)
      this.#openedAt = performance.now();
    this.#frame = frame;
    resize(this.#picture, pixels.width, pixels.height);
    this.#picture.getContext("2d")?.putImageData(pixels, 0, 0);
    const born = performance.now();
    const created = frame.created.map((grid) => ({ ...grid, born }));
    this.#glowing = frame.layers ? [...this.#glowing, ...created].slice(-MAX_GLOWING) : [];
    const floor = frame.vaults?.attempt?.floor;
    if (floor) this.#camera.trackInVault(frame.game.position, floor, this.#canvas);
    else this.#camera.track(frame.game.position);
    this.redraw();
  }

  redraw() {
    if (this.#isDue) return;
    this.#isDue = true;
    const asked = performance.now();
    requestAnimationFrame(() => {
      const now = performance.now();
      this.#isDue = false;
      this.#glowing = this.#glowing.filter(({ born }) => now - born < GLOW_MS);
      if (this.#camera.glide(now - asked) || this.#glowing.length || now - this.#openedAt < GLOW_MS) this.redraw();
      if (this.#frame) this.#draw(this.#frame, now);
    });
  }

  /**
   * @param {Frame} frame
   * @param {number} now
   */
  #draw({ picture, layers, game, vaults }, now) {
    const pen = this.#pen;
    const { zoom } = this.#camera;
    const width = Math.round(this.#canvas.clientWidth * devicePixelRatio);
    const height = Math.round(this.#canvas.clientHeight * devicePixelRatio);
    resize(this.#canvas, width, height);
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, width >> 1, height >> 1);

    const origin = this.#camera.project(picture.origin);
    const [left, top] = [Math.round(origin.x - zoom / 2), Math.round(origin.y - zoom / 2)];
    /** @type {(box: Box) => Box} */
    const place = ([x, y, across, down]) => [left + x * zoom, top + y * zoom, across * zoom, down * zoom];
    pen.imageSmoothingEnabled = false;
    pen.drawImage(this.#picture, ...place([0, 0, picture.width, picture.height]));

    const legible = (layers ?? []).filter(({ tier }) => 3 ** tier * zoom >= GRID_PIXELS);
    for (const { tier, grids, current } of legible) {
      // A higher tier has a heavier line, and the digger's grid on each the heaviest.
      const weight = Math.min(tier, 4);
      this.#drawBoxes(tier, grids.map(place), tier < 4 ? 0.035 : 0.008, tier === 1 ? 0.5 : 0.8, weight * 0.7);
      if (current) this.#drawBoxes(tier, [place(current)], tier === 1 ? 0.2 : 0, 1, weight * 0.5 + 1.5);
    }
    for (const { tier, min, max, born } of this.#glowing) {
      const [from, to] = [min, max].map((corner) => this.#camera.project(corner));
      const strength = (1 - (now - born) / GLOW_MS) ** 2;
      /** @type {Box} */
      const box = [from.x - zoom / 2, from.y - zoom / 2, to.x - from.x + zoom, to.y - from.y + zoom];
      this.#drawBoxes(tier, [box], (strength * 0.45) / tier ** 2, strength, 2);
    }
    for (const { tier, current } of legible) if (current) this.#drawLabel(tier, place(current));
    const digger = this.#camera.isOnDigger ? { x: 0, y: 0 } : this.#camera.project(game.position);
    const marks = new Marks(pen, this.#camera, { x: left, y: top });
    if (vaults) marks.draw(vaults, digger);
    if (now - this.#openedAt < GLOW_MS) marks.burst(digger, (now - this.#openedAt) / GLOW_MS);
    if (!vaults?.attempt) this.#drawDigger(digger);
  }

  /**
   * @param {number} tier
   * @param {Box} box
   */
  #drawLabel(tier, [x, y, width, height]) {
    if (Math.min(width, height) < LABEL_PIXELS) return;
    const pen = this.#pen;
    // Tiers can share a corner, so neighbours take different ones.
    const [left, top] = [tier % 4 < 2 ? x + width - 44 : x, tier % 2 ? y + height - 17 : y];
    pen.fillStyle = tierColour(tier);
    pen.fillRect(left, top, 44, 17);
    pen.fillStyle = "#10131c";
    pen.font = `600 11px ${getComputedStyle(this.#canvas).fontFamily}`;
    pen.textAlign = "center";
    pen.fillText(`tier ${tier}`, left + 22, top + 12.5);
  }

  /**
   * @param {number} tier
   * @param {Box[]} boxes
   * @param {number} fillAlpha
   * @param {number} lineAlpha
   * @param {number} lineWidth
   */
  #drawBoxes(tier, boxes, fillAlpha, lineAlpha, lineWidth) {
    const pen = this.#pen;
    pen.fillStyle = pen.strokeStyle = tierColour(tier);
    pen.lineWidth = lineWidth;
    pen.globalAlpha = fillAlpha;
    for (const box of boxes) pen.fillRect(...box);
    pen.globalAlpha = lineAlpha;
    for (const box of boxes) pen.strokeRect(...box);
    pen.globalAlpha = 1;
  }

  /**
   * Rings of dark and light, which stand out on any ground.
   * @param {{x: number, y: number}} at
   */
  #drawDigger({ x, y }) {
    const pen = this.#pen;
    const radius = Math.max(7, this.#camera.zoom * 0.52);
    for (const [share, colour] of /** @type {const} */ ([
      [1, "#10131c"],
      [0.84, "#ffffff"],
      [0.56, "#e5383b"],
    ])) {
      pen.beginPath();
      pen.arc(x, y, radius * share, 0, 2 * Math.PI);
      pen.fillStyle = colour;
      pen.fill();
    }
  }
}

/**
 * Setting a canvas's size allocates it anew, even if the size is the same.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
function resize(canvas, width, height) {
  if (canvas.width === width && canvas.height === height) return;
  canvas.width = width;
  canvas.height = height;
}
