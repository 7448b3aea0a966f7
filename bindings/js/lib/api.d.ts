// Generated from the Rust types of combinatory-api. `npm run api-types` in web/ rewrites it.

/**
 * Any of the types in this file.
 */
export type ApiType =
  | ActiveEffect
  | Advice
  | Analysis
  | AnalyzeParams
  | AttemptReport
  | Bag
  | Band
  | Bar
  | BeliefsParams
  | BeliefsReport
  | BestParams
  | CalendarDay
  | CalendarParams
  | CampaignParams
  | Card
  | CatalogueParams
  | Cell
  | Chapter
  | Choice
  | Classic
  | Clue
  | ClueKind
  | Code
  | Count
  | DailiesParams
  | DailyCalendar
  | DailyParams
  | Day
  | Deduction
  | DepositInfo
  | Difficulty
  | Direction
  | EditParams
  | End
  | EndlessParams
  | EndlessTurn
  | Entry
  | ExampleEntry
  | ExamplesParams
  | Exit
  | ExplainParams
  | Explained
  | ExplainedClue
  | Export
  | Exported
  | Extremes
  | Fault
  | Faults
  | FileWarning
  | FindValuesParams
  | Finding
  | Finish
  | FontFile
  | Frame
  | GameReport
  | GeneBelief
  | GeneSpec
  | GenerateParams
  | Goal
  | GradeParams
  | Graded
  | Grid
  | HintParams
  | Hinted
  | Histogram
  | Idle
  | IdleMove
  | IllegalMove
  | Input
  | JoinParams
  | KindBelief
  | KindCatalogue
  | KindOffer
  | KindSpec
  | Language
  | Layer
  | Level
  | LevelFault
  | LevelFlag
  | LevelForm
  | LevelReport
  | LevelSource
  | ListedChapter
  | ListedLevel
  | MapChapter
  | MapParams
  | MergeProgressParams
  | Message
  | MessageArg
  | Mode
  | Move
  | Numeral
  | OfferParams
  | OfferReception
  | Op
  | OpenDailyParams
  | OpenParams
  | Opened
  | OpenedDaily
  | Ops
  | Origin
  | Outcome
  | Outline
  | Pack
  | PackAction
  | PackChange
  | PackEditParams
  | PackFile
  | PackListParams
  | PackListing
  | PackMap
  | PackReportParams
  | PackSource
  | Picture
  | PlayEvent
  | PlayEventKind
  | PlayParams
  | Played
  | PlayerFile
  | PlayerMotion
  | PlayerParams
  | PlaytestReport
  | Point
  | PrintParams
  | Printed
  | ProfileParams
  | Progress
  | RankedTarget
  | RankedTargets
  | Reached
  | Reasoning
  | ReceiveParams
  | Refusal
  | RefusalCode
  | RegionInfo
  | RegionPalette
  | RegionParams
  | RegionStyle
  | ReplayParams
  | Replayed
  | ReplayedStep
  | Report
  | Route
  | RuledOut
  | Rules
  | RunReport
  | Says
  | Seed
  | ShareCode
  | ShareParams
  | ShowParams
  | Simulation
  | SiteInfo
  | SkipReason
  | SkippedFile
  | Solution
  | SolutionOutcome
  | SolveParams
  | Solved
  | Stage
  | Star
  | StartTile
  | Status
  | Stock
  | Summary
  | TargetsParams
  | ThemeReport
  | TileArea
  | TileEdit
  | TilePosition
  | TileWorldSettings
  | TileWorldSummary
  | Tiles
  | TilesHeader
  | TilesParams
  | Timing
  | TodayParams
  | Trail
  | TrailStep
  | Turn
  | TurnOutcome
  | TurnParams
  | Value
  | ValuesParams
  | VaultFloor
  | VaultsReport
  | VaultsSay
  | VerdictParams
  | Verified
  | VerifyParams
  | View
  | Viewport
  | WalkedStage
  | WalkedThrough
  | WalkthroughParams
  | Warning
  | Written
  | Methods;
/**
 * An exact number, such as `-7` or `22/7`. A typed one may also be a decimal.
 */
export type Value = string;
/**
 * An operation.
 */
export type Op = "+" | "-" | "*" | "/" | "&" | "|" | "^" | "<<" | ">>";
/**
 * A way of ruling out moves that a person can see.
 */
export type Deduction =
  | "factors"
  | "size"
  | "parity"
  | "sign"
  | "shape"
  | "rules"
  | "meeting"
  | "multiples"
  | "primes"
  | "opening"
  | "digits";
/**
 * The end of a route that reasoning starts from.
 */
export type End = "start" | "target";
/**
 * How much a clue gives away.
 */
export type ClueKind = "undo" | "nudge" | "narrow" | "last" | "move";
/**
 * What a placeholder stands for.
 */
export type MessageArg = number | string | Message;
/**
 * A direction and an operation, such as `R+`.
 */
export type Move = string;
/**
 * Moves with spaces between them, such as `R+ D*`.
 */
export type Route = string;
/**
 * How a move wastes its operation or its tile. A win with such a move feels like a trick.
 */
export type Idle = "unchanged" | "copies-tile" | "cancels" | "undoes";
/**
 * A level file, as an object or as its text; a share code; or `example:NAME`.
 */
export type LevelSource = Level | string;
/**
 * A range of difficulty.
 */
export type Band = "easy" | "medium" | "hard" | "expert";
/**
 * Tiles, row by row. Zero is a hole. A tile of over 15 digits is safest as a string.
 */
export type Grid = (number | string)[][];
/**
 * The bag, as a list or in one string such as `++-*`.
 */
export type Ops = Bag | string;
/**
 * Operations, each as often as it may be spent.
 */
export type Bag = Op[];
/**
 * When a route may stop.
 */
export type Finish = "any-move" | "all-ops";
/**
 * Whether a route may come back to its start.
 */
export type StartTile = "reusable" | "consumed";
/**
 * A date such as `2026-12-25`.
 */
export type Day = string;
/**
 * What a player has done in one game. Store it whole, and send it back with the next request.
 */
export type Progress = Record<string, unknown>;
/**
 * A whole number of 64 bits. Past 2⁵³ it must be a string.
 */
export type Seed = string | number;
/**
 * The kind of an error. A code never changes its meaning, and more may be added.
 */
export type Code =
  | "bad_request"
  | "unknown_method"
  | "bad_file"
  | "newer_format"
  | "too_large"
  | "illegal_move"
  | "no_target"
  | "overflow"
  | "unmet"
  | "out_of_budget"
  | "cancelled"
  | "not_found"
  | "busy"
  | "forbidden"
  | "internal";
/**
 * A number, or a string if a reader that keeps numbers in doubles would round it.
 */
export type Count = number | string;
/**
 * Right, left, down or up.
 */
export type Direction = "R" | "L" | "D" | "U";
/**
 * A pack file, as an object or as its text.
 */
export type PackSource = Pack | string;
/**
 * Lists the built-in levels.
 */
export type ExamplesParams = Record<string, never>;
/**
 * The tag of a shipped catalogue (`en`, `de`, `fr` or `es`), or the text of a whole Fluent catalogue.
 */
export type Language = string;
/**
 * Whether a target can be reached.
 */
export type Outcome = "solved" | "impossible" | "unknown";
/**
 * Writes the level that a form describes.
 */
export type Export = LevelForm;
/**
 * What a search found, and how it ended.
 */
export type Finding = {
  /**
   * Why it ended early, in English, if it did.
   */
  stopped: string | null;
} & (Solution | Graded | Faults | Histogram | Classic);
/**
 * Whether a level can be won.
 */
export type SolutionOutcome = "solved" | "impossible" | "open" | "unknown";
/**
 * A TrueType or OpenType file, in base 64.
 */
export type FontFile = string;
/**
 * One thing that a player does.
 */
export type Input =
  | {
      /**
       * Which way.
       */
      direction: Direction;
      do: "step";
      /**
       * The operation to spend, if not the chosen one.
       */
      op?: Op | null;
    }
  | {
      do: "choose";
      /**
       * One that is in the bag.
       */
      op: Op;
    }
  | {
      /**
       * The kind before, instead.
       */
      back?: boolean;
      do: "cycle";
    }
  | {
      do: "undo";
    }
  | {
      do: "restart";
    }
  | {
      do: "hint";
    }
  | {
      do: "clue";
    }
  | {
      do: "end";
    }
  | {
      do: "restore";
      /**
       * The hints that it had taken. The count never falls.
       */
      hints: number;
      /**
       * Its moves. Those from the first illegal one on are dropped.
       */
      route: Route;
    };
/**
 * How a level differs from its rating.
 */
export type LevelFlag = "too-hard" | "too-easy";
/**
 * The two searches for values.
 */
export type Mode = "complete" | "classic";
/**
 * An exact value or, from the classic search, a double.
 */
export type Numeral = string;
/**
 * What a player did about an offer.
 */
export type OfferReception = "accepted" | "turned_away" | "sought" | "passed" | "unasked";
/**
 * A file that has been read.
 */
export type Opened = {
  /**
   * What the reader skipped or assumed. Show them to whoever opened it.
   */
  warnings: Warning[];
} & (
  | {
      kind: "level";
      /**
       * It, ready to edit.
       */
      sheet: LevelForm;
    }
  | {
      kind: "grid";
      /**
       * A level of them, with no operations.
       */
      sheet: LevelForm;
    }
  | {
      /**
       * The whole pack file, as it would be written.
       */
      file: string;
      kind: "pack";
      /**
       * Its levels.
       */
      levels: Entry[];
      /**
       * Its name.
       */
      name: string | null;
    }
);
/**
 * The kinds of change to a pack.
 */
export type PackAction =
  | "drop"
  | "move"
  | "order"
  | "replace"
  | "insert"
  | "join"
  | "sort"
  | "draft"
  | "rename"
  | "add_chapter"
  | "edit_chapter"
  | "remove_chapter";
/**
 * The kinds of event.
 */
export type PlayEventKind = "open" | "start" | "hint" | "restart" | "give_up" | "leave" | "win";
/**
 * The kinds of refusal. More may be added.
 */
export type RefusalCode =
  | "no_tile"
  | "used"
  | "not_in_bag"
  | "not_whole"
  | "below_floor"
  | "above_ceiling"
  | "overflow"
  | "cannot_end"
  | "impossible"
  | "no_hint"
  | "no_level"
  | "locked";
/**
 * How a game stands.
 */
export type Status = "playing" | "stuck" | "won" | "ended";
/**
 * How a player came to be where they are. Only what they chose is evidence of their taste.
 */
export type PlayerMotion = "walked" | "waited" | "guided" | "carried" | "placed";
/**
 * Why a file was not counted.
 */
export type SkipReason = "damaged" | "repeated" | "foreign";
/**
 * One part of a verdict.
 */
export type Stage = "sheet" | "solve" | "grade" | "analysis" | "values" | "classic";

