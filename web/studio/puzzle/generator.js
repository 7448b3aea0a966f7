// New levels: blank, from either generator, or by filling the shape on the board.

import { byId, choose, chosen } from "../../shared/dom.js";
import { randomSeed } from "../../shared/text.js";
import { ask, call } from "../api.js";
import { onSubmit, openDialog } from "../dialogs.js";
import { onPress } from "../notices.js";
import { recall, remember } from "../storage.js";
import { blank } from "./sheet.js";
import { Sketch } from "./sketch.js";

/** @import { Methods } from "../../shared/engine.js" */
/** @import { Limits, Sheet } from "../wire.js" */
/** @import { Desk } from "./desk.js" */

/** @typedef {Methods["design"]["params"]} Brief */
/** @typedef {(name: string) => string} Field */

/**
 * @param {Desk} desk
 * @param {Limits} limits
 */
export function prepareGenerator(desk, limits) {
  const size = byId("generate-size", HTMLInputElement);
  [size.min, size.max] = limits.generated_sides.map(String);
  const sketch = new Sketch();
  const showMethod = () => {
    const method = chosen(byId("methods"));
    remember("generator", method);
    for (const part of byId("generate-form").querySelectorAll("fieldset")) {
      part.hidden = part.disabled = !part.dataset.methods?.split(" ").includes(method ?? "");
    }
  };
  choose(byId("methods"), recall("generator", "random"));
  byId("methods").addEventListener("change", showMethod);
  showMethod();

  onPress("new", async () => desk.create(blank(), false));
  byId("generate").addEventListener("click", () => {
    sketch.show(desk.history.sheet);
    openDialog("generate-dialog");
  });
  onSubmit("generate-form", async (field, signal) => {
    const [seed, band, method] = [field("seed").trim() || randomSeed(), field("band"), field("method")];
    if (method === "random") {
      const order = {
        seed,
        band,
        size: field("size") ? Number(field("size")) : null,
        unique: Boolean(field("unique")),
      };
      const level = await call("generate", /** @type {any} */ (order), signal);
      const opened = await ask("open", new Blob([JSON.stringify(level)]), signal);
      if (opened.kind === "pack") return undefined;
      return desk.create({ ...opened.sheet, name: `Seed ${seed}, ${band}` }, desk.isPlaying);
    }
    const brief = method === "fill" ? filling(field, desk.history.sheet, sketch) : designing(field);
    const level = await call("design", { seed, band: /** @type {Brief["band"]} */ (band), ...brief }, signal);
    const opened = await ask("open", new Blob([JSON.stringify(level)]), signal);
    if (opened.kind === "pack") return undefined;
    if (method === "fill" && !desk.isPlaying)
      return desk.history.edit({ ...opened.sheet, name: desk.history.sheet.name });
    return desk.create({ ...opened.sheet, name: `Design ${seed}, ${band}` }, desk.isPlaying);
  });
}

/**
 * @param {Field} field
 * @returns {Partial<Brief>}
 */
function designing(field) {
  const [moves, shape] = [Number(field("moves")), /** @type {any} */ (field("shape"))];
  const ops = /** @type {const} */ (["+", "-", "*", "/"]).filter((op) => field(`op ${op}`));
  if (!ops.length) throw new Error("allow at least one operation");
  return { ops, moves: moves ? [moves, moves] : undefined, shapes: shape ? [shape] : undefined };
}

/**
 * @param {Field} field
 * @param {Sheet} sheet
 * @param {Sketch} sketch
 * @returns {Partial<Brief>}
 */
function filling(field, { ops, target, start_tile, finish, whole, floor, ceiling }, sketch) {
  const rules = { start_tile, finish, whole, floor: floor?.trim() || undefined, ceiling: ceiling?.trim() || undefined };
  return {
    sketch: sketch.text(),
    rules: /** @type {Brief["rules"]} */ (rules),
    bag: field("keep-bag") ? /** @type {Brief["bag"]} */ (ops) : undefined,
    target: (field("keep-target") && target.trim()) || undefined,
  };
}
