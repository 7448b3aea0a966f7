// Which part of the world is on the canvas. Positions are `BigInt`s, since the plane is wider than a double is exact.

/** @import { Point, VaultFloor } from "../engine.js" */

/** Pixels to a tile. */
const ZOOMS = [2, 3, 4, 6, 8, 12, 16, 24, 32, 48];
/** The pixels along a tile's art. Smaller tiles are drawn as plain colours. */
const ART_SIDE = 8;
/** The most pixels along a maker's own art. More would make every frame slow to copy. */
const MAX_DETAIL = 32;
/** Tiles fetched beyond each edge, for the picture to slide into while the next is on its way. */
const MARGIN = 3;
/** The view glides after a digger that moved this far at most, and otherwise jumps. */
const MAX_GLIDE = 3;
/** The time in which a glide covers about two thirds of its way. */
const GLIDE_MS = 70;

/** The tiles across a vault, with a little to spare. */
const ROOM_TILES = 9.2;
/** On a small screen, a vault's walls are cropped to keep its tiles this large. */
const FINGER_PIXELS = 44;
/** Each step of zoom in a vault scales it by this much, up to so many steps either way. */
const ROOM_ZOOM = { ratio: 1.25, steps: 3 };

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Camera {
  /** Pixels to a tile, as it is drawn now. */
  zoom;
  /** The same, as the user has set it. */
  chosenZoom;
  isFollowing = true;
  /** The tile at the centre. */
  #tile = { x: 0n, y: 0n };
  /** How far the centre is from the middle of that tile, in tiles. */
  #shift = { x: 0, y: 0 };
  /** @type {number | undefined} The zoom for the vault that the digger is in. */
  #roomZoom;
  /** The steps that the user has zoomed in by, since entering it. */
  #roomSteps = 0;

  /** @param {number} zoom */
  constructor(zoom) {
    this.zoom = this.chosenZoom = zoom;
  }

  /** Whether it is the digger that is kept in the middle, rather than a vault or a place that the user has panned to. */
  get isOnDigger() {
    return this.isFollowing && this.#roomZoom === undefined;
  }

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
   * What to ask of the engine, for a canvas of this size. It is enough for the way out of a vault too.
   * @param {number} width
   * @param {number} height
   * @param {number} maxSide The most pixels that a picture may have along a side.
   */
  view(width, height, maxSide) {
    const zoom = Math.min(this.zoom, this.chosenZoom);
    const reach = (/** @type {number} */ side) => Math.ceil(side / 2 / zoom) + MARGIN;
    const art = zoom >= ART_SIDE && (2 * reach(Math.max(width, height)) + 1) * ART_SIDE <= maxSide;
    return {
      centre: this.isFollowing ? null : { x: String(this.#tile.x), y: String(this.#tile.y) },
      reach_x: Math.min(reach(width), maxSide / 2 - 1),
      reach_y: Math.min(reach(height), maxSide / 2 - 1),
      art,
      detail: Math.min(MAX_DETAIL, Math.ceil(zoom * devicePixelRatio)),
    };
  }

  /**
   * Follows the digger.
   * @param {Point} digger
   */
  track(digger) {
    const wasInRoom = this.#roomZoom !== undefined;
    this.#roomZoom = undefined;
    this.#roomSteps = 0;
    this.#moveTo(digger, wasInRoom);
  }

  /**
   * Shows the vault that the digger is in, or follows the digger if the user has zoomed in too far for its board.
   * @param {Point} digger
   * @param {VaultFloor} floor
   * @param {{clientWidth: number, clientHeight: number}} canvas
   */
  trackInVault(digger, { centre, grid }, { clientWidth, clientHeight }) {
    // A board with an even side lies half a tile off the centre.
    const span = (/** @type {number} */ side) => (side % 2 ? side : side + 1) + 0.2;
    const fitsBoard = Math.min(clientWidth / span(grid[0].length), clientHeight / span(grid.length));
    const fitsRoom = Math.min(clientWidth, clientHeight) / ROOM_TILES;
    const usual = Math.max(fitsRoom, Math.min(fitsBoard, FINGER_PIXELS));
    this.#roomZoom = Math.max(ZOOMS[0], Math.floor(usual * ROOM_ZOOM.ratio ** this.#roomSteps));
    this.#moveTo(this.#roomZoom > fitsBoard ? digger : centre, true);
  }

  /**
   * @param {Point} middle
   * @param {boolean} glidesFar Whether to glide there even from far away.
   */
  #moveTo(middle, glidesFar) {
    if (!this.isFollowing) return;
    const { x, y } = this.project(middle);
    const glides = (glidesFar || Math.hypot(x, y) <= MAX_GLIDE * this.zoom) && !calm.matches;
    this.#shift = glides ? { x: -x / this.zoom, y: -y / this.zoom } : { x: 0, y: 0 };
    this.#tile = { x: BigInt(middle.x), y: BigInt(middle.y) };
  }

  /**
   * @param {number} elapsed Milliseconds.
   * @returns Whether there is further to go.
   */
  glide(elapsed) {
    if (!this.isFollowing) return false;
    const { x, y } = this.#shift;
    const wanted = this.#roomZoom ?? this.chosenZoom;
    const isThere = Math.hypot(x, y) * this.zoom < 0.5 && Math.abs(this.zoom - wanted) < 0.2;
    const left = isThere || calm.matches ? 0 : Math.exp(-elapsed / GLIDE_MS);
    this.zoom = wanted + (this.zoom - wanted) * left;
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
    if (this.#roomZoom === undefined) {
      this.chosenZoom = ZOOMS[ZOOMS.indexOf(this.chosenZoom) + steps] ?? this.chosenZoom;
      this.zoom = this.chosenZoom;
    } else if (Math.abs(this.#roomSteps + steps) <= ROOM_ZOOM.steps) {
      this.#roomSteps += steps;
      this.#roomZoom *= ROOM_ZOOM.ratio ** steps;
      this.zoom = this.#roomZoom;
    }
    const growth = this.zoom / before - 1;
    if (!this.isFollowing) this.pan(about.x * growth, about.y * growth);
  }
}

/** @param {bigint} coordinate */
function onPlane(coordinate) {
  const edge = 1n << 63n;
  return coordinate < -edge ? -edge : coordinate >= edge ? edge - 1n : coordinate;
}
