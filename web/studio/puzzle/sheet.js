// Edits to a sheet. Each gives a new sheet, so that the history can keep the old.

import { fingerprint } from "../documents/fingerprint.js";
import { isHole } from "./tile.js";

/** @import { Shape } from "../documents/heads.js" */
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
 * What tells one puzzle from another, whatever their names and files.
 * @param {Sheet} sheet
 */
export function puzzleOf({ grid, start, ops, target, start_tile, finish, whole, floor, ceiling }) {
  const rules = [start_tile, finish, Boolean(whole), floor ?? "", ceiling ?? ""];
  return fingerprint(JSON.stringify([grid, start.row, start.col, ops, target, rules]));
}

/**
 * @param {{grid: (string | number)[][], start: Place}} level
 * @returns {Shape}
 */
export function shapeOf({ grid, start }) {
  return { rows: grid.map((tiles) => tiles.map((tile) => (isHole(String(tile)) ? " " : "#")).join("")), start };
}