/**
 * An effect that has not worn off.
 */
export interface ActiveEffect {
  /**
   * The actions that it has left.
   */
  left: number;
  /**
   * The effect.
   */
  name: string;
}
/**
 * What the engine has to say, with its text.
 */
export interface Advice {
  /**
   * The tile that the move enters, once there is nothing to take back.
   */
  cell: Cell | null;
  /**
   * The clue, with the cells to mark and to cross out. A bare hint has none.
   */
  clue: Clue | null;
  /**
   * Whether this is a clue, and asking again tells more at no further cost.
   */
  more: boolean;
  /**
   * The move to make then. It is none while there is `more` to be told, or if the player should stop there.
   */
  next: Move | null;
  /**
   * What to tell the player, a sentence each.
   */
  says: Message[];
  /**
   * A sentence or a few, in the language of the request.
   */
  text: string;
  /**
   * The moves to take back first.
   */
  undo: number;
}
/**
 * A place on a board. Rows and columns count from 0 at the top left.
 */
export interface Cell {
  /**
   * The distance from the left.
   */
  col: number;
  /**
   * The distance from the top.
   */
  row: number;
}
/**
 * One true thing that helps a player, with the cells to show it on.
 */
export interface Clue {
  /**
   * The moves that it points to: those left open, or the one that it names.
   */
  choices: Choice[];
  /**
   * The cells to cross out: the move in question cannot enter them, or they are to be taken back.
   */
  cross: Cell[];
  /**
   * The deduction that it rests on.
   */
  deduction: Deduction | null;
  /**
   * The end that it works from.
   */
  end: End | null;
  /**
   * How much it gives away.
   */
  kind: ClueKind;
  /**
   * The cells to mark: the move in question enters one of them, or the player is to go back there.
   */
  mark: Cell[];
  /**
   * The moves that it rules out.
   */
  ruled_out: RuledOut[];
  /**
   * What it says, as a message of the catalogue with its numbers. In English that is at most 25 words.
   */
  says: Message;
}
/**
 * A move that is being considered, with its arithmetic.
 */
export interface Choice {
  /**
   * The value after it.
   */
  after: Value;
  /**
   * The value before it.
   */
  before: Value;
  /**
   * The cell that it enters.
   */
  cell: Cell;
  /**
   * The operation that it spends.
   */
  op: Op;
  /**
   * The number on that cell.
   */
  tile: Value;
}
/**
 * A move that a deduction rules out.
 */
export interface RuledOut {
  /**
   * The value after it.
   */
  after: Value;
  /**
   * The value before it.
   */
  before: Value;
  /**
   * The cell that it enters.
   */
  cell: Cell;
  /**
   * The bound that it passes, if that is why.
   */
  limit: Value | null;
  /**
   * Why it is ruled out, such as `too-high`.
   */
  objection: string;
  /**
   * The operation that it spends.
   */
  op: Op;
  /**
   * The number on that cell.
   */
  tile: Value;
}
/**
 * Something to tell a player, as data that a catalogue turns into text.
 */
export interface Message {
  /**
   * What its placeholders stand for.
   */
  args: {
    [k: string]: MessageArg;
  };
  /**
   * Its name in the catalogue.
   */
  id: string;
}
/**
 * The answer of `analyze`. A finding is absent if it does not apply, or if a budget ran out before it was settled.
 */
export interface Analysis {
  /**
   * A second winning route.
   */
  alternative: Route | null;
  /**
   * Whether the search ran to its end.
   */
  finished: boolean;
  /**
   * The idle moves in the level's own solution, the shortest win and the alternative.
   */
  idle_moves: IdleMove[];
  /**
   * A win that is shorter than the level's own solution.
   */
  shortcut: Route | null;
  /**
   * A shortest win.
   */
  shortest: Route | null;
  /**
   * Whether the level's own solution wins.
   */
  solution_wins: boolean | null;
  /**
   * Whether any route wins.
   */
  solvable: boolean | null;
  /**
   * The stars proposed.
   */
  stars: Star[];
  /**
   * Whether only one route wins.
   */
  unique: boolean | null;
  /**
   * The tiles that no route enters.
   */
  unreachable_tiles: Cell[];
  /**
   * The operations that no win spends.
   */
  unused_ops: Op[] | null;
  /**
   * The tiles that no win enters.
   */
  unused_tiles: Cell[] | null;
}
/**
 * A move of a win that wastes its operation or its tile, such as ÷ 1.
 */
export interface IdleMove {
  /**
   * The move, with its arithmetic. JSON has only the cell that it enters.
   */
  cell: Cell;
  /**
   * How it is idle.
   */
  kind: Idle;
  /**
   * Which move of the route it is, from 1.
   */
  number: number;
  /**
   * The win that it is in.
   */
  route: Route;
  /**
   * All of that in English.
   */
  text: string;
}
/**
 * What a finished game must do to earn one star. It must meet every condition that is set, and reach the level's target if there is one.
 */
export interface Star {
  /**
   * The most hints that the player may have taken.
   */
  max_hints?: number | null;
  /**
   * The most moves that the route may have.
   */
  max_moves?: number | null;
  /**
   * The least value that the route may finish on.
   */
  min_value?: Value | null;
  /**
   * A route that earns it, as proof that it can be earned.
   */
  route?: Route | null;
}
/**
 * Flags a level's faults, and proposes its stars.
 */
export interface AnalyzeParams {
  /**
   * The level.
   */
  level: LevelSource;
  /**
   * The moves played so far.
   */
  route?: Route;
}
/**
 * A level file.
 */
export interface Level {
  difficulty?: Difficulty | null;
  /**
   * The format of the file. A level within a pack may leave it out.
   */
  format?: number | null;
  grid: Grid;
  /**
   * What programs call it.
   */
  id?: string | null;
  /**
   * A game's own data.
   */
  meta?: unknown;
  /**
   * What people call it.
   */
  name?: string | null;
  ops: Ops;
  rules?: Rules | null;
  /**
   * The route that its maker had in mind.
   */
  solution?: Route | null;
  /**
   * Goals beyond winning, easiest first.
   */
  stars?: Star[] | null;
  /**
   * Where the player starts. By default it is the centre of a grid with odd sides.
   */
  start?: Cell | null;
  /**
   * The value to finish on. With none, the level is played for a score.
   */
  target?: Value | (number | null);
}
/**
 * The grade that a level carries.
 */
export interface Difficulty {
  /**
   * The range that the rating falls in.
   */
  band: Band;
  /**
   * How hard people find it, from 0 to 100.
   */
  rating?: number | null;
  /**
   * An older measure. It is read and kept, and nothing computes it.
   */
  score?: number | null;
}
/**
 * The rules that differ between levels.
 */
export interface Rules {
  /**
   * A move that gives more than this is illegal.
   */
  ceiling?: Value | null;
  /**
   * When a route may stop.
   */
  finish?: Finish;
  /**
   * A move that gives less than this is illegal.
   */
  floor?: Value | null;
  /**
   * Whether a route may come back to its start.
   */
  start_tile?: StartTile;
  /**
   * Whether a move that gives a fraction is illegal.
   */
  whole?: boolean;
}
/**
 * The puzzle in hand. It never holds a solution.
 */
export interface AttemptReport {
  /**
   * The tile that the hint says to step on, once it has told all.
   */
  advised: Cell | null;
  /**
   * The operations not yet spent.
   */
  bag: Op[];
  /**
   * The clue on show, with the cells that it marks and crosses out.
   */
  clue: Clue | null;
  /**
   * Its board.
   */
  floor: VaultFloor;
  /**
   * Whether the prompt is a hint that has been paid for, so that asking again costs nothing.
   */
  has_hint: boolean;
  /**
   * The one that the next step spends.
   */
  op: Op | null;
  /**
   * The moves so far.
   */
  trail: Trail;
  /**
   * The player's value.
   */
  value: Value;
}
/**
 * The board on a vault's floor.
 */
export interface VaultFloor {
  /**
   * The middle of the vault.
   */
  centre: Point;
  /**
   * The colour of its theme's rock, as `#rrggbb`.
   */
  colour: string | null;
  /**
   * Where the board's top left cell lies.
   *
   * @minItems 2
   * @maxItems 2
   */
  corner: [number, number];
  /**
   * Its tiles as decimals, row by row. A hole is empty.
   */
  grid: string[][];
  /**
   * The whole bag.
   */
  ops: Op[];
  /**
   * How hard it is, from 0 to 100.
   */
  rating: number;
  /**
   * Where a route begins.
   */
  start: Cell;
  /**
   * The value to finish on.
   */
  target: Value;
}
/**
 * A tile's position. In JSON its numbers are strings, since a double would round them.
 */
export interface Point {
  x: string;
  y: string;
}
/**
 * Moves, with all that is needed to draw them and to write out their arithmetic.
 */
export interface Trail {
  /**
   * The number there, as a decimal.
   */
  first: string;
  /**
   * Where they begin.
   */
  start: Cell;
  /**
   * Each move.
   */
  steps: TrailStep[];
}
/**
 * One move of a trail.
 */
export interface TrailStep {
  /**
   * The cell that it entered.
   */
  cell: Cell;
  /**
   * The move.
   */
  move: Move;
  /**
   * Its operation.
   */
  op: Op;
  /**
   * The number there, as a decimal.
   */
  tile: string;
  /**
   * The player's value after it.
   */
  value: Value;
}
/**
 * One bar of a histogram.
 */
export interface Bar {
  /**
   * Where the next begins.
   */
  below: Value | null;
  /**
   * The values in it.
   */
  count: number;
  /**
   * Where it begins.
   */
  from: Value;
  /**
   * Whether the level's target falls in it.
   */
  has_target: boolean;
  /**
   * A few of them, to offer as targets.
   */
  picks: Value[];
}
/**
 * Asks what the engine believes about a player.
 */
export interface BeliefsParams {
  /**
   * The name of a catalogue. Without one, the beliefs are about regions.
   */
  catalogue?: string | null;
  /**
   * The player.
   */
  player: string;
}
/**
 * What the engine believes about a player. Each list has the best liked first.
 */
export interface BeliefsReport {
  /**
   * The ores that have been taken or left, and then the items. A catalogue has none.
   */
  deposits: KindBelief[];
  /**
   * What stands out, in English sentences.
   */
  explanation: string[];
  /**
   * What they like or avoid whatever theme or kind has it, with the surest first.
   */
  features: GeneBelief[];
  /**
   * Each theme, or each kind of the catalogue.
   */
  kinds: KindBelief[];
  /**
   * The traits of those that have been met.
   */
  traits: KindBelief[];
}
/**
 * What is believed about one theme, kind, trait, ore or item.
 */
