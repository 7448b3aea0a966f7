// The engine's own types, which are generated from `combinatory-api`.

import type { Methods } from "../../bindings/js/lib/api.js";

export type * from "../../bindings/js/lib/api.js";

/** Asks the engine, wherever it runs. */
export type Call = <Method extends keyof Methods>(
  method: Method,
  params: Methods[Method]["params"],
  signal?: AbortSignal,
) => Promise<Methods[Method]["result"]>;
