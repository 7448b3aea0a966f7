// The studio keeps everything.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";

import {
  RESTART,
  ROOMS,
  SEVEN,
  bring,
  browse,
  coverNames,
  digTo,
  downloaded,
  drop,
  newTab,
  pick,
  play,
  played,
  press,
  says,
  scenario,
  settled,
  tiles,
  type,
  upload,
} from "./support.js";

/** @import { Page } from "playwright-core" */

const world = { view: "world", expected: RESTART };

/** @param {Page} page */
const kept = (page) => page.waitForSelector("body[data-writing='0']");

scenario(
  "two tabs that edit one level each keep their own, over a restart and after both close",
  { main: true, expected: RESTART },
  async (page, server) => {
    await bring(page, SEVEN);
    await kept(page);
    const other = await newTab(page);
    await settled(other);
    await other.fill("#name", "Second");
    await says(other, ".notice", "your changes go to a copy");
    await other.fill("#target", "12");
    await server.restart();
    await page.bringToFront();
    await page.fill("#target", "8");
    for (const [tab, target] of /** @type {const} */ ([
      [page, "8"],
      [other, "12"],
    ])) {
      await tab.bringToFront();
      await tab.reload();
      await says(tab, "#route li:last-child", target);
    }
    const later = await newTab(page);
    await Promise.all([page.close(), other.close()]);
    await browse(later, "Yours");
    assert.deepEqual(await coverNames(later), ["Second", "Seven"]);
    await pick(later, "Yours", "Seven");
    assert.equal(await later.inputValue("#target"), "8");
  },
);

scenario("two tabs keep their own worlds over a restart", { ...world, main: true }, async (page, server) => {
  await digTo(page, "ArrowLeft", "−1, 0");
  const other = await newTab(page);
  await says(other, "#position", "−1, 0");
  await digTo(other, "ArrowLeft", "−3, 0");
  await server.restart();
  await page.bringToFront();
  await type(page, "ArrowRight");
  await says(page, "#position", /^0, 0/);
  await other.reload();
  await says(other, "#position", "−3, 0");
  await press(page, "Worlds");
  await page.locator("#world-shelf").waitFor();
  assert.deepEqual(await coverNames(page), ["Seed 7", "Seed 7"]);
});

scenario(
  "a reload straight after digging or loading, and then a restart, lose nothing",
  { ...world, main: true },
  async (page, server) => {
    await digTo(page, "ArrowLeft", "−2, 0");
    await server.restart();
    await page.reload();
    await says(page, "#position", "−2, 0");

    // Playwright is not told of Firefox's downloads, so the save is a fixture's.
    const fixture = JSON.parse(readFileSync(new URL("fixtures/storage-0.1.json", import.meta.url), "utf8"));
    await upload(page, "Load", Buffer.from(fixture.world, "base64"));
    await says(page, "#position", "−3, 0");
    await page.reload();
    await server.restart();
    await page.reload();
    await says(page, "#position", "−3, 0");
  },
);

scenario("what a simulated player did is kept when it stops", world, async (page, server) => {
  await press(page, "Let loose");
  await page.locator("#position", { hasText: /\d\d/ }).waitFor();
  await press(page, "Stop");
  await page.locator("#canvas:not([aria-busy])").waitFor();
  const before = await downloaded(page, "Save");
  await server.restart();
  await page.reload();
  await page.locator("#position").waitFor();
  assert.deepEqual((await downloaded(page, "Save")).bytes, before.bytes);
});

scenario(
  "a dropped save and a new world leave the last in the list, and closing the dialog cancels",
  world,
  async (page) => {
    const fresh = await downloaded(page, "Save");
    await digTo(page, "ArrowLeft", "−2, 0");
    await drop(page, "#canvas", fresh.bytes);
    await says(page, "#position", /^0, 0/);

    await press(page, "New world");
    // The request for the new world never reaches the worker, so only closing the dialog can end it.
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        if (message.name === "world_new") document.body.dataset.held = "";
        else postMessage.call(this, message);
      };
    });
    await press(page, "Begin");
    await page.waitForSelector("body[data-held]");
    await type(page, "Escape");
    await press(page, "Worlds");
    await page.locator("#world-shelf").waitFor();
    assert.deepEqual(await coverNames(page), ["Seed 7", "Seed 7"]);
    await page.locator("#world-shelf .cover:not([aria-current])").click();
    await says(page, "#position", "−2, 0");
  },
);

