// What the game of vaults draws over the ground: hazards, the boards, the route and the compass.

import { number, sign } from "../text.js";

/** @import { AttemptReport, Cell, VaultFloor, VaultsReport } from "../engine.js" */
/** @import { Camera } from "./camera.js" */

/** The map is dark in either theme, so these are fixed. */
const INK = "#10131c";
const SLAB = "#f6f1e4";
const GOLD = "#f5bd4b";
const DANGER = "#ff3b47";
const ADVICE = "#4fe3ff";
/** From a vault's centre to the middle of its wall, in tiles. */
const WALL = 4;
/** The compass goes once its vault is this many tiles near. */
const AT_HAND = 8;
const SPARKS = 30;

export class Marks {
  #pen;
  #camera;
  #corner;
  #font;

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Camera} camera
   * @param {{x: number, y: number}} corner Where the picture begins, in pixels.
   */
  constructor(pen, camera, corner) {
    this.#pen = pen;
    this.#camera = camera;
    this.#corner = corner;
    this.#font = getComputedStyle(pen.canvas).fontFamily;
  }

  /**
   * @param {VaultsReport} vaults
   * @param {{x: number, y: number}} digger
   */
  draw({ hazards, floors, attempt, goal }, digger) {
    const pen = this.#pen;
    pen.save();
    pen.lineCap = pen.lineJoin = "round";
    this.#outline(hazards);
    for (const floor of floors) this.#floor(floor, String(floor.corner) === String(attempt?.floor.corner));
    if (attempt) this.#route(attempt);
    else this.#compass(digger, this.#camera.project(goal));
    pen.restore();
  }

  /**
   * Sparks that fly out from a vault as it opens.
   * @param {{x: number, y: number}} from
   * @param {number} age From 0 to 1.
   */
  burst(from, age) {
    const reach = (1 - (1 - age) ** 3) * this.#camera.zoom;
    this.#pen.globalAlpha = 1 - age ** 2;
    for (let spark = 0; spark < SPARKS; spark++) {
      const angle = (2 * Math.PI * spark) / SPARKS;
      const far = reach * (3 + (spark % 3) * 1.5);
      const at = { x: from.x + far * Math.cos(angle), y: from.y + far * Math.sin(angle) };
      this.#plate(at, 0.45, 0.45, INK);
      this.#plate(at, 0.33, 0.33, spark % 2 ? GOLD : SLAB);
    }
    this.#pen.globalAlpha = 1;
  }

  /**
   * A lake gets one shore, rather than a box for each tile.
   * @param {number[][]} hazards
   */
  #outline(hazards) {
    const pen = this.#pen;
    const { zoom } = this.#camera;
    const all = new Set(hazards.map(String));
    pen.beginPath();
    for (const [x, y] of hazards) {
      const [left, top] = [this.#corner.x + x * zoom, this.#corner.y + y * zoom];
      for (const far of [0, 1]) {
        if (!all.has(`${x},${y + 2 * far - 1}`)) pen.rect(left, top + far * zoom, zoom, 0);
        if (!all.has(`${x + 2 * far - 1},${y}`)) pen.rect(left + far * zoom, top, 0, zoom);
      }
    }
    this.#stroke(INK, zoom / 6);
    this.#stroke(DANGER, zoom / 12);
  }

  /**
   * @param {VaultFloor} floor
   * @param {boolean} isInside
   */
  #floor(floor, isInside) {
    const { zoom } = this.#camera;
    floor.grid.forEach((tiles, row) =>
      tiles.forEach((tile, col) => {
        const at = this.#middle(floor, { row, col });
        const isStart = row === floor.start.row && col === floor.start.col;
        if (!tile) return;
        this.#plate({ x: at.x, y: at.y + zoom * 0.04 }, 0.94, 0.94, floor.colour ?? INK);
        this.#plate({ x: at.x, y: at.y - zoom * 0.02 }, 0.86, 0.82, isStart ? GOLD : SLAB);
        this.#write(tile, at, 0.58, INK);
      }),
    );
    if (isInside) return;
    // The signs stand beside the north door.
    const centre = this.#camera.project(floor.centre);
    for (const [side, text] of /** @type {const} */ ([
      [-1, floor.ops.map(sign).join("")],
      [1, `= ${number(floor.target)}`],
    ])) {
      const at = { x: centre.x + side * 2.5 * zoom, y: centre.y - WALL * zoom };
      this.#plate(at, 3.6, 0.86, INK);
      this.#write(text, at, 0.66, GOLD, 3.3);
    }
  }

  /** @param {AttemptReport} attempt */
  #route({ floor, trail, value, advised, clue }) {
    const [pen, { zoom }] = [this.#pen, this.#camera];
    const stops = [trail.start, ...trail.steps.map(({ cell }) => cell)].map((cell) => this.#middle(floor, cell));
    for (const at of stops) this.#plate(at, 0.94, 0.94, "#10131c99");
    pen.beginPath();
    for (const { x, y } of stops) pen.lineTo(x, y);
    this.#stroke(GOLD, zoom / 7);
    for (const cell of clue?.cross ?? []) this.#cross(this.#middle(floor, cell));
    for (const cell of clue?.mark ?? []) this.#ring(this.#middle(floor, cell));
    if (advised) this.#ring(this.#middle(floor, advised));
    const here = stops[stops.length - 1];
    pen.beginPath();
    pen.arc(here.x, here.y, zoom * 0.47, 0, 2 * Math.PI);
    pen.fillStyle = "#e5383b";
    pen.fill();
    this.#stroke("#ffffff", zoom / 14);
    this.#write(number(value), here, value.length > 2 ? 0.38 : 0.52, "#ffffff", 0.8);
  }

  /** @param {{x: number, y: number}} at The middle of a tile that a hint points to. */
  #ring({ x, y }) {
    const { zoom } = this.#camera;
    this.#pen.beginPath();
    this.#pen.roundRect(x - zoom / 2, y - zoom / 2, zoom, zoom, zoom / 6);
    this.#stroke(ADVICE, zoom / 9);
  }

  /**
   * The strokes stop short of the middle, so that the number can still be read.
   * @param {{x: number, y: number}} at The middle of a tile that a clue rules out.
   */
  #cross({ x, y }) {
    const { zoom } = this.#camera;
    this.#pen.beginPath();
    for (const dx of [-zoom, zoom]) {
      for (const dy of [-zoom, zoom]) {
        this.#pen.moveTo(x + dx * 0.2, y + dy * 0.2);
        this.#pen.lineTo(x + dx * 0.4, y + dy * 0.4);
      }
    }
    this.#stroke(DANGER, zoom / 11);
  }

  /**
   * @param {{x: number, y: number}} from
   * @param {{x: number, y: number}} to
   */
  #compass(from, to) {
    const pen = this.#pen;
    const size = Math.max(16, this.#camera.zoom);
    if (Math.hypot(to.x - from.x, to.y - from.y) < AT_HAND * this.#camera.zoom) return;
    pen.translate(from.x, from.y);
    pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
    pen.beginPath();
    for (const [x, y] of [
      [1.6, 0],
      [0.9, 0.38],
      [1.08, 0],
      [0.9, -0.38],
    ])
      pen.lineTo(x * size, y * size);
    pen.closePath();
    this.#stroke(INK, size / 7);
    pen.fillStyle = GOLD;
    pen.fill();
  }

  /**
   * @param {VaultFloor} floor
   * @param {Cell} cell
   */
  #middle({ corner }, { row, col }) {
    const { zoom } = this.#camera;
    return { x: this.#corner.x + (corner[0] + col + 0.5) * zoom, y: this.#corner.y + (corner[1] + row + 0.5) * zoom };
  }

  /**
   * @param {{x: number, y: number}} at Its middle.
   * @param {number} across In tiles.
   * @param {number} down
   * @param {string} colour
   */
  #plate({ x, y }, across, down, colour) {
    const [pen, { zoom }] = [this.#pen, this.#camera];
    pen.beginPath();
    pen.roundRect(x - (across * zoom) / 2, y - (down * zoom) / 2, across * zoom, down * zoom, zoom / 7);
    pen.fillStyle = colour;
    pen.fill();
  }

  /**
   * @param {string} text
   * @param {{x: number, y: number}} at
   * @param {number} size In tiles.
   * @param {string} colour
   * @param {number} [widest]
   */
  #write(text, { x, y }, size, colour, widest = 1) {
    const [pen, { zoom }] = [this.#pen, this.#camera];
    pen.font = `700 ${size * zoom}px ${this.#font}`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.fillStyle = colour;
    pen.fillText(text, x, y + zoom * 0.02, widest * zoom);
  }

  /**
   * @param {string} colour
   * @param {number} width
   */
  #stroke(colour, width) {
    this.#pen.strokeStyle = colour;
    this.#pen.lineWidth = width;
    this.#pen.stroke();
  }
}
