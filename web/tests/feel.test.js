// How the published game of a pack feels: tracing, rules and prices in view, sound, chapters, streaks, keys and Back.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { browserTest } from "./browser.js";
import { EIGHTEEN, SEVEN, TWENTY, publish, root } from "./host.js";
import { begin, followHints, press, sees, type } from "./player.js";
import { PHONE, box, touch } from "./support.js";

/** `R+ R* D+` wins. Its first move reaches the target too soon. */
const SQUARE = {
  grid: [
    [2, 8, 0.5],
    [4, 7, 5],
  ],
  start: { row: 0, col: 0 },
  ops: "++*",
  target: "10",
  rules: { finish: "all-ops", ceiling: "50" },
};

/** The middle of each tile, given as `"row,col"`. */
async function middles(page, ...cells) {
  const points = [];
  for (const cell of cells) {
    const [row, col] = cell.split(",");
    const { x, y, width, height } = await box(page, `.tile[data-row="${row}"][data-col="${col}"]`);
    points.push({ x: x + width / 2, y: y + height / 2 });
  }
  return points;
}

async function drag(page, ...cells) {
  await type(page, "");
  await touch(page, await middles(page, ...cells));
}

async function assertMoves(page, sums) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await type(page, "");
  assert.deepEqual(await page.locator(".moves .sum").allTextContents(), sums);
}

browserTest("a finger traces a path, and drags back to undo", PHONE, async (page) => {
  await page.goto(publish("trace", { levels: [SQUARE] }));
  await page.locator(".start").click();
  await drag(page, "0,0", "0,1", "1,1");
  await sees(page, ".coach", "That’s it!");
  await press(page, "Skip");
  await sees(page, "h1", "Level 1");

  await drag(page, "0,0", "1,0", "1,1", "1,0");
  await assertMoves(page, ["2 + 4 = 6"]);
  // The start may be entered again, but going straight back to it is an undo. A fast finger skips no tile.
  await drag(page, "1,0", "0,0", "0,2");
  await assertMoves(page, ["2 + 8 = 10", "10 + 0.5 = 21/2"]);
  await type(page, "r");

  // A stroke that does not begin on the piece is one move, or none if it points nowhere.
  await drag(page, "0,1", "0,2", "1,2");
  await assertMoves(page, []);
  await drag(page, "1,0", "1,2");
  await assertMoves(page, ["2 + 8 = 10"]);
});

browserTest("a tap on the piece, or a second finger, chooses the operation", PHONE, async (page, context) => {
  await page.goto(publish("choose", { levels: [SQUARE] }));
  await begin(page);
  await type(page, "");
  const signOnTiles = () =>
    page.evaluate(() => getComputedStyle(document.querySelector(".exit > .face"), "::before").content);
  assert.equal(await signOnTiles(), '"+"');
  await page.locator(".here").tap();
  await sees(page, ".hand [aria-pressed=true]", "×");
  assert.equal(await signOnTiles(), '"×"');
  await type(page, "+");

  const session = await context.newCDPSession(page);
  const send = (kind, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type: kind, touchPoints });
  const path = (await middles(page, "0,0", "0,1", "0,2", "1,2", "0,2")).map((point) => ({ ...point, id: 0 }));
  const { x, y } = await box(page, ".hand button:last-child");
  const thumb = { x: x + 20, y: y + 20, id: 1 };
  await send("touchStart", path[0]);
  await send("touchMove", path[1]);
  await sees(page, ".value", "10");
  await send("touchStart", path[1], thumb);
  await send("touchEnd", thumb);
  for (const point of path.slice(2)) await send("touchMove", point);
  await send("touchEnd");
  // Sliding off the last tile does not take the win back.
  await sees(page, "dialog", "Perfect!");
});

browserTest("the rules and a hint's price stay in view, and a clue is drawn", PHONE, async (page) => {
  await page.goto(publish("rules", { levels: [SQUARE] }));
  await begin(page);
  await type(page, "R");
  await sees(page, ".say", "That is the target, but 2 operations are left");
  await sees(page, ".task:visible", "Spend every operation, and end on the target. Never go above 50.");

  await sees(page, ".hint[aria-description='Costs 1 star'] .price", "−1");
  await type(page, "u");
  let drawn = 0;
  while (!(await page.locator(".hinted").count())) {
    await type(page, "h");
    assert.equal(await page.locator(".price:visible").count(), 0);
    const marked = await page.getByRole("gridcell", { name: "marked by the clue" }).count();
    const crossed = await page.getByRole("gridcell", { name: "crossed out" }).count();
    const spoken = await page.locator(".spoken").textContent();
    assert.equal(spoken.split(" in row ").length - 1, marked + crossed, spoken);
    drawn += marked + crossed;
  }
  assert.ok(drawn > 0);
  await type(page, "R");
  assert.equal(await page.locator(".marked, .crossed").count(), 0);
});

