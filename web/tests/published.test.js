// The published game of a pack. `editions.test.js` and `saving.test.js` test what its players keep.

import assert from "node:assert/strict";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { browserTest } from "./browser.js";
import { EIGHTEEN, SEVEN, TWENTY, framed, publish, root } from "./host.js";
import { begin, followHints, press, sees, type } from "./player.js";
import { PHONE } from "./support.js";

browserTest("a new player is taught, wins, takes a hint, and finds it all again", { main: true }, async (page) => {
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

browserTest("it is played in a sandboxed frame, which has no storage", { main: true }, async (page) => {
  const address = publish("framed", { levels: [SEVEN, EIGHTEEN] });
  await page.goto(framed(address, 'sandbox="allow-scripts"'));
  const frame = page.frameLocator("iframe");
  await sees(frame, ".notice", "not saving");
  await begin(frame);
  await followHints(frame);
  await press(frame, "Share");
  await frame.locator("dialog textarea, dialog .note:has-text('Copied')").waitFor();
  await frame.locator("dialog .primary").click();
  await press(frame, "Back");
  await frame.getByRole("button", { name: "Level 1, 2 of 3 stars" }).waitFor();
});

browserTest("it asks for nothing once loaded, and opens again offline", {}, async (page, context) => {
  const address = publish("offline", { levels: [SEVEN] });
  await page.goto(address);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await context.setOffline(true);
  rmSync(join(root, "my games", "offline"), { recursive: true });
  await page.reload();
  await begin(page);
  await followHints(page);
});

browserTest("it plays from a disk, and with no workers", {}, async (page) => {
  publish("disk", { levels: [SEVEN] });
  await page.addInitScript(() => delete window.Worker);
  await page.goto(pathToFileURL(join(root, "my games", "disk", "index.html")).href);
  await begin(page);
  await followHints(page);
});

browserTest(
  "a shared result gives nothing away",
  { permissions: ["clipboard-read", "clipboard-write"] },
  async (page) => {
    const address = publish("shared", { levels: [SEVEN] });
    await page.goto(address);
    await begin(page);
    await type(page, "*RR");
    await press(page, "Share");
    await sees(page, "dialog", "Copied");
    assert.equal(
      await page.evaluate(() => navigator.clipboard.readText()),
      `shared · Level 1\n★★★ No hints\n${address}`,
    );
  },
);

browserTest("a long hint stalls no frame, and leaving ends it", {}, async (page) => {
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

browserTest("a maker's words and colours are used, as text, on a phone", PHONE, async (page) => {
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
    wording: { undo: "Revenir", by: "signé {author}" },
  };
  await page.goto(publish("own", { chapters, levels: [SEVEN, EIGHTEEN] }, settings));
  await sees(page, "h1", markup);
  await sees(page, ".author", "signé Moi");
  const accent = () => page.locator(".start").evaluate((start) => getComputedStyle(start).backgroundColor);
  assert.equal(await accent(), "rgb(0, 102, 68)");
  await press(page, "Options");
  // A quick click in the same place would be half of a double tap.
  await page.getByRole("switch", { name: "Thème sombre" }).press("Enter");
  await press(page, "Fermer");
  assert.equal(await accent(), "rgb(136, 255, 204)");

  await press(page, /^Niveaux/);
  await sees(page, "h2", markup);
  await page.getByRole("button", { name: "Niveau 2, Verrouillé" }).waitFor();
  await press(page, "Niveau 1");
  await sees(page, "button", "Revenir");
  await press(page, /^Multiplier/);
  for (const col of [1, 2]) await page.locator(`.tile[data-col="${col}"]`).tap();
  await page.locator("dialog .primary").tap();
  await sees(page, "h1", "Niveau 2");
  await page.goBack();
  await sees(page, "h2", "Deux");
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth && !document.images.length));
});

browserTest("a daily is explained a clue at a time, for one hint", {}, async (page) => {
  await page.clock.setFixedTime(new Date(2027, 0, 8, 23, 30));
  await page.goto(publish("daily", { levels: [SEVEN] }));
  await press(page, /^Daily/);
  await sees(page, "h1", "January 8");
  await type(page, "h");
  await sees(page, ".say.advice", /^(?!Hint: go)./);
  await sees(page, ".hint", "More");
  while (!(await page.locator(".hinted").count())) await type(page, "h");
  await sees(page, ".say", "Hint: go");
  await sees(page, ".hints", "1 hint taken");
  await followHints(page);
});

browserTest("an endless run goes on, and comes back where it was", {}, async (page) => {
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

browserTest("a double tap does nothing more than one tap", PHONE, async (page, context) => {
  const touch = await context.newCDPSession(page);
  let seconds = Date.now() / 1000;
  /** The taps carry their own times, so that the machine's speed does not matter. */
  async function tap({ x, y }, milliseconds) {
    seconds += milliseconds / 1000;
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp: seconds });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: seconds + 0.02 });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  async function middle(selector) {
    await page.locator(selector).click({ trial: true });
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  await page.goto(publish("taps", { levels: [EIGHTEEN, TWENTY, SEVEN] }));
  await begin(page);
  await type(page, "");
  // "Next level" rises over the hint's button.
  const hint = await middle(".actions .hint");
  for (const [level, gap] of [
    [2, 350],
    [3, 600],
  ]) {
    await type(page, "RR");
    await middle("dialog .primary");
    await tap(hint, 5000);
    await sees(page, "h1", `Level ${level}`);
    await type(page, "");
    await tap(hint, gap);
    await type(page, "");
    assert.equal(await page.locator(".hints").textContent(), "");
  }
  await tap(hint, 1000);
  await page.locator(".hints", { hasText: "1 hint taken" }).waitFor({ state: "attached" });

  await press(page, "Back");
  await sees(page, "h1", "Levels");
  await press(page, "Back");
  await press(page, /^Endless/);
  await type(page, "");
  const skip = await middle(".corner button");
  await tap(skip, 5000);
  await sees(page, "h1", "Endless 2");
  await tap(skip, 500);
  await type(page, "");
  assert.equal(await page.locator("h1").textContent(), "Endless 2");
});
