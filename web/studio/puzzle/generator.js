// New levels: blank, generated, or by filling the shape on the board.

import { byId, choose, chosen } from "../../shared/dom.js";
import { randomSeed } from "../../shared/text.js";
import { call } from "../api.js";
import { onSubmit, openDialog, showChosenFields } from "../dialogs.js";
import { onPress } from "../notices.js";
import { recall, remember } from "../storage.js";
import { readSheet } from "./pack.js";
import { tableKeys } from "./recipe.js";
import { blank } from "./sheet.js";
import { Sketch } from "./sketch.js";

/** @import { Methods } from "../../shared/engine.js" */
/** @import { Field } from "../dialogs.js" */
/** @import { Limits, Sheet } from "../wire.js" */
/** @import { Desk } from "./desk.js" */

/** @typedef {Methods["generate"]["params"]} Params */

/**
 * @param {Desk} desk
 * @param {Limits} limits
 */
export function prepareGenerator(desk, limits) {
  const size = byId("generate-size", HTMLInputElement);
  [size.min, size.max] = limits.generated_sides.map(String);
  const sketch = new Sketch();
  choose(byId("boards"), recall("generator-board", "shape"));
  byId("boards").addEventListener("change", () => remember("generator-board", chosen(byId("boards"))));
  showChosenFields(byId("boards"));

  onPress("new", async () => desk.create(blank(), false));
  byId("generate").addEventListener("click", () => {
    sketch.show(desk.history.sheet);
    openDialog("generate-dialog");
  });
  onSubmit("generate-form", async (field, signal) => {
    const seed = field("seed").trim() || randomSeed();
    const band = /** @type {Params["band"]} */ (field("band") || undefined);
    const fills = field("board") === "fill";
    const board = fills ? fillParams(field, desk.history.sheet, sketch) : boardParams(field);
    const params = { seed, band, unique: Boolean(field("unique")), ...board, ...tableKeys(field) };
    const level = await call("generate", params, signal);
    const sheet = await readSheet(JSON.stringify(level), signal);
    if (fills && !desk.isPlaying) return desk.history.edit({ ...sheet, name: desk.history.sheet.name });
    return desk.create({ ...sheet, name: band ? `Seed ${seed}, ${band}` : `Seed ${seed}` }, desk.isPlaying);
  });
}

/**
 * @param {Field} field
 * @returns {Partial<Params>}
 */
function boardParams(field) {
  const moves = Number(field("moves"));
  const kinds = /** @type {const} */ (["+", "-", "*", "/"]).filter((op) => field(`op ${op}`));
  if (!kinds.length) throw new Error("allow at least one operation");
  return {
    kinds,
    moves: moves ? [moves, moves] : undefined,
    shapes: field("shape") ? [field("shape")] : undefined,
    size: field("size") ? Number(field("size")) : undefined,
  };
}

/**
 * @param {Field} field
 * @param {Sheet} sheet
 * @param {Sketch} sketch
 * @returns {Partial<Params>}
 */
function fillParams(field, { ops, target, start_tile, finish, whole, floor, ceiling }, sketch) {
  const rules = { start_tile, finish, whole, floor: floor?.trim() || undefined, ceiling: ceiling?.trim() || undefined };
  return {
    sketch: sketch.text(),
    rules: /** @type {Params["rules"]} */ (rules),
    ops: field("keep-bag") ? /** @type {Params["ops"]} */ (ops) : undefined,
    target: (field("keep-target") && target.trim()) || undefined,
  };
}
