// The odds of each theme over time, stacked. Each band runs into its own row of the list, so none needs its colour.
// The history is a part of the game, so it survives a save.

import { byId, fill, html, svg } from "../../shared/dom.js";
import { capital } from "../../shared/text.js";

/** @import { Frame, Game } from "../wire.js" */

/** The share of the width that is the chart. The rest leads its bands to their rows. */
const PLOT = 86;

export class Chart {
  #drawn = "";

  clear() {
    this.#drawn = "";
  }

  /** @param {Frame} frame */
  show({ game: { themes, history, adaptive } }) {
    const drawn = JSON.stringify([themes, history]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;

    byId("odds-title").textContent = adaptive ? "Odds of the next region" : "How each theme is received";
    byId("odds").classList.toggle("fixed", !adaptive);
    fill(byId("themes"), ...themes.map((theme) => row(theme, adaptive)));
    const lead = svg("rect", { x: PLOT, width: 100 - PLOT, height: 100 });
    fill(byId("trend", SVGSVGElement), ...(adaptive ? [...bands(themes, history), lead] : []));
  }
}

/**
 * @param {Game["themes"]} themes
 * @param {number[][]} history
 */
function bands(themes, history) {
  // With learning off, the odds now are not the last that were learnt.
  const samples = [...history, themes.map((theme) => theme.odds)];
  /** @param {number} band The line above this band, from left to right. */
  const line = (band) => [
    ...samples.map((odds, index) => {
      const above = odds.slice(0, band).reduce((sum, share) => sum + share, 0);
      return `${(index / (samples.length - 1)) * PLOT},${above * 100}`;
    }),
    `100,${(band / themes.length) * 100}`,
  ];
  return themes.map(({ colour }, band) =>
    svg("polygon", { points: [...line(band), ...line(band + 1).reverse()].join(" "), fill: colour }),
  );
}

/**
 * @param {Game["themes"][number]} theme
 * @param {boolean} hasOdds
 */
function row({ name, colour, odds, feeling, confidence, is_known, evidence }, hasOdds) {
  const sure = is_known ? `${Math.round(confidence * 100)}% sure` : "";
  return html(
    "li",
    { title: capital([evidence, sure].filter(Boolean).join("; ")), "--colour": colour },
    html("span", {}, capital(name), " ", html("small", {}, is_known ? feeling : "too soon")),
    " ",
    hasOdds ? html("strong", {}, `${Math.round(odds * 100)}%`) : html("small", {}, sure),
  );
}