export interface KindBelief {
  /**
   * How sure the feeling is, from 0 to 0.99.
   */
  confidence: number;
  /**
   * The evidence, in English.
   */
  evidence: string;
  /**
   * `avoids`, `dislikes`, `neutral`, `likes` or `loves`.
   */
  feeling: string;
  /**
   * Whether there is enough to go on.
   */
  is_known: boolean;
  /**
   * Its name.
   */
  name: string;
  /**
   * Its odds of coming next, from 0 to 1.
   */
  odds: number;
  /**
   * From 0 to 1024, where 512 is neutral.
   */
  score: number;
}
/**
 * A feature that a player likes or avoids.
 */
export interface GeneBelief {
  /**
   * How sure that is, from 0 to 0.99.
   */
  confidence: number;
  /**
   * `likes` or `avoids`.
   */
  feeling: string;
  /**
   * A key of a style, the floor's `colour` or `shade`, or one of the catalogue's genes.
   */
  gene: string;
  /**
   * For a number, `low`, `middle` or `high`. Otherwise some of the gene's options, such as `rooms` or `orange`.
   */
  values: string[];
}
/**
 * Finds the largest and the smallest value, each with a route.
 */
export interface BestParams {
  /**
   * The level.
   */
  level: LevelSource;
  /**
   * The moves played so far.
   */
  route?: Route;
}
/**
 * One day of the archive.
 */
export interface CalendarDay {
  /**
   * The day.
   */
  date: Day;
  /**
   * Whether it was won on its day, and so counts towards a streak.
   */
  on_time: boolean;
  /**
   * The most stars earned, or none if its daily has not been won.
   */
  stars: number | null;
}
/**
 * Gives a player's streak of dailies, and how they did on each of the last 28 days.
 */
export interface CalendarParams {
  /**
   * The player's progress, or none for a new player.
   */
  progress?: Progress | null;
  /**
   * The player's own date.
   */
  today: Day;
}
/**
 * Makes a pack in chapters from a recipe.
 */
export interface CampaignParams {
  /**
   * How many levels to make, if not as many as the recipe has.
   */
  count?: number | null;
  /**
   * The pack's name, in place of the recipe's.
   */
  name?: string | null;
  /**
   * The recipe, as TOML. By default, the built-in one.
   */
  recipe?: string | null;
  /**
   * Any whole number from 0.
   */
  seed?: Seed;
}
/**
 * One level on a map.
 */
export interface Card {
  /**
   * Its difficulty.
   */
  band: Band | null;
  /**
   * The most that the player has earned.
   */
  best: number;
  /**
   * Whether it has ever been won or ended.
   */
  finished: boolean;
  /**
   * What the level is recorded under.
   */
  key: string;
  /**
   * Whether the player needs more stars to open it.
   */
  locked: boolean;
  /**
   * Its name.
   */
  name: string | null;
  /**
   * The stars that it offers.
   */
  stars: number;
  /**
   * Whether it has a game under way, or hints have been taken.
   */
  started: boolean;
}
/**
 * Adds a catalogue to a world, or replaces the one of that name. What was learnt is kept by the names of the kinds.
 */
export interface CatalogueParams {
  /**
   * What it holds.
   */
  catalogue: KindCatalogue;
  /**
   * Its name, such as `loot`.
   */
  name: string;
}
/**
 * One family of a game's own things, such as loot, enemies or music.
 */
export interface KindCatalogue {
  /**
   * Up to 8 numbers that are bred towards what each player likes.
   */
  genes?: GeneSpec[];
  /**
   * What explanations call one of the kinds, such as `genre`.
   */
  kind_noun?: string | null;
  /**
   * From 1 to 64 kinds.
   */
  kinds: KindSpec[];
  /**
   * What they call spending long on one, such as `replayed`.
   */
  lingered_verb?: string | null;
  /**
   * What they call things of those kinds, such as `songs`.
   */
  things_noun?: string | null;
  /**
   * What they call turning away from one, such as `skipped`.
   */
  turned_away_verb?: string | null;
}
/**
 * A number that offers vary in, such as a tempo.
 */
export interface GeneSpec {
  /**
   * What less of it is like, such as `a slower beat`.
   */
  less?: string | null;
  /**
   * Its greatest value.
   */
  max: number;
  /**
   * Its least value.
   */
  min: number;
  /**
   * What more of it is like.
   */
  more?: string | null;
  /**
   * Its name.
   */
  name: string;
}
/**
 * One kind of thing that a game offers.
 */
export interface KindSpec {
  /**
   * Its own value of some genes, in place of the middle of their ranges.
   */
  genes?: {
    [k: string]: number;
  };
  /**
   * Letters and digits, with `-` or `_` between words.
   */
  name: string;
  /**
   * Words through which a feeling about it carries over to kinds not yet met.
   */
  traits?: string[];
  /**
   * How common it is, from 1 to 1000. The default is 100.
   */
  weight?: number | null;
}
/**
 * A run of consecutive levels in a `Pack`(crate::Pack).
 */
export interface Chapter {
  /**
   * A sentence on what it brings.
   */
  about?: string | null;
  /**
   * How many levels it has: at least one.
   */
  levels: number;
  /**
   * What people call it.
   */
  name: string;
  /**
   * The stars that a player must have earned in the pack to open it.
   */
  unlock_stars?: number;
}
/**
 * What the original search finds on a board: on one thread, and under the only rules that it knows.
 */
export interface Classic {
  /**
   * How many values.
   */
  count: number;
  /**
   * Whether the target is among them.
   */
  finds_target: boolean | null;
  /**
   * If not, a double that is the target but for rounding.
   */
  rounded: string | null;
  /**
   * Whether those rules are the level's.
   */
  same_rules: boolean;
}
/**
 * Makes a game's own daily levels for a range of dates, as a pack. They are easy on Monday and hardest on Sunday.
 */
export interface DailiesParams {
  /**
   * The first day.
   */
  from: Day;
  /**
   * Any text. Games with different keys have different levels.
   */
  key: string;
  /**
   * The pack's name.
   */
  name?: string | null;
  /**
   * A recipe, as TOML, whose chapters the week runs through.
   */
  recipe?: string | null;
  /**
   * The last day, if it is not the first.
   */
  to?: Day | null;
}
/**
 * A player's streak and archive.
 */
export interface DailyCalendar {
  /**
   * The longest that a streak has been.
   */
  best_streak: number;
  /**
   * The last 28 days. Today is the last.
   */
  days: CalendarDay[];
  /**
   * The days in a row whose daily was won on its day, up to today. Until today's is won, up to yesterday.
   */
  streak: number;
}
/**
 * Makes the level of a day, which is the same for everyone.
 */
export interface DailyParams {
  /**
   * The day. The host says which, since there is no clock here.
   */
  date: Day;
}
/**
 * An ore or an item.
 */
export interface DepositInfo {
  /**
   * Its colour, as `#rrggbb`.
   */
  colour: string;
  /**
   * Its name.
   */
  name: string;
}
/**
 * Changes tiles, all or none.
 */
export interface EditParams {
  /**
   * The changes, in order.
   */
  edits: TileEdit[];
}
/**
 * A change to one tile.
 */
export interface TileEdit {
  /**
   * A kind of the terrain, from 1 to 7, or one of your own, from 16 to 255. Null puts back what was generated.
   */
  kind: number | null;
  /**
   * Its column.
   */
  x: number;
  /**
   * Its row.
   */
  y: number;
}
/**
 * Gives the level in hand of an endless run, whose difficulty follows the player and aims at three wins in four.
 */
export interface EndlessParams {
  /**
   * Leave the level in hand for the next. It counts as won if it was finished with at most one hint.
   */
  onward?: boolean;
  /**
   * The pack whose operations, tiles and rules the levels are to have.
   */
  pack: PackSource;
  /**
   * The player's progress, which holds the run.
   */
  progress?: Progress | null;
  /**
   * Any number, for a run that has not begun. After that, the run keeps its own.
   */
  seed: Seed;
}
/**
 * A pack file.
 */
export interface Pack {
  /**
   * Runs of consecutive levels, which together hold all of them.
   */
  chapters?: Chapter[] | null;
  /**
   * The format of the file.
   */
  format: number;
  /**
   * How it was made.
   */
  generator?: unknown;
  /**
   * The levels, in order.
   */
  levels: Level[];
  /**
   * A game's own data.
   */
  meta?: unknown;
  /**
   * What people call it.
   */
  name?: string | null;
}
/**
 * Where an endless run stands.
 */
export interface EndlessTurn {
  /**
   * The level to play. It holds no solution.
   */
  level: Level;
  /**
   * The levels before it.
   */
  played: number;
  /**
   * What to store.
   */
  progress: Progress;
  /**
   * How many of them were won.
   */
  won: number;
}
/**
 * A level in a list. It stays a file until it is opened, since a form takes many times the memory.
 */
export interface Entry {
  /**
   * A few words about it.
   */
  about: string | null;
  /**
   * The level file.
   */
  source: string;
}
/**
 * A built-in level, in a list.
 */
export interface ExampleEntry {
  /**
   * What it shows.
   */
  about: string;
  /**
   * Its width.
   */
  cols: number;
  /**
   * What to give as `level` in any request.
   */
  level: string;
  /**
   * The bag.
   */
  ops: Op[];
  /**
   * The board's height.
   */
  rows: number;
  /**
   * The target.
   */
  target: Value | null;
}
/**
 * A tile that the player can step onto.
 */
export interface Exit {
  /**
   * Where it is.
   */
  cell: Cell;
  /**
   * Which way it lies.
   */
  direction: Direction;
}
/**
 * Gives hints that explain, from a nudge to the move. A game should ask `play`, which gives them one at a time.
 */
export interface ExplainParams {
  /**
   * The language of the text. It is English otherwise.
   */
  language?: Language | null;
  /**
   * The level.
   */
  level: LevelSource;
  /**
   * The moves played so far.
   */
  route?: Route;
}
/**
 * Hints that explain.
 */
export interface Explained {
  /**
   * Each gives away more than the one before.
   */
  clues: ExplainedClue[];
  /**
   * Whether the search ran to its end.
   */
  finished: boolean;
  /**
   * The move that they lead to, or null if the game is won by then.
   */
  next: Move | null;
  /**
   * Whether the level can be won, even from its start.
   */
  outcome: Outcome;
  /**
   * The moves to take back first.
   */
  undo: number | null;
}
/**
 * A clue, with its text.
 */
export interface ExplainedClue {
  /**
   * The moves that it points to: those left open, or the one that it names.
   */
  choices: Choice[];
  /**
   * The cells to cross out: the move in question cannot enter them, or they are to be taken back.
   */
  cross: Cell[];
  /**
   * The deduction that it rests on.
   */
  deduction: Deduction | null;
  /**
   * The end that it works from.
   */
  end: End | null;
  /**
   * How much it gives away.
   */
  kind: ClueKind;
  /**
   * The cells to mark: the move in question enters one of them, or the player is to go back there.
   */
  mark: Cell[];
  /**
   * The moves that it rules out.
   */
  ruled_out: RuledOut[];
  /**
   * What it says, as a message of the catalogue with its numbers. In English that is at most 25 words.
   */
  says: Message;
  /**
   * What it says, in the language of the request.
   */
  text: string;
}
/**
 * A level as an editor holds it: whatever was typed, right or wrong.
 */
