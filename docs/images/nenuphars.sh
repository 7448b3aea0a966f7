#!/usr/bin/env bash
# Draws nenuphars.png: `docs/images/nenuphars.sh BINARY`. It needs Chromium, ImageMagick, and `npm ci` in web/.
set -euo pipefail
binary=$(realpath "$1")
images=$(realpath "$(dirname "$0")")
example=$images/../../examples/nenuphars
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$binary" campaign "$example/recipe.toml" --seed 1 --out "$work/pack.json"
"$binary" publish "$work/pack.json" --settings "$example/settings.json" --out "$work/game.html"

cd "$images/../../web"
WORK=$work node --input-type=module << 'SCRIPT'
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";

import { type } from "./tests/player.js";

const work = process.env.WORK;
const { levels } = JSON.parse(readFileSync(`${work}/pack.json`));
const browser = await chromium.launch({ executablePath: "/usr/bin/chromium", args: ["--disable-gpu"] });
const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true };
const page = await browser.newPage({ ...phone, reducedMotion: "reduce" });
const shoot = (name) => page.screenshot({ path: `${work}/${name}.png` });
const moves = (index) => levels[index].solution.split(" ").map(([way, op]) => op + way);
const dialog = page.locator("dialog[open]");
async function open(index) {
  await page.locator(".tiles button").nth(index).click();
  await page.locator(".play[data-status]").waitFor();
  if (await dialog.count()) await dialog.locator(".primary").click();
}
async function backToMap() {
  if (await dialog.count()) await dialog.locator(".close").click();
  await page.locator(".bar .back").click();
}

await page.goto(`file://${work}/game.html`);
await page.locator(".start").waitFor();
await shoot(1);
await page.locator(".choice").first().click();
for (let index = 0; index < 5; index++) {
  await open(index);
  await type(page, (index === 2 ? "h" : "") + moves(index).join(""));
  await dialog.waitFor();
  await backToMap();
}
await page.mouse.move(0, 300);
await shoot(2);
await open(15);
await type(page, moves(15)[0]);
await shoot(3);
await page.emulateMedia({ colorScheme: "dark" });
await type(page, moves(15).slice(1).join(""));
await dialog.waitFor();
await shoot(4);
await browser.close();
SCRIPT
montage "$work"/{1,2,3,4}.png -tile 4x -geometry +12+0 -background none png:- | convert - -trim +repage -depth 8 -strip "$images/nenuphars.png"
