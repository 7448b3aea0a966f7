// What a clue draws on the board, in words, for a screen reader.

import { number } from "./text.js";

/** @import { Cell } from "./engine.js" */
/** @import { Words } from "./words.js" */

/**
 * @param {Words} words
 * @param {{mark: Cell[], cross: Cell[]} | null | undefined} clue
 * @param {string[][]} grid
 * @returns {string} Empty if it draws nothing.
 */
export function describeClue(words, clue, grid) {
  /** @param {Cell} cell */
  const name = ({ row, col }) =>
    words.say("tile-at", { tile: number(grid[row][col] || "0"), row: row + 1, column: col + 1 });
  const sentences = [];
  if (clue?.mark.length) sentences.push(words.say("tiles-marked", { tiles: clue.mark.map(name).join("; ") }));
  if (clue?.cross.length) sentences.push(words.say("tiles-crossed", { tiles: clue.cross.map(name).join("; ") }));
  return sentences.join(" ");
}