export interface LevelForm {
  /**
   * The most that a move may give. Empty for none.
   */
  ceiling?: string;
  /**
   * `any-move` or `all-ops`.
   */
  finish?: string;
  /**
   * The least that a move may give. Empty for none.
   */
  floor?: string;
  /**
   * The tiles, row by row. An empty cell is a hole.
   */
  grid: string[][];
  /**
   * Empty for none.
   */
  name: string;
  /**
   * The bag.
   */
  ops: string[];
  /**
   * The level file that it was opened from, which holds all that the editor does not show.
   */
  source?: string | null;
  /**
   * Where the player starts.
   */
  start: Cell;
  /**
   * `reusable` or `consumed`.
   */
  start_tile?: string;
  /**
   * Empty for none.
   */
  target: string;
  /**
   * Whether a move that gives a fraction is illegal.
   */
  whole?: boolean;
}
/**
 * A level, written out.
 */
export interface Exported {
  /**
   * The same without its solution or the routes of its stars, to give to a player.
   */
  bare: Written;
  /**
   * The share code.
   */
  code: string;
  /**
   * The level file.
   */
  file: string;
}
/**
 * A level as a file and as a word.
 */
export interface Written {
  /**
   * The share code.
   */
  code: string;
  /**
   * The level file.
   */
  file: string;
}
/**
 * The answer of `best`: the largest and the smallest value. Neither is there if no route may finish.
 */
export interface Extremes {
  /**
   * Whether the search ran to its end.
   */
  finished: boolean;
  max: Reached | null;
  min: Reached | null;
}
/**
 * A value, with a route that finishes on it.
 */
export interface Reached {
  /**
   * From the start of the level.
   */
  route: Route;
  value: Value;
}
/**
 * Why a request has no answer. Programs should check its code, since the message may change.
 */
export interface Fault {
  /**
   * The cell at fault, for an editor to mark.
   */
  cell: Cell | null;
  code: Code;
  /**
   * What went wrong, for people.
   */
  error: string;
  /**
   * The field at fault, for an editor to mark.
   */
  field: string | null;
}
/**
 * A level's faults.
 */
export interface Faults {
  /**
   * A second winning route.
   */
  alternative: Route | null;
  /**
   * Whether the search ran to its end.
   */
  finished: boolean;
  /**
   * The idle moves in the level's own solution, the shortest win and the alternative.
   */
  idle_moves: IdleMove[];
  /**
   * For a target that cannot be reached, the values on either side of it that can.
   */
  nearest?: Value[] | null;
  /**
   * A win that is shorter than the level's own solution.
   */
  shortcut: Route | null;
  /**
   * A shortest win.
   */
  shortest: Route | null;
  /**
   * Whether the level's own solution wins.
   */
  solution_wins: boolean | null;
  /**
   * Whether any route wins.
   */
  solvable: boolean | null;
  /**
   * The stars proposed.
   */
  stars: Star[];
  /**
   * Whether only one route wins.
   */
  unique: boolean | null;
  /**
   * The tiles that no route enters.
   */
  unreachable_tiles: Cell[];
  /**
   * The operations that no win spends.
   */
  unused_ops: Op[] | null;
  /**
   * The tiles that no win enters.
   */
  unused_tiles: Cell[] | null;
}
/**
 * What was left out of a file that could be read.
 */
export interface FileWarning {
  /**
   * Its name.
   */
  file: string;
  /**
   * What was left out.
   */
  message: string;
}
/**
 * The original game's `findValues`: its arguments, and its set of doubles, ascending.
 */
export interface FindValuesParams {
  /**
   * A square of doubles, row by row. A zero is a hole.
   */
  grid: string[][];
  /**
   * The operations. Their order matters.
   */
  ops: Op[];
  /**
   * The row to start on.
   */
  sx: number;
  /**
   * The column to start on.
   */
  sy: number;
}
/**
 * The route that an editor draws on its board.
 */
export interface Solution {
  /**
   * Whether the level can be won.
   */
  outcome: SolutionOutcome;
  /**
   * The route, if there is one.
   */
  trail: Trail | null;
}
/**
 * How hard a level is, and why: the answer of `grade`.
 */
export interface Graded {
  /**
   * The band that the rating falls in.
   */
  band: Band | null;
  /**
   * Whether the search ran to its end.
   */
  finished: boolean;
  /**
   * From 0 to 100. There is none if the level is impossible or too large to reason out, or a budget ran out.
   */
  rating: number | null;
  /**
   * What the rating rests on.
   */
  reasoning: Reasoning | null;
  /**
   * Whether any route wins.
   */
  solvable: boolean | null;
  /**
   * The level's target, or else its largest value.
   */
  target: Value | null;
}
/**
 * What it takes to reason a level out: the answer of `reason`.
 */
export interface Reasoning {
  /**
   * The positions that a person must try, because no deduction rules them out.
   */
  effort: number;
  /**
   * The end to work from.
   */
  end: End;
  /**
   * The deductions that are needed.
   */
  insights: Deduction[];
  /**
   * The deduction that matters most.
   */
  key: Deduction | null;
  /**
   * The most moves that are open at one step of a win.
   */
  widest: number;
}
/**
 * The reachable values, sorted into bars.
 */
export interface Histogram {
  /**
   * The bars, ascending.
   */
  bars: Bar[];
  /**
   * How many there are.
   */
  count: number;
  /**
   * The largest.
   */
  max: Value | null;
  /**
   * The smallest.
   */
  min: Value | null;
}
/**
 * What a turn led to.
 */
export interface Frame {
  /**
   * The grids that the turn created near the digger.
   */
  created: Outline[];
  /**
   * The last few things that happened, in English.
   */
  events: string[];
  /**
   * The state of the game.
   */
  game: GameReport;
  /**
   * The grids of each tier, if they were asked for.
   */
  layers: Layer[] | null;
  /**
   * What the pixels show.
   */
  picture: Picture;
  /**
   * The same, for a catalogue to put into any language.
   */
  says: Message[];
  /**
   * The state of the vaults, in a world that has them.
   */
  vaults: VaultsReport | null;
  /**
   * The next moves on the way to the tile asked about. Play them all, and ask again. In the game of vaults none of them hurts, and if there are none short of the tile, `events` says why.
   */
  way: string | null;
}
/**
 * A grid, by its corners.
 */
export interface Outline {
  /**
   * Its bottom right tile.
   */
  max: Point;
  /**
   * Its top left tile.
   */
  min: Point;
  /**
   * Its tier.
   */
  tier: number;
}
/**
 * The state of a game. Numbers of 64 bits are strings.
 */
export interface GameReport {
  /**
   * The actions played.
   */
  actions: string;
  /**
   * Whether the player's taste decides its regions.
   */
  adaptive: boolean;
  /**
   * What it has collected.
   */
  bag: Stock[];
  /**
   * The effects of items that have not worn off.
   */
  effects: ActiveEffect[];
  /**
   * The encounters with a new region.
   */
  encounters: string;
  /**
   * Why, in sentences.
   */
  explanation: string[];
  /**
   * The grids in memory.
   */
  grids: string;
  /**
   * The odds of each theme, at up to 66 moments from the start of the game to now. A fixed world has none.
   */
  history: number[][];
  /**
   * The ore and items in sight by name, since the picture tells them apart mostly by colour.
   */
  in_sight: Stock[];
  /**
   * Where the digger is.
   */
  position: Point;
  /**
   * The world's seed.
   */
  seed: string;
  /**
   * How far it sees, in tiles.
   */
  sight: number;
  /**
   * The digger's `[column, row]` on each tier, tier 1 first.
   */
  slots: [number, number][];
  /**
   * What the engine believes of each theme.
   */
  themes: ThemeReport[];
  /**
   * The theme that it stands in.
   */
  underfoot: string;
}
/**
 * Some ore or items of one kind.
 */
export interface Stock {
  /**
   * Its colour, as `#rrggbb`.
   */
  colour: string | null;
  /**
   * How many.
   */
  count: string;
  /**
   * The kind.
   */
  name: string;
}
/**
 * What the engine believes of a theme.
 */
export interface ThemeReport {
  /**
   * The colour of its floor, as `#rrggbb`.
   */
  colour: string;
  /**
   * How sure that is, from 0 to 0.99.
   */
  confidence: number;
  /**
   * The evidence, in words.
   */
  evidence: string;
  /**
   * How the player seems to feel about it.
   */
  feeling: string;
  /**
   * Whether there is enough to go on.
   */
  is_known: boolean;
  /**
   * The theme.
   */
  name: string;
  /**
   * Its odds of being chosen next. In a fixed world taste has no say, and this is only its share by weight.
   */
  odds: number;
}
/**
 * The grids of one tier, each as `[x, y, width, height]` in tiles from the picture's corner. They are cut off just outside the picture, so the numbers stay small on every tier.
 */
export interface Layer {
  /**
   * The one that the digger is in.
   *
   * @minItems 4
   * @maxItems 4
   */
  current: [number, number, number, number] | null;
  /**
   * Those in memory.
   */
  grids: [number, number, number, number][];
  /**
   * The tier, from 1.
   */
  tier: number;
}
/**
 * The tiles that a frame shows.
 */
export interface Picture {
  /**
   * How many there are down.
   */
  height: number;
  /**
   * The top left one.
   */
  origin: Point;
  /**
   * The side of each, in pixels.
   */
  scale: number;
  /**
   * How many there are across.
   */
  width: number;
}
/**
 * The state of a game of vaults.
 */
export interface VaultsReport {
  /**
   * The puzzle in hand, inside a shut vault.
   */
  attempt: AttemptReport | null;
  /**
   * What is believed about the player as a solver, in English sentences.
   */
  explanation: string[];
  /**
   * The shut vaults that have been seen, and reach into the picture.
   */
  floors: VaultFloor[];
  /**
   * What each vault of the run holds, in order. The run is won when as many are open.
   */
  gains: string[];
  /**
   * The centre of the vault that the compass points to.
   */
  goal: Point;
  /**
   * The explored tiles near the digger that would hurt.
   */
  hazards: [number, number][];
  /**
   * The digger's hearts.
   */
  hearts: number;
  /**
   * The ore that a hint costs.
   */
  hint_price: number;
  /**
   * The most that it can have.
   */
  max_hearts: number;
  /**
   * The vaults that have been opened.
   */
  opened: number;
  /**
   * Its ore, of all kinds.
   */
  ore: number;
  /**
   * What to do now, in English.
   */
  prompt: string;
  /**
   * How the run went, once it is won.
   */
  result: RunReport | null;
  /**
   * All that the player reads, for a catalogue to put into any language.
   */
  says: VaultsSay;
}
/**
 * A result to share. It gives away no puzzle.
 */
