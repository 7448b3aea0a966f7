// A grid of tiles that fits its stage, with a route drawn over it. The editor and the game each have one.

import { fill, html, icon, svg } from "./dom.js";
import { number, sign } from "./text.js";

/** @import { Cell, Trail } from "./engine.js" */

/** The most pixels from one tile to the next. */
const MAX_PITCH = 104;

/** @typedef {Record<string, (Cell | null | undefined)[] | null | undefined>} Marks The cells that bear each mark. */

/**
 * @template Face
 * @typedef {object} Design
 * @property {string} label
 * @property {Record<string, string>} marks The words for each mark, and for `hole`. A mark is also a class.
 * @property {number} minPitch A board that would need smaller tiles scrolls instead.
 * @property {() => Face} makeFace Makes the element that holds a tile's number.
 * @property {(tile: string) => boolean} isHole
 */

/**
 * @param {Cell | null | undefined} a
 * @param {Cell | null | undefined} b
 */
export const isSame = (a, b) => Boolean(a && b && a.row === b.row && a.col === b.col);

/** @template {HTMLElement} Face */
export class Board {
  element = html("div", { class: "board", dir: "ltr" });
  #stage;
  #design;
  #grid;
  #route = svg("svg", { class: "trail", "aria-hidden": "true" });
  /** @type {{tile: HTMLElement, face: Face, shown?: string}[][]} */
  #cells = [];