/** Runs in the page. */
function countFeedback() {
  globalThis.felt = { notes: 0, buzzes: 0 };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (time) {
    globalThis.felt.notes++;
    start.call(this, time);
  };
  navigator.vibrate = () => ++globalThis.felt.buzzes;
}

browserTest("sound and vibration can each be switched off, and stay off", PHONE, async (page) => {
  await page.addInitScript(countFeedback);
  await page.goto(publish("sound", { levels: [SEVEN] }));
  await begin(page);
  const felt = () => page.evaluate(() => globalThis.felt);
  await type(page, "");
  assert.deepEqual(await felt(), { notes: 0, buzzes: 0 });
  await type(page, "R");
  assert.deepEqual(await felt(), { notes: 1, buzzes: 1 });

  async function switchOff(name) {
    await press(page, "Options");
    await page.getByRole("switch", { name, checked: true }).click();
    await page.keyboard.press("Escape");
  }
  await switchOff("Sound");
  await type(page, "u");
  assert.deepEqual(await felt(), { notes: 1, buzzes: 2 });
  await switchOff("Vibration");
  await page.reload();
  await page.locator(".start").click();
  await type(page, "R");
  assert.deepEqual(await felt(), { notes: 0, buzzes: 0 });
});

/** A WAV file of silence, with 8,000 samples of one byte to the second. */
function silence(samples) {
  const size = (bytes) => Buffer.from(new Uint32Array([bytes]).buffer);
  const format = Buffer.from("01000100401f0000401f000001000800", "hex");
  const parts = ["RIFF", size(36 + samples), "WAVEfmt ", size(16), format, "data", size(samples)];
  return Buffer.concat([...parts.map((part) => Buffer.from(part)), Buffer.alloc(samples, 128)]);
}

browserTest("a maker's sound replaces the built-in one", {}, async (page) => {
  writeFileSync(join(root, "step.wav"), silence(2000));
  await page.goto(publish("recorded", { levels: [SEVEN] }, { sounds: { step: "step.wav" } }));
  await page.evaluate(countFeedback);
  await page.evaluate(() => {
    globalThis.played = new Promise((resolve) => {
      AudioBufferSourceNode.prototype.start = function () {
        resolve(this.buffer.duration);
      };
    });
  });
  await begin(page);
  await type(page, "R");
  assert.equal((await page.evaluate(() => globalThis.played)).toFixed(2), "0.25");
  assert.equal(await page.evaluate(() => globalThis.felt.notes), 0);
});

browserTest("a chapter introduces its idea, and its end is marked", PHONE, async (page) => {
  const chapters = [
    { name: "Order", about: "The order matters.", levels: 2 },
    { name: "Last", about: "One more.", levels: 1 },
  ];
  await page.goto(publish("chapters", { chapters, levels: [EIGHTEEN, TWENTY, SEVEN] }));
  await begin(page);
  await sees(page, "dialog", /Chapter 1 of 2.*Order.*The order matters/);
  await page.keyboard.press("Enter");
  await type(page, "RR");
  await sees(page, "dialog", "Perfect!");
  assert.equal(await page.locator(".milestone").count(), 0);
  await page.keyboard.press("n");
  await sees(page, "h1", "Level 2");
  assert.equal(await page.locator("dialog").count(), 0);
  await type(page, "RR");
  await sees(page, ".milestone", /Chapter complete: Order.*Next up: Last.*6 \/ 6/);
  await page.keyboard.press("n");
  await sees(page, "dialog", "One more.");
  await page.keyboard.press("Enter");
  await press(page, "Back");
  await page.locator("h2", { hasText: "Order" }).getByRole("img", { name: "Complete" }).waitFor();
  assert.equal(await page.locator(".seal").count(), 1);
});

browserTest("dailies make a streak, and a missed one can be played from the archive", {}, async (page) => {
  const address = publish("streak", { levels: [SEVEN] }, { clues: false });
  for (const [day, streak] of [
    [4, "1-day streak"],
    [5, "2-day streak"],
  ]) {
    await page.clock.setFixedTime(new Date(2027, 0, day, 23, 30));
    await page.goto(address);
    await press(page, /^Daily/);
    await followHints(page);
    await sees(page, ".milestone", streak);
  }
  await press(page, "Home");
  await sees(page, ".choice", "2-day streak");
  await press(page, "Past dailies");
  await press(page, /^January 3/);
  await sees(page, "h1", "Daily, January 3");
  await followHints(page);
  await press(page, "Past dailies");
  await page.getByRole("button", { name: "January 3, solved later" }).waitFor();
  await page.getByRole("button", { name: "January 4, solved on the day" }).waitFor();
  await sees(page, "h2", "2-day streak");
});

browserTest("letter keys work on a Russian layout, and signs with AltGr", {}, async (page) => {
  const send = (init) => page.locator(":focus").dispatchEvent("keydown", init);
  await page.goto(publish("layout", { levels: [SEVEN, EIGHTEEN] }));
  await begin(page);
  await type(page, "R");
  await send({ key: "г", code: "KeyU" });
  await assertMoves(page, []);
  await send({ key: "*", code: "Minus", ctrlKey: true, altKey: true, modifierAltGraph: true });
  await type(page, "RR");
  await sees(page, "dialog", "Perfect!");
  await send({ key: "т", code: "KeyN" });
  await sees(page, "h1", "Level 2");
});

