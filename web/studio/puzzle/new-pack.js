// New packs: a generated campaign, or one that begins with the open level.

import { byId } from "../../shared/dom.js";
import { randomSeed } from "../../shared/text.js";
import { ask, call } from "../api.js";
import { onSubmit } from "../dialogs.js";
import { onPress } from "../notices.js";
import { fileOf } from "./pack.js";

/** @import { Desk } from "./desk.js" */

/**
 * @param {Desk} desk
 * @param {() => void} arrange
 */
export function prepareNewPack(desk, arrange) {
  /**
   * @param {string} file
   * @param {AbortSignal} [signal]
   */
  const begin = async (file, signal) => {
    const opened = await ask("open", new Blob([file]), signal);
    if (opened.kind === "pack") await desk.receivePack(opened.name, opened.file, opened.levels);
    arrange();
  };
  onSubmit("campaign-form", async (field, signal) => {
    const order = { seed: field("seed").trim() || randomSeed(), count: Number(field("count")) || undefined };
    await begin(
      (await call("campaign", { ...order, recipe: field("recipe").trim() ? field("recipe") : undefined }, signal)).file,
      signal,
    );
  });
  onPress("pack-of-one", async () => {
    const { file } = await ask("export", desk.history.sheet);
    await begin(fileOf(byId("pack-new-name", HTMLInputElement).value.trim(), [{ source: file, about: null }]));
  });
}
