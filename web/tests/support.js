// A studio of the test's own, open in a real browser.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

const BINARY = process.env.COMBINATORY ?? assert.fail("set COMBINATORY to the path of the binary to test");

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
const browser = await chromium.launch({
  executablePath: onPath.find(existsSync) ?? assert.fail("there is no chromium on PATH"),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
after(() => browser.close());

/**
 * What the command prints.
 * @param {string[]} args
 */
export const command = (...args) => execFileSync(BINARY, args, { encoding: "utf8", stdio: "pipe" });

class Server {
  port = "0";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;

  async start() {
    const started = spawn(BINARY, ["studio", "--no-open", "--port", this.port], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.#process = started;
    for await (const address of createInterface(started.stdout)) {
      this.port = new URL(address).port;
      return address;
    }
    return assert.fail("the studio printed no address");
  }

  async stop() {
    if (this.#process?.kill()) await once(this.#process, "exit");
  }
}

/**
 * With `FROM_DISK` set, a change to the page can be tried without building the binary again.
 * @param {import("playwright-core").Route} route
 */
function serveFromDisk(route) {
  const { pathname } = new URL(route.request().url());
  const path = pathname === "/" ? "/studio/index.html" : pathname.replace(/^\/page\//, "/studio/");
  return route.fulfill({ path: fileURLToPath(new URL(`..${path}`, import.meta.url)) });
}

/**
 * A test in a new browser profile. It fails on any error in the console, and on any request to another address.
 * @param {string} name
 * @param {BrowserContextOptions & {view?: string, expected?: RegExp}} options `expected` excuses console errors.
 * @param {(page: Page, server: Server) => Promise<void>} run
 */
export function scenario(name, { view = "puzzle", expected, ...options }, run) {
  test(name, async (t) => {
    const server = new Server();
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
    t.after(() => context.close().finally(() => server.stop()));
    const address = await server.start();
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    /** @type {string[]} */
    const faults = [];
    context.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on("request", (request) => request.url().includes(address) || faults.push(`asked for ${request.url()}`));

    if (process.env.FROM_DISK) await context.route(/\/(page\/.*|shared\/.*)?$/, serveFromDisk);

    const page = await context.newPage();
    await page.goto(`${address}#${view}`);
    await (view === "puzzle" ? settled(page) : says(page, "#position", "0, 0"));
    await run(page, server);
    assert.deepEqual(
      faults.filter((fault) => !expected?.test(fault)),
      [],
    );
  });
}

/**
 * Waits for the whole verdict on the last edit.
 * @param {Page} page
 */
export const settled = (page) => page.waitForSelector("#verdict[data-state=settled]");

/**
 * Waits for an element to show some text.
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} text
 */
export async function says(page, selector, text) {
  await page
    .locator(selector, { hasText: text })
    .first()
    .waitFor()
    .catch(async () => {
      assert.fail(`${selector} says ${JSON.stringify(await page.locator(selector).allInnerTexts())}, not ${text}`);
    });
}

/**
 * @param {Page} page
 * @param {string} name
 */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

/**
 * @param {Page} page
 * @param {string} keys Separated by spaces.
 */
export async function type(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/**
 * A tile of the board that is on show.
 * @param {Page} page
 * @param {number} row
 * @param {number} col
 */
export const tile = (page, row, col) => page.locator(`.tile[data-row="${row}"][data-col="${col}"]:visible`);

/**
 * The editor's tiles, as `1 2 / 3 _`.
 * @param {Page} page
 */
export function tiles(page) {
  const read = (/** @type {Element[]} */ rows) =>
    rows.map((row) => [...row.querySelectorAll("input")].map((input) => input.value || "_").join(" ")).join(" / ");
  return page.locator("#edit-stage [role=row]").evaluateAll(read);
}

/**
 * Imports a level, a pack, a code or a grid through the dialog.
 * @param {Page} page
 * @param {string | object} content
 */
export async function bring(page, content) {
  await press(page, "Import");
  await page.locator("#import-form textarea").fill(typeof content === "string" ? content : JSON.stringify(content));
  await page.locator("#import-form .primary").click();
  await page.locator("#import-dialog").waitFor({ state: "hidden" });
}

/**
 * Presses a button that asks for a file, and gives it one.
 * @param {Page} page
 * @param {string} name
 * @param {Buffer} buffer
 */
export async function upload(page, name, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, name)]);
  await chooser.setFiles({ name: "upload", mimeType: "application/octet-stream", buffer });
}

/**
 * Presses a button that downloads a file.
 * @param {Page} page
 * @param {string} name
 */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  const chunks = await (await download.createReadStream()).toArray();
  return { name: download.suggestedFilename(), path: await download.path(), bytes: Buffer.concat(chunks) };
}

/** The classic search misses its only solution, `R* R+`. */
export const SEVEN = {
  format: 1,
  name: "Seven",
  grid: [[2, 2, 3]],
  start: { row: 0, col: 0 },
  ops: ["+", "*"],
  target: "7",
};
