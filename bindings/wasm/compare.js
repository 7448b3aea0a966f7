// Checks the committed modules against native code: node compare.js PATH/TO/examples/native
//
// Each module is put through seeded requests or games. The same calls are then replayed natively, and every output must
// be the same, byte for byte. So this fails on a module that is stale, and on code that depends on the platform.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { Instance } from "../js/lib/shared/instance.js";
import { decodeOutput, decodeText, encodeJson } from "../js/lib/shared/messages.js";
import { compile } from "../js/lib/shared/module.js";

const NATIVE = process.argv[2] ?? assert.fail("usage: node compare.js PATH/TO/examples/native");
/** The last fits neither 32 bits nor a double. */
const SEEDS = ["1", "2", "18446744073709551557"];
const BANDS = ["easy", "medium", "hard", "expert"];
const EXAMPLES = ["first", "corners", "fractions", "ring", "bits", "garden"];
const COMPASS = { U: "N", R: "E", D: "S", L: "W" };

/** An instance of a committed module, which records its calls. */
class Recorder {
  calls = [];
  /** The methods that have given a result. */
  answered = new Set();

  static async of(path) {
    const recorder = new Recorder();
    recorder.path = path;
    recorder.instance = await Instance.create(await compile(new URL(`../../${path}`, import.meta.url)));
    return recorder;
  }

  /** Gives the output, which may be an error. `input` is bytes, or else is sent as JSON. */
  record(name, input = new Uint8Array()) {
    const bytes = input instanceof Uint8Array ? input : encodeJson(input);
    const output = this.instance.call(name, bytes);
    this.calls.push({ name, input: bytes, output });
    return output;
  }

  /** Throws on an error, so that a request which is out of date cannot pass by failing on both sides. */
  call(name, input) {
    return decodeOutput(this.record(name, input));
  }

  ask(method, params, budget = {}) {
    const { result } = this.call("handle", { method, params, ...budget }).json;
    this.answered.add(method);
    return result;
  }

  methods() {
    return decodeText(this.instance.call("methods")).split(" ");
  }
}

function runNatively(calls) {
  const blocks = [];
  for (const { name, input } of calls) {
    for (const block of [Buffer.from(name), input]) {
      const length = Buffer.alloc(4);
      length.writeUInt32LE(block.length);
      blocks.push(length, block);
    }
  }
  let rest = execFileSync(NATIVE, { input: Buffer.concat(blocks), maxBuffer: Infinity });
  return calls.map(() => {
    const output = rest.subarray(4, 4 + rest.readUInt32LE());
    rest = rest.subarray(4 + output.length);
    return output;
  });
}

/** A view as a published game's engine gives it: with its messages, but not their text. */
function withoutText(output) {
  if (!output.includes('"view":')) return output;
  return Buffer.from(String(output).replace(/"(task|goal|message|text)":"(\\.|[^"\\])*"/g, '"$1":""'));
}

function assertSameAsNative({ path, calls }, adapt = (output) => output) {
  const expected = runNatively(calls).map(adapt);
  for (const [index, { name, input, output }] of calls.entries()) {
    const native = expected[index];
    if (native.equals(output)) continue;
    let place = 0;
    while (native[place] === output[place]) place++;
    const around = (bytes) => JSON.stringify(decodeText(bytes.subarray(Math.max(0, place - 80), place + 80)));
    throw new Error(
      `${path} differs at byte ${place} of call ${index}, ${name} ${decodeText(input).slice(0, 200)}\n` +
        `  native: ${around(native)}\n  module: ${around(output)}`,
    );
  }
  console.log(`${path}: ${calls.length} calls answered as in native code`);
}

/** Plays a level with a wrong step, an undo and every clue, and follows the hints to the end. */
function playThrough(engine, level, startingProgress) {
  let played = { progress: startingProgress };
  const send = (...inputs) => (played = engine.ask("play", { level, progress: played.progress, inputs }));
  send({ do: "cycle" });
  send({ do: "step", direction: played.view.exits.at(-1)?.direction ?? "L" });
  send({ do: "hint" });
  send({ do: "undo" }, { do: "undo" }, { do: "restart" });
  while (played.view.status === "playing") {
    for (let clue = 0; clue < 3; clue++) send({ do: "clue" });
    const { next } = send({ do: "hint" }).view.advice;
    send({ do: "step", direction: next[0], op: next.slice(1) });
  }
  assert.equal(played.view.status, "won");
  return played.progress;
}

