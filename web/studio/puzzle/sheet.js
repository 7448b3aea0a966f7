// Edits to a sheet. Each gives a new sheet, so that the history can keep the old.

/** @import { Place, Sheet } from "../wire.js" */

/** @returns {Sheet} */
export function blank() {
  return {
    name: "",
    grid: [0, 1, 2, 3, 4].map((row) => [0, 1, 2, 3, 4].map((col) => String(((row * 5 + col) % 9) + 1))),
    start: { row: 2, col: 2 },
    ops: ["+", "+", "-", "*"],
    target: "",
    start_tile: "reusable",
    finish: "any-move",
    source: null,
  };
}

/** @param {string} tile */
export const isHole = (tile) => /^\s*(-?0+\.?0*)?\s*$/.test(tile);

/**
 * @param {Place | null | undefined} a
 * @param {Place | null | undefined} b
 */
export const isSame = (a, b) => Boolean(a && b && a.row === b.row && a.col === b.col);

/**
 * The nearest place that is on the grid.
 * @param {string[][]} grid
 * @param {Place} place
 * @returns {Place}
 */
export function clamped(grid, { row, col }) {
  return { row: Math.max(0, Math.min(row, grid.length - 1)), col: Math.max(0, Math.min(col, grid[0].length - 1)) };
}

/**
 * @param {Sheet} sheet
 * @param {number} rows
 * @param {number} cols
 * @param {string} filler
 * @returns {Sheet}
 */
export function resized(sheet, rows, cols, filler) {
  const line = (/** @type {number} */ row) =>
    Array.from({ length: cols }, (_, col) => sheet.grid[row]?.[col] ?? filler);
  const grid = Array.from({ length: rows }, (_, row) => line(row));
  return { ...sheet, grid, start: clamped(grid, sheet.start) };
}

/**
 * Writes a block of cells with its top left corner at a place. The board grows to hold it.
 * @param {Sheet} sheet
 * @param {Place} corner
 * @param {string[][]} block
 * @returns {Sheet}
 */
export function written(sheet, { row, col }, block) {
  const rows = Math.max(sheet.grid.length, row + block.length);
  const grown = resized(sheet, rows, Math.max(sheet.grid[0].length, col + block[0].length), "");
  block.forEach((tiles, down) => grown.grid[row + down].splice(col, tiles.length, ...tiles));
  return grown;
}

/**
 * A tile with its whole part one higher or lower, passing over the hole at zero.
 * @param {string} tile
 * @param {1n | -1n} step
 */
export function nudged(tile, step) {
  const whole = BigInt(/^-?\d+/.exec(tile.trim())?.[0] ?? 0);
  return String(whole + step || step);
}
