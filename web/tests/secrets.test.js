// A player never sees a solution unasked.

import assert from "node:assert/strict";

import { ROOMS, bring, command, newTab, pick, played, press, says, scenario, settled, type } from "./support.js";

/** @import { Page } from "playwright-core" */

const FILE = command("generate", "--seed", "3");

/** @param {Page} page */
const spoilers = (page) => page.locator("#edit-stage :is(.trail g, .route, .unused), #route li").count();

scenario("a shared code or pack opens in play, and its editor waits to be asked", { main: true }, async (page) => {
  await bring(page, command("share", "example:ring"));
  await played(page);
  await type(page, "p");
  await settled(page);
  assert.equal(await spoilers(page), 0);
  await press(page, "Show the solution");
  assert.ok((await spoilers(page)) > 0);

  await bring(page, ROOMS);
  await pick(page, "Rooms", "Room 3");
  await played(page);
  await type(page, "p");
  await settled(page);
  assert.equal(await spoilers(page), 0);
});

scenario(
  "a level file keeps its secret over a reload and a new name, until its puzzle is changed",
  {},
  async (page) => {
    await bring(page, FILE);
    await page.fill("#name", "Mine");
    await page.reload();
    await settled(page);
    assert.equal(await spoilers(page), 0);
    await press(page, "Put in add");
    await settled(page);
    assert.ok((await spoilers(page)) > 0);
  },
);

scenario(
  "a second tab, a refused request and the Share dialog all leave a player playing",
  { expected: /status of 500/ },
  async (page) => {
    await bring(page, FILE);
    await type(page, "p");
    await played(page);
    await played(await newTab(page));

    await page.bringToFront();
    await page.route("**/call/play", (route) => route.fulfill({ status: 500, json: { error: "out of order" } }), {
      times: 1,
    });
    await page.reload();
    await says(page, ".say", "Out of order");
    assert.ok(await page.locator("#editing").isHidden());
    await page.locator(".say button").click();
    await played(page);

    await press(page, "Share");
    await page.locator("#share-code").waitFor();
    assert.ok(await page.locator("#share-file").isHidden());
  },
);