export interface RunReport {
  /**
   * Its figures, a line each.
   */
  says: Message[];
  /**
   * A green square for each vault that was opened unaided, and a yellow one for each other.
   */
  squares: string;
}
/**
 * The sentences of a game of vaults.
 */
export interface VaultsSay {
  /**
   * What is believed about the player, as a solver and as a digger.
   */
  beliefs: Message[];
  /**
   * For each of the run's gains, what it is and does.
   */
  gains: Message[];
  /**
   * How many vaults are open.
   */
  progress: Message;
  /**
   * What to do now.
   */
  prompt: Message[];
}
/**
 * Makes a level that a person can reason through. Within one version, the same request gives the same level. One of more than 8 operations is a random route among random tiles, and has no rating.
 */
export interface GenerateParams {
  /**
   * The band that the rating must fall in.
   */
  band?: Band | null;
  /**
   * The target may be a fraction.
   */
  fractional_target?: boolean;
  /**
   * The percentage of holes among the cells of a square board that are within reach.
   */
  hole_percent?: number | null;
  /**
   * The deduction that it must turn on: `factors`, `size`, `parity`, `sign`, `shape`, `rules` or `meeting`.
   */
  insight?: string | null;
  /**
   * The kinds of operation that the bag is drawn from, if `ops` does not give it.
   */
  kinds?: Bag | null;
  /**
   * Keeps every shortest win within the times tables up to this number: with 10, up to 10 × 10 and 100 ÷ 10.
   */
  max_factor?: number | null;
  /**
   * No solution has fewer moves than this.
   */
  min_moves?: number | null;
  /**
   * The fewest and the most moves in the shortest win, from 1 to 18.
   *
   * @minItems 2
   * @maxItems 2
   */
  moves?: [number, number] | null;
  /**
   * Operations that the bag must have.
   */
  needs?: Bag | null;
  /**
   * The whole bag.
   */
  ops?: Bag | null;
  /**
   * The rating, from 0 to 100. The level's is within 3 of it.
   */
  rating?: number | null;
  /**
   * The rules. By default the start tile is consumed, every operation must be spent, and fractions are illegal.
   */
  rules?: Rules | null;
  /**
   * Any whole number from 0.
   */
  seed: Seed;
  /**
   * The shapes that the board may have: `block`, `cross`, `diamond`, `ring`, `corridor`, `mirror` or `pinwheel`.
   */
  shapes?: string[];
  /**
   * The side of a square board with random holes, from 3 to 13.
   */
  size?: number | null;
  /**
   * A board to fill, a row to a line: `?` is a tile to fill, a number is kept, `.` is a hole, and the start is in brackets.
   */
  sketch?: string | null;
  /**
   * The target.
   */
  target?: Value | null;
  /**
   * The only numbers that a tile may have, such as 2, 5 and 10, in place of `tiles`.
   */
  tile_set?: number[] | null;
  /**
   * The least and the greatest number on a tile.
   *
   * @minItems 2
   * @maxItems 2
   */
  tiles?: [number, number] | null;
  /**
   * Only one route may win.
   */
  unique?: boolean;
  /**
   * The solution stands on a whole number after every move.
   */
  whole_steps?: boolean;
}
/**
 * A star on offer.
 */
export interface Goal {
  /**
   * Whether stopping now earns it.
   */
  earned: boolean;
  /**
   * What it asks for, in the language of the request.
   */
  goal: string;
  /**
   * The same as numbers.
   */
  needs: Star;
  /**
   * The same as a message.
   */
  says: Message;
}
/**
 * Rates how hard people should find a level.
 */
export interface GradeParams {
  /**
   * The level.
   */
  level: LevelSource;
}
/**
 * Gives the next move of a shortest win, and the whole of that win. A game should ask `play`, which gives less away.
 */
export interface HintParams {
  /**
   * The level.
   */
  level: LevelSource;
  /**
   * The moves played so far.
   */
  route?: Route;
}
/**
 * The way to a win. All of it is null unless the outcome is `solved`.
 */
export interface Hinted {
  /**
   * Whether the search ran to its end.
   */
  finished: boolean;
  /**
   * The moves from there to the win.
   */
  moves_left: number | null;
  /**
   * The move to make after taking some back, or null if the game is then won.
   */
  next: Move | null;
  /**
   * Whether the level can be won, even from its start.
   */
  outcome: Outcome;
  /**
   * The whole winning route.
   */
  route: Route | null;
  /**
   * The moves to take back first.
   */
  undo: number | null;
}
/**
 * A move that breaks a rule.
 */
export interface IllegalMove {
  /**
   * The move.
   */
  move: Move;
  /**
   * Which move of the route it is, from 1.
   */
  number: number;
}
/**
 * Adds a player to a world.
 */
export interface JoinParams {
  /**
   * Whether their taste is learnt and used. It is unless this or their profile says otherwise.
   */
  learning?: boolean | null;
  /**
   * A name that no other player of the world has.
   */
  player: string;
  /**
   * The text of a profile, to start from what is known of the player or of a crowd.
   */
  profile?: string | null;
  /**
   * The turns that they take to walk one tile, which is 1 unless the game takes a turn on every frame.
   */
  turns_per_tile?: number | null;
}
/**
 * A thing that was chosen. Pass it back as it is, with how it was received.
 */
export interface KindOffer {
  /**
   * Its value of each gene.
   */
  genes: {
    [k: string]: number;
  };
  /**
   * Whether those were bred, and differ from the kind's own.
   */
  is_variant: boolean;
  /**
   * The name of its kind.
   */
  kind: string;
}
/**
 * Something wrong with a level of a pack.
 */
export interface LevelFault {
  /**
   * What it is, in English.
   */
  fault: string;
  /**
   * The level's id.
   */
  id: string | null;
  /**
   * Which level it is, from 1.
   */
  level: number;
}
/**
 * What players did on one level, each up to their first win.
 */
export interface LevelReport {
  /**
   * Set if players found it much harder or easier than the pack's other levels of that rating.
   */
  flag: LevelFlag | null;
  /**
   * Those who left it for another level, and have not won it since.
   */
  gave_up: number;
  /**
   * The key by which progress and events name it.
   */
  key: string;
  /**
   * The difficulty that players found, on the same scale. It is null if too few tried the level.
   */
  measured: number | null;
  /**
   * The winners' median time in milliseconds, if any was timed.
   */
  median_ms: number | null;
  /**
   * Its name.
   */
  name: string | null;
  /**
   * Its place in the pack, from 1.
   */
  number: number;
  /**
   * The predicted difficulty, from 0 to 100.
   */
  rating: number | null;
  /**
   * The restarts of all players.
   */
  restarts: number;
  /**
   * The players who moved, took a hint or thought for ten seconds.
   */
  started: number;
  /**
   * Those who came no further. Winning the pack's last level is not stopping.
   */
  stopped: number;
  /**
   * Those who won it with no hint.
   */
  unaided: number;
  /**
   * The margin either side of `measured`, at about 95% confidence.
   */
  uncertainty: number | null;
  /**
   * Those who won it, or ended it if it has no target.
   */
  won: number;
}
/**
 * A chapter, in a list.
 */
export interface ListedChapter {
  /**
   * A sentence on what it brings.
   */
  about: string | null;
  /**
   * The number of its first level.
   */
  first: number;
  /**
   * How many levels it has.
   */
  levels: number;
  /**
   * Its name.
   */
  name: string;
  /**
   * The stars that open it.
   */
  unlock_stars: number;
}
/**
 * A level, in a list. What the reasoner measures is null for one that is impossible or too large. One with no target is rated on reaching its largest value.
 */
export interface ListedLevel {
  /**
   * The band of its rating.
   */
  band: Band | null;
  /**
   * Its chapter, from 1.
   */
  chapter: number | null;
  /**
   * The board's width.
   */
  cols: number;
  /**
   * The positions that the reasoner must try.
   */
  effort: number | null;
  /**
   * Its id.
   */
  id: string | null;
  /**
   * The deduction that it turns on.
   */
  key: Deduction | null;
  /**
   * Its name.
   */
  name: string | null;
  /**
   * Its place in the pack, from 1.
   */
  number: number;
  /**
   * The bag.
   */
  ops: Op[];
  /**
   * How hard people are expected to find it, from 0 to 100.
   */
  rating: number | null;
  /**
   * The board's height.
   */
  rows: number;
  /**
   * Its target.
   */
  target: Value | null;
}
/**
 * A run of levels on a map.
 */
export interface MapChapter {
  /**
   * A sentence on what it brings.
   */
  about: string | null;
  /**
   * The index of its first level.
   */
  first: number;
  /**
   * How many levels it has.
   */
  levels: number;
  /**
   * Whether it is still shut.
   */
  locked: boolean;
  /**
   * Its name.
   */
  name: string;
  /**
   * The stars that open it.
   */
  unlock_stars: number;
}
/**
 * Lists a pack's levels, with what the player has done on each.
 */
export interface MapParams {
  /**
   * The pack.
   */
  pack: PackSource;
  /**
   * What was last stored, or none for a new player.
   */
  progress?: Progress | null;
}
/**
 * Adds progress from elsewhere, such as another device, to a player's own.
 */
export interface MergeProgressParams {
  /**
   * The progress to add, as JSON text.
   */
  other: string;
  /**
   * The player's own progress, or none for a new player.
   */
  progress?: Progress | null;
}
/**
 * Chooses the next thing to offer a player.
 */
export interface OfferParams {
  /**
   * The name of the catalogue to choose from.
   */
  catalogue: string;
  /**
   * Whose taste chooses.
   */
  player: string;
}
/**
 * Gives a player the level of a day, as `today` does, and keeps it in their progress. They then get the same level all day, even from a new edition of the pack or of the generator.
 */
export interface OpenDailyParams {
  /**
   * The day.
   */
  date: Day;
  /**
   * What tells this game's levels from any other's.
   */
  key: string;
  /**
   * The pack whose operations, tiles and rules it is to have.
   */
  pack: PackSource;
  /**
   * The player's progress, or none for a new player.
   */
  progress?: Progress | null;
  /**
   * The player's own date, if `date` may be an earlier one. A win on a later day does not count towards a streak.
   */
  today?: Day | null;
}
/**
 * Reads a level file, a pack, a share code or a bare grid.
 */
export interface OpenParams {
  /**
   * Whatever was opened or pasted.
   */
  text: string;
}
/**
 * Something that was skipped or assumed in reading a bare grid. Show it to whoever gave the text.
 */
export interface Warning {
  /**
   * The line, from 1.
   */
  line: number;
  /**
   * What it was, in English.
   */
  message: string;
}
/**
 * A player's level for a day.
 */
export interface OpenedDaily {
  /**
   * The level to play. It holds no solution.
   */
  level: Level;
  /**
   * What to store.
   */
  progress: Progress;
}
/**
 * How a world begins.
 */
