// Starts the published game of vaults from what `combinatory publish --world` wrote into its page.

import { byId } from "../shared/dom.js";
import { Words } from "../shared/words.js";
import { Cave } from "./cave.js";
import { unpack } from "./engine.js";
import { Feedback } from "./feedback.js";
import { openStore } from "./identity.js";
import { launch } from "./launch.js";
import { applyTheme } from "./options.js";
import { Run } from "./run.js";
import { Saving } from "./saving.js";

await launch(async (root) => {
  /** @type {import("./game.js").WorldEdition} */
  const edition = JSON.parse(byId("game").textContent);
  // The seed and the maker's themes tell untitled games apart, as its levels do a pack's.
  const seed = edition.seed ?? "any seed";
  const content = edition.themes.length ? edition.themes.map((theme) => `${seed} ${theme}`) : [seed];
  const store = openStore(edition, "world", content);
  applyTheme(store);
  const words = new Words(edition.words);
  const run = new Run(await unpack(byId("engine").textContent), edition, store);
  const saving = new Saving(edition, words, store, run);
  await saving.findEarlierSave();
  await run.start();
  const feedback = new Feedback(store, edition.sounds);
  new Cave(root, { edition, words, store, feedback, run, showTransfer: () => saving.showTransfer() });
});
