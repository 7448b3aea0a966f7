// Starts the published game from what `combinatory publish` wrote into its page.

import { byId, fill, html } from "../shared/dom.js";
import { App } from "./app.js";
import { loadEngine } from "./engine.js";

/** @type {import("./game.js").Edition} */
const edition = JSON.parse(byId("game").textContent);

try {
  await new App(byId("app"), edition, await loadEngine(byId("engine").textContent)).start();
} catch (error) {
  fill(byId("app"), html("p", { class: "failure", role: "alert" }, `This browser cannot run the game. (${error})`));
}

try {
  // The worker keeps a folder's `index.html`. A page with any other name was published by itself.
  const hasFolder = location.protocol !== "file:" && /\/(index\.html)?$/.test(location.pathname);
  if (hasFolder) await navigator.serviceWorker.register("offline.js");
} catch {
  // A sandboxed frame has no service workers. The page that is open needs nothing more from the network.
}
