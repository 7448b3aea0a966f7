// The installed package under Vite and esbuild. `.ci/npm` runs this outside the checkout.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";

import { buildSync } from "esbuild";
import { chromium } from "playwright-core";
import * as vite from "vite";

const PROGRAM = `
  import { load, spawn } from "combinatory";
  import { load as loadWorlds } from "combinatory/world";

  async function main() {
    const level = "example:first";
    const world = await (await loadWorlds()).create({ seed: 7, adaptive: true });
    const { actions } = world.frame({ moves: "W" }).game;
    return [(await load()).solve({ level }).outcome, (await (await spawn()).solve({ level })).outcome, actions].join(" ");
  }
  main().catch(String).then((said) => console.log("result: " + said));
`;
const WORKS = "result: solved solved 1";

writeFileSync("main.js", PROGRAM);
writeFileSync("index.html", '<!doctype html><script type="module" src="/main.js"></script>');

const executablePath = process.env.PATH.split(delimiter)
  .map((folder) => join(folder, "chromium-headless-shell"))
  .find(existsSync);
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

/** What the program says in a browser. Requests that match `missing` are answered with a page, as by a wrong setup. */
async function runInBrowser(server, missing) {
  const page = await browser.newPage();
  if (missing) await page.route(missing, (route) => route.fulfill({ contentType: "text/html", body: "<p>" }));
  const isResult = (message) => message.text().startsWith("result: ");
  const [said] = await Promise.all([
    page.waitForEvent("console", { predicate: isResult, timeout: 120_000 }),
    page.goto(server.resolvedUrls.local[0], { timeout: 120_000 }),
  ]);
  await page.close();
  return said.text();
}

/** What a program says in Node, once it is bundled. */
function runBundled(contents, options) {
  const outfile = options.format === "cjs" ? "bundle/main.cjs" : "bundle/main.mjs";
  const stdin = { contents, resolveDir: "." };
  buildSync({ stdin, outfile, bundle: true, platform: "node", target: "node20", logLevel: "error", ...options });
  const { stdout, stderr } = spawnSync(process.execPath, [outfile], { encoding: "utf8" });
  return stdout.trim() || stderr.slice(-1000);
}

test("it works under Vite's dev server with no settings, and says what to set if a file is not served", async (t) => {
  const server = await vite.createServer({ logLevel: "error", server: { host: "127.0.0.1" } });
  t.after(() => server.close());
  await server.listen();
  assert.equal(await runInBrowser(server), WORKS);
  for (const missing of [/engine\.wasm\.gz/, /\/worker\.js/]) {
    assert.match(await runInBrowser(server, missing), /optimizeDeps\.exclude to \["combinatory"\].*server\.fs\.allow/);
  }
});

test("it works in a Vite build", async (t) => {
  await vite.build({ logLevel: "error", mode: "production" });
  const server = await vite.preview({ logLevel: "error", preview: { host: "127.0.0.1" } });
  t.after(() => server.close());
  assert.equal(await runInBrowser(server), WORKS);
});

test("bundled Node code is told to leave the package out, and then works", () => {
  for (const format of ["esm", "cjs"]) {
    assert.match(runBundled(PROGRAM, { format }), /set --external:combinatory/);
    assert.equal(runBundled(PROGRAM, { format, external: ["combinatory"] }), WORKS);
  }
});

test("bundled Node code can load a module from its bytes, but a worker needs the package", () => {
  const program = `
    import { load, spawn } from "combinatory";
    import bytes from "combinatory/engine.wasm.gz";
    console.log((await load(bytes)).solve({ level: "example:first" }).outcome);
    await spawn(bytes).catch((error) => console.log(error.message));
  `;
  assert.match(
    runBundled(program, { format: "esm", loader: { ".gz": "binary" } }),
    /^solved\n.*--external:combinatory/,
  );
});
