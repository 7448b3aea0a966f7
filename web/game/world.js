// Starts the published game of vaults from what `combinatory publish --world` wrote into its page.

import { byId } from "../shared/dom.js";
import { Cave } from "./cave.js";
import { launch } from "./launch.js";
import { Run } from "./run.js";

await launch(async (root) => {
  /** @type {import("./game.js").WorldEdition} */
  const edition = JSON.parse(byId("game").textContent);
  new Cave(root, edition, await Run.open(byId("engine").textContent, edition));
});
