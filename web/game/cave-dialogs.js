// The dialogs of the published game of vaults: its title, its menu, and the result of a run.

import { button, html, icon } from "../shared/dom.js";
import { gainIcon } from "../shared/world/gains.js";
import { showDialog } from "./dialog.js";
import { showOptions } from "./options.js";
import { shareButton } from "./share.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { RunReport, VaultsReport } from "../shared/engine.js" */
/** @import { VaultGame } from "./game.js" */

/** @param {VaultGame} game */
export function showTitle({ edition, words }) {
  const { title, author, about, logo } = edition;
  const above = logo ? html("img", { class: "logo", src: logo, alt: "" }) : crown();
  const dialog = showDialog(
    words,
    { name: "title", title, above },
    author && html("p", { class: "author" }, words.say("by", { author })),
    html("p", { dir: "auto" }, about ?? words.say("vault-about")),
    html("p", { class: "soft" }, words.say("vault-controls")),
    ways(words.say("vault-begin")),
  );
  focusPrimary(dialog);
}

/**
 * @param {VaultGame} game
 * @param {VaultsReport} vaults
 * @param {() => Promise<void>} restart
 */
export function showMenu(game, { says, result }, restart) {
  const { edition, words } = game;
  /** @type {(symbol: string, id: string, open: () => unknown) => HTMLElement} */
  const leadTo = (symbol, id, open) => {
    const press = () => {
      closeDialogs();
      open();
    };
    return button({}, press, icon(symbol), words.say(id));
  };
  const dialog = showDialog(
    words,
    { name: "menu", title: edition.title },
    html("h3", {}, words.say("vault-beliefs")),
    html("ul", { class: "beliefs" }, ...says.beliefs.map((belief) => html("li", {}, words.text(belief)))),
    html("p", { class: "help keys" }, words.say("vault-keys")),
    ways(
      words.say("vault-resume"),
      result && leadTo("trophy", "vault-result", () => showResult(game, result)),
      leadTo("sliders", "options", () => showOptions(game)),
      leadTo("swap", "progress", game.showTransfer),
      leadTo("restart", "vault-new-cave", () => askToRestart(game, restart)),
    ),
  );
  focusPrimary(dialog);
}

/**
 * @param {VaultGame} game
 * @param {RunReport} result
 */
export function showResult({ edition, words }, { squares, says }) {
  const figures = says.map((line) => words.text(line));
  // Without a font of emoji, the squares themselves would have no colour.
  const drawn = [...squares].map((square) => html("i", { class: square === "🟩" && "unaided" }));
  const note = html("p", { class: "note", role: "status" });
  const dialog = showDialog(
    words,
    { name: "run-result", title: words.say("vault-won"), above: crown() },
    html("p", { class: "squares", "aria-hidden": "true" }, ...drawn),
    html("ul", {}, ...figures.map((line) => html("li", {}, line))),
    html("p", { class: "soft" }, words.say("vault-won-story")),
    ways(words.say("vault-dig-on"), shareButton(words, edition, [`${edition.title} 👑`, squares, ...figures], note)),
    note,
  );
  focusPrimary(dialog);
}

/**
 * @param {VaultGame} game
 * @param {() => Promise<void>} restart
 */
function askToRestart({ words }, restart) {
  const agree = () => restart().then(closeDialogs);
  const dialog = showDialog(
    words,
    { name: "restart", title: words.say("vault-restart-question") },
    html("p", {}, words.say("vault-restart-warning")),
    ways(words.say("vault-keep"), button({}, agree, words.say("vault-restart"))),
  );
  focusPrimary(dialog);
}

/**
 * @param {string} onward The button that closes the dialog.
 * @param {Child[]} others
 */
function ways(onward, ...others) {
  return html("div", { class: "ways" }, ...others, button({ class: "primary" }, closeDialogs, onward));
}

/** @param {HTMLDialogElement} dialog */
function focusPrimary(dialog) {
  /** @type {HTMLElement | null} */ (dialog.querySelector(".primary"))?.focus({ preventScroll: true });
}

const crown = () => html("div", { class: "crown" }, gainIcon("crown"));

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
