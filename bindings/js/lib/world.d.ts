import type { Frame, Origin, RegionParams, Tiles, Turn, Viewport } from "./api.js";
import type { ModuleSource } from "./index.js";

export { CombinatoryError } from "./index.js";

export interface Worlds {
  /** Begins a game. */
  create(origin: Origin): Promise<World>;
  /** Opens a save, whether it was made here, in the studio or by the command. */
  open(save: Uint8Array): Promise<World>;
  /** Gives a rectangle of the fixed world of a seed, for a game that plays it in its own way. */
  region(params: RegionParams): Tiles;
}

/** A game in play. It has its own memory, which is freed with it. */
export class World {
  private constructor();
  /** Plays a turn and shows the result. The pixels are RGBA, as `ImageData` takes them. */
  frame(turn?: Turn, viewport?: Viewport): Frame & { pixels: Uint8ClampedArray<ArrayBuffer> };
  /** The game as a save file. */
  save(): Uint8Array<ArrayBuffer>;
}

/** Loads the world's module. By default it is the one beside this file. */
export function load(source?: ModuleSource): Promise<Worlds>;
