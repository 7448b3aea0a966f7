// A pseudo-language: the English catalogue in Hebrew letters, with every word half as long again.

import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { root } from "./host.js";
import { command } from "./support.js";

const ALEF = 0x5d0;

/** A comment, an id, a placeholder's name, a variant's key, an escape, or else a word. */
const TOKEN = /^#.*|^[\w-]+ =|\$[\w-]+|^ +\*?\[[\w-]+\]|\\u\w{4}|([a-z]+)/gim;

/** @param {string} word */
function disguise(word) {
  const longer = word.toLowerCase().padEnd(Math.ceil(word.length * 1.5), word.toLowerCase());
  return [...longer].map((letter) => String.fromCharCode(ALEF + letter.charCodeAt(0) - "a".charCodeAt(0))).join("");
}

export const PSEUDO = command("language")
  .replace(TOKEN, (token, word) => (word ? disguise(word) : token))
  .replace(/^language = .*/m, "language = he");

/** Its file, as a settings file names it. */
export const PSEUDO_FILE = "pseudo.ftl";
writeFileSync(join(root, PSEUDO_FILE), PSEUDO);
