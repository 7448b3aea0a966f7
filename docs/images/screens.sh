#!/usr/bin/env bash
# Draws vaults.png and studio-world.png: `docs/images/screens.sh BINARY`. It needs Chromium, ImageMagick, and `npm ci` in web/.
set -euo pipefail
binary=$(realpath "$1")
images=$(realpath "$(dirname "$0")")
work=$(mktemp -d)
"$binary" studio --no-open --port 7342 > /dev/null &
trap 'kill $!; rm -rf "$work"' EXIT
"$binary" publish --world --seed 7 --out "$work/game.html"

cd "$images/../../web"
WORK=$work node --input-type=module << 'SCRIPT'
import { chromium } from "playwright-core";

const work = process.env.WORK;
const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
let page = await browser.newPage({ viewport: { width: 700, height: 680 }, colorScheme: "dark", reducedMotion: "reduce" });
const shoot = (name) => page.waitForTimeout(5000).then(() => page.screenshot({ path: `${work}/${name}.png` }));
const type = async (keys) => {
  for (const key of keys) {
    await page.keyboard.press({ N: "ArrowUp", S: "ArrowDown", W: "ArrowLeft", E: "ArrowRight" }[key] ?? key);
    await page.locator("canvas:not([aria-busy])").waitFor();
  }
};
const walk = async (dx, dy) => {
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  await page.mouse.click(x + width / 2 + 24 * dx, y + height / 2 + 24 * dy);
  await page.locator("canvas:not([aria-busy])").waitFor();
};

await page.goto(`file://${work}/game.html`);
await page.getByRole("button", { name: "Dig" }).click();
await type("EEEEEE+N*W");
for (const [dx, dy] of [[8, -5], [8, -5], [8, -5], [8, -5], [7, -5]]) await walk(dx, dy);
await shoot(1);
await walk(8, -5);
await type("+NE");
await shoot(2);

page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
await page.goto("http://127.0.0.1:7342/#world");
await page.getByLabel("Tiers").check();
await page.locator("#pace").selectOption("150");
await page.getByRole("button", { name: "Let loose" }).click();
await page.locator("#encounters", { hasText: /^([6-9]\d|\d{3})/ }).waitFor({ timeout: 120_000 });
await page.getByRole("button", { name: "Stop" }).click();
for (let step = 0; step < 3; step++) await page.getByRole("button", { name: "Zoom out" }).click();
await shoot("studio");
await browser.close();
SCRIPT
montage "$work"/{1,2}.png -tile 2x -geometry +6+0 -background none png:- | convert - -trim +repage -depth 8 -strip "$images/vaults.png"
convert "$work/studio.png" -colors 256 -strip "$images/studio-world.png"
