// Starts the published game from what `combinatory publish` wrote into its page.

import { byId } from "../shared/dom.js";
import { App } from "./app.js";
import { loadEngine } from "./engine.js";
import { launch } from "./launch.js";

await launch(async (root) => {
  /** @type {import("./game.js").Edition} */
  const edition = JSON.parse(byId("game").textContent);
  await App.start(root, edition, await loadEngine(byId("engine").textContent));
});
