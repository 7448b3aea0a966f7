// A published game's module runs in a worker wherever the game is opened.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { browserTest } from "./browser.js";
import { publishWorldFile } from "./host.js";

browserTest("the vaults run only in a worker, from a disk and in a sandboxed frame", { main: true }, async (page) => {
  const file = publishWorldFile(7);
  // Only a worker can now run the module.
  await page.addInitScript(() => delete window.WebAssembly);

  await page.goto(file.href);
  assert.equal(await page.evaluate(() => typeof WebAssembly), "undefined");
  await page.locator(".prompt", { hasText: /\w/ }).waitFor();

  const game = readFileSync(file, "utf8").replace("<head>", "<head><script>delete window.WebAssembly</script>");
  await page.goto("about:blank");
  await page.evaluate((srcdoc) => {
    document.body.append(Object.assign(document.createElement("iframe"), { sandbox: "allow-scripts", srcdoc }));
  }, game);
  await page.frameLocator("iframe").locator(".prompt", { hasText: /\w/ }).waitFor({ state: "attached" });
});
