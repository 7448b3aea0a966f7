// Editing all that is not a tile: the name, target, bag, rules and size.

import { button, byId, enable, fill, html } from "../../shared/dom.js";
import { isAtHand, keyOf } from "../../shared/keys.js";
import { report } from "../notices.js";
import { OPS, capital, counted, opName, sign } from "../../shared/text.js";
import { resized } from "./sheet.js";

/** @import { Limits } from "../wire.js" */
/** @import { History } from "./history.js" */

/** @param {string} id */
const input = (id) => byId(id, HTMLInputElement);

/**
 * @param {History} history
 * @param {Limits} limits
 */
export function prepareSettings(history, limits) {
  for (const part of ["name", "target", "floor", "ceiling"]) {
    input(part).addEventListener("input", () => history.edit({ [part]: input(part).value }, part));
    input(part).addEventListener("blur", () => history.endRun());
  }
  input("all-ops").addEventListener("change", () => {
    history.edit({ finish: input("all-ops").checked ? "all-ops" : "any-move" });
  });
  input("reusable").addEventListener("change", () => {
    history.edit({ start_tile: input("reusable").checked ? "reusable" : "consumed" });
  });
  input("whole").addEventListener("change", () => history.edit({ whole: input("whole").checked }));
  for (const side of [input("rows"), input("cols")]) {
    side.max = String(limits.side);
    side.addEventListener("change", () => {
      if (side.validity.valid) {
        return history.edit(resized(history.sheet, input("rows").valueAsNumber, input("cols").valueAsNumber, "1"));
      }
      report(`a board has from 1 to ${limits.side} rows, and as many columns`);
      show(history);
    });
  }

  /** @param {string} op */
  const adder = (op) => {
    const add = () => {
      const { ops } = history.sheet;
      if (ops.length < limits.ops) history.edit({ ops: [...ops, op] });
      else report(`a bag holds at most ${limits.ops} operations`);
    };
    return button({ "aria-label": `Put in ${opName(op)}`, title: capital(opName(op)) }, add, sign(op));
  };
  fill(byId("ops"), ...Object.keys(OPS).map(adder));

  prepareUndo(history);
  history.addEventListener("change", () => show(history));
  show(history);
}

/** @param {History} history */
function prepareUndo(history) {
  byId("undo").addEventListener("click", () => history.undo());
  byId("redo").addEventListener("click", () => history.redo());
  addEventListener("keydown", (event) => {
    const key = keyOf(event);
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || !isAtHand(byId("editing"))) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) history.redo();
    else history.undo();
  });
}

/** @param {History} history */
function show(history) {
  const { name, target, grid, ops, finish, start_tile, whole = false, floor = "", ceiling = "" } = history.sheet;
  for (const [id, value] of Object.entries({ name, target, floor, ceiling, rows: grid.length, cols: grid[0].length })) {
    if (input(id).value !== String(value)) input(id).value = String(value);
  }
  input("all-ops").checked = finish === "all-ops";
  input("reusable").checked = start_tile === "reusable";
  input("whole").checked = whole;
  enable(byId("undo"), history.canUndo);
  enable(byId("redo"), history.canRedo);

  const chips = ops.map((op, index) => {
    const remove = () => {
      history.edit({ ops: ops.toSpliced(index, 1) });
      if (ops.length === 1) byId("ops").querySelector("button")?.focus();
    };
    const label = `Take out ${opName(op)}`;
    return button({ class: "op", "aria-label": label, title: label }, remove, sign(op));
  });
  fill(byId("bag"), ...chips, !ops.length && html("span", { class: "help" }, "Empty"));
  byId("bag-size").textContent = counted(ops.length, "operation");
}
