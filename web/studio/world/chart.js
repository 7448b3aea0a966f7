// The odds of each theme over time, stacked. Each band runs into its own row of the list, so none needs its colour.

import { byId, fill, html, svg } from "../../shared/dom.js";
import { recall, remember } from "../storage.js";
import { capital } from "../../shared/text.js";

/** @import { Frame } from "../wire.js" */

/** Past this many, every other sample is dropped, so the chart always spans the whole game. */
const MAX_SAMPLES = 160;
/** The share of the width that is the chart. The rest leads its bands to their rows. */
const PLOT = 86;

const empty = () => ({ samples: /** @type {number[][]} */ ([]), stride: 1, seen: 0 });

export class Chart {
  #trend = recall("trend", empty());
  #drawn = "";

  clear() {
    remember("trend", (this.#trend = empty()));
  }

  /** @param {Frame} frame */
  show({ trend, game: { themes } }) {
    const now = themes.map((theme) => theme.odds);
    if (this.#trend.samples[0]?.length !== now.length) this.#trend = { ...empty(), samples: [now] };
    for (const sample of trend) this.#add(sample);
    const drawn = JSON.stringify([themes, this.#trend.seen]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    remember("trend", this.#trend);

    const samples = [...this.#trend.samples, now];
    /** @param {number} band The line above this band, from left to right. */
    const line = (band) => [
      ...samples.map((odds, index) => {
        const above = odds.slice(0, band).reduce((sum, share) => sum + share, 0);
        return `${(index / (samples.length - 1)) * PLOT},${above * 100}`;
      }),
      `100,${(band / themes.length) * 100}`,
    ];
    const bands = themes.map(({ colour }, band) =>
      svg("polygon", { points: [...line(band), ...line(band + 1).reverse()].join(" "), fill: colour }),
    );
    fill(byId("trend", SVGSVGElement), ...bands, svg("rect", { x: PLOT, width: 100 - PLOT, height: 100 }));

    const rows = themes.map(({ name, odds, feeling }) =>
      html(
        "li",
        {},
        html("span", {}, capital(name), " ", html("small", {}, feeling)),
        " ",
        html("strong", {}, `${Math.round(odds * 100)}%`),
      ),
    );
    fill(byId("themes"), ...rows);
  }

  /** @param {number[]} sample */
  #add(sample) {
    const trend = this.#trend;
    if (++trend.seen % trend.stride === 0) trend.samples.push(sample);
    if (trend.samples.length <= MAX_SAMPLES) return;
    trend.samples = trend.samples.filter((_, index) => index % 2 === 0);
    trend.stride *= 2;
  }
}
