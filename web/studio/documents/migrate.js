// Turns what release 0.1 left in the browser into documents.
//
// It kept one history, one round and the place in a pack under `combinatory-1:` in local storage, with a copy for each
// tab in session storage, and one pack and one world in a database of that name. Each is removed only once its document
// is stored. A document's id comes from its content, so a second tab or a second try adds no duplicate.

import { call } from "../api.js";
import { Game } from "../puzzle/game.js";
import { newLevel } from "../puzzle/history.js";
import { EXAMPLES, Pack, fileOf } from "../puzzle/pack.js";
import { puzzleOf } from "../puzzle/sheet.js";
import { PREFIX, recall, remember } from "../storage.js";
import { newWorld } from "../world/session.js";
import { ended, read, write } from "./database.js";
import { fingerprint } from "./fingerprint.js";
import { isUnkept, keep } from "./unkept.js";

/** @import { Catalogue, Entry, Sheet } from "../wire.js" */
/** @import { Head } from "./heads.js" */
/** @import { Stored } from "./stored.js" */

const KEYS = ["history", "round", "place", "playing", "world"];

/** @param {Catalogue} catalogue */
export async function migrate({ examples }) {
  const hasDatabase = (await indexedDB.databases().catch(() => [])).some(({ name }) => name === PREFIX);
  const areas = storageAreas().filter((area) => KEYS.some((key) => area.getItem(PREFIX + key)));
  if (!hasDatabase && !areas.length) return;
  await navigator.locks.request(PREFIX, async () => {
    if (hasDatabase) await moveDatabase();
    const pack = await Pack.open(recall("moved-pack", ""));
    const shelves = [Pack.examples(examples)];
    if (pack) shelves.unshift(pack);
    // The tab's own copy comes last, so that it is what the tab opens.
    const moved = [];
    for (const area of areas) if (await moveArea(area, shelves)) moved.push(area);
    if (!areas.length && pack) remember("open", { level: "", from: null, pack: pack.id, isRevealed: true });
    for (const area of moved) for (const key of KEYS) area.removeItem(PREFIX + key);
  });
}

function storageAreas() {
  try {
    return [localStorage, sessionStorage];
  } catch {
    return [];
  }
}

async function moveDatabase() {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open(PREFIX);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const transaction = database.objectStoreNames.contains("large") ? database.transaction("large") : undefined;
  const requests = ["pack", "world"].map((key) => transaction?.objectStore("large").get(key));
  await (transaction && ended(transaction));
  database.close();
  /** @type {{name: string | null, levels: Entry[]} | undefined} */
  const pack = requests[0]?.result;
  /** @type {ArrayBuffer | undefined} */
  const save = requests[1]?.result;

  let isStored = true;
  if (pack) {
    const file = fileOf(pack.name, pack.levels);
    const moved = await Pack.receive({ ...pack, file }, fingerprint(file));
    // Tabs that move their own copies later need to know it too.
    remember("moved-pack", moved.id);
    if (isUnkept(moved)) isStored = false;
  }
  if (save) {
    remember("open-world", fingerprint(save));
    if (!(await add(fingerprint(save), newWorld(save)))) isStored = false;
  }
  if (isStored) indexedDB.deleteDatabase(PREFIX);
}

/**
 * @param {Storage} area
 * @param {Pack[]} shelves
 * @returns Whether all of it is stored.
 */
async function moveArea(area, shelves) {
  /** @param {string} key A tab fell back on the shared copy of what it had none of. */
  const old = (key) => JSON.parse(area.getItem(PREFIX + key) ?? localStorage.getItem(PREFIX + key) ?? "null");
  const history = old("history");
  const round = old("round");
  const isPlaying = Boolean(old("playing"));
  const last = old("place") ?? 0;
  /** @param {Sheet} sheet */
  const placeOf = (sheet) =>
    shelves.map((pack) => ({ pack, index: pack.indexOf(sheet.source, last) })).find(({ index }) => index >= 0);
  const results = [];

  if (round) {
    const bare = JSON.parse(round.puzzle);
    /** @type {Sheet} The round has no name for its level, but a step of the history may. */
    const sheet = history?.sheets.findLast((/** @type {Sheet} */ step) => puzzleOf(step) === puzzleOf(bare)) ?? bare;
    const place = placeOf(sheet);
    const { file } = await call("export", sheet);
    const game = Game.of(sheet, place);
    const isNew = !(await game.progress());
    if (isNew) await game.play({ sheet, file, place }, [{ do: "restore", route: round.route, hints: round.hints }]);
    results.push(!isUnkept(game));
  }

  const bookmark = {
    level: "",
    from: /** @type {object | null} */ (null),
    pack: shelves[0].id,
    isPlaying,
    isRevealed: !isPlaying,
  };
  if (history) {
    const place = placeOf(history.sheets[history.at]);
    const from = place ? { pack: place.pack.id, index: place.index } : null;
    Object.assign(bookmark, { level: fingerprint(JSON.stringify(history)), from });
    results.push(await add(bookmark.level, newLevel({ isOwn: !isPlaying, from }, history.sheets, history.at)));
  }
  remember("open", { ...bookmark, pack: bookmark.pack === EXAMPLES ? "" : bookmark.pack });
  return !results.includes(false);
}

/**
 * @param {string} id
 * @param {Stored<any>} document
 * @returns Whether it is stored.
 */
async function add(id, document) {
  /** @type {Head} */
  const head = { ...document.head, id, changed: Date.now() };
  if (!(await read(id).catch(() => undefined))) await keep(document, () => write(head, document.parts));
  return !isUnkept(document);
}
