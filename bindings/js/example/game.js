// A whole game on a canvas. It holds no rule: it passes on inputs, and draws the view that comes back.

import { load, spawn } from "combinatory";

/** @import { Cell, Input, Level, Progress, View } from "combinatory" */

/** @type {Record<string, Input | undefined>} */
const KEYS = {
  ArrowUp: { do: "step", direction: "U" },
  ArrowDown: { do: "step", direction: "D" },
  ArrowLeft: { do: "step", direction: "L" },
  ArrowRight: { do: "step", direction: "R" },
  " ": { do: "cycle" },
  u: { do: "undo" },
};

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const status = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

// Moves take no time, so they are played here. Whatever searches goes to a worker, and the next input aborts it.
const [engine, background] = await Promise.all([load(), spawn()]);
let search = new AbortController();
let seed = 1;
/** @type {Level} */
let level = engine.generate({ seed, band: "easy" });
/** @type {{progress: Progress, view: View}} */
let played = engine.play({ level });
draw(played.view);

/** @param {Input[]} inputs */
function play(...inputs) {
  search.abort();
  played = engine.play({ level, progress: played.progress, inputs });
  draw(played.view);
}

/** @param {(signal: AbortSignal) => Promise<void>} work */
function inBackground(work) {
  search.abort();
  const { signal } = (search = new AbortController());
  work(signal).then(
    () => play(),
    (error) => signal.aborted || (status.textContent = String(error)),
  );
}

addEventListener("keydown", (event) => {
  const input = KEYS[event.key];
  if (input) play(input);
  else if (event.key === "h") {
    const params = { level, progress: played.progress };
    inBackground(
      async (signal) => void (played = await background.play({ ...params, inputs: [{ do: "hint" }] }, { signal })),
    );
  } else if (event.key === "n") {
    inBackground(
      async (signal) => void (level = await background.generate({ seed: ++seed, band: "medium" }, { signal })),
    );
  } else return;
  event.preventDefault();
});

canvas.addEventListener("click", ({ offsetX, offsetY }) => {
  const pitch = canvas.clientWidth / played.view.grid.length;
  const clicked = { row: Math.floor(offsetY / pitch), col: Math.floor(offsetX / pitch) };
  const exit = played.view.exits.find(({ cell }) => isSame(cell, clicked));
  if (exit) play({ do: "step", direction: exit.direction });
});

/**
 * @param {Cell | null | undefined} a
 * @param {Cell} b
 */
function isSame(a, b) {
  return a?.row === b.row && a.col === b.col;
}

/** @param {View} view */
function draw({ grid, cell: here, value, start, trail, advice, target, bag, op, message, task }) {
  const pitch = canvas.width / grid.length;
  const used = [start, ...trail.steps.map((step) => step.cell)];
  pen.reset();
  Object.assign(pen, { font: `bold ${pitch / 3}px system-ui`, textAlign: "center", textBaseline: "middle" });
  grid.forEach((tiles, row) =>
    tiles.forEach((tile, col) => {
      const at = (/** @type {Cell | null | undefined} */ cell) => isSame(cell, { row, col });
      if (!tile && !at(here)) return;
      pen.fillStyle = at(here) ? "#4350d8" : at(advice?.cell) ? "#f5bd4b" : used.some(at) ? "#f3f3f7" : "#d9dcf5";
      pen.beginPath();
      pen.roundRect(col * pitch + 4, row * pitch + 4, pitch - 8, pitch - 8, pitch / 8);
      pen.fill();
      pen.fillStyle = at(here) ? "#fff" : used.some(at) ? "#bbb" : "#1c2030";
      pen.fillText(at(here) ? value : tile, (col + 0.5) * pitch, (row + 0.5) * pitch, pitch - 16);
    }),
  );
  const hand = bag.map((held, index) => (index === bag.indexOf(op ?? held) ? `[${held}]` : held)).join(" ");
  status.textContent = `Target ${target}.  ${hand}  ${message || task}`;
}
