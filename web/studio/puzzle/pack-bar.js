// The pack in use, the place in it, and the way to the levels on either side.

import { byId, enable } from "../../shared/dom.js";
import { onShortcut } from "../../shared/keys.js";
import { capital, grouped } from "../../shared/text.js";
import { attempt } from "../notices.js";

/** @import { Desk } from "./desk.js" */

/** @param {Desk} desk */
export function preparePackBar(desk) {
  /** @param {number} by */
  const step = async (by) => {
    const { place } = desk;
    if (place?.pack.levels[place.index + by]) await desk.openEntry(place.pack, place.index + by);
  };
  for (const [id, by] of Object.entries({ "pack-previous": -1, "pack-next": 1 })) {
    // A designer may page through quickly, but a player's double click means one level.
    byId(id).addEventListener(
      "click",
      ({ detail }) => (detail > 1 && desk.isPlaying) || attempt(byId(id), () => step(by)),
    );
  }
  onShortcut(byId("puzzle"), (key) => {
    const id = { "[": "pack-previous", "]": "pack-next" }[key];
    return id ? () => byId(id).click() : undefined;
  });

  const show = () => {
    const { place, packInUse } = desk;
    byId("pack-open").hidden = !packInUse;
    byId("pack-open-name").textContent = packInUse?.name ?? "";
    byId("pack-bar").hidden = !place;
    if (!place) return;
    const { pack, index, isCopy } = place;
    const noun = pack === desk.examples ? "example" : "level";
    byId("pack-noun").textContent = isCopy ? `Copy of ${noun} ` : `${capital(noun)} `;
    byId("pack-number").textContent = `${grouped(index + 1)} of ${grouped(pack.levels.length)}`;
    enable(byId("pack-previous"), index > 0);
    enable(byId("pack-next"), index + 1 < pack.levels.length);
  };
  desk.addEventListener("change", show);
  show();
}
