// The engine's own types, which are generated from `combinatory-api`.

import type { Methods } from "../../kit/api/schema/api.js";

export type * from "../../kit/api/schema/api.js";

/** Asks the engine, wherever it runs. */
export type Call = <Method extends keyof Methods>(
  method: Method,
  params: Methods[Method]["params"],
  signal?: AbortSignal,
) => Promise<Methods[Method]["result"]>;
