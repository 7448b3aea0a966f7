// Levels that the tests share.

/** The classic search misses its only solution, `R* R+`. */
export const SEVEN = {
  format: 1,
  name: "Seven",
  grid: [[2, 2, 3]],
  start: { row: 0, col: 0 },
  ops: ["+", "*"],
  target: "7",
};

/** A pack of 30 levels that differ only in their names, and in a tile that no route reaches. */
export const ROOMS = {
  format: 1,
  name: "Rooms",
  levels: Array.from({ length: 30 }, (_, index) => ({
    ...SEVEN,
    name: `Room ${index + 1}`,
    grid: [[2, 2, 3, index + 1]],
  })),
};

const slowRow = (/** @type {number} */ row) => Array.from({ length: 13 }, (_, col) => 2 + ((row * 31 + col * 17) % 89));

/** A level that no search finishes in the studio's time. */
export const SLOW = {
  format: 1,
  grid: Array.from({ length: 13 }, (_, row) => slowRow(row)),
  start: { row: 6, col: 6 },
  ops: [..."+-*/^|".repeat(4)],
  target: "30000000001/7",
};
