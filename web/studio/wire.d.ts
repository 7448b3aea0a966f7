// What the studio's own routes send. The types inside are the engine's, which are generated from `combinatory-api`.

import type * as Engine from "../shared/engine.js";

export type { Bar, Entry, Fault, Frame, Point, Stock, Trail } from "../shared/engine.js";

/** A level as it was typed, right or wrong. */
export type Sheet = Engine.LevelForm;
export type Place = Engine.Cell;
export type Game = Engine.GameReport;

export interface Answers {
  catalogue: Catalogue;
  open: Engine.Opened;
}

export interface Catalogue {
  welcome: Sheet;
  examples: Engine.Entry[];
  words: import("../shared/words.js").Table;
  limits: Limits;
}

export interface Limits {
  side: number;
  ops: number;
  generated_sides: [number, number];
  file_bytes: number;
  frame_side: number;
}

/** What each stage of a verdict finds. */
interface Findings {
  sheet: never;
  solve: Engine.Solution;
  grade: Engine.Graded;
  analysis: Engine.Faults;
  values: Engine.Histogram;
  classic: Engine.Classic;
}

/** One line of a verdict. The page adds `isSecret`. */
export interface Report<Stage extends keyof Findings = keyof Findings> {
  stage: Stage;
  finding?: Findings[Stage] & { stopped: string | null; isSecret?: boolean };
  fault?: Pick<Engine.Fault, "error"> & Partial<Engine.Fault>;
  progress?: { share: number | null };
}

/** The last line of each stage that has ended. */
export type Verdict = { [Stage in keyof Findings]?: Report<Stage> };