export interface Origin {
  /**
   * Whether the player's taste decides its regions. If not, the seed alone does.
   */
  adaptive: boolean;
  /**
   * Any whole number from 0.
   */
  seed: Seed;
  /**
   * Whether it is the game of puzzle vaults, rather than plain digging.
   */
  vaults?: boolean;
}
/**
 * One change to a pack. Levels and chapters count from 1.
 */
export interface PackChange {
  /**
   * For `add_chapter` and `edit_chapter`: a sentence on what it brings, or empty for none.
   */
  about?: string | null;
  /**
   * For `replace`, `draft` and `insert`: the number that the new level is to have. For `add_chapter`: its first level.
   */
  at?: number | null;
  /**
   * For `edit_chapter` and `remove_chapter`: the chapter.
   */
  chapter?: number | null;
  /**
   * What to do, which says what other fields it needs.
   */
  do: PackAction;
  /**
   * For `move`: the level to move.
   */
  from?: number | null;
  /**
   * For `replace`, `draft` and `insert`: the new level.
   */
  level?: LevelSource | null;
  /**
   * For `drop` and `order`: the levels.
   */
  levels?: number[] | null;
  /**
   * For `rename`: the pack's name. For `add_chapter` and `edit_chapter`: the chapter's.
   */
  name?: string | null;
  /**
   * For `join`: the pack to add at the end.
   */
  pack?: PackSource | null;
  /**
   * For `move`: the number that it is to have.
   */
  to?: number | null;
  /**
   * For `add_chapter` and `edit_chapter`: the stars that open it.
   */
  unlock_stars?: number | null;
}
/**
 * Changes a pack: its name, its chapters, which levels it has, and their order. Its chapters and their stars are kept true.
 */
export interface PackEditParams {
  /**
   * The changes, each made to what the one before gave.
   */
  edits: PackChange[];
  /**
   * The pack.
   */
  pack: PackSource;
}
/**
 * A pack, ready to be written.
 */
export interface PackFile {
  /**
   * How many levels it has.
   */
  count: number;
  /**
   * The text of the file.
   */
  file: string;
}
/**
 * Lists a pack's chapters and levels, and rates each level, which gives the pack's difficulty curve.
 */
export interface PackListParams {
  /**
   * The pack.
   */
  pack: PackSource;
}
/**
 * What is in a pack.
 */
export interface PackListing {
  /**
   * Its chapters, if it has any.
   */
  chapters: ListedChapter[];
  /**
   * Whether every level was reasoned through.
   */
  finished: boolean;
  /**
   * Its levels.
   */
  levels: ListedLevel[];
  /**
   * Its name.
   */
  name: string | null;
}
/**
 * A pack, as far as a player has come through it.
 */
export interface PackMap {
  /**
   * One for each level, in order.
   */
  cards: Card[];
  /**
   * Its chapters, if it has any.
   */
  chapters: MapChapter[];
  /**
   * The index of the pack's level that was played last. A daily or an endless level does not change it.
   */
  current: number | null;
  /**
   * How many levels are finished.
   */
  finished: number;
  /**
   * The stars on offer.
   */
  most_stars: number;
  /**
   * The pack's name.
   */
  name: string | null;
  /**
   * The index of the first open, unfinished level from that one on, coming round to the start.
   */
  next: number | null;
  /**
   * What to store. It records the open chapters, so that they stay open in a new edition.
   */
  progress: Progress;
  /**
   * The stars earned.
   */
  stars: number;
}
/**
 * Reports what players did with a pack: where they stop, and how hard each level really is.
 */
export interface PackReportParams {
  /**
   * The players' files.
   */
  files: PlayerFile[];
  /**
   * The pack.
   */
  pack: PackSource;
}
/**
 * A player's exported progress, or JSON Lines of events. It has either `text` or `base64`.
 */
export interface PlayerFile {
  /**
   * Its bytes, for a file whose encoding is not known.
   */
  base64?: string | null;
  /**
   * What to call it, if it is not counted.
   */
  name: string;
  /**
   * Its text.
   */
  text?: string | null;
}
/**
 * Something that a player did on a level, up to their first win. It holds running totals, so events may be repeated or arrive in any order.
 */
export interface PlayEvent {
  /**
   * What happened.
   */
  event: PlayEventKind;
  /**
   * The format of the event: 1.
   */
  format: number;
  /**
   * The hints taken on it.
   */
  hints: number;
  /**
   * The level's key, which is a hash of its puzzle.
   */
  level: string;
  /**
   * The milliseconds spent on the level.
   */
  ms: number;
  /**
   * The player's random id.
   */
  player: string;
  /**
   * How often it was restarted.
   */
  restarts: number;
}
/**
 * Takes a level up where the player left it, does what they ask, and shows the result.
 */
export interface PlayParams {
  /**
   * What the player does, in order. With none, the level is only shown.
   */
  inputs?: Input[];
  /**
   * The language of the view's text, if not English.
   */
  language?: Language | null;
  /**
   * The level.
   */
  level: LevelSource;
  /**
   * What `play` last gave for any level of this game, or none for a new player.
   */
  progress?: Progress | null;
  /**
   * Pass this to record the time spent, and to get events.
   */
  timing?: Timing | null;
}
/**
 * What the engine needs to time a player, since it has no clock and no randomness.
 */
export interface Timing {
  /**
   * The milliseconds that this level has been on screen since the last request for it. At most five minutes count.
   */
  elapsed_ms: number;
  /**
   * Whether the level is about to leave the screen.
   */
  leaving?: boolean;
  /**
   * A random number, by which a report tells players apart. Progress keeps the first that it is given.
   */
  player: Seed;
}
/**
 * A level after some inputs.
 */
export interface Played {
  /**
   * What happened, for a maker's analytics. It is empty without `timing`.
   */
  events: PlayEvent[];
  /**
   * What to store.
   */
  progress: Progress;
  /**
   * What to draw.
   */
  view: View;
}
/**
 * All that a front end draws of a level in play. It never holds a solution.
 */
export interface View {
  /**
   * The hint on show.
   */
  advice: Advice | null;
  /**
   * The operations not yet spent.
   */
  bag: Op[];
  /**
   * Its difficulty.
   */
  band: Band | null;
  /**
   * The most stars of any finished game of this level.
   */
  best: number;
  /**
   * Where the player stands.
   */
  cell: Cell;
  /**
   * The moves that are legal with it.
   */
  exits: Exit[];
  /**
   * Its tiles as decimals, row by row. A hole is empty.
   */
  grid: string[][];
  /**
   * The stars that asking for a hint or a clue would put out of reach.
   */
  hint_price: number;
  /**
   * The hints taken on this level.
   */
  hints: number;
  /**
   * What the level is recorded under.
   */
  key: string;
  /**
   * Whether the input `end` would end it.
   */
  may_end: boolean;
  /**
   * The one line to show: the refusal, the advice or the result. It may be empty.
   */
  message: string;
  /**
   * The level's name.
   */
  name: string | null;
  /**
   * The one that the next move spends.
   */
  op: Op | null;
  /**
   * The whole bag, as it was at the start.
   */
  ops: Op[];
  /**
   * Why the last input did nothing.
   */
  refusal: Refusal | null;
  /**
   * Its rules.
   */
  rules: Rules;
  /**
   * The task and that line as messages, for a game that has its own catalogue.
   */
  says: Says;
  /**
   * The stars on offer.
   */
  stars: Goal[];
  /**
   * Where the player started.
   */
  start: Cell;
  /**
   * How the game stands.
   */
  status: Status;
  /**
   * The value to finish on, or none if the level is played for a score.
   */
  target: Value | null;
  /**
   * What to do, in a sentence or two.
   */
  task: string;
  /**
   * The moves so far.
   */
  trail: Trail;
  /**
   * The player's value.
   */
  value: Value;
}
/**
 * What the engine has to say, with its text.
 */
export interface Refusal {
  /**
   * Its kind.
   */
  code: RefusalCode;
  /**
   * What to tell the player.
   */
  says: Message;
  /**
   * A sentence or a few, in the language of the request.
   */
  text: string;
}
/**
 * The sentences of a view, as messages.
 */
export interface Says {
  /**
   * The refusal, the advice or the result.
   */
  message: Message[];
  /**
   * The rules alone: those that limit the player's value.
   */
  rules: Message[];
  /**
   * What to do, and then the rules.
   */
  task: Message[];
}
/**
 * Names a player.
 */
export interface PlayerParams {
  /**
   * The name that they joined with.
   */
  player: string;
}
/**
 * What players did with a pack.
 */
export interface PlaytestReport {
  /**
   * Whether there are enough of them to measure anything. If not, the levels have only their counts.
   */
  enough: boolean;
  /**
   * One for each level, in order.
   */
  levels: LevelReport[];
  /**
   * The levels' numbers, with each chapter sorted by measured difficulty, for `pack_edit`. A level that has none goes by its rating. It is null without enough players.
   */
  order: number[] | null;
  /**
   * How many players started any level of the pack.
   */
  players: number;
  /**
   * The files that were not counted.
   */
  skipped: SkippedFile[];
  /**
   * The result in a sentence or two.
   */
  summary: string;
  /**
   * The files of events of which some lines were not counted.
   */
  warnings: FileWarning[];
}
/**
 * A file that was not counted.
 */
export interface SkippedFile {
  /**
   * Its name.
   */
  file: string;
  /**
   * Why, for people.
   */
  message: string;
  /**
   * Why, for programs.
   */
  reason: SkipReason;
}
/**
 * Lays a pack out as worksheets, with an answer key.
 */
export interface PrintParams {
  /**
   * Whether to end with the answer key, as it does by default.
   */
  answers?: boolean | null;
  /**
   * Whether the first level of each chapter is filled in as a worked example, as it is by default.
   */
  examples?: boolean | null;
  /**
   * Fonts to take each letter from, in order. The built-in one comes last, and has Latin, Greek and Cyrillic.
   */
  fonts?: FontFile[];
  /**
   * The language, if not English.
   */
  language?: Language | null;
  /**
   * The pack.
   */
  pack: PackSource;
  /**
   * `a4`, the default, or `letter`.
   */
  paper?: string | null;
  /**
   * The levels on a page: 1, 2, 4, or by default 6.
   */
  per_page?: number | null;
  /**
   * The heading of each page, if not the pack's name.
   */
  title?: string | null;
}
/**
 * Worksheets.
 */
export interface Printed {
  /**
   * How many pages they have.
   */
  pages: number;
  /**
   * The PDF file, which is all ASCII. Write it as it is.
   */
  pdf: string;
}
/**
 * Asks for the profile of one player's taste for regions, or of the pool of several.
 */
export interface ProfileParams {
  /**
   * Their names.
   */
  players: string[];
}
/**
 * A target, and the puzzle that it makes of a board.
 */
