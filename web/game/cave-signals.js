// What a frame of the game of vaults sets off: a sound, and events for a maker's script.

/** @import { Frame, VaultsReport } from "../shared/engine.js" */
/** @import { SoundName } from "./feedback.js" */

/** @type {[RegExp, SoundName][]} The sound of each kind of message, the most telling first. */
const MESSAGE_SOUNDS = [
  [/^vault-(hurt|fainted)$/, "hurt"],
  [/^vault-(collected|healed)$/, "collect"],
  [/^(refusal-|vault-(press-|wall|too-little-ore))/, "refuse"],
  [/^vault-blows$/, "dig"],
];

/**
 * @param {VaultsReport} before
 * @param {VaultsReport} after
 * @param {Frame["says"]} news
 * @returns {SoundName | undefined}
 */
export function soundOf(before, after, news) {
  if (after.opened > before.opened) return after.result && !before.result ? "fanfare" : "win";
  for (const [pattern, sound] of MESSAGE_SOUNDS) {
    if (news.some(({ id }) => pattern.test(id))) return sound;
  }
  if (!before.attempt || !after.attempt) return undefined;
  const moves = after.attempt.trail.steps.length - before.attempt.trail.steps.length;
  if (after.attempt.has_hint && after.prompt !== before.prompt) return "hint";
  if (moves !== 0) return moves > 0 ? "step" : "undo";
  return after.attempt.op !== before.attempt.op ? "choose" : undefined;
}

/**
 * Dispatches an event on the window for each thing of note between two frames. None identifies the player.
 * @param {VaultsReport} before
 * @param {VaultsReport} after
 * @param {Frame} frame
 */
export function announce(before, after, { says, game }) {
  const isOpened = after.opened > before.opened;
  const happened = {
    vault_enter: !before.attempt && after.attempt,
    vault_hint: before.attempt && after.ore < before.ore,
    vault_leave: before.attempt && !after.attempt && !isOpened,
    vault_open: isOpened,
    run_won: after.result && !before.result,
    faint: says.some(({ id }) => id === "vault-fainted"),
  };
  const rating = (after.attempt ?? before.attempt)?.floor.rating ?? null;
  for (const [event, hasHappened] of Object.entries(happened)) {
    if (!hasHappened) continue;
    const detail = { format: 1, event, opened: after.opened, rating, steps: Number(game.actions) };
    dispatchEvent(new CustomEvent("combinatory", { detail }));
  }
}
