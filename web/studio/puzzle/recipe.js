// Generating levels from a form. The form's fields are written as a recipe, which the engine checks.

import { randomSeed } from "../../shared/text.js";
import { call } from "../api.js";

/** @import { Field } from "../dialogs.js" */

const OPS = ["+", "-", "*", "/"];

/**
 * The keys that a recipe and `generate` share for a set of tiles and the times tables.
 * @param {Field} field A form with the fields of the template `table-fields`.
 */
export function tableKeys(field) {
  const tiles = field("tile-set").match(/[^\s,;]+/g);
  const wrong = tiles?.find((tile) => !/^-?\d{1,9}$/.test(tile));
  if (wrong) throw new Error(`list the tiles as whole numbers, such as 2, 5, 10; “${wrong}” is not one`);
  return { tile_set: tiles?.map(Number), max_factor: Number(field("max-factor")) || undefined };
}

/**
 * @param {{pack: string | null, chapter: string}} names
 * @param {Field} field A form with the fields of the template `recipe-fields`.
 * @param {AbortSignal} signal
 * @returns {Promise<string>} The file of a pack of one chapter.
 */
export async function generateChapter(names, field, signal) {
  const ops = OPS.filter((op) => field(`op ${op}`));
  if (!ops.length) throw new Error("allow at least one operation");
  const moves = [Number(field("fewest")), Number(field("most"))];
  if (moves[0] > moves[1]) throw new Error("the fewest moves must not be more than the most");
  const keys = {
    name: names.chapter,
    levels: Number(field("levels")),
    ops: ops.join(" "),
    moves,
    difficulty: field("difficulty") || undefined,
    shapes: field("shape") ? [field("shape")] : undefined,
    floor: field("floor").trim() || undefined,
    ceiling: field("ceiling").trim() || undefined,
    ...tableKeys(field),
  };
  const lines = ["[[chapter]]"];
  for (const [key, value] of Object.entries(keys)) {
    // JSON writes text, numbers and lists as TOML does.
    if (value !== undefined) lines.push(`${key} = ${JSON.stringify(value)}`);
  }
  try {
    const order = { name: names.pack, seed: field("seed").trim() || randomSeed(), recipe: lines.join("\n") };
    return (await call("campaign", order, signal)).file;
  } catch (error) {
    // The user has seen no recipe, so its line numbers mean nothing to them.
    if (error instanceof Error && error.name !== "AbortError") error.message = error.message.replace(/^line \d+: /, "");
    throw error;
  }
}
