/** @import { Code, Fault } from "./api.js" */

/** Why a request has no answer. Go by its `code`: the words may change. */
export class CombinatoryError extends Error {
  name = "CombinatoryError";

  /** @param {Pick<Fault, "code" | "error"> & Partial<Fault>} fault */
  constructor({ code, error, cell = null, field = null }) {
    super(error);
    /** @type {Code} */
    this.code = code;
    /** The cell at fault, for an editor to mark. */
    this.cell = cell;
    /** Likewise, the field at fault. */
    this.field = field;
  }
}
