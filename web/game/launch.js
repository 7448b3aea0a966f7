// What every published game does as its page opens.

import { byId, fill, html } from "../shared/dom.js";
import { Words } from "../shared/words.js";
import { containScrollKeys } from "./scrolling.js";
import { guardAgainstDoubleTaps } from "./taps.js";

/** @param {(root: HTMLElement) => Promise<unknown>} start */
export async function launch(start) {
  guardAgainstDoubleTaps();
  try {
    await start(byId("app"));
  } catch (error) {
    const words = new Words(JSON.parse(byId("game").textContent).words);
    fill(
      byId("app"),
      html("p", { class: "failure", role: "alert" }, words.say("cannot-run", { error: String(error) })),
    );
  }
  containScrollKeys();

  try {
    // The worker keeps a folder's `index.html`. A page with any other name was published by itself.
    const hasFolder = location.protocol !== "file:" && /\/(index\.html)?$/.test(location.pathname);
    if (hasFolder) await navigator.serviceWorker.register("offline.js");
  } catch {
    // A sandboxed frame has no service workers. The page that is open needs nothing more from the network.
  }
}
