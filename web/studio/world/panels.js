// The state of the game, in words.

import { byId, fill, html } from "../../shared/dom.js";
import { capital, counted, grouped, number } from "../../shared/text.js";
import { tierColour } from "../../shared/world/painter.js";
import { nameOf } from "./session.js";

/** @import { Frame, Game, Stock } from "../wire.js" */

const NEWS_LINES = 3;
const ROWS = ["top", "middle", "bottom"];
const COLUMNS = ["left", "centre", "right"];

export class Panels {
  /** @type {Game | undefined} */
  #last;

  clear() {
    this.#last = undefined;
    fill(byId("news"));
  }

  /** @param {Frame} frame */
  show({ game, events, layers, vaults }) {
    const { position, underfoot, sight, slots } = game;
    const changed = (/** @type {keyof Game} */ part) =>
      JSON.stringify(game[part]) !== JSON.stringify(this.#last?.[part]);
    byId("world-name").textContent = nameOf({ game, vaults });
    const where = html("span", { id: "position" }, `${number(position.x)}, ${number(position.y)}`);
    fill(byId("whereabouts"), html("strong", {}, capital(underfoot)), where, html("span", {}, `sight ${sight}`));
    byId("encounters").textContent = counted(game.encounters, "encounter");
    byId("effects").textContent = game.effects.map(({ name, left }) => `${name} for ${left}`).join(", ");
    const beliefs = [...(vaults?.explanation ?? []), ...game.explanation];
    if (beliefs.join("") !== byId("beliefs").textContent)
      fill(byId("beliefs"), ...beliefs.map((line) => html("li", {}, line)));
    byId("simulation").hidden = Boolean(vaults);
    byId("world-publish").hidden = !vaults;
    if (changed("in_sight")) showStock("in-sight", game.in_sight, "No ore or items.");
    if (changed("bag")) showStock("haul", game.bag, "Nothing yet.");

    byId("slot-panel").hidden = !layers;
    byId("grid-count").textContent = `${counted(game.grids, "grid")} on ${counted(slots.length, "tier")}`;
    if (changed("slots")) fill(byId("slots"), ...slots.map(slot));

    const hasGrown = layers && this.#last && slots.length > this.#last.slots.length;
    const advice = this.#last ? [] : ["Dig with the arrow keys, or press where you want to go."];
    tell([...advice, ...events, ...(hasGrown ? [`The world has a new root, of tier ${slots.length}.`] : [])]);
    if (changed("themes")) offerPlayers(game);
    this.#last = game;
  }
}

/** @param {string[]} lines */
function tell(lines) {
  const news = byId("news");
  news.append(...lines.map((line) => html("p", {}, line)));
  while (news.childElementCount > NEWS_LINES) news.firstElementChild?.remove();
}

/**
 * @param {[number, number]} place
 * @param {number} index
 */
function slot([column, row], index) {
  const label = `Tier ${index + 1}: ${ROWS[row]} ${COLUMNS[column]}`;
  const grid = html("span", { role: "img", "aria-label": label, title: label, "--column": column, "--row": row });
  return html("li", { "--colour": tierColour(index + 1) }, grid, `tier ${index + 1}`);
}

/**
 * @param {string} id
 * @param {Stock[]} stock
 * @param {string} none
 */
function showStock(id, stock, none) {
  const items = stock.map(({ name, count, colour }) =>
    html("li", { "--colour": colour }, `${name} `, html("strong", {}, grouped(count))),
  );
  fill(byId(id), ...items, !items.length && html("li", { class: "help" }, none));
}

/** @param {Game} game */
function offerPlayers({ themes }) {
  const select = byId("persona", HTMLSelectElement);
  const players = [
    ...themes.map(({ name }) => [`avoid:${name}`, `Avoids ${name}`]),
    ...themes.map(({ name }) => [`love:${name}`, `Loves ${name}`]),
    ["wish:caves=rooms", "Likes square rooms"],
    ["keen", "Explores everything"],
    ["hasty", "Hurries on"],
    ["indifferent", "Indifferent"],
  ];
  if (players.every(([value], index) => select.options[index]?.value === value)) return;
  fill(
    select,
    ...players.map(([value, label]) => html("option", { value, selected: value === "avoid:desert" && "" }, label)),
  );
}
