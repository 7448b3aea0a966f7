import assert from "node:assert/strict";
import { createHash } from "node:crypto";

import { PHONE, box, command, digTo, downloaded, press, says, scenario, touch, type, upload } from "./support.js";

/** @import { Page } from "playwright-core" */

const world = { view: "world", reducedMotion: /** @type {const} */ ("reduce") };

/**
 * A hash of the canvas, once it has stopped changing.
 * @param {Page} page
 */
async function painted(page) {
  await page.locator("#canvas:not([aria-busy])").waitFor();
  const picture = await page.locator("#canvas").evaluate(async (/** @type {HTMLCanvasElement} */ canvas) => {
    await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  });
  return createHash("sha256").update(picture).digest("hex");
}

scenario(
  "digging across a tier's border changes the slots and creates grids",
  { ...world, main: true },
  async (page) => {
    const bare = await painted(page);
    await page.getByLabel("Tiers").check();
    await says(page, "#grid-count", "on 3 tiers");
    assert.notEqual(await painted(page), bare);
    const grids = async () => parseInt(await page.innerText("#grid-count"));
    const slots = () => page.locator("#slots [role=img]").evaluateAll((all) => all.map((slot) => slot.ariaLabel));

    await digTo(page, "ArrowLeft", "−4, 0");
    const before = await grids();
    assert.deepEqual(await slots(), ["Tier 1: middle left", "Tier 2: middle left", "Tier 3: middle centre"]);
    await digTo(page, "ArrowLeft", "−5, 0");
    assert.deepEqual(await slots(), ["Tier 1: middle right", "Tier 2: middle right", "Tier 3: middle left"]);
    await digTo(page, "ArrowLeft", "−8, 0");
    assert.ok((await grids()) > before);
    await says(page, "#news", "new root, of tier 4");
  },
);

scenario("the map pans and zooms, and a click digs to a tile", world, async (page) => {
  const home = await painted(page);
  const { x, y, width, height } = (await page.locator("#canvas").boundingBox()) ?? assert.fail("there is no canvas");
  const centre = /** @type {const} */ ([x + width / 2, y + height / 2]);
  await page.mouse.move(...centre);
  await page.mouse.down();
  await page.mouse.move(centre[0] + 96, centre[1], { steps: 4 });
  await page.mouse.up();
  const dragged = await painted(page);
  await type(page, "c");
  assert.equal(await painted(page), home);
  await type(page, "Shift+ArrowLeft");
  assert.equal(await painted(page), dragged);
  await type(page, "c -");
  const distant = await painted(page);
  await type(page, "+ f");
  assert.equal(new Set([home, dragged, distant, await painted(page)]).size, 4);

  await page.mouse.click(centre[0] - 3 * 24, centre[1] + 2 * 24);
  await says(page, "#position", "−3, 2");
});

scenario("a save loads as the same world, here and on the command line", world, async (page) => {
  await digTo(page, "ArrowLeft", "−3, 0");
  const picture = await painted(page);
  const save = await downloaded(page, "Save");
  assert.match(command("world", "export", "--save", save.path, "--region=-3,0,1,1", "--format", "csv"), /^floor/);

  await press(page, "New world");
  await page.locator("#world-form [name=seed]").fill("99");
  await press(page, "Begin");
  await says(page, "#world-name", "Seed 99");
  await upload(page, "Load", save.bytes.subarray(0, -1));
  await says(page, ".error", "Cannot load this file");
  await upload(page, "Load", save.bytes);
  await says(page, "#position", "−3, 0");
  assert.equal(await painted(page), picture);
});

scenario(
  "a world outlives a reload, and is played on without its server",
  { ...world, expected: /net::ERR_/ },
  async (page, server) => {
    await digTo(page, "ArrowLeft", "−2, 0");
    await page.reload();
    await says(page, "#position", "−2, 0");
    await server.stop();
    await type(page, "ArrowLeft");
    await says(page, "#position", "−3, 0");
  },
);

scenario("a simulated player who avoids deserts thins them out on the chart", world, async (page) => {
  await says(page, "#themes li", /Desert too soon\s+17%/);
  await page.getByLabel("Pace").selectOption("Flat out");
  // A belief can fade again, so the page itself presses Stop, in the very frame that shows one.
  await page.locator("#loose").evaluate((/** @type {HTMLElement} */ loose) => {
    const text = (/** @type {string} */ id) => document.getElementById(id).textContent;
    const observer = new MutationObserver(() => {
      if (parseInt(text("encounters")) < 30 || !text("beliefs").includes("Avoids desert")) return;
      observer.disconnect();
      loose.click();
    });
    observer.observe(document.getElementById("encounters"), { childList: true });
  });
  await press(page, "Let loose");
  await says(page, "#encounters", /^\d\d/);
  await says(page, "#loose", "Let loose");
  await says(page, "#themes li", /Desert avoids\s+\d%/);
  await says(page, "#beliefs", /Avoids desert: .* of \d+ others.* \(\d+% sure\)/);
  const points = await page.locator("#trend polygon").first().getAttribute("points");
  assert.ok(Number(points?.split(" ").length) > 6, "the chart has no history");

  const save = await downloaded(page, "Save");
  await press(page, "New world");
  await page.locator("#world-form [name=adaptive]").uncheck();
  await press(page, "Begin");
  await says(page, "#odds-title", "How each theme is received");
  assert.doesNotMatch(await page.locator("#themes").innerText(), /%/);

  await upload(page, "Load", save.bytes);
  await says(page, "#themes li", /Desert avoids\s+\d%/);
  const loaded = await page.locator("#trend polygon").nth(1).getAttribute("points");
  const heights = new Set(loaded?.split(" ").map((point) => point.split(",")[1]));
  assert.ok(heights.size > 8, "the chart lost its history in the save");
});

scenario(
  "arrows dig after a dropdown is used, and Space presses no button again",
  { ...world, main: true },
  async (page) => {
    await press(page, "Dig west");
    await says(page, "#position", "−1, 0");
    await type(page, "Space");
    await page.getByLabel("Pace").focus();
    await type(page, "ArrowRight");
    await says(page, "#position", /^0, 0/);
    assert.equal(await page.inputValue("#pace"), "12");
  },
);

scenario(
  "on a phone a pinch zooms about the fingers, and nothing covers the digger",
  { ...world, ...PHONE },
  async (page) => {
    await page.getByLabel("Tiers").tap();
    await says(page, "#grid-count", "tiers");
    const [map, panel] = [await box(page, "#canvas"), await box(page, "#slot-panel")];
    const [x, y] = [map.x + map.width / 2, map.y + map.height / 2];
    assert.ok(panel.y + panel.height < y - 24);
    for (const key of await page.locator(".map button").all())
      assert.ok(Number((await key.boundingBox())?.width) >= 44);

    // Four tiles west of the digger. Zoomed about the centre, the same spot would be three tiles west.
    const finger = (/** @type {number} */ side) =>
      [20, 22, 24, 26, 28].map((reach) => ({ x: x - 96, y: y + side * reach }));
    const before = await painted(page);
    await touch(page, finger(-1), finger(1));
    assert.notEqual(await painted(page), before);
    await page.touchscreen.tap(x - 96, y);
    await says(page, "#position", "−4, 0");
    await painted(page);
    assert.equal(await page.innerText("#position"), "−4, 0");
  },
);
