import type {
  BeliefsReport,
  Frame,
  JoinParams,
  KindCatalogue,
  KindOffer,
  OfferReception,
  Origin,
  RegionInfo,
  RegionParams,
  TileArea,
  TileEdit,
  TilePosition,
  Tiles,
  TilesHeader,
  TileWorldSettings,
  TileWorldSummary,
  Turn,
  TurnOutcome,
  TurnParams,
  Viewport,
} from "./api.js";
import type { ModuleSource } from "./index.js";

export type * from "./api.js";
export { CombinatoryError } from "./index.js";

export interface Worlds {
  /** Begins a game. */
  create(origin: Origin): Promise<World>;
  /** Opens a save, whether it was made here, in the studio or by the command. */
  open(save: Uint8Array | ArrayBuffer): Promise<World>;
  /** Creates a world for a game with its own tiles, art and rules. */
  createTileWorld(settings: TileWorldSettings): Promise<TileWorld>;
  /** Opens a save of such a world. */
  openTileWorld(save: Uint8Array | ArrayBuffer): Promise<TileWorld>;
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

/** What a tile is. The numbers from `FirstOwn` to 255 mean whatever your game likes. */
export const Kind: Readonly<{
  Unknown: 0;
  Floor: 1;
  Rock: 2;
  Ore: 3;
  Pool: 4;
  Flora: 5;
  Item: 6;
  Wall: 7;
  FirstOwn: 16;
}>;

/** What a player knows of a tile. */
export const Visibility: Readonly<{ Unexplored: 0; Explored: 1; InSight: 2 }>;

/** A rectangle of tiles. Each array has a byte for each tile, row by row, and is yours to keep or change. */
export interface TileArrays extends TilesHeader {
  /** A `Kind`, or one of your own. */
  kinds: Uint8Array;
  /** An index into `regions`. */
  regionIndices: Uint8Array;
  /** 0, or 1 more than an index into the `deposits` of the tile's region. */
  deposits: Uint8Array;
  /** 0, or the ASCII code that a structure drew it with. */
  symbols: Uint8Array;
  /** A random byte that is always the same for the tile, to vary its art. */
  grains: Uint8Array;
  /** 1 for floor that is slippery. */
  slippery: Uint8Array;
  /** A `Visibility`. */
  visibility: Uint8Array;
}

/** A world that your game plays by its own rules. It has its own memory, which is freed with it. */
export class TileWorld {
  private constructor();
  /** Its seed, themes and players, as they were when it was created or opened. */
  readonly opened: TileWorldSummary;
  /** Adds a player. */
  join(player: string, options?: Omit<JoinParams, "player">): void;
  /** Forgets a player. The regions that they decided stay. */
  leave(player: string): void;
  /** Call it after each action: it decides what comes into view by the player's taste, and learns from what they did. */
  turn(player: string, turn: Omit<TurnParams, "player">): TurnOutcome;
  /** Gives up to 243×243 tiles, with what `player` knows of them. It decides nothing. */
  tiles(area: TileArea, player?: string): TileArrays;
  /** Changes tiles, all or none, and gives the chunks that hold them. */
  edit(edits: TileEdit[]): TileArea[];
  /** The region that a tile is in. */
  region(x: number, y: number): RegionInfo;
  /** The nearest roomy, dry floor in the decided regions, as it was generated. */
  spawn(x: number, y: number): TilePosition | null;
  /** What is believed about a player's taste for regions, or for the kinds of a catalogue. */
  beliefs(player: string, catalogue?: string): BeliefsReport;
  /** The text of one player's taste for regions, or of the pool of several, for `join` in any world. */
  profile(...players: string[]): string;
  /** Adds or replaces a family of your own things, such as loot or music. */
  setCatalogue(name: string, catalogue: KindCatalogue): void;
  /** Chooses a thing from a catalogue, by the player's taste. */
  offer(player: string, catalogue: string): KindOffer;
  /** Reports what they did about it, and the time that they spent in percent of the least that it takes. */
  receive(player: string, catalogue: string, offer: KindOffer, reception: OfferReception, stayPercent?: number): void;
  /** The world, its edits and its players, as bytes that any of the bindings can open. */
  save(): Uint8Array<ArrayBuffer>;
}

/** Loads the world's module. By default it is the one beside this file. */
export function load(source?: ModuleSource): Promise<Worlds>;
