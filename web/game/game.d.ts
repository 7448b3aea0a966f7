import type { Call, Pack } from "../shared/engine.js";
import type { Table, Words } from "../shared/words.js";
import type { Feedback } from "./feedback.js";
import type { SaveKey } from "./identity.js";
import type { StoredProgress } from "./progress.js";
import type { Run } from "./run.js";
import type { Store } from "./store.js";

/** What `combinatory publish` writes into the page of either game. */
export interface CommonEdition {
  id: string;
  /** Whether the maker gave the id, or it is made from a title that they chose, or from a default title. */
  id_source: "id" | "title" | "default";
  title: string;
  author: string | null;
  about: string | null;
  url: string | null;
  words: Table;
  /** The maker's picture for the title screen, as a `data:` URL. */
  logo: string | null;
  /** The maker's sounds, by name, as `data:` URLs. */
  sounds: Record<string, string>;
}

/** A pack's game. */
export interface Edition extends CommonEdition {
  clues: boolean;
  daily: boolean;
  endless: boolean;
  pack: Pack;
}

/** What every screen is given. */
export interface Game extends Omit<Edition, "words"> {
  words: Words;
  store: Store;
  progress: StoredProgress;
  feedback: Feedback;
  engine: { now: Call; later: Call };
  go: {
    home(): void;
    map(): void;
    level(index: number): void;
    /** `then` is where the last lesson leads. */
    lessons(then: () => void): void;
    /** Today's, unless a date is given. */
    daily(date?: string): void;
    archive(): void;
    endless(): void;
    transfer(): void;
  };
}

/** The game of vaults. */
export interface WorldEdition extends CommonEdition {
  /** With none, each player has a cave of their own. */
  seed: string | null;
  /** The names of the maker's own themes. */
  themes: string[];
  /** Those themes, the structures and the starting taste, as a save in base 64. */
  content?: string;
}

/** What the screen and the dialogs of the game of vaults are given. */
export interface VaultGame {
  edition: WorldEdition;
  words: Words;
  store: Store;
  feedback: Feedback;
  run: Run;
  showTransfer(): void;
}

/**
 * What either game saves. It dispatches `damage` when it has set aside a stored save that cannot be read, and `replace`
 * when the screen is out of date.
 */
export interface Save extends EventTarget {
  /** Where it is in a store. */
  key: SaveKey;
  /** Whether what another store has under that key holds play of this game's levels or world. */
  fits(stored: unknown): Promise<boolean>;
  /** Takes in what another store has under that key, and loses nothing. */
  add(stored: unknown): Promise<void>;
  export(): Promise<{ text: string; file: Blob; extension: string }>;
  /** Takes in an exported file or text, and loses nothing. If it throws, nothing has changed. */
  import(bytes: Uint8Array<ArrayBuffer>): Promise<void>;
  /** The saves that the player can go back to. */
  setAside(): { time: number; restore(): Promise<void> }[];
}