/** All that a pack's published game asks. */
function playPack(engine, pack) {
  let progress = null;
  for (const level of pack.levels) progress = playThrough(engine, level, progress);
  engine.ask("map", { pack, progress });
  for (let day = 21; day <= 27; day++) engine.ask("today", { pack, key: "compare", date: `2026-12-${day}` });
  const daily = engine.ask("open_daily", { pack, key: "compare", date: "2026-12-28", progress: null });
  progress = engine.ask("merge_progress", { progress, other: JSON.stringify(daily.progress) });
  engine.ask("calendar", { today: "2026-12-28", progress });
  for (const seed of SEEDS) {
    let run = null;
    for (const onward of [false, true, true]) {
      const endless = engine.ask("endless", { pack, progress: run, seed, onward });
      run = playThrough(engine, endless.level, endless.progress);
    }
  }
  engine.record("handle", { method: "play", params: { level: "nonsense" } });
  engine.record("handle", { method: "map", params: { pack, progress: { format: 99 } } });
}

function examineLevel(engine, level) {
  const { route } = engine.ask("solve", { level, shortest: true });
  engine.ask("solve", { level, count: true, list: 5 });
  engine.ask("replay", { level, route });
  engine.ask("values", { level, list: 200 });
  for (const method of ["best", "analyze", "grade", "explain", "walkthrough", "show"]) engine.ask(method, { level });
  engine.ask("hint", { level, route: route.split(" ")[0] });
  const { sheet } = engine.ask("open", { text: engine.ask("share", { level }).code });
  engine.ask("export", sheet);
  engine.ask("verdict", { sheet });
  engine.record("handle", { method: "hint", params: { level, route: "U+ D+ U+ D+" } });
}

/** Asks every method of the full engine, and gives a pack that it made. */
function useTools(engine) {
  engine.ask("examples", {});
  for (const name of EXAMPLES) examineLevel(engine, `example:${name}`);
  for (const seed of SEEDS) {
    for (const band of BANDS) examineLevel(engine, engine.ask("generate", { seed, band }));
  }
  engine.ask("generate", { seed: 1, size: 9, ops: [..."++++---***"] });
  engine.ask("daily", { date: "2026-12-25" });
  engine.ask("dailies", { key: "compare", from: "2026-12-21", to: "2026-12-23" });
  engine.ask("targets", { level: "example:corners", limit: 5 });
  const grid = ["2 0.1 3", "7 0 5", "1.5 4 9"].map((row) => row.split(" "));
  engine.ask("find_values", { grid, ops: ["+", "/", "*"], sx: 0, sy: 0 });
  engine.ask("values", { level: "example:reference", list: 500, mode: "classic" });
  // Work is counted, so a budget of it stops at the same place everywhere.
  assert.ok(!engine.ask("values", { level: "example:reference" }, { max_work: 1_000_000 }).finished);

  const made = engine.ask("campaign", { seed: 1, count: 16 });
  const pack = JSON.parse(made.file);
  for (const method of ["verify", "pack_list", "print"]) engine.ask(method, { pack });
  engine.ask("pack_edit", { pack, edits: [{ do: "sort" }] });
  const { cards } = engine.ask("map", { pack });
  const events = [];
  for (let player = 0; player < 10; player++) {
    for (const [index, { key }] of cards.entries()) {
      const totals = { ms: 1000 * (5 + player + index), hints: (player + index) % 2, restarts: 0 };
      events.push(JSON.stringify({ format: 1, event: "win", player: String(player), level: key, ...totals }));
    }
  }
  engine.ask("pack_report", { pack, files: [{ name: "events", text: events.join("\n") }] });
  playPack(engine, pack);
  return pack;
}

/** A save must open to the same game. */
function saveAndLoad(world) {
  world.call("world_load", world.call("world_save").bytes);
  world.call("world_frame", [{}, { reach_x: 40, reach_y: 30, fog: true, tiers: true }]);
}

