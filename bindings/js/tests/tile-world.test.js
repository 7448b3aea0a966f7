// A world under a game's own rules: the scripted game that every language plays, and the example in a browser.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { CombinatoryError, Kind, load } from "combinatory/world";
import { chromium } from "playwright-core";

const worlds = await load();

function walk(world, leg) {
  let decided = 0;
  let theme = "?";
  for (let step = 0; step < leg.steps; step++) {
    const x = leg.x + step * leg.dx;
    const y = leg.y + step * leg.dy;
    const builds = theme === leg.builds_in;
    if (builds) world.edit([{ x, y: y + 1, kind: Kind.FirstOwn }]);
    const outcome = world.turn(leg.player, { x, y, radius: 6, motion: leg.motion, cues_for: builds ? ["built"] : [] });
    decided += outcome.decided.length;
    theme = outcome.underfoot.theme;
  }
  return `${leg.player} decided ${decided} and is in ${theme}`;
}

test("the scripted game gives its transcript", async () => {
  const script = JSON.parse(readFileSync(process.env.WORLD_GAME ?? new URL("../../world-game.json", import.meta.url)));
  const { seed, themes, structure, players, songs } = script;
  let world = await worlds.createTileWorld({ seed, themes, structures: [structure] });
  const lines = [];
  for (const player of players) world.join(player);
  for (const leg of script.legs) {
    lines.push(walk(world, leg));
    world = await worlds.openTileWorld(world.save());
  }

  const genes = [{ name: songs.gene, min: songs.min, max: songs.max }];
  world.setCatalogue("songs", { kinds: songs.kinds.map((name) => ({ name })), genes });
  let sum = 0;
  for (let count = 0; count < songs.offers; count++) {
    const offer = world.offer(players[0], "songs");
    sum += offer.genes[songs.gene];
    world.receive(players[0], "songs", offer, offer.kind === songs.skips ? "turned_away" : "accepted");
  }
  lines.push(`genes ${sum}`);

  const tiles = world.tiles(script.area, players[0]);
  for (const name of ["kinds", "regionIndices", "deposits", "symbols", "grains", "slippery", "visibility"]) {
    lines.push(`array ${tiles[name].reduce((hash, byte) => (hash * 31 + byte) % 1_000_000_007, 0)}`);
  }
  lines.push(`${tiles.sites.length} sites in ${tiles.regions.map(({ theme }) => theme ?? "?").join(" ")}`);

  for (const beliefs of [...players.map((player) => world.beliefs(player)), world.beliefs(players[0], "songs")]) {
    lines.push(...beliefs.kinds.map(({ feeling, name, score }) => `${feeling} ${name} ${score}`));
    lines.push(...beliefs.explanation);
  }
  assert.deepEqual(lines, script.transcript);
});

test("a bad theme, a bad save and a player who has left are clear errors", async () => {
  const themes = [{ name: "sun", style: { light: 40 } }];
  await assert.rejects(worlds.createTileWorld({ seed: 1, themes }), { code: "bad_file", message: /light is 40/ });
  await assert.rejects(worlds.openTileWorld(new Uint8Array(9)), CombinatoryError);
  assert.throws(() => worlds.region({ width: -1 }), /width: .*, expected a whole number within its limits$/);
  const world = await worlds.createTileWorld({ seed: 3, fixed: true });
  world.join("one");
  world.join("two", { profile: world.profile("one") });
  assert.deepEqual((await worlds.openTileWorld(world.save().buffer)).save(), world.save());
  world.leave("one");
  assert.throws(() => world.turn("one", { x: 0, y: 0, radius: 5 }), { code: "not_found", message: /no player "one"/ });
  assert.deepEqual([world.spawn(0, 0), world.region(0, 0).id], [{ x: 1, y: -1 }, "0,0"]);
});

test("the example is played in a browser, learns where flowers are planted, and resumes", async (t) => {
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium-headless-shell"))
    .find(existsSync);
  const browser = await chromium.launch({ executablePath });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const root = new URL("..", import.meta.resolve("combinatory/world"));
  await page.route("**/*", (route) => {
    const path = fileURLToPath(new URL(`.${new URL(route.request().url()).pathname}`, root));
    return route.fulfill({ path });
  });
  await page.goto("http://localhost/example/glade/index.html");
  await page.getByText("You are in the").waitFor();

  await page.evaluate(() => {
    const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
    const status = document.querySelector("[role=status]");
    const beliefs = document.querySelector("#beliefs");
    for (let step = 0; step < 2000 && !beliefs.textContent.includes("planted"); step++) {
      // A step south now and then gets past the wells.
      press(step % 8 === 7 ? "ArrowDown" : "ArrowRight");
      if (status.textContent.includes("meadow")) press(" ");
    }
  });
  assert.match(await page.textContent("#beliefs"), /(Likes|Loves) meadow: planted more than usual/);

  const picture = () => page.evaluate(() => document.querySelector("canvas").toDataURL());
  const before = await picture();
  await page.reload();
  await page.getByText("planted more than usual").waitFor();
  assert.ok((await picture()) === before, "the resumed game looks different");
  assert.deepEqual(errors, []);
});
