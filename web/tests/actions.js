// What a user does to the page, and sees on it. Each waits for a condition, and never for a time.

import assert from "node:assert/strict";

/** @import { Page } from "playwright-core" */

/**
 * Waits for the whole verdict on the last edit.
 * @param {Page} page
 */
export const settled = (page) => page.waitForSelector("#verdict[data-state=settled]");

/**
 * Waits until the play screen has drawn the answer to every input.
 * @param {Page} page
 */
export const played = (page) => page.waitForSelector(".play[data-status][data-waiting='0']");

/**
 * Opens the studio in another tab of the same browser.
 * @param {Page} page
 */
export async function newTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

/**
 * Waits for an element to show some text.
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} text
 */
export async function says(page, selector, text) {
  await page
    .locator(selector, { hasText: text })
    .first()
    .waitFor()
    .catch(async () => {
      assert.fail(`${selector} says ${JSON.stringify(await page.locator(selector).allInnerTexts())}, not ${text}`);
    });
}

/**
 * @param {Page} page
 * @param {string} name
 */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

/**
 * @param {Page} page
 * @param {string} keys Separated by spaces.
 */
export async function type(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/**
 * A tile of the board that is on show.
 * @param {Page} page
 * @param {number} row
 * @param {number} col
 */
export const tile = (page, row, col) => page.locator(`.tile[data-row="${row}"][data-col="${col}"]:visible`);

/**
 * The editor's tiles, as `1 2 / 3 _`.
 * @param {Page} page
 */
export function tiles(page) {
  const read = (/** @type {Element[]} */ rows) =>
    rows.map((row) => [...row.querySelectorAll("input")].map((input) => input.value || "_").join(" ")).join(" / ");
  return page.locator("#edit-stage [role=row]").evaluateAll(read);
}

/**
 * Imports a level, a pack, a code or a grid through the dialog.
 * @param {Page} page
 * @param {string | object} content
 */
export async function bring(page, content) {
  await press(page, "Import");
  await page.locator("#import-form textarea").fill(typeof content === "string" ? content : JSON.stringify(content));
  await page.locator("#import-form .primary").click();
  await page.locator("#import-dialog").waitFor({ state: "hidden" });
  await idle(page);
}

/**
 * Waits for whatever a button began, and for edits to reach their pack.
 * @param {Page} page
 */
export const idle = (page) =>
  page.waitForFunction(() => !document.querySelector("button[aria-busy], body[data-editing-pack]"));

/**
 * The names on the open dialog's cards, sorted.
 * @param {Page} page
 */
export const coverNames = async (page) => (await page.locator("dialog[open] .cover strong").allInnerTexts()).sort();

/**
 * Brings a level in, and plays it.
 * @param {Page} page
 * @param {object} level
 */
export async function play(page, level) {
  await bring(page, level);
  await page.getByRole("radio", { name: "Play" }).check();
  await played(page);
}

/**
 * Opens a card of the Levels dialog.
 * @param {Page} page
 * @param {string | RegExp} shelf
 * @param {string | RegExp} name
 */
export async function pick(page, shelf, name) {
  await browse(page, shelf);
  await page.locator("#shelf").getByText(name, { exact: true }).first().click();
  await page.locator("#levels-dialog").waitFor({ state: "hidden" });
}

/**
 * @param {Page} page
 * @param {string | RegExp} shelf
 */
export async function browse(page, shelf) {
  if (await page.locator("#levels-dialog").isHidden()) await press(page, "Levels");
  await page.getByRole("radio", { name: shelf }).check();
  await page.locator("#shelf:not([aria-busy])").waitFor();
}

/**
 * Pastes with the keys, or as a spreadsheet's two forms at once.
 * @param {Page} page
 * @param {string} text
 * @param {string} [html]
 */
export async function paste(page, text, html) {
  const forms = { "text/plain": text, ...(html && { "text/html": html }) };
  await page.evaluate((copied) => {
    const write = (/** @type {ClipboardEvent} */ event) => {
      for (const [kind, content] of Object.entries(copied)) event.clipboardData?.setData(kind, content);
      event.preventDefault();
    };
    addEventListener("copy", write, { once: true });
    if (!document.execCommand("copy")) throw new Error("the browser would not copy");
  }, forms);
  await page.keyboard.press("Control+v");
}

/**
 * Drops files on an element.
 * @param {Page} page
 * @param {string} selector
 * @param {(string | Buffer)[]} contents
 */
export async function drop(page, selector, ...contents) {
  const files = contents.map((content) => [...Buffer.from(content)]);
  const isTaken = await page.locator(selector).evaluate((element, dropped) => {
    const dataTransfer = new DataTransfer();
    for (const bytes of dropped) dataTransfer.items.add(new File([new Uint8Array(bytes)], "dropped"));
    const send = (/** @type {string} */ kind) =>
      element.dispatchEvent(new DragEvent(kind, { dataTransfer, bubbles: true, cancelable: true }));
    return !send("dragover") && !send("drop");
  }, files);
  assert.ok(isTaken, "the browser would have left the page for the file");
}

/**
 * Moves fingers along paths of equal length, from their first points to their last.
 * @param {Page} page
 * @param {{x: number, y: number}[][]} paths
 */
export async function touch(page, ...paths) {
  const session = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  for (let step = 0; step <= paths[0].length; step++) {
    const kind = step === 0 ? "touchStart" : step < paths[0].length ? "touchMove" : "touchEnd";
    const touchPoints = kind === "touchEnd" ? [] : paths.map((path, id) => ({ ...path[step], id }));
    await session.send("Input.dispatchTouchEvent", { type: kind, touchPoints, timestamp: began + step / 100 });
  }
}

/**
 * @param {Page} page
 * @param {string} selector
 */
export const box = async (page, selector) =>
  (await page.locator(selector).first().boundingBox()) ?? assert.fail(`${selector} is not on show`);

/**
 * Begins a game of vaults in the World view.
 * @param {Page} page
 * @param {string} seed
 */
export async function beginVaults(page, seed) {
  await press(page, "New world");
  await page.getByRole("textbox", { name: "Seed" }).fill(seed);
  await page.getByLabel("Puzzle vaults").check();
  await press(page, "Begin");
  await says(page, ".prompt", "Dig east");
}

/**
 * Digs one way until the digger stands at a position.
 * @param {Page} page
 * @param {string} key
 * @param {string} position
 */
export async function digTo(page, key, position) {
  for (let blows = 0; (await page.innerText("#position")) !== position; blows++) {
    assert.ok(blows < 100, `the digger never came to ${position}`);
    await page.keyboard.press(key);
    await page.locator("#canvas:not([aria-busy])").waitFor();
  }
}

/**
 * Presses a button that asks for a file, and gives it one.
 * @param {Page} page
 * @param {string} name
 * @param {Buffer} buffer
 */
export async function upload(page, name, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, name)]);
  await chooser.setFiles({ name: "upload", mimeType: "application/octet-stream", buffer });
}

/**
 * Presses a button that downloads a file.
 * @param {Page} page
 * @param {string} name
 */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  const chunks = await (await download.createReadStream()).toArray();
  return { name: download.suggestedFilename(), path: await download.path(), bytes: Buffer.concat(chunks) };
}