browserTest("Back closes what is open, then leaves one screen at a time, and then the page", PHONE, async (page) => {
  await page.goto(publish("back", { levels: [SEVEN] }));
  await begin(page);
  for (const [opener, overlay] of [
    ["Stars and moves", ".scorecard"],
    ["Options", "dialog"],
  ]) {
    await press(page, opener);
    await page.locator(overlay).waitFor();
    await page.goBack();
    await page.locator(overlay).waitFor({ state: "hidden" });
    assert.equal(await page.locator("h1").textContent(), "Level 1");
  }
  await press(page, "Stars and moves");
  await page.keyboard.press("Escape");
  await page.locator(".scorecard").waitFor({ state: "hidden" });
  assert.equal(await page.locator("h1").textContent(), "Level 1");

  await page.goBack();
  await sees(page, "h1", "Levels");
  await press(page, "Back");
  await page.locator(".start").waitFor();
  await page.evaluate(() => history.back());
  await page.waitForURL("about:blank");
});

browserTest("keys scroll the game's own lists, and never the page around its frame", {}, async (page) => {
  const levels = Array.from({ length: 80 }, (_, index) => ({ ...SEVEN, grid: [[2, 2, 3, index + 1]] }));
  const address = publish("scroll", { levels });
  const frame = `<iframe src="${address}" width=400 height=480></iframe>`;
  writeFileSync(join(root, "long.html"), `<body style="height: 3000px">${frame}`);
  await page.goto(new URL("/long.html", address).href);
  const game = page.frameLocator("iframe");
  await game.locator("body").evaluate(() => {
    globalThis.passedOn = [];
    // By the time that a task runs, every listener has had the event.
    addEventListener("keydown", (event) =>
      setTimeout(() => event.defaultPrevented || globalThis.passedOn.push(event.key)),
    );
  });
  await begin(game);
  await type(game, "*RR");
  await sees(game, "dialog", "Perfect!");
  for (const key of ["ArrowDown", "PageDown", "End"]) await page.keyboard.press(key);
  await press(game, "Close");
  await press(game, "Back");
  await sees(game, "h1", "Levels");
  for (const key of ["End", "ArrowDown"]) await page.keyboard.press(key);
  assert.ok(await game.locator(".chapters").evaluate((list) => list.scrollTop > 0));
  assert.deepEqual(await game.locator("body").evaluate(() => globalThis.passedOn), []);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

/** Runs in the page. Time passes, and the page is hidden, only when the test says so. */
function keepEvents() {
  globalThis.heard = [];
  addEventListener("combinatory", ({ detail }) => globalThis.heard.push(detail));
  let now = 0;
  performance.now = () => now;
  globalThis.wait = (ms, isHidden) => {
    Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    now += ms;
  };
}

browserTest("time on screen, restarts and giving up are announced, and nothing is sent", {}, async (page, context) => {
  await page.addInitScript(keepEvents);
  const address = publish("events", { levels: [SEVEN, EIGHTEEN] });
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  await page.goto(address);
  await begin(page);
  const wait = (ms, isHidden = false) => page.evaluate((args) => globalThis.wait(...args), [ms, isHidden]);
  await type(page, "");
  await wait(2000);
  await type(page, "R");
  await wait(1000);
  await wait(60_000, true);
  await wait(500);
  await type(page, "r");
  await press(page, "Back");
  await wait(9000);
  await press(page, "Level 2");
  await type(page, "");
  await wait(700);
  await type(page, "RR");

  const heard = await page.evaluate(() => globalThis.heard);
  assert.deepEqual(
    heard.map(({ event, ms, restarts }) => `${event} ${ms} ${restarts}`),
    ["open 0 0", "start 2000 0", "leave 3000 0", "restart 3500 1", "leave 3500 1", "give_up 3500 1"].concat([
      "open 0 0",
      "start 700 0",
      "win 700 0",
    ]),
  );
  assert.equal(new Set(heard.map(({ player }) => player)).size, 1);
  assert.deepEqual(
    asked.filter((url) => url.startsWith("http") && !url.startsWith(address)),
    [],
  );
});

browserTest("a level that fails to open says so in the player's words, and can be tried again", {}, async (page) => {
  await page.goto(publish("failing", { levels: [SEVEN] }));
  await page.evaluate(() => {
    const { getRandomValues } = crypto;
    crypto.getRandomValues = () => {
      crypto.getRandomValues = getRandomValues;
      throw new Error("no entropy");
    };
  });
  await press(page, /^Endless/);
  await sees(page, ".say", "That level cannot be opened.");
  await press(page, "Try again");
  await sees(page, "h1", "Endless 1");
});