  /**
   * @param {HTMLElement} stage
   * @param {Design<Face>} design
   */
  constructor(stage, design) {
    this.#stage = stage;
    this.#design = design;
    this.#grid = html("div", { role: "grid", "aria-label": design.label });
    this.element.append(this.#grid, this.#route);
    stage.append(this.element);
    new ResizeObserver(() => requestAnimationFrame(() => this.#fit())).observe(stage);
  }

  /** @param {Cell} cell */
  face({ row, col }) {
    return this.#cells[row][col].face;
  }

  /**
   * Brings a tile to the middle, if the board is one that scrolls.
   * @param {Cell} cell
   */
  reveal({ row, col }) {
    const { clientWidth, clientHeight } = this.#stage;
    const pitch = this.#design.minPitch;
    this.#stage.scrollTo((col + 0.5) * pitch - clientWidth / 2, (row + 0.5) * pitch - clientHeight / 2);
  }

  /**
   * @param {Event} event
   * @returns {Cell | undefined}
   */
  placeOf({ target }) {
    const tile = target instanceof Element ? target.closest(".tile") : null;
    return tile instanceof HTMLElement ? { row: Number(tile.dataset.row), col: Number(tile.dataset.col) } : undefined;
  }

  /**
   * The tile at a point of the window, unless the point is on its rim.
   * @param {{x: number, y: number}} point
   * @param {number} rim A share of the tile's width.
   * @returns {Cell | undefined}
   */
  cellAt({ x, y }, rim) {
    const { left, top, height } = this.element.getBoundingClientRect();
    const pitch = height / this.#cells.length;
    const across = (x - left) / pitch;
    const down = (y - top) / pitch;
    const cell = { row: Math.floor(down), col: Math.floor(across) };
    const isInside = [down - cell.row, across - cell.col].every((share) => share >= rim && share <= 1 - rim);
    return isInside && this.#cells[cell.row]?.[cell.col] ? cell : undefined;
  }

  clear() {
    this.#cells = [];
    fill(this.#grid);
    fill(this.#route);
  }

  /**
   * @param {{grid: string[][], start: Cell}} level
   * @param {Trail | null | undefined} trail
   * @param {Marks} marks
   */
  show({ grid, start }, trail, marks) {
    if (grid.length !== this.#cells.length || grid[0].length !== this.#cells[0].length) {
      this.#build(grid);
      this.reveal(start);
    }
    const found = grid.map((tiles) => tiles.map((tile) => (this.#design.isHole(tile) ? ["hole"] : [])));
    const all = { start: [start], route: trail?.steps.map((step) => step.cell), ...marks };
    for (const [mark, cells] of Object.entries(all)) {
      for (const cell of cells ?? []) if (cell) found[cell.row]?.[cell.col]?.push(mark);
    }
    grid.forEach((tiles, row) => tiles.forEach((text, col) => this.#paint({ row, col }, text, found[row][col])));
    const stops = trail ? [trail.start, ...trail.steps.map((step) => step.cell)] : [];
    fill(this.#route, ...(trail?.steps.map((step, index) => link(stops, index, step.op)) ?? []));
  }

  /**
   * @param {Cell} place
   * @param {string} text
   * @param {string[]} marks
   */
  #paint({ row, col }, text, marks) {
    const cell = this.#cells[row][col];
    const shown = JSON.stringify([text, marks]);
    if (cell.shown === shown) return;
    cell.shown = shown;
    const { tile, face } = cell;
    const notes = marks.map((mark) => this.#design.marks[mark]);
    tile.className = ["tile", ...marks].join(" ");
    tile.style.setProperty("--length", String(Math.max(1, text.length)));
    tile.querySelector(".icon")?.remove();
    if (marks.includes("fault")) tile.append(icon("warn"));
    else if (marks.includes("start")) tile.append(icon("flag"));
    if (face instanceof HTMLInputElement) {
      if (face.value !== text) face.value = text;
      tile.title = [...(text.length > 4 ? [text] : []), ...notes].join(", ");
      face.setAttribute("aria-label", [`Row ${row}, column ${col}`, ...notes].join(", "));
      face.setAttribute("aria-invalid", String(marks.includes("fault")));
    } else {
      face.textContent = number(text);
      tile.title = text.length > 4 ? text : "";
      tile.setAttribute("aria-label", [number(text), ...notes].filter(Boolean).join(", "));
    }
  }

  /** @param {string[][]} grid */
  #build(grid) {
    this.#cells = grid.map((tiles, row) =>
      tiles.map((_, col) => {
        const face = this.#design.makeFace();
        return { face, tile: html("div", { role: "gridcell", "data-row": row, "data-col": col }, face) };
      }),
    );
    fill(this.#grid, ...this.#cells.map((cells) => html("div", { role: "row" }, ...cells.map(({ tile }) => tile))));
    this.#route.setAttribute("viewBox", `0 0 ${grid[0].length * 100} ${grid.length * 100}`);
    // The layout around the board may make room for its shape.
    this.#stage.closest("section")?.parentElement?.style.setProperty("--rows", String(grid.length));
    this.#stage.style.setProperty("--shape", `${grid[0].length} / ${grid.length}`);
    this.#fit();
  }

  #fit() {
    if (!this.#cells.length) return;
    const { offsetWidth, offsetHeight } = this.#stage;
    const { minPitch } = this.#design;
    const fitting = Math.floor(Math.min(offsetWidth / this.#cells[0].length, offsetHeight / this.#cells.length));
    this.element.style.setProperty("--pitch", `${Math.max(minPitch, Math.min(fitting, MAX_PITCH))}px`);
    this.#stage.classList.toggle("oversize", fitting < minPitch);
  }
}

/**
 * One move: a tag on the border that it crosses, which points its way and bears its operation.
 * @param {Cell[]} stops
 * @param {number} index
 * @param {string} op
 */
function link(stops, index, op) {
  const [from, to] = stops.slice(index);
  const dx = to.col - from.col;
  const dy = to.row - from.row;
  // A route may step off its start and straight back, over the same border.
  const aside = index < 2 && isSame(stops[0], stops[2]) ? 21 : 0;
  const x = (from.col + to.col + 1) * 50 - dy * aside;
  const y = (from.row + to.row + 1) * 50 + dx * aside;
  const turn = `rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
  return svg(
    "g",
    { transform: `translate(${x} ${y})` },
    svg("path", { d: "M-14-15H5L19 0 5 15H-14Z", transform: turn }),
    svg("text", { x: -dx, y: -dy, class: op.length > 1 && "long" }, sign(op)),
  );
}
