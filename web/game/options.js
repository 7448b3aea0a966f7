// The player's options, in both games: sound, vibration, and light or dark.

import { button, html, icon } from "../shared/dom.js";
import { showDialog } from "./dialog.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Words } from "../shared/words.js" */
/** @import { Feedback } from "./feedback.js" */
/** @import { Store } from "./store.js" */

/** @param {Store} store */
export function applyTheme(store) {
  const theme = store.get("theme");
  if (theme === "light" || theme === "dark") document.documentElement.style.colorScheme = theme;
}

/**
 * @param {{words: Words, store: Store, feedback: Feedback}} game
 * @param {Child[]} extras Buttons for below the switches.
 */
export function showOptions({ words, store, feedback }, ...extras) {
  /** @param {"sound" | "vibration"} channel */
  const channelSwitch = (channel) =>
    toggle(channel, words.say(channel), feedback.isOn(channel), (isOn) => {
      store.set(channel, isOn);
      if (isOn) feedback.play("step");
    });
  // Desktop browsers have `vibrate` too, and nothing to shake.
  const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;
  const theme = store.get("theme");
  const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  return showDialog(
    words,
    { name: "options", title: words.say("options") },
    channelSwitch("sound"),
    canVibrate && channelSwitch("vibration"),
    toggle("moon", words.say("theme"), isDark, (isOn) => {
      store.set("theme", isOn ? "dark" : "light");
      applyTheme(store);
    }),
    extras.length > 0 && html("div", { class: "ways" }, ...extras),
  );
}

/**
 * @param {string} symbol
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} change
 */
function toggle(symbol, label, isOn, change) {
  function flip() {
    isOn = !isOn;
    control.setAttribute("aria-checked", String(isOn));
    change(isOn);
  }
  const control = button({ role: "switch", "aria-checked": String(isOn) }, flip, icon(symbol), html("span", {}, label));
  return control;
}
