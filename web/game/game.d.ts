import type { Call, Pack } from "../shared/engine.js";
import type { Wording, Words } from "../shared/words.js";
import type { Store } from "./store.js";

/** What `combinatory publish` writes into the page. */
export interface Edition {
  id: string;
  title: string;
  author: string | null;
  about: string | null;
  url: string | null;
  wording: Wording;
  clues: boolean;
  daily: boolean;
  endless: boolean;
  pack: Pack;
}

/** What every screen is given. */
export interface Game extends Edition {
  words: Words;
  store: Store;
  engine: { now: Call; later: Call };
  go: {
    home(): void;
    map(): void;
    level(index: number): void;
    /** `then` is where the last lesson leads. */
    lessons(then: () => void): void;
    daily(): void;
    endless(): void;
  };
}

/** What `combinatory publish --world` writes into the page. */
export interface WorldEdition extends Pick<Edition, "id" | "title" | "author" | "about"> {
  /** With none, each player has a cave of their own. */
  seed: string | null;
}
