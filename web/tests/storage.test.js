// What earlier releases left in the browser opens whole. Each fixture was written by that release's studio.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { browse, coverNames, idle, pick, press, says, scenario, settled, tiles, type } from "./support.js";

/** @import { Page } from "playwright-core" */

/**
 * Puts a fixture's local and session storage in place of the page's.
 * @param {Page} page
 * @param {string} release
 */
async function loadFixture(page, release) {
  const fixture = JSON.parse(readFileSync(new URL(`fixtures/storage-${release}.json`, import.meta.url), "utf8"));
  await page.evaluate(({ local, session }) => {
    localStorage.clear();
    sessionStorage.clear();
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
  }, fixture);
  return fixture;
}

/** @param {Page} page */
async function sharedLevel(page) {
  await press(page, "Share");
  await idle(page);
  const level = JSON.parse(await page.inputValue("#share-file"));
  await type(page, "Escape");
  return level;
}

scenario("what release 0.1 left in the browser opens whole, and only once", { main: true }, async (page) => {
  const fixture = await loadFixture(page, "0.1");
  await page.evaluate(async ({ pack, world }) => {
    const opening = indexedDB.open("combinatory-1:");
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("large");
      store.put(pack, "pack");
      store.put(Uint8Array.from(atob(world), (byte) => byte.charCodeAt(0)).buffer, "world");
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, fixture);
  for (let visit = 0; visit < 2; visit++) {
    await page.reload();
    await says(page, "#pack-place", "Copy of level 2 of 3");
    await says(page, ".value", "4");
    await says(page, ".hints", "1 hint taken");
  }
  assert.equal(await page.getAttribute("#dark", "aria-pressed"), "true");
  await browse(page, "Yours");
  assert.deepEqual(await coverNames(page), ["Room 2", "Rooms"]);
  await type(page, "Escape p Control+z");
  assert.deepEqual([await page.inputValue("#name"), await page.inputValue("#target")], ["Mine", "12"]);
  assert.deepEqual((await sharedLevel(page)).meta, { music: "drums" });
  await page.getByRole("link", { name: "World" }).click();
  await says(page, "#position", "−3, 0");
});

scenario("the levels, packs, games and worlds of release 0.2 open whole", { main: true }, async (page) => {
  const fixture = await loadFixture(page, "0.2");
  await page.evaluate(async ({ heads, parts }) => {
    await new Promise((resolve) => (indexedDB.deleteDatabase("combinatory-documents").onsuccess = resolve));
    const opening = indexedDB.open("combinatory-documents", 1);
    opening.onupgradeneeded = () => {
      const headStore = opening.result.createObjectStore("heads", { keyPath: "id" });
      const partStore = opening.result.createObjectStore("parts", { keyPath: ["id", "name"] });
      for (const head of heads) headStore.put(head);
      for (const { id, name, value, base64 } of parts) {
        const bytes = base64 && Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
        partStore.put({ id, name, value: bytes ? bytes.buffer : value });
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, fixture);
  await page.reload();
  await says(page, "#pack-place", /^Level 2 of 3$/);
  await says(page, ".value", "4");
  await says(page, ".hints", "1 hint taken");
  assert.equal(await page.getAttribute("#dark", "aria-pressed"), "true");

  await browse(page, "Rooms");
  assert.equal(await page.locator(".cover", { hasText: "Room 1" }).getByLabel("Won, with 3 of 3 stars").count(), 1);
  await press(page, "Arrange");
  await says(page, "#pack-rows", /Hall.*Come in\..*Room 2.*Cellar.*Opens at 3 stars.*Room 3/s);
  await type(page, "Escape");
  await pick(page, "Games", "Lone");
  await says(page, ".score .goal", "12");
  await says(page, ".value", "4");

  await browse(page, "Yours");
  assert.deepEqual(await coverNames(page), ["Lone", "Room 3, edited", "Rooms", "Seven"]);
  await pick(page, "Yours", "Room 3, edited");
  await type(page, "p");
  await says(page, "#pack-place", "Copy of level 3 of 3");
  assert.equal(await page.inputValue("#target"), "8");
  await pick(page, "Yours", "Seven");
  await settled(page);
  assert.equal(await tiles(page), "5 6 3");
  await type(page, "Control+y");
  assert.equal(await tiles(page), "5 6 4");
  await type(page, "Control+z Control+z Control+z");
  assert.equal(await tiles(page), "2 2 3");
  assert.deepEqual((await sharedLevel(page)).meta, { music: "drums" });

  await page.getByRole("link", { name: "World" }).click();
  await says(page, "#position", "−3, 0");
  await press(page, "Worlds");
  await page.locator("#world-shelf").waitFor();
  assert.deepEqual(await coverNames(page), ["Seed 12, vaults", "Seed 7"]);
  await page.locator("#world-shelf").getByText("Seed 12, vaults").click();
  await says(page, "#world-name", "Seed 12, vaults");
});
