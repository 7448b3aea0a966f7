// The system's own browser: Chromium, whose headless shell starts far sooner, or Firefox if `BROWSER=firefox`.
//
// Playwright drives a stock Firefox over WebDriver BiDi. By 1.66 it sends a command that Firefox ESR lacks, so it is
// held at an earlier version.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";

import { chromium, firefox } from "playwright-core";

export const isFirefox = process.env.BROWSER === "firefox";

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find(existsSync) ?? assert.fail(`there is no ${names[0]} on PATH`);
}

/** @type {Promise<import("playwright-core").Browser> | undefined} */
let launched;
after(async () => (await launched)?.close());

/** It is launched when a test first needs it. */
export function browser() {
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return (launched ??= isFirefox
    ? firefox.launch({ channel: "moz-firefox", executablePath: onPath("firefox-esr", "firefox") })
    : chromium.launch({ executablePath: onPath("chromium-headless-shell", "chromium"), args }));
}
