// A grid of tiles that fits its stage, with a route drawn over it. The editor and the game each have one.

import { fill, html, icon, svg } from "../../shared/dom.js";
import { number, sign } from "../../shared/text.js";
import { isHole, isSame } from "./sheet.js";

/** @import { Place, Sheet, Trail } from "../wire.js" */

/** The pixels from one tile to the next. A board that needs smaller ones scrolls instead. */
const PITCH = { min: 28, max: 104 };

/** What a tile may be marked as, each with the words that say so. */
const MARKS = {
  start: "start",
  route: "on the route",
  unreachable: "out of reach",
  unused: "in no solution",
  fault: "not a valid tile",
  here: "you are here",
  exit: "open to you",
  hinted: "the hint",
};

/** @typedef {keyof typeof MARKS} Mark */
/** @typedef {Partial<Record<Mark, (Place | null | undefined)[] | null>>} Marks */

/** @template {HTMLElement} Face */
export class Board {
  element = html("div", { class: "board" });
  #stage;
  #makeFace;
  #grid;
  #route = svg("svg", { class: "trail", "aria-hidden": "true" });
  /** @type {{tile: HTMLElement, face: Face, shown?: string}[][]} */
  #cells = [];

  /**
   * @param {HTMLElement} stage
   * @param {string} label
   * @param {() => Face} makeFace Makes the element that holds a tile's number.
   */
  constructor(stage, label, makeFace) {
    this.#stage = stage;
    this.#makeFace = makeFace;
    this.#grid = html("div", { role: "grid", "aria-label": label });
    this.element.append(this.#grid, this.#route);
    stage.append(this.element);
    new ResizeObserver(() => requestAnimationFrame(() => this.#fit())).observe(stage);
  }

  /** @param {Place} place */
  face({ row, col }) {
    return this.#cells[row][col].face;
  }

  /**
   * Brings a tile to the middle, if the board is one that scrolls.
   * @param {Place} place
   */
  reveal({ row, col }) {
    const { clientWidth, clientHeight } = this.#stage;
    this.#stage.scrollTo((col + 0.5) * PITCH.min - clientWidth / 2, (row + 0.5) * PITCH.min - clientHeight / 2);
  }

  /**
   * @param {Event} event
   * @returns {Place | undefined}
   */
  placeOf({ target }) {
    const tile = target instanceof Element ? target.closest(".tile") : null;
    return tile instanceof HTMLElement ? { row: Number(tile.dataset.row), col: Number(tile.dataset.col) } : undefined;
  }

  /**
   * @param {Sheet} sheet
   * @param {Trail | null | undefined} trail
   * @param {Marks} marks
   */
  show({ grid, start }, trail, marks) {
    if (grid.length !== this.#cells.length || grid[0].length !== this.#cells[0].length) {
      this.#build(grid);
      this.reveal(start);
    }
    const all = { start: [start], route: trail?.steps.map((step) => step.cell), ...marks };
    const found = grid.map((tiles) => tiles.map(() => /** @type {Mark[]} */ ([])));
    for (const mark of /** @type {Mark[]} */ (Object.keys(all))) {
      for (const place of all[mark] ?? []) if (place) found[place.row]?.[place.col]?.push(mark);
    }
    grid.forEach((tiles, row) => tiles.forEach((text, col) => this.#paint({ row, col }, text, found[row][col])));
    const stops = trail ? [trail.start, ...trail.steps.map((step) => step.cell)] : [];
    const isOnBoard = stops.every(({ row, col }) => grid[row]?.[col] !== undefined);
    fill(this.#route, ...(trail && isOnBoard ? trail.steps.map((step, index) => link(stops, index, step.op)) : []));
  }

  /**
   * @param {Place} place
   * @param {string} text
   * @param {Mark[]} marks
   */
  #paint({ row, col }, text, marks) {
    const cell = this.#cells[row][col];
    const shown = JSON.stringify([text, marks]);
    if (cell.shown === shown) return;
    cell.shown = shown;
    const { tile, face } = cell;
    const notes = [...(isHole(text) ? ["hole"] : []), ...marks.map((mark) => MARKS[mark])];
    tile.className = ["tile", ...(isHole(text) ? ["hole"] : []), ...marks].join(" ");
    tile.title = [...(text.length > 4 ? [text] : []), ...notes].join(", ");
    tile.style.setProperty("--length", String(Math.max(1, text.length)));
    tile.querySelector(".icon")?.remove();
    if (marks.includes("fault")) tile.append(icon("warn"));
    else if (marks.includes("start")) tile.append(icon("flag"));
    if (face instanceof HTMLInputElement) {
      if (face.value !== text) face.value = text;
      face.setAttribute("aria-label", [`Row ${row}, column ${col}`, ...notes].join(", "));
      face.setAttribute("aria-invalid", String(marks.includes("fault")));
    } else face.textContent = isHole(text) ? "" : number(text);
  }

  /** @param {string[][]} grid */
  #build(grid) {
    this.#cells = grid.map((tiles, row) =>
      tiles.map((_, col) => {
        const face = this.#makeFace();
        return { face, tile: html("div", { role: "gridcell", "data-row": row, "data-col": col }, face) };
      }),
    );
    fill(this.#grid, ...this.#cells.map((cells) => html("div", { role: "row" }, ...cells.map(({ tile }) => tile))));
    this.#route.setAttribute("viewBox", `0 0 ${grid[0].length * 100} ${grid.length * 100}`);
    // The layout around the board makes room for its shape.
    this.#stage.closest("section")?.parentElement?.style.setProperty("--rows", String(grid.length));
    this.#stage.style.setProperty("--shape", `${grid[0].length} / ${grid.length}`);
    this.#fit();
  }

  #fit() {
    if (!this.#cells.length) return;
    const { offsetWidth, offsetHeight } = this.#stage;
    const fitting = Math.floor(Math.min(offsetWidth / this.#cells[0].length, offsetHeight / this.#cells.length));
    this.element.style.setProperty("--pitch", `${Math.max(PITCH.min, Math.min(fitting, PITCH.max))}px`);
    this.element.classList.toggle("oversize", fitting < PITCH.min);
  }
}

/**
 * One move: a tag on the border that it crosses, which points its way and bears its operation.
 * @param {Place[]} stops
 * @param {number} index
 * @param {string} op
 */
function link(stops, index, op) {
  const [from, to] = stops.slice(index);
  const [dx, dy] = [to.col - from.col, to.row - from.row];
  // A route may step off its start and straight back, over the same border.
  const aside = index < 2 && isSame(stops[0], stops[2]) ? 21 : 0;
  const [x, y] = [(from.col + to.col + 1) * 50 - dy * aside, (from.row + to.row + 1) * 50 + dx * aside];
  const turn = `rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
  return svg(
    "g",
    { transform: `translate(${x} ${y})` },
    svg("path", { d: "M-14-15H5L19 0 5 15H-14Z", transform: turn }),
    svg("text", { x: -dx, y: -dy, class: op.length > 1 && "long" }, sign(op)),
  );
}
