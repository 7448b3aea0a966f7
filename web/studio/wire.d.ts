// What the server sends. Exact values and 64-bit numbers are strings, since a JavaScript number would round them.

export interface Answers {
  catalogue: Catalogue;
  open: { kind: "level" | "grid"; sheet: Sheet } | ({ kind: "pack" } & Pack);
  export: { file: string; code: string };
  generate: Sheet;
  daily: Sheet;
  round: Sheet;
  position: Position;
  hint: Hint;
  "world/new": { id: string };
  "world/load": { id: string };
}

export interface Fault {
  error: string;
  cell?: Place | null;
  field?: string | null;
}

export interface Catalogue {
  welcome: Sheet;
  examples: Entry[];
  limits: Limits;
}

export interface Limits {
  side: number;
  ops: number;
  generated_sides: [number, number];
  file_bytes: number;
  frame_side: number;
}

export interface Pack {
  name: string | null;
  levels: Entry[];
}

export interface Entry {
  /** A level file. */
  source: string;
  about: string | null;
}

export interface Place {
  row: number;
  col: number;
}

/** A level as it was typed, right or wrong. */
export interface Sheet {
  name: string;
  /** An empty cell is a hole. */
  grid: string[][];
  start: Place;
  ops: string[];
  target: string;
  start_tile: "reusable" | "consumed";
  finish: "any-move" | "all-ops";
  /** The level file that it came from. */
  source: string | null;
}

export interface Trail {
  start: Place;
  first: string;
  steps: { move: string; op: string; cell: Place; tile: string; value: string }[];
}

export interface Findings {
  sheet: never;
  solve: { outcome: "solved" | "impossible" | "open" | "unknown"; trail: Trail | null };
  grade: {
    band: string | null;
    score: number | null;
    solvable: boolean | null;
    measures: { reason: string; points: number; max_points: number }[];
  };
  analysis: {
    unique: boolean | null;
    solution_wins: boolean | null;
    shortcut: string | null;
    unreachable_tiles: Place[];
    unused_tiles: Place[] | null;
    unused_ops: string[] | null;
    nearest?: string[];
  };
  values: { count: number; min: string | null; max: string | null; bars: Bar[] };
  classic: { count: number; finds_target: boolean | null; rounded: string | null; same_rules: boolean };
}

export interface Bar {
  from: string;
  below: string | null;
  count: number;
  picks: string[];
  has_target: boolean;
}

/** One line of a verdict. */
export interface Report<Stage extends keyof Findings = keyof Findings> {
  stage: Stage;
  finding?: Findings[Stage] & { stopped: string | null };
  fault?: Fault;
  progress?: { share: number | null };
}

/** The last line of each stage that has ended. */
export type Verdict = { [Stage in keyof Findings]?: Report<Stage> };

export interface Position {
  cell: Place;
  value: string;
  bag: string[];
  exits: { direction: string; cell: Place }[];
  trail: Trail;
  won: boolean;
  may_finish: boolean;
  stars: { goal: string; earned: boolean }[];
}

export interface Hint {
  undo: number | null;
  next: string | null;
  stopped?: string;
}

export interface Point {
  x: string;
  y: string;
}

/** `[x, y, width, height]`, in tiles from the picture's corner. */
export type Box = [number, number, number, number];

export interface Frame {
  picture: { origin: Point; width: number; height: number; scale: number };
  layers: { tier: number; grids: Box[]; current: Box | null }[] | null;
  created: { tier: number; min: Point; max: Point }[];
  events: string[];
  /** The odds of each theme, after each encounter that ended. */
  trend: number[][];
  game: Game;
}

export interface Game {
  seed: string;
  adaptive: boolean;
  position: Point;
  sight: number;
  underfoot: string;
  encounters: string;
  grids: string;
  /** `[column, row]`, tier 1 first. */
  slots: [number, number][];
  bag: Stock[];
  in_sight: Stock[];
  effects: { name: string; left: number }[];
  themes: { name: string; colour: string; odds: number; feeling: string }[];
  explanation: string[];
}

export interface Stock {
  name: string;
  count: string;
  colour: string | null;
}
