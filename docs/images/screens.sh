#!/usr/bin/env bash
# Draws vaults.png and the studio's puzzle, play, pack and world: `docs/images/screens.sh BINARY`.
# It needs Chromium, ImageMagick, and `npm ci` in web/.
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
const browser = await chromium.launch({ executablePath: "/usr/bin/chromium", args: ["--disable-gpu"] });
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
await type("EEEEEE*W+S");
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
await shoot("world");

page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
const press = (name) => page.getByRole("button", { name, exact: true }).last().click();
await page.goto("http://127.0.0.1:7342/");
await press("Levels");
await page.getByRole("radio", { name: "Examples" }).check();
await page.locator("#shelf").getByText("The walled garden").click();
await page.locator("#verdict[data-state=settled]").waitFor();
await shoot("puzzle");

await page.getByRole("radio", { name: "Play" }).check();
await page.locator(".play[data-status]").waitFor();
for (const key of ["-", "ArrowLeft", "c"]) await page.locator(".play .stage").press(key);
await page.locator(".say.advice").waitFor();
await page.setViewportSize({ width: 1200, height: 640 });
await shoot("laptop");
await page.setViewportSize({ width: 360, height: 640 });
await page.emulateMedia({ colorScheme: "dark" });
await shoot("phone");
await page.setViewportSize({ width: 1440, height: 900 });
await page.emulateMedia({ colorScheme: "light" });
await page.getByRole("radio", { name: "Edit" }).check();

await press("Levels");
await press("New pack");
await page.getByRole("radio", { name: "Campaign" }).check();
const form = page.locator("#new-pack-form");
await form.getByLabel("Name", { exact: true }).fill("Sum Path");
await form.getByLabel("Levels", { exact: true }).locator("visible=true").fill("32");
await form.getByLabel("Seed").locator("visible=true").fill("1");
await press("Make the pack");
await page.locator("#pack-dialog[open] #pack-rows:not([aria-busy])").waitFor();
await shoot("pack");
await browser.close();
SCRIPT
montage "$work"/{1,2}.png -tile 2x -geometry +6+0 -background none png:- | convert - -trim +repage -depth 8 -strip "$images/vaults.png"
convert "$work/world.png" -colors 256 -strip "$images/studio-world.png"
convert "$work/puzzle.png" +dither -colors 256 -strip "$images/studio-puzzle.png"
convert "$work/laptop.png" -background none -gravity east -splice 12x0 "$work/phone.png" +append -depth 8 -strip "$images/studio-play.png"
convert "$work/pack.png" -crop 860x802+290+49 +repage +dither -colors 256 -strip "$images/studio-pack.png"
