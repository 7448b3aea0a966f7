/** @import { Fault } from "../api.js" */

/** Why a request has no answer. `index.d.ts` describes its fields. */
export class CombinatoryError extends Error {
  name = "CombinatoryError";

  /** @param {Pick<Fault, "code" | "error"> & Partial<Fault>} fault */
  constructor({ code, error, cell = null, field = null }) {
    super(error);
    this.code = code;
    this.cell = cell;
    this.field = field;
  }
}
