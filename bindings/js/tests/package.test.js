// The package as it is installed. `.ci/npm` runs this outside the checkout, against what `npm pack` made.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { gunzipSync } from "node:zlib";

import { CombinatoryError, load, spawn } from "combinatory";
import { load as loadWorlds } from "combinatory/world";

const engine = await load();
const SEVEN = { format: 1, grid: [[2, 2, 3]], start: { row: 0, col: 0 }, ops: ["+", "*"], target: "7" };

/** No search can settle this, so a call on it ends only if it is stopped. */
const ENDLESS = {
  format: 1,
  grid: Array.from({ length: 13 }, (_, row) =>
    Array.from({ length: 13 }, (__, col) => 2 + ((row * 31 + col * 17) % 89)),
  ),
  ops: "+-*/^|".repeat(4),
  target: "30000000001/7",
};
const UNLIMITED = { maxWork: Infinity };

/** Every field that `expected` names is there with that value. */
function assertHolds(found, expected, path) {
  if (typeof expected !== "object" || expected === null) return assert.equal(found, expected, path);
  if (Array.isArray(expected)) assert.equal(found?.length, expected.length, path);
  for (const [key, value] of Object.entries(expected)) assertHolds(found?.[key], value, `${path}: ${key}`);
}

test("the test vectors give their answers", () => {
  const { vectors } = JSON.parse(readFileSync(process.env.VECTORS ?? new URL("../../vectors.json", import.meta.url)));
  assert.ok(vectors.length > 0);
  for (const { about, request, answer } of vectors) {
    assertHolds(JSON.parse(engine.handle(JSON.stringify(request))), answer, about);
  }
});

test("a generated level is shared, solved and played to a win", () => {
  const { code } = engine.share({ level: engine.generate({ seed: 2n ** 63n, band: "medium" }) });
  const moves = engine.solve({ level: code }).route.split(" ");
  const inputs = moves.map((move) => ({ do: "step", direction: move[0], op: move.slice(1) }));
  assert.equal(engine.play({ level: code, inputs }).view.status, "won");
  assert.deepEqual(engine.values({ level: SEVEN, list: 9 }).values, ["4", "6", "7", "8", "12"]);
});

test("an error has its code and its field", () => {
  assert.throws(() => engine.hint({ level: SEVEN, route: "L+" }), { code: "illegal_move", field: "route" });
  assert.throws(() => engine.solve({ level: "nonsense" }), CombinatoryError);
  assert.throws(() => engine.solve({ level: { ...SEVEN, target: NaN } }), RangeError);
  assert.throws(() => engine.solve({ level: SEVEN }, { maxWork: -1 }), RangeError);
});

test("a blocking call is stopped by its callback, its timeout or its work", () => {
  let asked = 0;
  for (const budget of [{ shouldStop: () => ++asked > 5 }, { timeout: 20 }, { maxWork: 1e6 }]) {
    assert.equal(engine.solve({ level: ENDLESS }, { ...UNLIMITED, ...budget }).outcome, "unknown");
  }
  assert.ok(asked > 5);
});

test("the engine outlives a callback that throws, or calls it", () => {
  const fail = () => assert.fail("mine");
  assert.throws(() => engine.solve({ level: ENDLESS }, { shouldStop: fail }), { message: "mine" });
  assert.throws(() => engine.solve({ level: ENDLESS }, { shouldStop: () => engine.examples({}) }), { code: "busy" });
  assert.equal(engine.solve({ level: SEVEN }).route, "R* R+");
});

test("a signal aborts a running call and a waiting one, and the others are still answered", async () => {
  const background = await spawn();
  await background.solve({ level: SEVEN });
  const [running, waiting] = [new AbortController(), new AbortController()];
  const calls = Promise.allSettled([
    background.solve({ level: ENDLESS }, { ...UNLIMITED, signal: running.signal }),
    background.solve({ level: ENDLESS }, { ...UNLIMITED, signal: waiting.signal }),
    background.solve({ level: ENDLESS }, { ...UNLIMITED, timeout: 20 }),
    background.solve({ level: SEVEN }),
    background.solve({ level: "nonsense" }),
  ]);
  waiting.abort("waiting");
  setTimeout(() => running.abort("running"), 100);
  const ends = (await calls).map(({ value, reason }) => value?.outcome ?? reason.code ?? reason);
  assert.deepEqual(ends, ["running", "waiting", "unknown", "solved", "bad_file"]);

  const last = background.solve({ level: ENDLESS }, UNLIMITED);
  background.close();
  await assert.rejects(last, { code: "cancelled" });
  await assert.rejects(background.examples({}), { code: "cancelled" });
});