export interface RankedTarget {
  /**
   * The band that its rating falls in.
   */
  band: Band;
  /**
   * The positions that the reasoner must try.
   */
  effort: number;
  /**
   * Whether a shortest win has an idle move.
   */
  idle: boolean;
  /**
   * The deduction that matters most.
   */
  key: Deduction | null;
  /**
   * How good a puzzle it makes, from 0 to 100. Points are lost for an effort too high or too low, for several wins, idle moves and operations to spare, and for fractions, negative and large numbers on the way.
   */
  quality: number;
  /**
   * How hard people are expected to find it, from 0 to 100.
   */
  rating: number;
  /**
   * A shortest win.
   */
  route: Route;
  /**
   * The value to finish on.
   */
  target: Value;
  /**
   * How many wins are that short.
   */
  wins: number;
}
/**
 * The answer of `rank_targets`.
 */
export interface RankedTargets {
  /**
   * How many targets were considered.
   */
  considered: number;
  /**
   * Whether the search ran to its end.
   */
  finished: boolean;
  /**
   * The best, best first.
   */
  targets: RankedTarget[];
}
/**
 * Reports what a player did about an offer. Report what they accept too, since that shows their habits.
 */
export interface ReceiveParams {
  /**
   * The name of the catalogue.
   */
  catalogue: string;
  /**
   * What was offered.
   */
  offer: KindOffer;
  /**
   * The player.
   */
  player: string;
  /**
   * What they did.
   */
  reception: OfferReception;
  /**
   * The time that they spent on it, in percent of the least that getting through it takes.
   */
  stay_percent?: number | null;
}
/**
 * One region, of about 27×27 tiles.
 */
export interface RegionInfo {
  /**
   * Its theme's ores, and then its items.
   */
  deposits: DepositInfo[];
  /**
   * Its place among the regions, such as `2,-1`, which names it permanently.
   */
  id: string;
  /**
   * How it looks and plays, or null until it is decided.
   */
  style: RegionStyle | null;
  /**
   * Its theme, or null until it is decided.
   */
  theme: string | null;
  /**
   * Its own name, if its style was bred from the theme's.
   */
  variant: string | null;
}
/**
 * The keys of a region's style that its tiles do not show, as in a theme file.
 */
export interface RegionStyle {
  /**
   * The shape of the caves.
   */
  caves: string;
  /**
   * What grows.
   */
  flora: string;
  /**
   * From 1 to 6.
   */
  hardness: number;
  /**
   * From 3 to 12.
   */
  light: number;
  /**
   * Its colours.
   */
  palette: RegionPalette;
  /**
   * The pattern on rock and floor.
   */
  texture: string;
}
/**
 * A region's colours, as `#rrggbb`.
 */
export interface RegionPalette {
  floor: string;
  flora: string;
  pool: string;
  rock: string;
}
/**
 * Gives a rectangle of the fixed world of a seed, for a game that draws and plays it in its own way.
 */
export interface RegionParams {
  /**
   * The top left tile.
   */
  corner: Point;
  /**
   * Its height, likewise.
   */
  height: number;
  /**
   * The world's seed.
   */
  seed: Seed;
  /**
   * Its width in tiles, up to 1024.
   */
  width: number;
}
/**
 * Checks a finished route, and shows its arithmetic.
 */
export interface ReplayParams {
  /**
   * The level.
   */
  level: LevelSource;
  /**
   * The route.
   */
  route: Route;
}
/**
 * The verdict on a route.
 */
export interface Replayed {
  /**
   * The first move that breaks a rule.
   */
  illegal_move: IllegalMove | null;
  /**
   * What doubles would give, if that is not the exact value.
   */
  in_doubles: string | null;
  /**
   * Whether every move is legal, and the route may stop where it does.
   */
  legal: boolean;
  /**
   * Why the route is illegal or does not win.
   */
  reason: string | null;
  /**
   * The legal moves.
   */
  steps: ReplayedStep[];
  /**
   * The value after them.
   */
  value: Value;
  /**
   * Whether it is legal and finishes on the target.
   */
  won: boolean;
}
/**
 * One move that was played, with its arithmetic.
 */
export interface ReplayedStep {
  /**
   * The cell that it entered.
   */
  cell: Cell;
  /**
   * The move.
   */
  move: Move;
  /**
   * The number on that cell.
   */
  tile: Value;
  /**
   * The player's value after it.
   */
  value: Value;
}
/**
 * What came of one stage: a finding or a fault.
 */
export interface Report {
  /**
   * Why it could not.
   */
  fault?: Fault | null;
  /**
   * What it found.
   */
  finding?: Finding | null;
  /**
   * The stage.
   */
  stage: Stage;
}
/**
 * A puzzle as one word.
 */
export interface ShareCode {
  /**
   * What to give as `level` in any request.
   */
  code: string;
}
/**
 * Writes a puzzle as one word. The code leaves out the solution, stars, difficulty, id, name and meta.
 */
export interface ShareParams {
  /**
   * The level.
   */
  level: LevelSource;
}
/**
 * Gives the level file of a share code, an example or another file.
 */
export interface ShowParams {
  /**
   * The level.
   */
  level: LevelSource;
}
/**
 * What a simulated player is to do.
 */
export interface Simulation {
  /**
   * For how many actions.
   */
  actions: number;
  /**
   * Who plays, such as `avoid:desert`.
   */
  persona: string;
}
/**
 * One place where a structure stands.
 */
export interface SiteInfo {
  /**
   * What its drawing covers.
   */
  area: TileArea;
  /**
   * The structure's name.
   */
  name: string;
}
/**
 * A rectangle of tiles.
 */
export interface TileArea {
  /**
   * Its rows.
   */
  height: number;
  /**
   * Its columns.
   */
  width: number;
  /**
   * Its left column.
   */
  x: number;
  /**
   * Its top row.
   */
  y: number;
}
/**
 * Says whether the target can be reached, and how.
 */
export interface SolveParams {
  /**
   * Count the routes that win.
   */
  count?: boolean;
  /**
   * The level.
   */
  level: LevelSource;
  /**
   * List this many of the routes that win, shortest first.
   */
  list?: number | null;
  /**
   * Find the nearest reachable values below and above the target.
   */
  nearest?: boolean;
  /**
   * The moves played so far.
   */
  route?: Route;
  /**
   * Give a route with the fewest moves.
   */
  shortest?: boolean;
}
/**
 * An outcome, with whichever further answers were asked for.
 */
export interface Solved {
  /**
   * The nearest reachable value above the target.
   */
  above?: Reached | null;
  /**
   * The nearest below it.
   */
  below?: Reached | null;
  /**
   * How many routes win.
   */
  count?: Count | null;
  /**
   * Whether every search ran to its end.
   */
  finished: boolean;
  /**
   * The length of the route.
   */
  moves: number | null;
  /**
   * Whether the target can be reached.
   */
  outcome: Outcome;
  /**
   * A winning route, from the start of the level.
   */
  route: Route | null;
  /**
   * The first routes that win.
   */
  routes?: Route[] | null;
}
/**
 * The values that were kept.
 */
export interface Summary {
  /**
   * How many there are.
   */
  count: number;
  /**
   * Whether the search ran to its end.
   */
  finished: boolean;
  /**
   * The largest.
   */
  max: Numeral | null;
  /**
   * The smallest.
   */
  min: Numeral | null;
  /**
   * Whether another run finds the same. Only the classic search on several threads may not.
   */
  repeatable: boolean;
  /**
   * Those that were asked for with `list`.
   */
  values?: Numeral[] | null;
}
/**
 * Ranks a board's whole targets by how good a puzzle each makes.
 */
export interface TargetsParams {
  /**
   * The level. Its own target, if it has one, plays no part.
   */
  level: LevelSource;
  /**
   * How many of the best to give: 10 by default.
   */
  limit?: number | null;
}
/**
 * A tile's position. Neither number may be past 10¹⁵.
 */
export interface TilePosition {
  /**
   * It grows to the east.
   */
  x: number;
  /**
   * It grows to the south.
   */
  y: number;
}
/**
 * What a world for a game's own rules is made from.
 */
export interface TileWorldSettings {
  /**
   * Whether the built-in themes are added to yours.
   */
  built_in?: boolean;
  /**
   * Whether the seed alone decides the regions. Players' tastes are then still learnt, but decide nothing.
   */
  fixed?: boolean;
  /**
   * Any whole number from 0.
   */
  seed: Seed;
  /**
   * The text of each structure.
   */
  structures?: string[];
  /**
   * A list of themes, or a theme file as an object or as text. Without it, the world has the built-in themes.
   */
  themes?: unknown;
}
/**
 * A world that has just been created or opened.
 */
export interface TileWorldSummary {
  /**
   * Each player, and where their last turn left them, if they have had one.
   */
  players: {
    [k: string]: TilePosition | null;
  };
  /**
   * Its seed.
   */
  seed: string;
  /**
   * The names of its themes.
   */
  themes: string[];
}
/**
 * A rectangle of tiles, row by row.
 */
export interface Tiles {
  /**
   * What each is, such as `floor` or `rock`.
   */
  kinds: string[][];
  /**
   * The theme of each.
   */
  themes: (string | null)[][];
}
/**
 * All of a rectangle of tiles but its arrays.
 */
export interface TilesHeader {
  /**
   * The rectangle.
   */
  area: TileArea;
  /**
   * The regions that reach into it.
   */
  regions: RegionInfo[];
  /**
   * The structures that stand in its decided regions.
   */
  sites: SiteInfo[];
}
/**
 * Asks for the tiles of a rectangle. It decides nothing.
 */
export interface TilesParams {
  /**
   * No side may be over 243.
   */
  area: TileArea;
  /**
   * Whose visibility to give. Without one, every tile is in sight.
   */
  player?: string | null;
}
/**
 * Makes a game's own level for a day, in the manner of its pack: easy on Monday, and hardest on Sunday. It is ready to be played, and holds no solution.
 */
export interface TodayParams {
  /**
   * The day. The host says which, since there is no clock here.
   */
  date: Day;
  /**
   * What tells this game's levels from any other's.
   */
  key: string;
  /**
   * The pack whose operations, tiles and rules it is to have.
   */
  pack: PackSource;
}
/**
 * What is played between two frames.
 */
export interface Turn {
  /**
   * The user's moves, a letter each: `N`, `E`, `S` or `W`. In a vault, `+ - * /` choose an operation and `C` the next one, `U` undoes, `H` buys a hint, and `L` leaves.
   */
  moves?: string;
  /**
   * A simulated player, who moves next.
   */
  player?: Simulation | null;
}
/**
 * What came of a turn.
 */
export interface TurnOutcome {
  /**
   * The regions that the turn decided.
   */
  decided: RegionInfo[];
  /**
   * The chunks under the view and its margin that are new to it, or may have changed. Ask for their tiles again.
   */
  redraw: TileArea[];
  /**
   * The region that the player is in.
   */
  underfoot: RegionInfo;
}
/**
 * Where a player is after one action or frame, what they see, and what they did.
 */
