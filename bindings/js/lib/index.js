// The puzzle engine. `index.d.ts` has its types.

import { Background } from "./background.js";
import { Instance, compile, decode, encode, request, result, timer } from "./module.js";

/** @import { BlockingBudget, Budget, ModuleSource } from "./index.js" */

export { CombinatoryError } from "./error.js";

const beside = () => new URL("./engine.wasm", import.meta.url);

/** @param {ModuleSource} source */
export async function load(source = beside()) {
  const instance = await Instance.of(await compile(source));
  /** @type {(json: string, budget?: BlockingBudget) => string} */
  const handle = (json, { shouldStop } = {}) => decode(instance.call("handle", encode(json), shouldStop));
  /** @type {(method: string) => (params: unknown, budget?: BlockingBudget) => unknown} */
  const caller =
    (method) =>
    (params, budget = {}) => {
      const [{ signal, shouldStop }, isLate] = [budget, timer(budget.timeout)];
      signal?.throwIfAborted();
      const reply = handle(request(method, params, budget), {
        shouldStop: () => Boolean(isLate() || shouldStop?.() || signal?.aborted),
      });
      signal?.throwIfAborted();
      return result(reply);
    };
  return { ...Object.fromEntries(instance.methods().map((method) => [method, caller(method)])), handle };
}

/** @param {ModuleSource} source */
export async function spawn(source = beside()) {
  const module = await compile(source);
  const [methods, background] = [(await Instance.of(module)).methods(), new Background(module)];
  /** @type {(method: string) => (params: unknown, budget?: Budget) => Promise<unknown>} */
  const caller =
    (method) =>
    async (params, budget = {}) =>
      result(await background.ask(request(method, params, budget), budget));
  return { ...Object.fromEntries(methods.map((method) => [method, caller(method)])), close: () => background.close() };
}