test("an idle worker lets Node exit, and a busy one does not", () => {
  const script = `import { spawn } from "combinatory";
    (await spawn()).solve({ level: "example:first" }).then(({ outcome }) => console.log(outcome));`;
  assert.equal(execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" }), "solved\n");
});

test("a world is dug, saved and taken up again", async () => {
  const worlds = await loadWorlds();
  const world = await worlds.create({ seed: 7, adaptive: true });
  const view = { reach_x: 4, reach_y: 3, art: true };
  const { picture, pixels, game } = world.frame({ player: { persona: "indifferent", actions: 200 } }, view);
  assert.equal(game.actions, "200");
  assert.equal(pixels.length, picture.width * picture.height * picture.scale ** 2 * 4);
  assert.deepEqual((await worlds.open(world.save())).frame({}, view).pixels, pixels);

  assert.throws(() => world.frame({ moves: "X" }), { code: "bad_request" });
  const vaults = await worlds.create({ seed: 7, adaptive: true, vaults: true });
  assert.ok(vaults.frame({ moves: "EEEEEE" }).vaults.attempt);
  await assert.rejects(worlds.open(new Uint8Array(9)), { code: "bad_file" });
  const { kinds } = worlds.region({ seed: 7, corner: { x: "-2", y: "9000000000000000000" }, width: 5, height: 3 });
  assert.deepEqual([kinds.length, kinds[0].length], [3, 5]);
});

test("a refused frame plays nothing", async () => {
  const world = await (await loadWorlds()).create({ seed: 7, adaptive: true });
  const refusals = [
    [{ moves: "E" }, { reach_x: 128, art: true }, /limit of 2048 pixels/],
    [{ moves: "E" }, { centre: { x: "0.5", y: "0" } }, /whole numbers/],
    [{ moves: "E".repeat(2001) }, {}, /limit of 2000 actions/],
    [{ moves: "EX" }, {}, /not a move/],
    [{ moves: "E", player: { persona: "keen", actions: 2 ** 32 - 1 } }, {}, /limit of 2000 actions/],
    [{ moves: "E", player: { persona: "avoid:dessert", actions: 1 } }, {}, /dessert/],
  ];
  for (const [turn, viewport, message] of refusals) assert.throws(() => world.frame(turn, viewport), message);
  assert.equal(world.frame().game.actions, "0");
});

test("a frame tells of a blow that breaks nothing, and stops at the corners of the plane", async () => {
  const world = await (await loadWorlds()).create({ seed: 7, adaptive: true });
  const events = Array.from({ length: 100 }, () => world.frame({ moves: "N" }).events);
  assert.ok(events.flat().includes("One more blow."));
  const centre = { x: "9223372036854775807", y: "-9223372036854775808" };
  const { picture } = world.frame({}, { centre, reach_x: 12, reach_y: 9 });
  assert.deepEqual([picture.width, picture.height], [13, 10]);
});

test("a module is taken gzipped or not, as an address, as bytes or compiled", async () => {
  const address = new URL(import.meta.resolve("combinatory/engine.wasm.gz"));
  const bytes = gunzipSync(readFileSync(address));
  for (const source of [address, address.href, readFileSync(address), bytes, await WebAssembly.compile(bytes)]) {
    assert.equal((await load(source)).solve({ level: SEVEN }).route, "R* R+");
  }
});

test("an instance that has trapped is rebuilt, on this thread and in a worker", async () => {
  const { Instance } = await import(new URL("./shared/instance.js", import.meta.resolve("combinatory")));
  const { WorkerInstance } = await import(new URL("./shared/worker-instance.js", import.meta.resolve("combinatory")));
  const module = gunzipSync(readFileSync(new URL(import.meta.resolve("combinatory/world.wasm.gz"))));
  const spawnWorker = () => {
    const thread = new Worker(new URL("./shared/worker.js", import.meta.resolve("combinatory")), { execArgv: [] });
    return thread.on("message", (data) => thread.onmessage({ data }));
  };
  for (const instance of [await Instance.create(module), new WorkerInstance(module, spawnWorker)]) {
    const codeOf = async (name, input) => JSON.parse(Buffer.from(await instance.call(name, input))).code;
    const origin = Buffer.from('{"seed": 7, "adaptive": true}');
    assert.equal(await codeOf("world_new", origin), undefined);
    // No allocation may be this large, so the module traps as it makes room.
    assert.equal(await codeOf("world_load", { length: 2 ** 32 - 1 }), "internal");
    assert.equal(await codeOf("world_save"), "not_found");
    assert.equal(await codeOf("world_new", origin), undefined);
  }
});
