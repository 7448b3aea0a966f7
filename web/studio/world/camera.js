// Which part of the world is on the canvas. Positions are `BigInt`s, since the plane is wider than a double is exact.

import { recall, remember } from "../storage.js";

/** @import { Point } from "../wire.js" */

/** Pixels to a tile. */
const ZOOMS = [2, 3, 4, 6, 8, 12, 16, 24, 32, 48];
/** The pixels along a tile's art. Smaller tiles are drawn as plain colours. */
const ART_SIDE = 8;
/** Tiles fetched beyond each edge, for the picture to slide into while the next is on its way. */
const MARGIN = 3;
/** The view glides after a digger that moved this far at most, and otherwise jumps. */
const MAX_GLIDE = 3;
/** The time in which a glide covers about two thirds of its way. */
const GLIDE_MS = 70;

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Camera {
  zoom = recall("zoom", 24);
  isFollowing = true;
  /** The tile at the centre. */
  #tile = { x: 0n, y: 0n };
  /** How far the centre is from the middle of that tile, in tiles. */
  #shift = { x: 0, y: 0 };

  /**
   * The middle of a tile, in pixels from the centre.
   * @param {Point} point
   */
  project({ x, y }) {
    return {
      x: (Number(BigInt(x) - this.#tile.x) - this.#shift.x) * this.zoom,
      y: (Number(BigInt(y) - this.#tile.y) - this.#shift.y) * this.zoom,
    };
  }

  /**
   * What to ask of the server, for a canvas of this size.
   * @param {number} width
   * @param {number} height
   * @param {number} maxSide The most pixels that a picture may have along a side.
   */
  view(width, height, maxSide) {
    const reach = (/** @type {number} */ side) => Math.ceil(side / 2 / this.zoom) + MARGIN;
    const art = this.zoom >= ART_SIDE && (2 * reach(Math.max(width, height)) + 1) * ART_SIDE <= maxSide;
    return {
      centre: this.isFollowing ? null : { x: String(this.#tile.x), y: String(this.#tile.y) },
      reach_x: Math.min(reach(width), maxSide / 2 - 1),
      reach_y: Math.min(reach(height), maxSide / 2 - 1),
      art,
    };
  }

  /** @param {Point} digger */
  track(digger) {
    if (!this.isFollowing) return;
    const { x, y } = this.project(digger);
    const glides = Math.hypot(x, y) <= MAX_GLIDE * this.zoom && !calm.matches;
    this.#shift = glides ? { x: -x / this.zoom, y: -y / this.zoom } : { x: 0, y: 0 };
    this.#tile = { x: BigInt(digger.x), y: BigInt(digger.y) };
  }

  /**
   * @param {number} elapsed Milliseconds.
   * @returns Whether there is further to go.
   */
  glide(elapsed) {
    if (!this.isFollowing) return false;
    const { x, y } = this.#shift;
    const left = Math.hypot(x, y) * this.zoom < 0.5 ? 0 : Math.exp(-elapsed / GLIDE_MS);
    this.#shift = { x: x * left, y: y * left };
    return left > 0;
  }

  /**
   * @param {number} dx Pixels.
   * @param {number} dy
   */
  pan(dx, dy) {
    this.isFollowing = false;
    const [x, y] = [this.#shift.x + dx / this.zoom, this.#shift.y + dy / this.zoom];
    this.#tile = { x: onPlane(this.#tile.x + BigInt(Math.round(x))), y: onPlane(this.#tile.y + BigInt(Math.round(y))) };
    this.#shift = { x: x - Math.round(x), y: y - Math.round(y) };
  }

  /**
   * Zooms about the digger while following it, and otherwise about a point, in pixels from the centre.
   * @param {number} steps
   * @param {{x: number, y: number}} [about]
   */
  zoomBy(steps, about = { x: 0, y: 0 }) {
    const before = this.zoom;
    this.zoom = ZOOMS[ZOOMS.indexOf(before) + steps] ?? before;
    remember("zoom", this.zoom);
    const growth = this.zoom / before - 1;
    if (!this.isFollowing) this.pan(about.x * growth, about.y * growth);
  }
}

/** @param {bigint} coordinate */
function onPlane(coordinate) {
  const edge = 1n << 63n;
  return coordinate < -edge ? -edge : coordinate >= edge ? edge - 1n : coordinate;
}
