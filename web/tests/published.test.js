// The published game, from a plain static server that knows no MIME type but HTML's and JavaScript's.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { browser, isFirefox } from "./browser.js";
import { PHONE, command } from "./support.js";

const root = mkdtempSync(join(tmpdir(), "published-"));
const server = createServer(({ url }, response) => {
  const name = decodeURIComponent(url.split("?")[0]).replace(/\/$/, "/index.html");
  const kind = { html: "text/html", js: "text/javascript" }[name.split(".").at(-1)] ?? "text/plain";
  try {
    const body = readFileSync(join(root, name));
    response.writeHead(200, { "content-type": kind, "cache-control": "no-store" }).end(body);
  } catch {
    response.writeHead(204).end();
  }
}).listen(0, "127.0.0.1");
await once(server, "listening");
after(() => (server.close().closeAllConnections(), rmSync(root, { recursive: true })));

const row = (tiles, target) => ({ grid: [tiles], start: { row: 0, col: 0 }, ops: "+*", target });
/** `* →  →` wins the first, and `→ →` the others. */
const [SEVEN, EIGHTEEN, TWENTY] = [row([2, 2, 3], "7"), row([5, 4, 2], "18"), row([1, 3, 5], "20")];
const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

/** Publishes under an awkward path, and gives the address. */
function publish(name, pack, settings = {}) {
  const [levels, file] = [join(root, "pack.json"), join(root, "settings.json")];
  writeFileSync(levels, JSON.stringify({ format: 2, name, ...pack }));
  writeFileSync(file, JSON.stringify(settings));
  command("publish", levels, "--settings", file, "--out", join(root, "my games", name));
  return `http://127.0.0.1:${server.address().port}/my%20games/${name}/`;
}

/** A test in a new browser profile, which fails on any error in the page. */
function play(name, { main, ...options }, run) {
  if (isFirefox && !main) return;
  test(name, async (t) => {
    const context = await (await browser()).newContext(options);
    t.after(() => context.close());
    context.setDefaultTimeout(90_000);
    const faults = [];
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    await run(await context.newPage(), context);
    assert.deepEqual(faults, []);
  });
}

const press = (scope, name) => scope.getByRole("button", { name }).last().click();
const sees = (scope, selector, text) => scope.locator(selector, { hasText: text }).first().waitFor();

/** Waits for the level, and types. `U D L R` are the arrows. */
async function type(scope, keys) {
  await scope.locator(".table:not([data-making]) .play[data-status]").waitFor();
  for (const key of keys) await scope.locator(".stage").press(KEYS[key] ?? key);
  await scope.locator(".play[data-waiting='0']").waitFor();
}

async function begin(scope) {
  await scope.locator(".start").click();
  await sees(scope, "h1", "How to play");
  await press(scope, "Skip");
  await sees(scope, "h1", "Level 1");
}

/** Asks for hints until one names a move, and obeys it, until the level is won. */
async function followHints(scope) {
  await type(scope, "");
  while (!(await scope.locator(".play[data-status=won]").count())) {
    await type(scope, "h");
    if (await scope.locator(".tile.hinted").count()) await scope.locator(".tile.hinted").click();
    await scope.locator(".play[data-waiting='0']").waitFor();
  }
}

play("a new player is taught, wins, takes a hint, and finds it all again", { main: true }, async (page) => {
  await page.goto(publish("first", { levels: [SEVEN, EIGHTEEN, TWENTY] }));
  await page.locator(".start").click();
  await type(page, "DR");
  await sees(page, ".coach", "not the way to 6");
  await type(page, "uuRDn");
  await sees(page, ".coach", "Choose ×");
  await type(page, "*RRn");

  await sees(page, "h1", "Level 1");
  await type(page, "*RR");
  await sees(page, "dialog", "Perfect!");
  await page.keyboard.press("Enter");
  await sees(page, "h1", "Level 2");
  await followHints(page);
  await sees(page, "dialog", /hints? taken/);

  await page.reload();
  await sees(page, ".start", "Level 3");
  await press(page, /^Levels/);
  await page.getByRole("button", { name: "Level 1, 3 of 3 stars" }).waitFor();
  await page.getByRole("button", { name: "Level 2, 2 of 3 stars" }).waitFor();
});

play("it is played in a sandboxed frame, which has no storage", { main: true }, async (page) => {
  const address = publish("framed", { levels: [SEVEN, EIGHTEEN] });
  writeFileSync(
    join(root, "host.html"),
    `<iframe sandbox="allow-scripts" width=400 height=640 src="${address}"></iframe>`,
  );
  await page.goto(new URL("/host.html", address).href);
  const frame = page.frameLocator("iframe");
  await sees(frame, "footer", "not saving");
  await begin(frame);
  await followHints(frame);
  await press(frame, "Share");
  await frame.locator("dialog textarea, dialog .note:has-text('Copied')").waitFor();
  await frame.locator("dialog .primary").click();
  await press(frame, "Back");
  await frame.getByRole("button", { name: "Level 1, 2 of 3 stars" }).waitFor();
});

play("it asks for nothing once loaded, and opens again offline", {}, async (page, context) => {
  const address = publish("offline", { levels: [SEVEN] });
  await page.goto(address);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await context.setOffline(true);
  rmSync(join(root, "my games", "offline"), { recursive: true });
  await page.reload();
  await begin(page);
  await followHints(page);
});

