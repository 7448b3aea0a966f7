// What a strict project can write, and what it cannot. `.ci/npm` checks this against the installed package.

import { CombinatoryError, type Code, type Input, type Level, type View, load, spawn } from "combinatory";
import { Kind, type TileWorld, type World, load as loadWorlds } from "combinatory/world";

const engine = await load();
const level: Level = engine.generate({ seed: 7, band: "hard" });
const inputs: Input[] = [{ do: "choose", op: "*" }, { do: "step", direction: "R" }, { do: "hint" }];
export const view: View = engine.play({ level, inputs }).view;
export const route: string | null = (await (await spawn()).solve({ level }, { signal: AbortSignal.timeout(99) })).route;
export const code = (error: unknown): Code | undefined => (error instanceof CombinatoryError ? error.code : undefined);

const world: World = await (await loadWorlds()).create({ seed: "7", adaptive: true });
const { pixels, picture } = world.frame({ moves: "SS" }, { reach_x: 9, reach_y: 9 });
export const image = new ImageData(pixels, picture.width * picture.scale);

const own: TileWorld = await (await loadWorlds()).createTileWorld({ seed: 7, themes: [{ name: "bog" }] });
const { redraw } = own.turn("one", { x: 0, y: 0, radius: 8, cues_for: ["built"] });
export const isFloor: boolean = own.tiles(redraw[0], "one").kinds[0] === Kind.Floor;

// @ts-expect-error There is no such motion.
own.turn("one", { x: 0, y: 0, radius: 8, motion: "flew" });
// @ts-expect-error There is no such band.
engine.generate({ seed: 7, band: "fiendish" });
// @ts-expect-error A step needs its direction.
engine.play({ level, inputs: [{ do: "step" }] });
// @ts-expect-error There may be no route.
export const moves: string[] = engine.solve({ level }).route.split(" ");
// @ts-expect-error An exact value is a string.
export const value: number = view.value;
