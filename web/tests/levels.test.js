import assert from "node:assert/strict";

import {
  ROOMS,
  SEVEN,
  SLOW,
  bring,
  command,
  downloaded,
  drop,
  idle,
  played,
  press,
  says,
  scenario,
  settled,
  tiles,
  type,
  upload,
} from "./support.js";

/** @param {string} file */
const tilesOf = (file) =>
  JSON.parse(file)
    .grid.map((/** @type {number[]} */ row) => row.map((tile) => tile || "_").join(" "))
    .join(" / ");

scenario("a share code makes the round trip, and is the command's own", {}, async (page) => {
  const before = await tiles(page);
  await press(page, "Share");
  await press(page, "Copy the code");
  await says(page, ".toast", "on the clipboard");
  const code = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(code, command("share", "example:garden").trim());
  await press(page, "New");
  assert.notEqual(await tiles(page), before);
  await bring(page, code);
  await played(page);
  await type(page, "p");
  assert.deepEqual([await tiles(page), await page.inputValue("#target")], [before, "161"]);
});

scenario("a level file goes out as it came in", {}, async (page) => {
  const file = command("generate", "--seed", "3");
  await press(page, "Import");
  await upload(page, "Choose a file…", Buffer.from(file));
  await idle(page);
  await press(page, "Share");
  assert.equal((await downloaded(page, "Download the file")).bytes.toString().trim(), file.trim());
});

scenario("generated and daily levels are those of the commands", { main: true }, async (page) => {
  await press(page, "Generate");
  await page.getByRole("radio", { name: "Hard" }).check();
  await page.locator("#generate-form [name=seed]").fill("11");
  await type(page, "Enter");
  await page.locator("#generate-dialog").waitFor({ state: "hidden" });
  assert.equal(await tiles(page), tilesOf(command("generate", "--seed", "11", "--difficulty", "hard")));
  await settled(page);
  await says(page, "#grade .band", "Hard");

  await press(page, "Today");
  await page.locator("#daily:not([aria-busy])").waitFor();
  await says(page, ".moves", "None yet");
  await type(page, "p");
  await settled(page);
  const date = (await page.inputValue("#name")).replace("Daily, ", "");
  assert.equal(await tiles(page), tilesOf(command("daily", "--date", date)));
});

scenario("Today is the browser's date", { timezoneId: "America/Los_Angeles" }, async (page) => {
  await page.clock.setFixedTime("2027-01-01T04:00:00Z");
  await press(page, "Today");
  await idle(page);
  assert.equal(await page.inputValue("#name"), "Daily, 2026-12-31");
});

scenario("a pack is browsed by pages, played through, and kept over a reload", { main: true }, async (page) => {
  await press(page, "Levels");
  await upload(page, "Open a pack…", Buffer.from(JSON.stringify(ROOMS)));
  await press(page, "Next page");
  await page.getByRole("button", { name: "Room 14" }).click();
  await says(page, "#pack-place", "Level 14 of 30");
  await type(page, "* ArrowRight ArrowRight");
  await says(page, ".say", "Solved!");
  await press(page, "Next level");
  await says(page, ".moves", "None yet");
  await page.reload();
  await says(page, "#pack-place", "Level 15 of 30");
});

scenario("markup in a name, or in a faulty file, stays text", { expected: /status of 400/ }, async (page) => {
  const name = `<img src=x onerror="alert(1)"></script><b>&amp;`;
  await bring(page, { format: 1, name, levels: [{ ...SEVEN, name }] });
  await says(page, "#pack-name", name);
  await page.locator("#shelf button", { hasText: name }).click();
  await says(page, "#pack-place", "Level 1 of 1");
  assert.equal(await page.inputValue("#name"), name);
  await press(page, "Share");
  assert.equal((await downloaded(page, "Download the file")).name, "img-src-x-onerror-alert-1-script-b-amp.json");
  await type(page, "Escape");
  await press(page, "Import");
  await upload(page, "Choose a file…", Buffer.from(JSON.stringify({ ...SEVEN, "<b>bold</b>": 1 })));
  await says(page, "#import-dialog .error", "<b>bold</b>");
  assert.equal(await page.locator("b, img[src=x]").count(), 0);
});

scenario("a file past the limit is refused by name", {}, async (page) => {
  await press(page, "Import");
  await upload(page, "Choose a file…", Buffer.alloc((16 << 20) + 1));
  await says(page, ".error", "limit of 16 MiB");
});

scenario(
  "a server that has gone away is explained, and work goes on when it is back",
  { expected: /net::ERR_/ },
  async (page, server) => {
    await server.stop();
    await page.fill("#target", "140");
    await says(page, "#gone", "server has stopped");
    await says(page, "#outcome", "No verdict");
    await server.start();
    await says(page, "#route li:last-child", "140");
    assert.ok(await page.locator("#gone").isHidden());
  },
);

scenario("the theme is the system's until it is switched", { colorScheme: "dark" }, async (page) => {
  const paper = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  assert.equal(await paper(), "rgb(16, 18, 24)");
  await press(page, "Dark theme");
  await page.reload();
  await settled(page);
  assert.equal(await paper(), "rgb(243, 242, 238)");
});

scenario(
  "files dropped anywhere on the page are opened, and a bad one is refused",
  { expected: /status of 400/ },
  async (page) => {
    await drop(page, "h1", "{");
    await page.locator(".error").waitFor();
    await drop(page, "#edit-stage", JSON.stringify(SEVEN), "5 6\n7 8\n");
    await page.locator("#edit-stage [role=row]").nth(2).waitFor({ state: "detached" });
    await says(page, "#outcome", /Solvable|Impossible/);
    await page.waitForFunction(() => document.querySelectorAll("#edit-stage .tile").length === 4);
    assert.deepEqual([await tiles(page), await page.inputValue("#name")], ["5 6 / 7 8", "Seven"]);
    assert.equal(await page.locator(".error").count(), 0);
    await press(page, "Import");
    await drop(page, "#import-dialog", JSON.stringify(ROOMS));
    await says(page, "#shelf", "Room 12");
  },
);

scenario("a share code is read in quotes, with a full stop, or over two lines", {}, async (page) => {
  const code = command("share", "example:garden").trim();
  for (const text of [`"${code}"`, `${code}.`, `${code.slice(0, 20)}\n${code.slice(20)}`]) {
    await press(page, "New");
    await bring(page, text);
    await says(page, ".score .goal", "161");
  }
});

scenario("what the reader assumed is shown until the next edit", {}, async (page) => {
  await bring(page, "1,250\n2,500\n");
  await says(page, ".warning", /Line 1/);
  await type(page, "b 7");
  assert.equal(await page.locator(".warning").count(), 0);
});

scenario(
  "a request that a busy server refuses is sent again by itself",
  { expected: /status of 429/ },
  async (page, server) => {
    // As many searches as the server has workers, which it lets go of when they hang up.
    const others = new AbortController();
    const ask = (/** @type {string} */ route, /** @type {string} */ body) =>
      fetch(`http://127.0.0.1:${server.port}/api/${route}`, { method: "POST", body, signal: others.signal });
    const { sheet } = await (await ask("open", JSON.stringify(SLOW))).json();
    const held = await Promise.all([1, 2, 3, 4].map(() => ask("verdict", JSON.stringify(sheet))));
    await page.fill("#target", "140");
    await page.locator("#busy").waitFor();
    await says(page, "#outcome", "Searching");
    assert.ok(held.every((answer) => answer.ok));
    others.abort();
    await says(page, "#route li:last-child", "140");
    assert.equal(await page.locator("#busy:visible, .error").count(), 0);
  },
);
