// The studio, open in a real browser. The tests of one file share a server, since it keeps nothing between requests.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { after } from "node:test";

import { says, settled } from "./actions.js";
import { browserTest, isFirefox } from "./browser.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

export * from "./actions.js";
export * from "./levels.js";

const BINARY = process.env.COMBINATORY ?? assert.fail("set COMBINATORY to the path of the binary to test");

export const LAPTOP = { viewport: { width: 1366, height: 640 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** What the browser says of a server that has stopped. */
export const RESTART = /net::ERR_/;

/**
 * What the command prints.
 * @param {string[]} args
 */
export const command = (...args) => execFileSync(BINARY, args, { encoding: "utf8", stdio: "pipe" });

class Server {
  port = "0";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;

  /** Starts it, unless it is running. */
  async start() {
    if (this.#process) return `http://127.0.0.1:${this.port}/`;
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
    const running = this.#process;
    this.#process = undefined;
    if (running?.kill()) await once(running, "exit");
  }

  async restart() {
    await this.stop();
    await this.start();
  }
}

const server = new Server();
after(() => server.stop());

/**
 * A test of the studio. It also fails on any error in the console, and on any request to another address.
 * @param {string} name
 * @param {BrowserContextOptions & {view?: string, expected?: RegExp, main?: boolean}} options `expected` excuses console
 *   errors.
 * @param {(page: Page, server: Server) => Promise<void>} run
 */
export function scenario(name, { view = "puzzle", expected, ...options }, run) {
  browserTest(name, { viewport: { width: 1440, height: 900 }, ...options }, async (page, context) => {
    const address = await server.start();
    if (!isFirefox) await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    /** @type {string[]} */
    const faults = [];
    context.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
    context.on("request", (request) => request.url().includes(address) || faults.push(`asked for ${request.url()}`));

    await page.goto(`${address}#${view}`);
    await (view === "puzzle" ? settled(page) : says(page, "#position", "0, 0"));
    await run(page, server);
    assert.deepEqual(
      faults.filter((fault) => !expected?.test(fault)),
      [],
    );
  });
}