function dig(world, seed, adaptive) {
  world.call("world_new", { seed, adaptive });
  const view = { reach_x: 12, reach_y: 9, art: true, fog: true, tiers: true };
  world.call("world_frame", [{ moves: "EES".repeat(20) }, view]);
  for (const persona of ["avoid:desert", "keen", "hasty"]) {
    world.call("world_frame", [{ player: { persona, actions: 1000 } }, view]);
    saveAndLoad(world);
  }
  const corner = { x: "9223372036854775807", y: "-9223372036854775808" };
  world.call("world_frame", [{}, { ...view, centre: corner }]);
  world.record("world_frame", [{ moves: "EX" }, view]);
  world.record("world_load", world.call("world_save").bytes.subarray(0, -1));
}

/** Follows the compass, and buys a hint in each vault before it is solved. */
function openVaults(world, engine, seed) {
  const view = { reach_x: 8, reach_y: 6, art: true, fog: true };
  const play = (moves, towards) => world.call("world_frame", [{ moves }, { ...view, towards }]).json;
  world.call("world_new", { seed, adaptive: true, vaults: true });
  const { rules } = engine.ask("generate", { seed, band: "easy" });
  let frame = play("");
  for (let turn = 0; turn < 150 && frame.vaults.opened < 4; turn++) {
    const { attempt, goal } = frame.vaults;
    if (attempt) {
      const { grid, start, ops, target } = attempt.floor;
      const level = { format: 1, grid: grid.map((row) => row.map(Number)), start, ops, target, rules };
      const moves = engine.ask("solve", { level }).route.split(" ");
      play("H");
      frame = play(moves.map((move) => move.slice(1) + COMPASS[move[0]]).join(""));
      saveAndLoad(world);
    } else {
      frame = play(play("", goal).way || "NESW"[turn % 4]);
    }
  }
  assert.ok(frame.vaults.opened >= 2, `only ${frame.vaults.opened} vaults were opened in seed ${seed}`);
}

/** Builds in one theme on a long walk, so that the taste decides and breeds. */
function buildInOwnWorld(world, seed) {
  const ask = (method, params) => world.call("tile_world", { method, params }).json.result;
  const player = "one";
  ask("create", { seed });
  ask("join", { player });
  let theme;
  for (let x = 0; x < 1500; x++) {
    theme = ask("turn", { player, x, y: 0, radius: 6, cues_for: theme === "ice" ? ["built"] : [] }).underfoot.theme;
  }
  ask("tiles", { player, area: { x: 1400, y: -20, width: 120, height: 40 } });
  ask("beliefs", { player });
  ask("save", {});
}

async function compare() {
  const engine = await Recorder.of("bindings/js/lib/engine.wasm.gz");
  const game = await Recorder.of("web/game/engine.wasm.gz");
  const world = await Recorder.of("bindings/js/lib/shared/world.wasm.gz");

  playPack(game, useTools(engine));
  for (const seed of SEEDS) {
    dig(world, seed, true);
    dig(world, seed, false);
    openVaults(world, engine, seed);
    buildInOwnWorld(world, seed);
    world.call("world_region", { seed, corner: { x: "-40", y: "9000000000000000000" }, width: 80, height: 60 });
  }
  for (const recorder of [engine, world]) assertSameAsNative(recorder);
  assertSameAsNative(game, withoutText);

  const [methods] = runNatively([{ name: "methods", input: new Uint8Array() }]);
  const puzzleMethods = String(methods)
    .split(" ")
    .filter((method) => method !== "region");
  assert.deepEqual(engine.methods(), puzzleMethods);
  for (const recorder of [engine, game]) {
    const untried = recorder.methods().filter((method) => !recorder.answered.has(method));
    assert.deepEqual(untried, [], `compare.js needs a request for ${untried.join(", ")}`);
  }
}

try {
  await compare();
} catch (error) {
  console.error(error);
  console.error("If the modules are older than the code, run bindings/wasm/rebuild, and commit what it changes.");
  process.exitCode = 1;
}
