// The files that players sent for a pack, and the engine's report on them. They are held until the page is closed.

import { html } from "../../shared/dom.js";
import { counted, grouped } from "../../shared/text.js";
import { call } from "../api.js";

/** @import { LevelReport, PlayerFile, PlaytestReport } from "../../shared/engine.js" */
/** @import { Pack } from "./pack.js" */

/** The most files that a warning names one by one. */
const MAX_NAMED = 5;
/** What a request needs for each file besides its contents, with room for a long name. */
const BYTES_PER_FILE = 300;

const FLAGS = { "too-hard": "Too hard", "too-easy": "Too easy" };

export class Playtests {
  /** @type {Map<string, PlayerFile[]>} By the pack's id. */
  #files = new Map();
  #limit;

  /** @param {number} limit The most bytes that the server takes in one request. */
  constructor(limit) {
    this.#limit = limit;
  }

  /**
   * Adds files to those of a pack, unless none has any play on it.
   * @param {Pack} pack
   * @param {File[]} dropped
   * @returns {Promise<PlaytestReport>}
   */
  async add(pack, dropped) {
    const held = this.#files.get(pack.id) ?? [];
    let bytes = new Blob([JSON.stringify(pack.file)]).size;
    for (const file of held) bytes += (file.base64?.length ?? 0) + BYTES_PER_FILE;
    for (const file of dropped) bytes += (file.size * 4) / 3 + BYTES_PER_FILE;
    if (bytes > this.#limit) {
      throw new Error(`that is past the studio's limit of ${this.#limit >> 20} MiB; use the command "pack report"`);
    }
    const files = [...held, ...(await Promise.all(dropped.map(read)))];
    const report = await call("pack_report", { pack: pack.file, files });
    if (report.players > 0) this.#files.set(pack.id, files);
    return report;
  }

  /**
   * The report on the pack as it is, if it has been given any files.
   * @param {Pack} pack
   * @param {AbortSignal} [signal]
   */
  async report(pack, signal) {
    const files = this.#files.get(pack.id);
    return files && call("pack_report", { pack: pack.file, files }, signal);
  }

  /** @param {Pack} pack */
  clear(pack) {
    this.#files.delete(pack.id);
  }
}

/**
 * Whether any of these files has play on the pack.
 * @param {Pack} pack
 * @param {File[]} dropped
 */
export async function hasPlay(pack, dropped) {
  const files = await Promise.all(dropped.map(read));
  return (await call("pack_report", { pack: pack.file, files })).players > 0;
}

/**
 * The engine works out the encoding, so it is sent the bytes.
 * @param {File} file
 * @returns {Promise<PlayerFile>}
 */
function read(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`cannot read ${file.name}; drop files, and not a folder`));
    reader.readAsDataURL(file);
  });
}

/**
 * A line for each file that was left out in whole or in part.
 * @param {PlaytestReport} report
 */
export function leftOut({ skipped, warnings }) {
  const lines = [
    ...skipped.map(({ file, message }) => `not counted: ${file}: ${message}`),
    ...warnings.map(({ file, message }) => `in ${file}: ${message}`),
  ];
  if (lines.length <= MAX_NAMED) return lines;
  const rest = [...skipped, ...warnings].slice(MAX_NAMED).map(({ file }) => file);
  return [...lines.slice(0, MAX_NAMED), `and ${counted(rest.length, "more file")}: ${rest.join(", ")}`];
}

/**
 * What players did on a level, for its row in the list.
 * @param {LevelReport | undefined} level
 */
export function levelResults(level) {
  if (!level || level.started + level.stopped === 0) return [];
  const { started, won, unaided, stopped, median_ms, measured, uncertainty, flag } = level;
  const facts = [`${grouped(won)} of ${grouped(started)} won`, `${grouped(unaided)} unaided`];
  if (typeof median_ms === "number") facts.push(`median ${minutesAndSeconds(median_ms)}`);
  if (stopped) facts.push(`${grouped(stopped)} stopped here`);
  return [
    flag && html("strong", { class: "flag" }, FLAGS[flag]),
    html("span", {}, facts.join(" · ")),
    typeof measured === "number" && html("span", { class: "measured" }, `Measured ${measured} ± ${uncertainty}`),
  ];
}

/** @param {number} ms */
function minutesAndSeconds(ms) {
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
