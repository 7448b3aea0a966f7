// A pack is a document: its name, chapters and levels are edited in place, with undo, and alike in every tab.

import assert from "node:assert/strict";

import { isFirefox } from "./browser.js";
import {
  PHONE,
  RESTART,
  SEVEN,
  box,
  bring,
  browse,
  command,
  downloaded,
  idle,
  newTab,
  press,
  says,
  scenario,
  settled,
  tiles,
  type,
  upload,
} from "./support.js";

/** @import { Page } from "playwright-core" */

const REFUSED = { expected: /status of 4\d\d/ };

/** @param {Record<string, string>} targets By name. */
const packOf = (targets) => ({
  format: 1,
  name: "Mine",
  levels: Object.entries(targets).map(([name, target]) => ({ ...SEVEN, name, target })),
});

/**
 * Imports a pack, and opens its dialog.
 * @param {Page} page
 * @param {object} pack
 */
async function arrange(page, pack) {
  await bring(page, pack);
  await openPack(page, "Arrange");
}

/**
 * Waits for the dialog, since the editor behind it has buttons with the same names.
 * @param {Page} page
 */
async function openPack(page, button = "Open the pack") {
  await press(page, button);
  await page.locator("#pack-dialog[open]").waitFor();
}

/**
 * The list, with each chapter's name in brackets.
 * @param {Page} page
 */
async function order(page) {
  await page.locator("#pack-dialog[open] #pack-rows:not([aria-busy])").waitFor();
  await idle(page);
  const names = await page.locator("#pack-rows > li").evaluateAll((rows) =>
    rows.map((row) => {
      const name = row.querySelector("bdi")?.textContent;
      return row.matches(".chapter") ? `[${name}]` : name;
    }),
  );
  return names.join(" ");
}

/** @param {Page} page */
const downloadPack = async (page) => JSON.parse((await downloaded(page, "Download")).bytes.toString());

/** @param {{levels: {target: string}[]}} pack */
const targetsOf = ({ levels }) => levels.map((level) => level.target).join(" ");

/**
 * @param {Page} page
 * @param {string} form
 * @param {Record<string, string>} fields By label.
 */
