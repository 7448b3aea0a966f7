// These types need neither the DOM's nor Node's, so they describe a signal or a URL by its shape.

import type { Fault, Methods } from "./api.js";

export type * from "./api.js";

/** Why a request has no answer. Go by its `code`: the words may change. */
export class CombinatoryError extends Error {
  constructor(fault: Pick<Fault, "code" | "error"> & Partial<Fault>);
  code: Fault["code"];
  /** The cell at fault, for an editor to mark. */
  cell: Fault["cell"];
  /** Likewise, the field at fault. */
  field: Fault["field"];
}

/** The name of a method. The world's are in `combinatory/world`. */
export type Method = Exclude<keyof Methods, "region">;

/** A `WebAssembly.Module`, its bytes, or their address as a string or `URL`. The bytes may be gzipped. */
export type ModuleSource = string | object;

/** An `AbortSignal`. */
export interface Signal {
  readonly aborted: boolean;
  readonly reason: unknown;
  throwIfAborted(): void;
  addEventListener(type: "abort", listener: () => void): void;
  removeEventListener(type: "abort", listener: () => void): void;
}

/** What one call may spend. A search that runs out gives what it has, with `finished: false`. */
export interface Budget {
  /** Units of work, which are counted and so repeat exactly. A billion take a second or two. The default is 30 billion. */
  maxWork?: number;
  /** Bytes. The default is 1 GiB. */
  maxMemory?: number;
  /** Milliseconds. A call that has nothing to show by then throws, with the code `cancelled`. */
  timeout?: number;
  /** Aborts the call, which then throws the signal's reason. */
  signal?: Signal;
}

/** No event can fire while a call blocks its thread, so its `signal` counts only if it is aborted beforehand. */
export interface BlockingBudget extends Budget {
  /** Asked about once a millisecond. Returning true ends the search, as `timeout` does. */
  shouldStop?: () => boolean;
}

/** The engine on the calling thread. Each method returns its answer, or throws a `CombinatoryError`. */
export type Engine = {
  [M in Method]: (params: Methods[M]["params"], budget?: BlockingBudget) => Methods[M]["result"];
} & {
  /** From a request in JSON to its reply in JSON, as in every other language. */
  handle(request: string, budget?: Pick<BlockingBudget, "shouldStop">): string;
};

/** The engine in a worker. Calls are answered in order. */
export type BackgroundEngine = {
  [M in Method]: (params: Methods[M]["params"], budget?: Budget) => Promise<Methods[M]["result"]>;
} & {
  /** Ends the worker, and rejects the calls that are waiting. An idle one never keeps Node from exiting. */
  close(): void;
};

/** Loads the engine on this thread. By default the module is the one beside this file. */
export function load(source?: ModuleSource): Promise<Engine>;

/** Loads the engine in a worker, where no call can stall a frame and a signal can abort any of them. */
export function spawn(source?: ModuleSource): Promise<BackgroundEngine>;