export interface TurnParams {
  /**
   * The same for what shows a dislike, such as `fled`.
   */
  cues_against?: string[];
  /**
   * What they did that shows a liking for where they are, as verbs such as `built`. A player can have four such verbs.
   */
  cues_for?: string[];
  /**
   * Also decides the regions within this many tiles of what they see.
   */
  margin?: number;
  /**
   * How they came to be there.
   */
  motion?: PlayerMotion;
  /**
   * Whose turn it is.
   */
  player: string;
  /**
   * They see this many tiles around them. Give this or `view`.
   */
  radius?: number | null;
  /**
   * The offset of a new goal, if the game has just sent them another way. To leave what is in view is then no choice.
   */
  redirection?: TilePosition | null;
  /**
   * The ores and items that they chose to take, by name.
   */
  taken?: string[];
  /**
   * For a `guided` step: the tile that they pressed, less where they stood at the time.
   */
  towards?: TilePosition | null;
  /**
   * They see this rectangle, such as the screen.
   */
  view?: TileArea | null;
  /**
   * The column that they are in. It grows to the east.
   */
  x: number;
  /**
   * Their row. It grows to the south.
   */
  y: number;
}
/**
 * Finds every value that a board can reach.
 */
export interface ValuesParams {
  /**
   * Keep only whole numbers.
   */
  integers?: boolean;
  /**
   * The level. Its target does not matter.
   */
  level: LevelSource;
  /**
   * List up to this many of those kept, ascending.
   */
  list?: number | null;
  /**
   * Keep only this value and smaller ones.
   */
  max?: Value | null;
  /**
   * Keep only this value and larger ones.
   */
  min?: Value | null;
  /**
   * Which search to run.
   */
  mode?: Mode;
  /**
   * Leave this many out at the start of the list.
   */
  skip?: number;
}
/**
 * Judges a level as it was typed. A typo is an everyday part of editing, so it is a report rather than an error.
 */
export interface VerdictParams {
  /**
   * The level.
   */
  sheet: LevelForm;
  /**
   * The stages to run, if not all of them.
   */
  stages?: Stage[] | null;
}
/**
 * The verdict on a pack.
 */
export interface Verified {
  /**
   * How many levels were checked.
   */
  checked: number;
  /**
   * How many there are.
   */
  count: number;
  /**
   * What is wrong.
   */
  faults: LevelFault[];
  /**
   * Whether every level was checked.
   */
  finished: boolean;
  /**
   * Whether they all were, with no fault.
   */
  sound: boolean;
  /**
   * Where a pack made by hand rates a level differently from the grader.
   */
  warnings: LevelFault[];
}
/**
 * Proves that every level of a pack can be won, and that what it claims is true.
 */
export interface VerifyParams {
  /**
   * The pack.
   */
  pack: PackSource;
}
/**
 * The part of the world to show, and how.
 */
export interface Viewport {
  /**
   * Pixel art, rather than one pixel a tile.
   */
  art?: boolean;
  /**
   * The tile in the middle. With none, the picture follows the digger.
   */
  centre?: Point | null;
  /**
   * The most pixels along a tile's art. With none it has 8. A world gets only as many as its themes' own art has.
   */
  detail?: number | null;
  /**
   * Fade what is out of sight.
   */
  fog?: boolean;
  /**
   * The tiles to show to the left of the centre, and to its right.
   */
  reach_x?: number;
  /**
   * Likewise, above and below.
   */
  reach_y?: number;
  /**
   * List the grids of each tier.
   */
  tiers?: boolean;
  /**
   * Plan a way to this tile.
   */
  towards?: Point | null;
}
/**
 * What the engine has to say, with its text.
 */
export interface WalkedStage {
  /**
   * The cell that the winning move enters.
   */
  cell: Cell;
  /**
   * The reasoning, a sentence at a time. The last names the winning move.
   */
  clues: Clue[];
  /**
   * The cells that are ruled out.
   */
  cross: Cell[];
  /**
   * The cells of the open moves.
   */
  mark: Cell[];
  /**
   * Which move of the route it is, from 1.
   */
  number: number;
  /**
   * The moves that must be tried.
   */
  open: Choice[];
  /**
   * The moves that are ruled out.
   */
  ruled_out: RuledOut[];
  /**
   * The move that wins.
   */
  taken: Choice;
  /**
   * A sentence or a few, in the language of the request.
   */
  text: string;
}
/**
 * How a level is reasoned out.
 */
export interface WalkedThrough {
  /**
   * Whether the search ran to its end.
   */
  finished: boolean;
  /**
   * The key idea and the end to work from, with the cells where the work begins.
   */
  idea: ExplainedClue | null;
  /**
   * How to begin. It ends with the text of `idea`.
   */
  intro: string;
  /**
   * The deduction that matters most in the level, as `grade` gives it.
   */
  key: Deduction | null;
  /**
   * Whether the level can be won.
   */
  outcome: Outcome;
  /**
   * The win.
   */
  route: Route | null;
  /**
   * A stage for each move, in the order in which they are worked out.
   */
  stages: WalkedStage[];
  /**
   * All of it, a paragraph to a line.
   */
  text: string;
}
/**
 * Explains a shortest win, move by move. A level with no target is played for its largest value.
 */
export interface WalkthroughParams {
  /**
   * The language of the text. It is English otherwise.
   */
  language?: Language | null;
  /**
   * The level.
   */
  level: LevelSource;
}
/**
 * What each method takes and gives.
 */
export interface Methods {
  /**
   * Flags a level's faults, and proposes its stars.
   */
  analyze: {
    params: AnalyzeParams;
    result: Analysis;
  };
  /**
   * Finds the largest and the smallest value, each with a route.
   */
  best: {
    params: BestParams;
    result: Extremes;
  };
  /**
   * Gives a player's streak of dailies, and how they did on each of the last 28 days.
   */
  calendar: {
    params: CalendarParams;
    result: DailyCalendar;
  };
  /**
   * Makes a pack in chapters from a recipe.
   */
  campaign: {
    params: CampaignParams;
    result: PackFile;
  };
  /**
   * Makes a game's own daily levels for a range of dates, as a pack. They are easy on Monday and hardest on Sunday.
   */
  dailies: {
    params: DailiesParams;
    result: PackFile;
  };
  /**
   * Makes the level of a day, which is the same for everyone.
   */
  daily: {
    params: DailyParams;
    result: Level;
  };
  /**
   * Gives the level in hand of an endless run, whose difficulty follows the player and aims at three wins in four.
   */
  endless: {
    params: EndlessParams;
    result: EndlessTurn;
  };
  /**
   * Lists the built-in levels.
   */
  examples: {
    params: ExamplesParams;
    result: ExampleEntry[];
  };
  /**
   * Gives hints that explain, from a nudge to the move. A game should ask `play`, which gives them one at a time.
   */
  explain: {
    params: ExplainParams;
    result: Explained;
  };
  /**
   * Writes the level that a form describes.
   */
  export: {
    params: Export;
    result: Exported;
  };
  /**
   * The original game's `findValues`: its arguments, and its set of doubles, ascending.
   */
  find_values: {
    params: FindValuesParams;
    result: string[];
  };
  /**
   * Makes a level that a person can reason through. Within one version, the same request gives the same level. One of more than 8 operations is a random route among random tiles, and has no rating.
   */
  generate: {
    params: GenerateParams;
    result: Level;
  };
  /**
   * Rates how hard people should find a level.
   */
  grade: {
    params: GradeParams;
    result: Graded;
  };
  /**
   * Gives the next move of a shortest win, and the whole of that win. A game should ask `play`, which gives less away.
   */
  hint: {
    params: HintParams;
    result: Hinted;
  };
  /**
   * Lists a pack's levels, with what the player has done on each.
   */
  map: {
    params: MapParams;
    result: PackMap;
  };
  /**
   * Adds progress from elsewhere, such as another device, to a player's own.
   */
  merge_progress: {
    params: MergeProgressParams;
    result: Progress;
  };
  /**
   * Reads a level file, a pack, a share code or a bare grid.
   */
  open: {
    params: OpenParams;
    result: Opened;
  };
  /**
   * Gives a player the level of a day, as `today` does, and keeps it in their progress. They then get the same level all day, even from a new edition of the pack or of the generator.
   */
  open_daily: {
    params: OpenDailyParams;
    result: OpenedDaily;
  };
  /**
   * Changes a pack: its name, its chapters, which levels it has, and their order. Its chapters and their stars are kept true.
   */
  pack_edit: {
    params: PackEditParams;
    result: PackFile;
  };
  /**
   * Lists a pack's chapters and levels, and rates each level, which gives the pack's difficulty curve.
   */
  pack_list: {
    params: PackListParams;
    result: PackListing;
  };
  /**
   * Reports what players did with a pack: where they stop, and how hard each level really is.
   */
  pack_report: {
    params: PackReportParams;
    result: PlaytestReport;
  };
  /**
   * Takes a level up where the player left it, does what they ask, and shows the result.
   */
  play: {
    params: PlayParams;
    result: Played;
  };
  /**
   * Lays a pack out as worksheets, with an answer key.
   */
  print: {
    params: PrintParams;
    result: Printed;
  };
  /**
   * Gives a rectangle of the fixed world of a seed, for a game that draws and plays it in its own way.
   */
  region: {
    params: RegionParams;
    result: Tiles;
  };
  /**
   * Checks a finished route, and shows its arithmetic.
   */
  replay: {
    params: ReplayParams;
    result: Replayed;
  };
  /**
   * Writes a puzzle as one word. The code leaves out the solution, stars, difficulty, id, name and meta.
   */
  share: {
    params: ShareParams;
    result: ShareCode;
  };
  /**
   * Gives the level file of a share code, an example or another file.
   */
  show: {
    params: ShowParams;
    result: Level;
  };
  /**
   * Says whether the target can be reached, and how.
   */
  solve: {
    params: SolveParams;
    result: Solved;
  };
  /**
   * Ranks a board's whole targets by how good a puzzle each makes.
   */
  targets: {
    params: TargetsParams;
    result: RankedTargets;
  };
  /**
   * Makes a game's own level for a day, in the manner of its pack: easy on Monday, and hardest on Sunday. It is ready to be played, and holds no solution.
   */
  today: {
    params: TodayParams;
    result: Level;
  };
  /**
   * Finds every value that a board can reach.
   */
  values: {
    params: ValuesParams;
    result: Summary;
  };
  /**
   * Judges a level as it was typed. A typo is an everyday part of editing, so it is a report rather than an error.
   */
  verdict: {
    params: VerdictParams;
    result: Report[];
  };
  /**
   * Proves that every level of a pack can be won, and that what it claims is true.
   */
  verify: {
    params: VerifyParams;
    result: Verified;
  };
  /**
   * Explains a shortest win, move by move. A level with no target is played for its largest value.
   */
  walkthrough: {
    params: WalkthroughParams;
    result: WalkedThrough;
  };
}
