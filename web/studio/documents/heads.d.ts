// What the lists know of each stored document without reading it. These shapes, and the parts named beside them, are
// in users' browsers: add optional fields only.

import type { Place } from "../wire.js";

export type Head = LevelHead | PackHead | GameHead | WorldHead;

interface Common {
  id: string;
  name: string;
  /** Milliseconds since 1970. */
  changed: number;
}

/** Parts: `span`, `sources` and `step N`, which `puzzle/history.js` reads. */
export interface LevelHead extends Common {
  kind: "level";
  shape: Shape;
  /** The fingerprint of its puzzle. */
  puzzle: string;
  /** Whether the user made or changed the puzzle, so that its solution is no secret. */
  isOwn: boolean;
  /** The place in a pack that it was copied from. */
  from: { pack: string; index: number } | null;
}

/** Parts: `file`, the pack's text, and `levels`, its entries. Once it is edited: `undo`, `redo` and `unsaved`. */
export interface PackHead extends Common {
  kind: "pack";
  count: number;
  /** The fingerprint of its file. */
  file: string;
  /** The id of its game. */
  game: string;
  /** Whether the user began it in the studio, so that its solutions are no secret. */
  isOwn?: boolean;
  /** The fields of the Publish dialog, as they were last sent. */
  publishing?: Record<string, string>;
}

/** Parts: `progress`, which is the engine's, and `sheet`, the level last played. */
export interface GameHead extends Common {
  kind: "game";
  shape: Shape;
  from: LevelHead["from"];
  standing: Standing;
}

/** Parts: `save`, a save file, and `moves`, the letters of the moves made since. */
export interface WorldHead extends Common {
  kind: "world";
  /** The actions that those two hold, if that is known. */
  actions: string | null;
}

export interface Shape {
  /** `#` for a tile, and a space for a hole. */
  rows: string[];
  start: Place;
}

export interface Standing {
  finished: boolean;
  /** The most stars earned, and the number on offer. */
  best: number;
  stars: number;
}