scenario("every undo step of the largest board, with a large meta, outlives a reload", {}, async (page) => {
  const grid = Array.from({ length: 64 }, () => Array(64).fill(1));
  await page.route("**/verdict", (route) => route.fulfill({ body: "" }));
  await drop(page, "h1", JSON.stringify({ ...SEVEN, grid, meta: { notes: "x".repeat(300_000) } }));
  await page.locator(".tile[data-row='63']").first().waitFor();
  const repeat = (/** @type {string} */ id) =>
    page.locator(id).evaluate((/** @type {HTMLElement} */ tool) => Array.from({ length: 30 }, () => tool.click()));
  const first = () => page.locator(".face").first().inputValue();
  await repeat("#raise");
  await kept(page);
  await page.reload();
  assert.equal(await first(), "31");
  await repeat("#undo");
  assert.equal(await first(), "1");
});

scenario(
  "a pack keeps its place, its games and its stars while other levels are played",
  { main: true },
  async (page) => {
    await bring(page, ROOMS);
    await pick(page, "Rooms", "Room 4");
    await type(page, "* ArrowRight ArrowRight n");
    await says(page, "#pack-place", "Level 5 of 30");
    await type(page, "h ArrowRight");
    await says(page, ".value", "4");
    await bring(page, { ...ROOMS, name: "Others" });
    await type(page, "Escape");
    assert.deepEqual([await page.innerText(".value"), await page.innerText("#pack-place")], ["4", "Level 5 of 30"]);
    await browse(page, "Rooms");
    await type(page, "Escape");
    await press(page, "Today");
    await page.locator("#pack-bar").waitFor({ state: "hidden" });
    await page.reload();
    await browse(page, "Rooms");
    assert.equal(await page.locator(".cover", { hasText: "Room 4" }).getByLabel("Won, with 3 of 3 stars").count(), 1);
    await says(page, ".cover[aria-current]", /Room 5.*In play/s);
    await page.locator(".cover[aria-current]").click();
    await says(page, ".value", "4");
    await says(page, ".hints", "1 hint taken");
  },
);

scenario("two tabs play one pack without undoing each other, and show one position", {}, async (page) => {
  await bring(page, ROOMS);
  await pick(page, "Rooms", "Room 1");
  await played(page);
  const other = await newTab(page);
  await pick(other, "Rooms", "Room 2");
  for (const tab of [other, page]) {
    await type(tab, "* ArrowRight ArrowRight");
    await says(tab, ".say", "Solved!");
  }
  await browse(other, "Rooms");
  assert.equal(await other.getByLabel("Won, with 3 of 3 stars").count(), 2);

  await pick(other, "Rooms", "Room 1");
  await played(other);
  await type(other, "r ArrowRight");
  await says(page, ".value", /^4$/);
});

scenario("a game that cannot be read for a moment is not written over", {}, async (page) => {
  await play(page, SEVEN);
  await type(page, "* ArrowRight");
  await played(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.get = () => {
      throw new DOMException("the connection was lost", "UnknownError");
    };
  });
  await type(page, "ArrowRight");
  await played(page);
  await page.reload();
  await says(page, ".value", "7");
});

scenario("a level is deleted and brought back, but not while another tab has it", {}, async (page) => {
  await play(page, SEVEN);
  await kept(page);
  const other = await newTab(page);
  await browse(other, "Yours");
  await press(other, "Delete Seven");
  await says(other, ".error", "open in another tab");
  await browse(page, "Yours");
  await press(page, "Delete Seven");
  await says(page, "#shelf", "will be kept here");
  await page.locator(".notice").getByRole("button", { name: "Undo" }).click();
  await says(page, "#shelf", "Seven");
});

scenario("a full store is reported until there is room again, and nothing is lost", {}, async (page) => {
  const tools = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await bring(page, { ...SEVEN, meta: { noise: randomBytes(20_000).toString("hex") } });
  await says(page, "#unkept:visible", "storage is full");
  await type(page, "b 9");
  await kept(page);
  assert.ok(await page.locator("#unkept").isVisible());
  await tools.send("Storage.overrideQuotaForOrigin", { origin });
  await press(page, "Try again");
  await page.locator("#unkept").waitFor({ state: "hidden" });
  await page.reload();
  await settled(page);
  assert.equal(await tiles(page), "9 2 3");
});

scenario("a world that is deleted, brought back and dug in is one document", world, async (page) => {
  await digTo(page, "ArrowLeft", "−1, 0");
  await press(page, "Worlds");
  await press(page, "Delete Seed 7");
  await page.locator(".notice").getByRole("button", { name: "Undo" }).click();
  await page.locator("#world-shelf .cover[aria-current]").waitFor();
  await type(page, "Escape");
  await digTo(page, "ArrowLeft", "−2, 0");
  await press(page, "Worlds");
  await page.locator("#world-shelf").waitFor();
  assert.deepEqual(await coverNames(page), ["Seed 7"]);
});
