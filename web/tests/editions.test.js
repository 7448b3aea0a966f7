// New editions of the published games: which one shows, and whose progress it has.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { browserTest } from "./browser.js";
import * as host from "./host.js";
import { EIGHTEEN, TO_THE_VAULT, SEVEN, TWENTY, publish, publishWorld } from "./host.js";
import { begin, dig, press, sees, type } from "./player.js";

const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), "utf8"));
/** Games that leave these modes out are quicker to publish. */
const PLAIN = { daily: false, endless: false };

/** Opens a game as a link does. A reload would ask the host whatever the caches say. */
async function open(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
}

async function starsAt(page, address) {
  await open(page, address);
  return parseInt(await page.locator(".home .total").textContent());
}

/** The digger's ore and open vaults. */
async function statusAt(page, address) {
  await open(page, address);
  return page.locator(".vault-status", { hasText: "vaults" }).innerText();
}

/** Gives the browser the storage that players of released games have. */
async function storeReleased(page) {
  await page.goto(publish("blank", { levels: [SEVEN] }, PLAIN));
  await page.locator(".start").waitFor();
  await page.evaluate((stored) => Object.assign(localStorage, stored), fixture("published-storage-1"));
}

for (const [folder, before, after] of [
  ["max-age", host.withMaxAge, host.withMaxAge],
  ["last-modified", host.withLastModified("2020-01-01"), host.withLastModified("2020-01-02")],
]) {
  browserTest(`a new edition shows at once from a host that sends ${folder}`, {}, async (page) => {
    host.behave(folder, before);
    const address = publish(folder, { levels: [SEVEN] }, { ...PLAIN, about: "First" });
    await open(page, address);
    await page.evaluate(() => navigator.serviceWorker.ready);
    publish(folder, { levels: [SEVEN] }, { ...PLAIN, about: "Second" });
    host.behave(folder, after);
    await open(page, address);
    assert.equal(await page.locator(".about").textContent(), "Second");
  });
}

browserTest("the cached game shows while the host fails, and a new edition when it is back", {}, async (page) => {
  const address = publish("failing", { levels: [SEVEN] }, { ...PLAIN, about: "First" });
  await open(page, address);
  await page.evaluate(() => navigator.serviceWorker.ready);
  publish("failing", { levels: [SEVEN] }, { ...PLAIN, about: "Second" });
  const failures = {
    maintenance: (response) => response.end("<html><p class=about>Back soon</p></html>"),
    "half a page": (response, _, file) => response.end(file.subarray(0, 2000)),
    503: (response) => response.writeHead(503).end("<p class=about>Unavailable</p>"),
    hanging: () => {},
  };
  for (const [name, failure] of Object.entries(failures)) {
    host.behave("failing", failure);
    await open(page, address);
    assert.equal(await page.locator(".about").textContent(), "First", name);
  }
  host.behave("failing", undefined);
  await open(page, address);
  assert.equal(await page.locator(".about").textContent(), "Second");
});

browserTest("a redirect is followed, and another page shows once it has stayed for a week", {}, async (page) => {
  const moved = publish("moved", { levels: [SEVEN] }, { ...PLAIN, about: "Moved" });
  const address = publish("gone", { levels: [SEVEN] }, { ...PLAIN, about: "First" });
  await open(page, address);
  await page.evaluate(() => navigator.serviceWorker.ready);
  host.behave("gone", (response) => response.writeHead(302, { location: moved }).end());
  await open(page, address);
  assert.equal(await page.locator(".about").textContent(), "Moved");

  host.behave("gone", (response) => response.end("<html><p class=about>A blog</p></html>"));
  await open(page, address);
  for (const [days, expected] of [
    [6, "First"],
    [8, "A blog"],
  ]) {
    await page.evaluate(async (ago) => {
      const cache = await caches.open(`combinatory ${location.href}`);
      await cache.put(`${location.href}?replaced`, new Response(String(Date.now() - ago * 86_400_000)));
    }, days);
    await open(page, address);
    assert.equal(await page.locator(".about").textContent(), expected);
  }
});

browserTest("the cached game shows when the host stops half way through the page", {}, async (page) => {
  // The service worker is served with a shorter wait.
  host.behave("stalling", (response, request, file) => {
    response.end(request.url.endsWith("offline.js") ? String(file).replace("finish: 20_000", "finish: 100") : file);
  });
  const address = publish("stalling", { levels: [SEVEN] }, { ...PLAIN, about: "First" });
  await open(page, address);
  await page.evaluate(() => navigator.serviceWorker.ready);
  host.behave("stalling", (response, _, file) => response.write(file.subarray(0, 2000)));
  await open(page, address);
  assert.equal(await page.locator(".about").textContent(), "First");
});

