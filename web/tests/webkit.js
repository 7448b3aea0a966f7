// The published games' main paths in WebKit, the engine of Safari: Debian's MiniBrowser, over plain WebDriver.
// It needs a display, so `npm run test:webkit` runs it under Xvfb.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { PATIENCE_MS } from "./browser.js";
import { EIGHTEEN, TO_THE_VAULT, SEVEN, behave, framed, publish, publishWorld } from "./host.js";

/** WebDriver's codes for the arrow keys. */
const KEYS = { L: "\uE012", U: "\uE013", R: "\uE014", D: "\uE015" };

let driver;
let endpoint;

async function send(path, body, method = "POST") {
  const response = await fetch(endpoint + path, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
  return value;
}

/** Tries until `attempt` neither throws nor gives something false. */
async function until(what, attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    let cause;
    const result = await attempt().catch((error) => void (cause = error));
    if (result) return result;
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${what}`, { cause });
    await sleep(30);
  }
}

before(async () => {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn");
  endpoint = `http://127.0.0.1:${port}`;
  await until("the driver", () => send("/status", undefined, "GET"));
  const { sessionId } = await send("/session", { capabilities: {} });
  endpoint += `/session/${sessionId}`;
});

after(() => send("", undefined, "DELETE").finally(() => driver.kill()));

const open = (url) => send("/url", { url });
const evaluate = (run, ...args) => send("/execute/sync", { script: `return (${run})(...arguments)`, args });

/** Waits for a visible element that has the text, and gives its reference. */
function find(selector, text = "") {
  const search = (css, words) =>
    [...document.querySelectorAll(css)].find((one) => one.checkVisibility() && one.textContent.includes(words));
  return until(`${selector} with "${text}"`, () => evaluate(search, selector, text));
}

async function click(selector, text) {
  const [id] = Object.values(await find(selector, text));
  // A dialog cannot be pressed while it rises.
  await until(`${selector} to take a click`, () => send(`/element/${id}/click`, {}).then(() => true));
}

async function type(keys) {
  const strokes = [...keys].flatMap((key) =>
    ["keyDown", "keyUp"].map((kind) => ({ type: kind, value: KEYS[key] ?? key })),
  );
  await send("/actions", { actions: [{ type: "key", id: "keyboard", actions: strokes }] });
}

const level = () => find(".table:not([data-making]) .play[data-status][data-waiting='0']");

async function begin() {
  await click(".start");
  await click("button", "Skip");
  await find("h1", "Level 1");
  await level();
}

test("a pack is played, hinted and kept, with a warning of the seven days, and opens while the host fails", async () => {
  const address = publish("pack", { levels: [EIGHTEEN, SEVEN] });
  await open(address);
  await find(".notice", "seven days");
  await click(".notice .quiet");
  await begin();
  await type("RR");
  await click("dialog .primary");
  await find("h1", "Level 2");
  await level();
  await type("h");
  await find(".hint", "More");

  await until("the service worker", () => evaluate(async () => (await navigator.serviceWorker.ready).active.state));
  behave("pack", (response) => response.writeHead(503).end());
  await open(address);
  await find(".total", "3 / 6");
  assert.ok(await evaluate(() => document.querySelector(".notice").hidden));
  await click("button", "Daily");
  await level();
});

test("in another site's frame the player is told, and can export", async () => {
  const page = framed(publish("framed", { levels: [EIGHTEEN] }, { daily: false, endless: false }));
  // Under its other name the host is another site, as itch.io is to its games.
  await open(page.replace("127.0.0.1", "localhost"));
  await send("/frame", { id: 0 });
  await find(".notice", "when it closes");
  await begin();
  await type("RR");
  await click(".result .close");
  await click(".notice button", "Export");
  await find(".transfer");
  assert.match(await evaluate(() => document.querySelector(".transfer textarea").value), /"best":3/);
});

test("a vault is reached, and the cave is kept", async () => {
  const address = publishWorld("world", 7);
  await open(address);
  await click("dialog button", "Dig");
  await find("canvas:not([aria-busy])");
  await type(TO_THE_VAULT);
  await find(".sums", "Target");
  await open(address);
  await find(".sums", "Target");
});
