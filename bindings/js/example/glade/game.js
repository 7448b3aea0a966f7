// A whole game with its own tiles, art and rules. The engine makes the land, and learns which of it the player likes.

import { Kind, load } from "combinatory/world";
import { INKS, SPRITES, THEMES, WELL } from "./content.js";

/** @import { TileArea } from "combinatory/world" */

const PLAYER = "gardener";
const FLOWER = Kind.FirstOwn;
/** The side of a sprite, and the screen's pixels to each of its own. */
const SIDE = 8;
const ZOOM = 3;
/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
/** @type {number[]} */
const TREES = [Kind.Rock, Kind.Ore];

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const status = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));
const beliefs = /** @type {HTMLElement} */ (document.querySelector("#beliefs"));
const screen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const width = canvas.width / SIDE / ZOOM;
const height = canvas.height / SIDE / ZOOM;

/** @type {Map<string, {area: TileArea, picture: OffscreenCanvas}>} The chunks on the screen, by their corners. */
const chunks = new Map();

const worlds = await load();
const saved = localStorage.getItem("glade");
const world = saved
  ? await worlds.openTileWorld(Uint8Array.from(atob(saved), (letter) => letter.charCodeAt(0)))
  : await worlds.createTileWorld({ seed: 5, themes: THEMES, structures: [WELL] });
if (!saved) {
  world.join(PLAYER);
  world.turn(PLAYER, { x: 0, y: 0, radius: 12 });
}
let { x, y } = world.opened.players[PLAYER] ?? world.spawn(0, 0) ?? { x: 0, y: 0 };
endTurn({ motion: "placed" });

addEventListener("keydown", (event) => {
  const step = STEPS[event.key];
  if (step) walk(...step);
  else if (event.key === " ") plant();
  else return;
  event.preventDefault();
});

canvas.addEventListener("click", ({ offsetX, offsetY }) => {
  const dx = offsetX - canvas.clientWidth / 2;
  const dy = offsetY - canvas.clientHeight / 2;
  if (Math.abs(dx) > Math.abs(dy)) walk(Math.sign(dx), 0);
  else walk(0, Math.sign(dy));
});

document.addEventListener("visibilitychange", () => {
  localStorage.setItem("glade", btoa(Array.from(world.save(), (byte) => String.fromCharCode(byte)).join("")));
});

/**
 * @param {number} dx
 * @param {number} dy
 */
function walk(dx, dy) {
  const kind = kindAt(x + dx, y + dy);
  if (TREES.includes(kind) || kind === Kind.Item) setKind(x + dx, y + dy, Kind.Floor);
  if (!TREES.includes(kind) && kind !== Kind.Wall) {
    x += dx;
    y += dy;
  }
  endTurn({ taken: kind === Kind.Item ? ["acorn"] : [] });
}

function plant() {
  const kind = kindAt(x, y);
  if (kind === Kind.Pool || kind === FLOWER) return;
  setKind(x, y, FLOWER);
  endTurn({ cues_for: ["planted"] });
}

/**
 * The one call of each turn.
 * @param {{motion?: "placed", taken?: string[], cues_for?: string[]}} deeds
 */
function endTurn(deeds) {
  const view = { x: x - (width >> 1), y: y - (height >> 1), width, height };
  const { redraw, underfoot } = world.turn(PLAYER, { x, y, view, ...deeds });
  redraw.forEach(paintChunk);
  draw(view);
  status.textContent = `You are in the ${underfoot.theme}, at ${x}, ${y}.`;
  beliefs.textContent = world.beliefs(PLAYER).explanation.join(" ");
}

/**
 * @param {number} column
 * @param {number} row
 */
function kindAt(column, row) {
  return world.tiles({ x: column, y: row, width: 1, height: 1 }).kinds[0];
}

/**
 * @param {number} column
 * @param {number} row
 * @param {number} kind
 */
function setKind(column, row, kind) {
  world.edit([{ x: column, y: row, kind }]).forEach(paintChunk);
}

/** @param {TileArea} view */
function draw(view) {
  screen.setTransform(ZOOM, 0, 0, ZOOM, 0, 0);
  screen.imageSmoothingEnabled = false;
  for (const [key, { area, picture }] of chunks) {
    const left = area.x - view.x;
    const top = area.y - view.y;
    const isShown = left < width && top < height && left + area.width > 0 && top + area.height > 0;
    // A chunk that comes back into view is in that turn's `redraw`.
    if (isShown) screen.drawImage(picture, left * SIDE, top * SIDE);
    else chunks.delete(key);
  }
  screen.translate((x - view.x) * SIDE, (y - view.y) * SIDE);
  paintSprite(screen, SPRITES.gardener, "#3858c8");
}

/** @param {TileArea} area */
function paintChunk(area) {
  const tiles = world.tiles(area);
  const picture = new OffscreenCanvas(area.width * SIDE, area.height * SIDE);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (picture.getContext("2d"));
  for (const [index, kind] of tiles.kinds.entries()) {
    const { style, deposits } = tiles.regions[tiles.regionIndices[index]];
    if (!style) continue;
    const { floor, rock, pool, flora } = style.palette;
    pen.setTransform(1, 0, 0, 1, (index % area.width) * SIDE, Math.floor(index / area.width) * SIDE);
    pen.fillStyle = floor;
    pen.fillRect(0, 0, SIDE, SIDE);
    if (TREES.includes(kind)) paintSprite(pen, SPRITES.tree, rock);
    else if (kind === Kind.Pool) paintSprite(pen, SPRITES.water, pool);
    else if (kind === Kind.Flora) paintSprite(pen, SPRITES.grass, flora);
    else if (kind === Kind.Wall) paintSprite(pen, SPRITES.stone, rock);
    else if (kind === Kind.Item) paintSprite(pen, SPRITES.acorn, deposits[tiles.deposits[index] - 1].colour);
    else if (kind === FLOWER) paintSprite(pen, SPRITES.flower, tiles.grains[index] < 128 ? "#f04878" : "#9858e8");
  }
  chunks.set(`${area.x},${area.y}`, { area, picture });
}

/**
 * @param {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} pen
 * @param {string} sprite
 * @param {string} colour
 */
function paintSprite(pen, sprite, colour) {
  for (const [row, letters] of sprite.split(" ").entries()) {
    // A run of one letter is one rectangle.
    for (const run of letters.matchAll(/([^.])\1*/g)) {
      pen.fillStyle = INKS[run[1]] ?? colour;
      pen.fillRect(run.index, row, run[0].length, 1);
    }
  }
}
