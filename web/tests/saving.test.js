// Storage that is full, blocked or damaged, and exporting and importing, in both published games.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { browserTest } from "./browser.js";
import { EIGHTEEN, TO_THE_VAULT, SEVEN, TWENTY, framed, publish, publishWorld } from "./host.js";
import { begin, dig, press, sees, type } from "./player.js";
import { PHONE } from "./support.js";

const pack = publish("pack", { levels: [SEVEN, EIGHTEEN] }, { daily: false, endless: false });
const world = publishWorld("world", 7, { title: "world" });

function fillStorage(page) {
  return page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      // The small pieces share a key, so that the last byte is used.
      const key = `filler ${Math.max(size, 1024)}`;
      try {
        localStorage.setItem(key, (localStorage.getItem(key) ?? "") + "x".repeat(size));
      } catch {
        // The next, smaller piece may fit.
      }
    }
  });
}

/** Keys press the dialogs' buttons, since a quick click in the same place would be half of a double tap. */
const choose = (scope, name) => scope.getByRole("button", { name, exact: true }).last().press("Enter");

async function paste(scope, text) {
  await scope.getByRole("textbox", { name: "Paste" }).fill(text);
  await choose(scope, "Use this text");
}

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), choose(page, "Save a file")]);
  return readFileSync(await file.path());
}

async function upload(page, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), choose(page, "Open a file")]);
  await chooser.setFiles({ name: "save", mimeType: "application/octet-stream", buffer });
  await sees(page, ".transfer .status", "Imported");
}

/** Opens a game in a browser that has nothing stored. */
async function openAfresh(page, address) {
  await page.evaluate(() => localStorage.clear());
  await page.goto(address);
}

browserTest("full storage shows at once, and saving goes on when there is room", PHONE, async (page) => {
  await page.goto(pack);
  await begin(page);
  await type(page, "");
  await fillStorage(page);
  await type(page, "*R");
  await sees(page, ".notice", "not saving");
  const actions = await page.locator(".actions").boundingBox();
  assert.ok(actions.y + actions.height <= PHONE.viewport.height);
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith("filler")) localStorage.removeItem(key);
  });
  await type(page, "R");
  await page.locator(".notice").waitFor({ state: "hidden" });
  await page.reload();
  await sees(page, ".total", "3 / 6");

  await page.goto(world);
  await press(page, "Dig");
  await fillStorage(page);
  await dig(page, "RR");
  await sees(page, ".notice", "not saving");
});

browserTest("damaged progress is set aside, and saving goes on", {}, async (page) => {
  await page.goto(pack);
  await begin(page);
  const damaged = ['{"format":2,"lev', '{"format":2,"levels":7}', '{"format":99,"levels":{}}'];
  for (const text of damaged) {
    await type(page, "");
    await page.evaluate((value) => localStorage.setItem("combinatory-game:pack:progress", value), text);
    await type(page, "*");
    await sees(page, ".notice", "set aside");
    await choose(page, "Dismiss");
  }
  await type(page, "RR");
  await page.reload();
  await sees(page, ".total", "3 / 6");
  const aside = await page.evaluate(() => JSON.parse(localStorage.getItem("combinatory-game:pack:set-aside")));
  assert.deepEqual(
    aside.map(({ text }) => text),
    damaged,
  );
});

browserTest("progress that an older edition set aside is taken back", {}, async (page) => {
  await page.goto(pack);
  await begin(page);
  await type(page, "*RR");
  await page.evaluate(() => {
    const aside = { key: "progress", text: localStorage.getItem("combinatory-game:pack:progress"), time: 0 };
    localStorage.setItem("combinatory-game:pack:set-aside", JSON.stringify([aside]));
    localStorage.removeItem("combinatory-game:pack:progress");
  });
  await page.reload();
  await sees(page, ".total", "3 / 6");
});

browserTest("a damaged cave is set aside, and saving goes on", {}, async (page) => {
  await page.addInitScript(() => (localStorage["combinatory-game:world:world"] ??= '"AAAA"'));
  await page.goto(world);
  await sees(page, ".notice", "set aside");
  // A newer edition may be playing it, so it stays until this one has a move to store.
  assert.equal(await page.evaluate(() => localStorage.getItem("combinatory-game:world:world")), '"AAAA"');
  await press(page, "Dig");
  await dig(page, TO_THE_VAULT);
  await sees(page, ".vault-status", "1 ore");
  await page.reload();
  await sees(page, ".vault-status", "1 ore");
  assert.match(await page.evaluate(() => localStorage.getItem("combinatory-game:world:set-aside")), /AAAA/);
});

browserTest("an imported file adds to a player's progress, and anything else is refused", {}, async (page) => {
  await page.goto(pack);
  await begin(page);
  await type(page, "*RR");
  await page.reload();
  await choose(page, "Progress");
  const file = await download(page);

  await openAfresh(page, pack);
  await choose(page, "Progress");
  await paste(page, JSON.stringify(SEVEN));
  await sees(page, ".transfer .status", "not progress");
  await choose(page, "Close");
  await press(page, /^Levels/);
  await choose(page, "Level 2");
  await type(page, "RR");
  await page.reload();
  await choose(page, "Progress");
  await upload(page, file);
  await sees(page, ".total", "6 / 6");

  await page.goto(publish("foreign", { levels: [TWENTY] }, { daily: false, endless: false }));
  await choose(page, "Progress");
  await paste(page, file.toString());
  await sees(page, ".transfer .status", "another game");
});

browserTest("progress leaves and enters a sandboxed frame as text", { main: true }, async (page) => {
  await page.goto(framed(pack, 'sandbox="allow-scripts"'));
  const frame = page.frameLocator("iframe");
  await begin(frame);
  await type(frame, "*RR");
  await choose(frame.locator(".result"), "Close");
  await press(frame, "Export");
  const text = await frame.getByRole("textbox", { name: "as text" }).inputValue();
  await page.reload();
  await sees(frame, ".total", "0 / 6");
  await choose(frame, "Progress");
  await paste(frame, text);
  await sees(frame, ".total", "3 / 6");
});

browserTest("an imported cave sets the player's own aside, and they can go back to it", {}, async (page) => {
  const showTransfer = async () => {
    await choose(page, "Menu");
    await choose(page, "Progress");
  };
  await page.goto(world);
  await press(page, "Dig");
  await dig(page, TO_THE_VAULT);
  await showTransfer();
  const file = await download(page);
  const text = await page.getByRole("textbox", { name: "as text" }).inputValue();
  await choose(page, "Close");
  await choose(page, "Menu");
  await choose(page, "New cave");
  await choose(page, "Begin again");
  await sees(page, ".vault-status", "0 ore");
  await dig(page, "L");

  await showTransfer();
  await paste(page, "AAAA");
  await sees(page, ".transfer .status", "not progress");
  await upload(page, file);
  await sees(page, ".vault-status", "1 ore");
  await page.reload();
  await showTransfer();
  await page.getByRole("button", { name: "Go back to the cave" }).press("Enter");
  await sees(page, ".vault-status", "0 ore");
  await paste(page, text);
  await sees(page, ".vault-status", "1 ore");
});