async function fillIn(page, form, fields) {
  for (const [label, value] of Object.entries(fields)) {
    await page.locator(form).getByLabel(label, { exact: true }).and(page.locator(":visible")).fill(value);
  }
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function editLevel(page, name) {
  await press(page, `Edit ${name}`);
  await page.locator("#pack-dialog").waitFor({ state: "hidden" });
}

scenario("a pack is joined, reordered, changed, undone, kept and downloaded", {}, async (page) => {
  await bring(page, { ...SEVEN, name: "New", target: "12" });
  await arrange(page, packOf({ A: "7", B: "4", C: "11" }));
  await says(page, "#pack-summary", /^3 levels$/);
  // C cannot be won, and so has no rating.
  assert.equal((await page.getAttribute("#curve .dots", "d"))?.match(/M/g)?.length, 2);

  await upload(page, "Join a pack…", Buffer.from(JSON.stringify(packOf({ D: "6", E: "8" }))));
  assert.equal(await order(page), "A B C D E");
  await press(page, "Move A down");
  assert.equal(await order(page), "B A C D E");
  assert.equal(await page.evaluate(() => document.activeElement?.ariaLabel), "Move A down");
  await page.getByLabel("Place of E").focus();
  await type(page, "Control+a 1 Enter");
  assert.equal(await order(page), "E B A C D");
  await press(page, "Replace C with the open level");
  assert.equal(await order(page), "E B A New D");
  await page.getByRole("button", { name: "Drop B" }).dblclick({ delay: 100 });
  assert.equal(await order(page), "E A New D");
  await page.getByRole("button", { name: "Add the open level" }).dblclick({ delay: 100 });
  assert.equal(await order(page), "E A New D New");

  await page.reload();
  await browse(page, "Mine");
  await press(page, "Arrange");
  for (const [step, expected] of [
    ["Undo", "E A New D"],
    ["Undo", "E B A New D"],
    ["Redo", "E A New D"],
  ]) {
    await press(page, step);
    assert.equal(await order(page), expected);
  }
  assert.equal(targetsOf(await downloadPack(page)), "8 7 12 6");
  await press(page, "Print");
  await page.locator("#print-form [name=language]").selectOption("fr");
  assert.match((await downloaded(page, "Download the PDF")).bytes.toString("latin1"), /^%PDF-.*\/Lang\(fr\)/s);
});

scenario("drawn levels are sorted by the ratings on show", {}, async (page) => {
  const drawn = ["garden", "ring", "corners"].map((name) => JSON.parse(command("show", `example:${name}`, "--json")));
  const levels = [...drawn, SEVEN].map((level) => ({ ...level, difficulty: undefined }));
  await arrange(page, { format: 2, levels });
  await says(page, "#pack-summary", /^4 levels$/);
  const ratings = async () => (await page.locator("#pack-rows .points").allTextContents()).map(Number);
  const before = await ratings();
  const sorted = before.toSorted((a, b) => a - b);
  assert.notDeepEqual(before, sorted);
  await press(page, "Sort");
  await idle(page);
  assert.deepEqual(await ratings(), sorted);
});

scenario("a game is made and published with forms alone", REFUSED, async (page) => {
  await press(page, "Levels");
  await press(page, "New pack");
  await page.getByRole("radio", { name: "Generated" }).check();
  await fillIn(page, "#new-pack-form", {
    Name: "Sums",
    Levels: "2",
    "Most moves": "2",
    "Highest value": "20",
    Seed: "1",
  });
  for (const op of ["Multiply", "Divide"]) await page.getByRole("checkbox", { name: op }).uncheck();
  await press(page, "Make the pack");
  assert.equal(await order(page), "[Chapter 1] Level 1 Level 2");

  await press(page, "Add a chapter…");
  const chapter = { "Chapter name": 'The "big" ones', "A sentence for players": "Longer.", "Stars that open it": "7" };
  await fillIn(page, "#chapter-form", { ...chapter, Levels: "2", "Most moves": "2", Seed: "2" });
  await press(page, "Add the chapter");
  await says(page, "#chapter-dialog .error", "give 6 stars");
  await fillIn(page, "#chapter-form", { "Stars that open it": "4" });
  await press(page, "Add the chapter");
  await says(page, "#pack-rows .chapter", "Opens at 4 stars · Longer.");

  await press(page, "Edit the chapter Chapter 1");
  await fillIn(page, "#chapter-form", { "Chapter name": "Adding" });
  await type(page, "Enter");
  await says(page, "#pack-rows .chapter", "Adding");
  await page.locator("#chapter-dialog").waitFor({ state: "hidden" });
  await page.getByLabel("Pack name").fill("Little sums");
  await type(page, "Enter");
  const { name, chapters, levels } = await downloadPack(page);
  assert.equal(name, "Little sums");
  assert.deepEqual(
    chapters.map((/** @type {any} */ one) => [one.name, one.about, one.levels, one.unlock_stars ?? 0]),
    [
      ["Adding", undefined, 2, 0],
      ['The "big" ones', "Longer.", 2, 4],
    ],
  );
  assert.equal(levels[0].rules.ceiling, "20");
  assert.match(levels[0].ops.join(""), /^[-+]{2}$/);

  await press(page, "Publish");
  const game = await downloaded(page, "Download the game");
  assert.equal(game.name, "little-sums.zip");
  assert.ok(game.bytes.toString("latin1", 0, 2) === "PK" && game.bytes.includes("index.html"));
});

scenario("a new pack has the name that was typed, and is of the kind that was chosen", {}, async (page) => {
  const begin = async (/** @type {string} */ kind, /** @type {Record<string, string>} */ fields) => {
    await press(page, "Levels");
    await press(page, "New pack");
    await page.getByRole("radio", { name: kind }).check();
    if ("Recipe, in TOML" in fields) await page.getByText("Use a recipe of your own").click();
    await fillIn(page, "#new-pack-form", fields);
    await type(page, "Enter");
    await page.locator("#pack-dialog").waitFor();
    const made = [await page.inputValue("#pack-title"), await page.locator("#pack-rows .name").count()];
    await type(page, "Escape");
    return made;
  };
  assert.deepEqual(await begin("Open level", { Name: "One" }), ["One", 1]);
  assert.deepEqual(await begin("Campaign", { Levels: "1", Seed: "1", Name: "Two" }), ["Two", 1]);
  const recipe = 'name = "Three"\n[[chapter]]\nlevels = 3\nops = "+-"\nmoves = 2\n';
  assert.deepEqual(await begin("Campaign", { "Recipe, in TOML": recipe, Name: "" }), ["Three", 3]);
});

scenario("a phone splits a pack into chapters, removes one, and draws a level", PHONE, async (page) => {
  await arrange(page, packOf({ A: "7", B: "4", C: "6" }));
  await press(page, "Add a chapter…");
  await page.getByRole("radio", { name: "Split the pack" }).check();
  await fillIn(page, "#chapter-form", { "Chapter name": "Late", "Begin at level": "3" });
  await press(page, "Add the chapter");
  assert.equal(await order(page), "[Chapter 1] A B [Late] C");
  await press(page, "Add a chapter…");
  await page.getByRole("radio", { name: "Open level" }).check();
  await press(page, "Add the chapter");
  assert.match(await order(page), /^\[Chapter 1] A B \[Late] C \[Chapter 3] .+/);
  await press(page, "Remove the chapter Late, and keep its levels");
  assert.match(await order(page), /^\[Chapter 1] A B C \[Chapter 3]/);
  const publish = await box(page, "#pack-publish");
  assert.ok(publish.x + publish.width <= 360 && publish.y + publish.height <= 640);
  await press(page, "Draw a level");
  await says(page, "#pack-place", /^Level 5 of 5$/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

scenario("editing a pack's level edits the pack, as one undo step", REFUSED, async (page) => {
  await arrange(page, packOf({ A: "7", B: "4", C: "6" }));
  await editLevel(page, "B");
  await settled(page);
  assert.equal(await page.locator("#route li").count(), 0, "the solution is shown unasked");

  // On the way to 12, the target is 1, which cannot be won.
  await type(page, "t 1");
  await says(page, "#outcome", "Impossible");
  await idle(page);
  await type(page, "2 Enter");
  await press(page, "Following level");
  await says(page, "#pack-place", /^Level 3 of 3$/);
  await press(page, "Previous level");
  await says(page, "#pack-place", /^Level 2 of 3$/);
  assert.equal(await page.inputValue("#target"), "12");

  await openPack(page);
  for (const [step, target] of [
    ["Undo", "4"],
    ["Redo", "12"],
  ]) {
    await press(page, step);
    await page.waitForFunction((wanted) => document.querySelector("#target").value === wanted, target);
  }

  await type(page, "Escape b 5 x");
  await idle(page);
  await page.reload();
  await says(page, "#outcome", "Check the marked tile");
  assert.equal(await tiles(page), "5x 2 3");
  await openPack(page);
  await says(page, "#pack-rows [aria-current]", "unfinished edit");
  assert.equal(targetsOf(await downloadPack(page)), "7 12 6");
  await says(page, ".warning", "Level 2 has an unfinished edit");
  await type(page, "Escape b 2");

  await browse(page, "Yours");
  assert.deepEqual(await page.locator("#shelf strong").allInnerTexts(), ["Mine"]);
  await type(page, "Escape");
  await openPack(page);
  assert.deepEqual((await downloadPack(page)).levels[1].grid, [[2, 2, 3]]);
});

scenario("an edit made while the server is gone reaches the pack", { expected: RESTART }, async (page, server) => {
  await arrange(page, packOf({ A: "7" }));
  await editLevel(page, "A");
  await server.stop();
  await page.fill("#target", "12");
  await idle(page);
  await server.start();
  await says(page, "#route li:last-child", "12");
  await openPack(page);
  assert.equal(targetsOf(await downloadPack(page)), "12");
});

scenario("closing the page asks first while an edit is on its way to the pack", {}, async (page) => {
  await arrange(page, packOf({ A: "7" }));
  await editLevel(page, "A");
  await page.route("**/pack_edit", () => {});
  await page.fill("#target", "12");
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  assert.equal(dialog.type(), "beforeunload");
  await dialog.accept();
});

scenario("every tab shows, edits, undoes and downloads the present pack", { main: true }, async (page) => {
  await arrange(page, packOf({ A: "7", B: "4", C: "6" }));
  const other = await newTab(page);
  await browse(other, "Mine");
  await press(other, "Arrange");
  await editLevel(other, "C");

  await page.bringToFront();
  await press(page, "Drop A");
  await says(other, "#pack-place", "Level 2 of 2");
  await other.bringToFront();
  await other.fill("#target", "12");
  await says(page, "#pack-rows", "make 12");
  await openPack(other);
  // Playwright is not told of Firefox's downloads.
  if (!isFirefox) assert.equal(targetsOf(await downloadPack(other)), "4 12");

  await page.bringToFront();
  await press(page, "Undo");
  await other.waitForFunction(() => document.querySelector("#target")?.value === "6");
  await press(page, "Undo");
  await says(other, "#pack-summary", /^3 levels$/);
  assert.equal(await order(other), "A B C");
});

scenario("a pack that is deleted, brought back and changed is one document", {}, async (page) => {
  await bring(page, packOf({ A: "7", B: "4" }));
  await browse(page, "Yours");
  await press(page, "Delete Mine");
  await page.locator(".notice").getByRole("button", { name: "Undo" }).click();
  await browse(page, "Mine");
  await press(page, "Arrange");
  await press(page, "Drop A");
  assert.equal(await order(page), "B");
  await type(page, "Escape");
  await browse(page, "Yours");
  assert.deepEqual(await page.locator("#shelf .cover").allTextContents(), ["MinePack of 1 level"]);
});

scenario("Publish refuses a level that cannot be won, and remembers its fields", REFUSED, async (page) => {
  await bring(page, packOf({ A: "7", C: "11" }));
  await press(page, "Publish");
  await fillIn(page, "#publish-form", { Title: "My game", "Made by": "A maker" });
  const css = { name: "look.css", mimeType: "text/css", buffer: Buffer.from("h1 { color: red }") };
  await page.locator("#publish-form [name=css]").setInputFiles(css);
  await page.locator("#publish-form [name=language]").selectOption("de");
  await press(page, "Download the game");
  await says(page, "#publish-dialog .error", /level 2/i);
  await page.reload();
  await browse(page, "Mine");
  await press(page, "Arrange");
  await press(page, "Drop C");
  await press(page, "Publish");
  assert.equal((await downloaded(page, "Download the game")).name, "my-game.zip");
  assert.equal(await page.getByLabel("Made by").inputValue(), "A maker");
  assert.match(await page.inputValue("#publish-form [name=css]"), /look\.css$/);
  assert.equal(await page.inputValue("#publish-form [name=language]"), "de");
});
