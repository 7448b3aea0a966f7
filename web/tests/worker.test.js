// A published game's module runs in a worker wherever the game is opened.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { browser } from "./browser.js";
import { command } from "./support.js";

test("the vaults run only in a worker, from a disk and in a sandboxed frame", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "worker-"));
  const file = join(folder, "game.html");
  command("publish", "--world", "--seed", "7", "--out", file);
  const context = await (await browser()).newContext();
  t.after(() => context.close().finally(() => rmSync(folder, { recursive: true })));
  context.setDefaultTimeout(90_000);
  // Only a worker can now run the module.
  await context.addInitScript(() => delete window.WebAssembly);

  const page = await context.newPage();
  await page.goto(pathToFileURL(file).href);
  assert.equal(await page.evaluate(() => typeof WebAssembly), "undefined");
  await page.locator(".prompt", { hasText: /\w/ }).waitFor();

  const game = readFileSync(file, "utf8").replace("<head>", "<head><script>delete window.WebAssembly</script>");
  await page.goto("about:blank");
  await page.evaluate((srcdoc) => {
    document.body.append(Object.assign(document.createElement("iframe"), { sandbox: "allow-scripts", srcdoc }));
  }, game);
  await page.frameLocator("iframe").locator(".prompt", { hasText: /\w/ }).waitFor({ state: "attached" });
});
