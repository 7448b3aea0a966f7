// The New pack dialog: a pack that begins with the open level, with generated levels, or as a whole campaign.

import { byId } from "../../shared/dom.js";
import { randomSeed } from "../../shared/text.js";
import { call } from "../api.js";
import { onSubmit, showChosenFields } from "../dialogs.js";
import { Pack, fileOf, readPack } from "./pack.js";
import { generateChapter } from "./recipe.js";

/** @import { Field } from "../dialogs.js" */
/** @import { Desk } from "./desk.js" */

/**
 * @param {Desk} desk
 * @param {() => void} arrange
 */
export function prepareNewPack(desk, arrange) {
  const showFields = showChosenFields(byId("new-pack-sources"));
  onSubmit("new-pack-form", async (field, signal) => {
    const file = await makeFile(desk, field, signal);
    desk.takePack(await Pack.create(await readPack(new Blob([file]), signal)));
    byId("new-pack-form", HTMLFormElement).reset();
    showFields();
    arrange();
  });
}

/**
 * @param {Desk} desk
 * @param {Field} field
 * @param {AbortSignal} signal
 * @returns {Promise<string>} The file of a pack.
 */
async function makeFile(desk, field, signal) {
  const name = field("name").trim() || null;
  if (field("source") === "open") {
    const { file } = await call("export", desk.history.sheet, signal);
    return fileOf(name, [{ source: file }]);
  }
  if (field("source") === "generated") return generateChapter({ pack: name, chapter: "Chapter 1" }, field, signal);
  const order = {
    name,
    seed: field("seed").trim() || randomSeed(),
    count: Number(field("count")) || undefined,
    recipe: field("recipe").trim() ? field("recipe") : undefined,
  };
  return (await call("campaign", order, signal)).file;
}
