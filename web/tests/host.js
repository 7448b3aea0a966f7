// A static host on the loopback address, and publishing to it. It knows no MIME type but HTML's and JavaScript's.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { command } from "./support.js";

/** @import { IncomingMessage, ServerResponse } from "node:http" */

export const root = mkdtempSync(join(tmpdir(), "published-"));

/** @type {Map<string, (response: ServerResponse, request: IncomingMessage, file: Buffer) => void>} */
const behaviours = new Map();

const server = createServer((request, response) => {
  const name = decodeURIComponent(request.url.split("?")[0]).replace(/\/$/, "/index.html");
  let file;
  try {
    file = readFileSync(join(root, name));
  } catch {
    return response.writeHead(204).end();
  }
  const type = { html: "text/html", js: "text/javascript" }[name.split(".").at(-1)];
  response.setHeader("content-type", type ?? "text/plain");
  const behaviour = behaviours.get(name.split("/").at(-2));
  if (behaviour) behaviour(response, request, file);
  else response.setHeader("cache-control", "no-store").end(file);
}).listen(0, "127.0.0.1");
await once(server, "listening");
// `after` is not called in a file that has no test for this browser.
server.unref();
after(() => server.closeAllConnections());
process.on("exit", () => rmSync(root, { recursive: true }));

const origin = `http://127.0.0.1:${server.address().port}`;

/** Changes how the host answers for one game's folder. With no behaviour, it answers as usual again. */
export function behave(folder, behaviour) {
  behaviours.set(folder, behaviour);
}

/** A host that lets browsers keep its files for ten minutes, as GitHub Pages does. */
export function withMaxAge(response, request, file) {
  const tag = `"${createHash("sha1").update(file).digest("hex")}"`;
  response.setHeader("cache-control", "max-age=600").setHeader("etag", tag);
  if (request.headers["if-none-match"] === tag) response.writeHead(304).end();
  else response.end(file);
}

/** A host that gives only a date, from which browsers guess a lifetime: a tenth of the file's age. */
export function withLastModified(date) {
  return (response, request, file) => {
    response.setHeader("last-modified", new Date(date).toUTCString());
    if (Date.parse(request.headers["if-modified-since"]) >= Date.parse(date)) response.writeHead(304).end();
    else response.end(file);
  };
}

/** Publishes to a folder under an awkward path, and gives its address. */
function publishTo(folder, settings, ...args) {
  const file = join(root, "settings.json");
  writeFileSync(file, JSON.stringify(settings));
  command("publish", ...args, "--settings", file, "--out", join(root, "my games", folder));
  return `${origin}/my%20games/${folder}/`;
}

/** Unless the pack says otherwise, it is named after its folder. `file` is the name of the pack's file. */
export function publish(folder, pack, { file = "pack.json", ...settings } = {}) {
  writeFileSync(join(root, file), JSON.stringify({ format: 2, name: folder, ...pack }));
  return publishTo(folder, settings, join(root, file));
}

export function publishWorld(folder, seed, settings = {}, ...flags) {
  return publishTo(folder, settings, "--world", "--seed", String(seed), ...flags);
}

/** Publishes the game of vaults as one page, and gives that file's URL. */
export function publishWorldFile(seed, ...args) {
  const file = join(root, `world-${seed}.html`);
  command("publish", "--world", "--seed", String(seed), ...args, "--out", file);
  return pathToFileURL(file);
}

/** A page that shows a game in a frame. */
export function framed(address, attributes = "") {
  writeFileSync(join(root, "frame.html"), `<iframe ${attributes} width=400 height=640 src="${address}"></iframe>`);
  return `${origin}/frame.html`;
}

const row = (tiles, target) => ({ grid: [tiles], start: { row: 0, col: 0 }, ops: "+*", target });
/** `* → →` wins the first, and `→ →` the others. */
export const SEVEN = row([2, 2, 3], "7");
export const EIGHTEEN = row([5, 4, 2], "18");
export const TWENTY = row([1, 3, 5], "20");

/** In seed 7: through one ore, and into the first vault. */
export const TO_THE_VAULT = "RRRRRR";
/** A save inside the tenth vault, and the moves that win the run. */
export const LAST_VAULT = { file: fileURLToPath(new URL("fixtures/last-vault.sav", import.meta.url)), moves: "+W+N/W" };
