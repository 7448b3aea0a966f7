// All that is shown of a game, apart from its board.

import { button, byId, enable, fill, html, icon } from "../../shared/dom.js";
import { capital, counted, number, opName, sign } from "../../shared/text.js";

/** @import { Round } from "./round.js" */

/**
 * @param {Round} round
 * @param {(op: string) => void} choose
 */
export function showRound(round, choose) {
  const { sheet, position, hints } = round;
  const { value, bag, trail, stars, won } = position;
  byId("value").textContent = number(value);
  byId("goal").textContent = number(sheet.target);
  byId("goal-box").hidden = !sheet.target;
  byId("playing").classList.toggle("complete", round.isComplete);
  enable("take-back", trail.steps.length > 0);
  enable("restart", trail.steps.length > 0);
  enable("hint", !won);

  const card = (/** @type {string} */ op) => {
    const left = bag.filter((held) => held === op).length;
    const flags = { "aria-pressed": String(op === round.op && !won), "aria-disabled": String(!left) };
    const label = `${capital(opName(op))}, ${left} left`;
    return button({ "aria-label": label, ...flags }, () => choose(op), sign(op), html("small", {}, `${left} left`));
  };
  fill(byId("hand"), ...[...new Set(sheet.ops)].map(card));

  const shining = stars.map(({ earned }) => html("span", { class: earned ? "star earned" : "star" }, icon("star")));
  fill(byId("say"), ...(round.isComplete ? shining : []), html("span", {}, round.remark || state(round)));

  const goals = stars.map(({ goal, earned }) =>
    html(
      "li",
      {},
      html(
        "span",
        { class: earned ? "star earned" : "star", role: "img", "aria-label": earned ? "Earned" : "Not earned" },
        icon("star"),
      ),
      capital(goal),
    ),
  );
  fill(byId("stars"), ...goals, !goals.length && html("li", { class: "help" }, "This level has none."));
  byId("hints-taken").textContent = hints ? `${counted(hints, "hint")} taken` : "";

  const sums = trail.steps.map((step, index) => {
    const before = trail.steps[index - 1]?.value ?? trail.first;
    return html(
      "li",
      {},
      number(before),
      ` ${sign(step.op)} ${number(step.tile)} = `,
      html("strong", {}, number(step.value)),
    );
  });
  fill(byId("moves"), ...sums, !sums.length && html("li", { class: "help" }, "None yet."));

  byId("play-rules").textContent =
    [
      "Each move spends an operation on a tile that you have not used.",
      sheet.target ? `Finish on ${number(sheet.target)}` : "Score as much as you can",
    ].join(" ") + (sheet.finish === "all-ops" ? ", with the whole bag spent." : ".");
}

/** @param {Round} round */
function state({ position: { won, exits, bag, stars, value }, isComplete }) {
  const earned = stars.length
    ? ` ${stars.filter((star) => star.earned).length} of ${counted(stars.length, "star")}.`
    : "";
  if (isComplete) return (won ? "Solved!" : `You scored ${number(value)}.`) + earned;
  if (exits.length) return "";
  return `${bag.length ? "There is no way on" : "The bag is empty"}. Undo a move, or take a hint.`;
}
