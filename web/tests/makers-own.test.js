// A maker's own files in a published game, its content policy, and installing it.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inflateRawSync } from "node:zlib";

import { chromium } from "playwright-core";

import { browserTest, isFirefox, onPath } from "./browser.js";
import { SEVEN, TO_THE_VAULT, behave, publish, publishWorld, root } from "./host.js";
import { begin, dig, press, sees, type } from "./player.js";
import { beginVaults, command, scenario } from "./support.js";

const DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><circle cx="9" cy="9" r="9"/></svg>';

function write(name, content) {
  writeFileSync(join(root, name), content);
  return name;
}

/** Publishes a page whose requests the host counts, and gives its address and that list. */
function collector(folder) {
  const bodies = [];
  const address = publish(folder, { levels: [SEVEN] });
  behave(folder, (response, request) => {
    let body = "";
    request.on("data", (chunk) => (body += chunk));
    request.on("end", () => bodies.push(body) && response.end());
  });
  return { address, bodies };
}

browserTest("a logo and a style sheet with its files show, and nothing is fetched", { main: true }, async (page) => {
  write("imported.css", `h1::after { content: url(${write("dot.svg", DOT)}); }`);
  const css = write("look.css", '@import "imported.css"; h1 { color: rgb(1, 2, 3); --end: "</style><hr>"; }');
  const address = publish("styled", { levels: [SEVEN] }, { css, logo: "dot.svg" });
  // Firefox asks for the game's own icon.
  const asked = [];
  page.on("request", (request) => /^http(?!.*game-\d+\.png$)/.test(request.url()) && asked.push(request.url()));
  await page.goto(address);
  await page.locator("img.logo").waitFor();
  const shown = await page.locator("h1").evaluate(async (title) => {
    const logo = document.querySelector("img.logo");
    await logo.decode();
    const style = getComputedStyle(title);
    const after = getComputedStyle(title, "::after").content;
    return [logo.naturalWidth, style.color, after.includes("data:image/svg+xml"), document.querySelector("hr")];
  });
  assert.deepEqual(shown, [40, "rgb(1, 2, 3)", true, null]);
  assert.deepEqual(asked, [address]);
});

browserTest("a script reaches only the sites that its maker lists", {}, async (page) => {
  const { address, bodies } = collector("stats");
  const source = `addEventListener("combinatory", ({ detail }) => {
    const sending = fetch(${JSON.stringify(address)}, { method: "POST", body: detail.event });
    if (detail.event === "win") sending.then(() => "sent", () => "blocked").then((end) => (document.body.id = end));
    else sending.catch(() => {});
  }); // </script>`;
  const script = write("stats.js", source);
  const win = async (folder, connect) => {
    await page.goto(publish(folder, { levels: [SEVEN] }, { script, connect }));
    await begin(page);
    await type(page, "*RR");
    return page.locator("body[id]").getAttribute("id");
  };
  assert.equal(await win("closed", []), "blocked");
  assert.deepEqual(bodies, []);
  assert.equal(await win("open", [new URL(address).origin]), "sent");
  assert.ok(bodies.includes("win"));
});

/** The theme of the ground under a published game's digger, as the command reads it from the stored save. */
async function storedTheme(page) {
  const stored = await page.evaluate(() => {
    dispatchEvent(new Event("pagehide"));
    return JSON.parse(localStorage.getItem(Object.keys(localStorage).find((key) => key.endsWith(":world"))));
  });
  const save = join(root, write("stored.sav", Buffer.from(stored, "base64")));
  return JSON.parse(command("world", "export", "--save", save, "--region", "0,0,1,1", "--format", "json")).themes[0][0];
}

const themeFile = (name) => join(root, write(`${name}.json`, JSON.stringify({ format: 2, themes: [{ name }] })));

browserTest("a cave of a maker's themes opens in a later edition that has others", {}, async (page) => {
  const script = write(
    "seen.js",
    'addEventListener("combinatory", ({ detail }) => (document.body.id = detail.event));',
  );
  const edition = (theme) =>
    publishWorld("own", 7, { id: "own", script }, "--themes", themeFile(theme), "--no-built-in");
  await page.goto(edition("bog"));
  await press(page, "Dig");
  await dig(page, TO_THE_VAULT);
  await page.locator("body#vault_enter").waitFor();
  assert.equal(await storedTheme(page), "bog");

  await page.goto(edition("moor"));
  await sees(page, ".sums", "Target");
  assert.equal(await storedTheme(page), "bog");
  await press(page, "Menu");
  await press(page, "New cave");
  // A quick click in the same place would be half of a double tap.
  await page.getByRole("button", { name: "Begin again" }).press("Enter");
  await sees(page, ".prompt", "Dig east");
  assert.equal(await storedTheme(page), "moor");
});

scenario(
  "the studio publishes a world with a maker's files, or names what is missing",
  { view: "world", expected: /status of 4/ },
  async (page) => {
    await beginVaults(page, "7");
    await page.locator("#world-publish").click();
    await page.locator("#publish-files summary").click();
    const choose = (name, file) => page.locator(`#publish-form [name=${name}]`).setInputFiles(file);
    await choose("themes", themeFile("bog"));
    await choose("css", join(root, write("look.css", "body { background: url(art/dot.svg) }")));
    await press(page, "Download the game");
    await sees(page, "body", "dot.svg was not given");

    await choose("others", join(root, write("dot.svg", DOT)));
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download the game")]);
    // In a zip, a file's content follows its name.
    const zip = readFileSync(await download.path());
    const game = inflateRawSync(zip.subarray(zip.indexOf("index.html") + "index.html".length)).toString();
    assert.ok(game.includes('"themes":["bog"]') && game.includes(btoa(DOT)));
  },
);

// The headless shell has no installing, and a private window never offers it.
test("Chromium finds that the game can be installed", { skip: isFirefox }, async (t) => {
  const profile = mkdtempSync(join(root, "profile-"));
  const args = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"];
  const context = await chromium.launchPersistentContext(profile, { executablePath: onPath("chromium"), args });
  t.after(() => context.close());
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  const errors = async (address) => {
    await page.goto(address);
    await page.locator(".start").waitFor();
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    return installabilityErrors.map(({ errorId }) => errorId);
  };
  const address = publish("installed", { levels: [SEVEN] }, { icon: write("dot.svg", DOT), title: '"Quoted" <b>' });
  assert.deepEqual(await errors(address), []);
  assert.equal(JSON.parse((await session.send("Page.getAppManifest")).data).name, '"Quoted" <b>');

  const file = join(root, "my games", "installed", "index.html");
  writeFileSync(file, readFileSync(file, "utf8").replace('rel="manifest"', ""));
  assert.ok((await errors(address)).includes("no-manifest"));
});
