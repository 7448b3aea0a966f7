// Finds a game's own store among those of the other games on its site.
//
// No one thing about a game is sure to last. A maker may rename it or replace its levels, and itch.io serves each upload
// from a new path on an origin that all games share. So each store holds a description of the edition that used it last,
// and a new edition looks for the description that fits it.

import { Store } from "./store.js";

/** @import { CommonEdition } from "./game.js" */

/** @typedef {"progress" | "world"} SaveKey Where a pack's game keeps its save, and where the game of vaults does. */

/**
 * @typedef {object} Identity
 * @property {string} id
 * @property {CommonEdition["id_source"]} source
 * @property {string | null} author
 * @property {string[]} content The keys of a pack's puzzles, or a world's seed.
 * @property {string} path
 */

/**
 * Gives the game's store, which is empty if the game is new to this browser.
 * @param {CommonEdition} edition
 * @param {SaveKey} key
 * @param {string[]} content
 */
export function openStore({ id, id_source: source, author }, key, content) {
  const identityKey = `${key}-identity`;
  /** @type {Identity} */
  const own = { id, source, author, content, path: location.pathname.replace(/index\.html$/, "") };
  const known = Store.allWith(identityKey).filter((store) => Array.isArray(store.get(identityKey)?.content));

  let found;
  let bestMatch = 0;
  for (const store of known) {
    const strength = matchStrength(own, store.get(identityKey), key);
    if (strength > bestMatch) {
      found = store;
      bestMatch = strength;
    }
  }
  const store = found ?? new Store(freeSlot(own, known));
  store.set(identityKey, own);
  return store;
}

/**
 * How surely two editions are of one game, or 0 if they are not.
 * @param {Identity} own
 * @param {Identity} other
 * @param {SaveKey} key
 */
function matchStrength(own, other, key) {
  const sources = [own.source, other.source];
  if (own.id === other.id && !sources.includes("default")) return 4;
  if (sources.includes("id")) return 0;

  const isSamePath = own.path === other.path;
  const isSameContent = mostlyOverlap(own.content, other.content);
  // It was renamed.
  if (isSamePath && isSameContent) return 3;
  if (sources.includes("title") || own.author !== other.author) return 0;
  // An untitled game was moved.
  if (isSameContent) return 2;
  // An untitled pack was generated again. A world with another seed is another game.
  return isSamePath && own.id === other.id && key === "progress" ? 1 : 0;
}

/**
 * Whether more than half of the shorter list is in the longer, so that a pack may grow by any amount.
 * @param {string[]} one
 * @param {string[]} other
 */
function mostlyOverlap(one, other) {
  const [first, second] = [new Set(one), new Set(other)];
  const shared = [...first].filter((item) => second.has(item));
  return 2 * shared.length > Math.min(first.size, second.size);
}

/**
 * An edition that stores no identity uses its id as its slot, so a game with that id or title goes on there. A default
 * title never does, since several games may have used that slot.
 * @param {Identity} own
 * @param {Store[]} known
 */
function freeSlot({ id, source }, known) {
  const taken = new Set(known.map((store) => store.slot));
  if (source === "id" || (source === "title" && !taken.has(id))) return id;
  let number = 1;
  while (taken.has(`${id} #${number}`)) number++;
  return `${id} #${number}`;
}
