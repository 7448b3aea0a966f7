// New levels: a blank one, or the generator's.

import { byId } from "../../shared/dom.js";
import { randomSeed } from "../../shared/text.js";
import { ask } from "../api.js";
import { onSubmit } from "../dialogs.js";
import { onPress } from "../notices.js";
import { blank } from "./sheet.js";

/** @import { Limits } from "../wire.js" */
/** @import { Desk } from "./desk.js" */

/**
 * @param {Desk} desk
 * @param {Limits} limits
 */
export function prepareGenerator(desk, limits) {
  const size = byId("generate-size", HTMLInputElement);
  [size.min, size.max] = limits.generated_sides.map(String);
  onPress("new", async () => desk.create(blank(), false));
  onSubmit("generate-form", async (field, signal) => {
    const order = {
      seed: field("seed").trim() || randomSeed(),
      band: field("band"),
      size: field("size") ? Number(field("size")) : null,
      unique: Boolean(field("unique")),
    };
    desk.create(await ask("generate", order, signal), desk.isPlaying);
  });
}
