// The system's own browser: Chromium, whose headless shell starts far sooner, or Firefox if `BROWSER=firefox`.
//
// Playwright drives a stock Firefox over WebDriver BiDi. By 1.66 it sends a command that Firefox ESR lacks, so it is
// held at an earlier version.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";

import { chromium, firefox } from "playwright-core";

/** @import { BrowserContext, BrowserContextOptions, Page } from "playwright-core" */

export const isFirefox = process.env.BROWSER === "firefox";

/** Nothing waits this long unless it has failed, however loaded the machine. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

/** @param {string[]} names */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find(existsSync) ?? assert.fail(`there is no ${names[0]} on PATH`);
}

/** @type {Promise<import("playwright-core").Browser> | undefined} */
let launched;
after(async () => (await launched)?.close());

/** It is launched when a test first needs it. */
function browser() {
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return (launched ??= isFirefox
    ? firefox.launch({ channel: "moz-firefox", executablePath: onPath("firefox-esr", "firefox") })
    : chromium.launch({ executablePath: onPath("chromium-headless-shell", "chromium"), args }));
}

/**
 * A test in a new browser profile, which fails on any error in the page.
 * @param {string} name
 * @param {BrowserContextOptions & {main?: boolean}} options A `main` path is tried in Firefox too.
 * @param {(page: Page, context: BrowserContext) => Promise<void>} run
 */
export function browserTest(name, { main, ...options }, run) {
  if (isFirefox && !main) return;
  test(name, async (t) => {
    const context = await (await browser()).newContext(options);
    t.after(() => context.close());
    context.setDefaultTimeout(PATIENCE_MS);
    /** @type {string[]} */
    const errors = [];
    context.on("weberror", (error) => errors.push(String(error.error().stack)));
    await run(await context.newPage(), context);
    assert.deepEqual(errors, []);
  });
}
