#!/usr/bin/env bash
# Draws published-game.png: `docs/images/published-game.sh BINARY`. It needs Chromium, ImageMagick, and `npm ci` in web/.
set -euo pipefail
binary=$(realpath "$1")
images=$(realpath "$(dirname "$0")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$binary" campaign --seed 1 --count 80 --out "$work/pack.json"
"$binary" publish "$work/pack.json" --title 'Sum Path' --out "$work/game.html"

cd "$images/../../web"
WORK=$work node --input-type=module << 'SCRIPT'
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";

import { type } from "./tests/player.js";

const work = process.env.WORK;
const { levels } = JSON.parse(readFileSync(`${work}/pack.json`));
const browser = await chromium.launch({ executablePath: "/usr/bin/chromium", args: ["--disable-gpu"] });
const phone = { viewport: { width: 360, height: 700 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true };
const page = await browser.newPage({ ...phone, reducedMotion: "reduce" });
const shoot = (name) => page.screenshot({ path: `${work}/${name}.png` });
const moves = (index) => levels[index].solution.split(" ").map(([way, op]) => op + way);
async function play(keys) {
  await type(page, "");
  const introduction = page.locator("dialog.introduction[open]");
  if (await introduction.count()) await introduction.locator(".primary").press("Enter");
  await type(page, keys);
}

await page.goto(`file://${work}/game.html`);
await page.locator(".start").waitFor();
await shoot(1);
await page.getByRole("button", { name: /^Levels/ }).tap();
await page.getByRole("button", { name: /^Level 1,/ }).tap();
const last = 17;
for (let index = 0; index < last; index++) {
  await play([index % 4 === 3 ? "h" : "", ...moves(index)].join(""));
  await page.keyboard.press("n");
  await page.locator("h1", { hasText: `Level ${index + 2}` }).waitFor();
}
await play("h");
await shoot(3);
await page.keyboard.press("Escape");
await page.locator(".chapters").evaluate((list) => list.scrollTo(0, 0));
await shoot(2);
await page.emulateMedia({ colorScheme: "dark" });
await page.getByRole("button", { name: `Level ${last + 2},` }).tap();
await play(moves(last + 1).join(""));
await page.locator("dialog").waitFor();
await shoot(4);
await browser.close();
SCRIPT
montage "$work"/{1,2,3,4}.png -tile 4x -geometry +12+0 -background none png:- | convert - -trim +repage -depth 8 -strip "$images/published-game.png"