play("it plays from a disk, and with no workers", {}, async (page) => {
  publish("disk", { levels: [SEVEN] });
  await page.addInitScript(() => delete window.Worker);
  await page.goto(pathToFileURL(join(root, "my games", "disk", "index.html")).href);
  await begin(page);
  await followHints(page);
});

play("progress survives a new edition, and belongs to one game", {}, async (page) => {
  const address = publish("edition", { levels: [SEVEN, EIGHTEEN] });
  await page.goto(address);
  await begin(page);
  await type(page, "*RR");
  publish("edition", { levels: [TWENTY, EIGHTEEN, { ...SEVEN, name: "Moved" }] });
  await page.reload();
  await press(page, /^Levels/);
  await page.getByRole("button", { name: "Level 3, Moved, 3 of 3 stars" }).waitFor();
  await page.goto(publish("other", { levels: [SEVEN] }));
  await page.getByRole("img", { name: "0 of 3 stars" }).waitFor();
});

play("progress from a later release is left as it is", {}, async (page) => {
  const [key, later] = ["combinatory-game:later:progress", '{"format":99}'];
  await page.goto(publish("later", { levels: [SEVEN] }));
  await page.evaluate((entry) => localStorage.setItem(...entry), [key, later]);
  await page.reload();
  await begin(page);
  await type(page, "*RR");
  await sees(page, "dialog", "Perfect!");
  assert.equal(await page.evaluate((name) => localStorage.getItem(name), key), later);
});

play("a shared result gives nothing away", { permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
  const address = publish("shared", { levels: [SEVEN] });
  await page.goto(address);
  await begin(page);
  await type(page, "*RR");
  await press(page, "Share");
  await sees(page, "dialog", "Copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `shared · Level 1\n★★★ No hints\n${address}`);
});

play("a long hint stalls no frame, and leaving ends it", {}, async (page) => {
  const grid = Array.from({ length: 13 }, (_, y) =>
    Array.from({ length: 13 }, (__, x) => 2 + ((y * 31 + x * 17) % 89)),
  );
  const vast = { grid, ops: "+-*/^|".repeat(4), stars: [{ min_value: "1" }] };
  await page.goto(publish("vast", { levels: [vast] }));
  await begin(page);
  await type(page, "");
  const hired = page.waitForEvent("worker");
  await page.keyboard.press("h");
  const dismissed = once(await hired, "close");
  await page.evaluate(async () => {
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
  });
  assert.equal(await page.locator(".hint").getAttribute("aria-busy"), "true");
  await page.keyboard.press("Escape");
  await dismissed;
});

play("a maker's words and colours are used, as text, on a phone", PHONE, async (page) => {
  const markup = "<img src=x onerror=alert(1)>";
  const chapters = [
    { name: markup, levels: 1 },
    { name: "Deux", levels: 1, unlock_stars: 3 },
  ];
  const colours = { accent: ["#006644", "#88ffcc"] };
  const settings = {
    title: markup,
    author: "Moi",
    language: "fr",
    colours,
    wording: { undo: "Annuler", by: "par {author}" },
  };
  await page.goto(publish("own", { chapters, levels: [SEVEN, EIGHTEEN] }, settings));
  await sees(page, "h1", markup);
  await sees(page, ".author", "par Moi");
  const accent = () => page.locator(".start").evaluate((start) => getComputedStyle(start).backgroundColor);
  assert.equal(await accent(), "rgb(0, 102, 68)");
  await press(page, "Switch between light and dark");
  assert.equal(await accent(), "rgb(136, 255, 204)");

  await press(page, /^Levels/);
  await sees(page, "h2", markup);
  await page.getByRole("button", { name: "Level 2, Locked" }).waitFor();
  await press(page, "Level 1");
  await sees(page, "button", "Annuler");
  await press(page, /^Multiply/);
  for (const col of [1, 2]) await page.locator(`.tile[data-col="${col}"]`).tap();
  await page.locator("dialog .primary").tap();
  await sees(page, "h1", "Level 2");
  await page.goBack();
  await sees(page, "h2", "Deux");
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth && !document.images.length));
});

play("a daily is explained a clue at a time, for one hint", {}, async (page) => {
  await page.clock.setFixedTime(new Date(2027, 0, 8, 23, 30));
  await page.goto(publish("daily", { levels: [SEVEN] }));
  await press(page, /^Daily/);
  await sees(page, "h1", "January 8");
  await type(page, "h");
  await sees(page, ".say", /^Work (back|for)wards from/);
  await sees(page, ".hint", "More");
  await type(page, "hhhh");
  await sees(page, ".say", "Hint: go");
  await sees(page, ".hints", "1 hint taken");
  await followHints(page);
});

play("an endless run goes on, and comes back where it was", {}, async (page) => {
  await page.goto(publish("endless", { levels: [SEVEN] }));
  await press(page, /^Endless/);
  await followHints(page);
  await page.locator("dialog .primary").press("n");
  await sees(page, "h1", "Endless 2");
  await press(page, "Skip");
  await sees(page, "h1", "Endless 3");
  await type(page, "");
  const board = await page.locator(".board").textContent();
  await page.reload();
  await press(page, /^Endless/);
  await type(page, "");
  assert.equal(await page.locator(".board").textContent(), board);
});