browserTest("an untitled game keeps its stars when it is renamed or moved, and shares none", {}, async (page) => {
  const untitled = (folder, levels, settings) =>
    publish(folder, { name: undefined, levels }, { ...PLAIN, ...settings });
  await open(page, untitled("upload-1", [SEVEN, EIGHTEEN]));
  await begin(page);
  await type(page, "*RR");
  // Another pack from a file of the same name, with one level in common.
  assert.equal(await starsAt(page, untitled("stranger", [SEVEN, TWENTY])), 0);
  assert.equal(await starsAt(page, untitled("upload-2", [TWENTY, EIGHTEEN, SEVEN], { file: "renamed.json" })), 3);
  assert.equal(await starsAt(page, untitled("upload-2", [EIGHTEEN, SEVEN], { title: "Named", author: "Owl" })), 3);
  assert.equal(await starsAt(page, untitled("upload-3", [SEVEN], { title: "Named", author: "Owl" })), 3);
  assert.equal(await starsAt(page, untitled("upload-3", [SEVEN], { title: "Named", id: "afresh" })), 0);
});

browserTest("a game with the same levels under another title offers their stars, and shares none", {}, async (page) => {
  const levels = [SEVEN, EIGHTEEN];
  const first = publish("First", { levels }, PLAIN);
  await open(page, first);
  await begin(page);
  await type(page, "*RR");
  assert.equal(await starsAt(page, publish("Second", { levels }, PLAIN)), 0);
  await sees(page, ".notice", "progress from “First”");
  await press(page, "Import");
  await sees(page, ".start", "Level 2");
  await page.locator(".start").click();
  await type(page, "RR");
  assert.equal(await starsAt(page, first), 3);
});

browserTest(
  "untitled worlds with different seeds have their own caves, and a renamed one keeps its own",
  {},
  async (page) => {
    await open(page, publishWorld("seven", 7));
    await press(page, "Dig");
    await dig(page, TO_THE_VAULT);
    await sees(page, ".vault-status", "1 ore");
    assert.match(await statusAt(page, publishWorld("eight", 8)), /\b0 ore/);
    assert.match(await statusAt(page, publishWorld("seven", 7, { title: "Renamed" })), /1 ore/);
  },
);

browserTest("an open chapter, the daily and Continue all survive new editions", {}, async (page) => {
  await page.clock.setFixedTime(new Date(2027, 0, 4));
  const daily = async () => {
    await press(page, /^Daily/);
    await type(page, "");
    return page.locator(".board").textContent();
  };
  await open(page, publish("hills", fixture("edition-1")));
  await begin(page);
  await type(page, "RRn");
  await sees(page, "h1", "Level 2");
  await type(page, "RR");

  await open(page, publish("hills", fixture("edition-2")));
  await press(page, /^Levels/);
  await page.getByRole("button", { name: "Level 4", exact: true }).click();
  await type(page, "R");
  await page.reload();
  const board = await daily();

  await open(page, publish("hills", fixture("edition-3")));
  await sees(page, ".start", "Level 4");
  assert.equal(await daily(), board);
});

browserTest("players of a released pack keep their progress", {}, async (page) => {
  await storeReleased(page);
  const address = publish("released", fixture("edition-2"), { author: "Owl" });
  assert.equal(await starsAt(page, address), 3);
  assert.equal(await page.evaluate(() => document.documentElement.style.colorScheme), "dark");
  await press(page, /^Levels/);
  await page.getByRole("button", { name: "Level 3", exact: true }).waitFor();
  await open(page, address);
  await press(page, /^Endless/);
  await sees(page, "h1", "Endless 2");

  assert.equal(await starsAt(page, publish("untitled", { ...fixture("edition-1"), name: undefined }, PLAIN)), 6);
});

browserTest("players of a released world keep their cave, and another seed does not take it", {}, async (page) => {
  await storeReleased(page);
  assert.match(await statusAt(page, publishWorld("released-8", 8)), /0 of 10/);
  const seven = publishWorld("released-7", 7);
  // The first visit ends before the cave has been looked at.
  await page.evaluate(() => (sessionStorage.isStalled = true));
  await page.addInitScript(() => {
    if (window.origin !== "null" && sessionStorage.isStalled) Worker.prototype.postMessage = () => {};
  });
  await page.goto(seven);
  await page.locator(".notice").waitFor({ state: "attached" });
  await page.evaluate(() => sessionStorage.clear());
  assert.match(await statusAt(page, seven), /1 of 10/);
  await open(page, publishWorld("deep", 7, { title: "Deep" }));
  await sees(page, ".prompt", "you hold 13");
});
