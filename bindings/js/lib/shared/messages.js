// The bytes that go into a module, and those that come out.

import { CombinatoryError } from "./error.js";

/** @import { Frame } from "../api.js" */
/** @import { Budget } from "../index.js" */

const NEWLINE = 10;

export const encodeText = (/** @type {string} */ text) => new TextEncoder().encode(text);
export const decodeText = (/** @type {Uint8Array} */ bytes) => new TextDecoder().decode(bytes);

/** @param {unknown} value */
export function encodeJson(value) {
  return encodeText(JSON.stringify(value, exactNumbers));
}

/**
 * Writes a `BigInt` as a string, and refuses NaN and infinities, which JSON would write as null.
 * @param {string} key
 * @param {unknown} value
 */
function exactNumbers(key, value) {
  if (typeof value === "number" && !Number.isFinite(value)) throw new RangeError(`${key} is ${value}`);
  return typeof value === "bigint" ? String(value) : value;
}

/**
 * The input of the export `handle`.
 * @param {string} method
 * @param {unknown} params
 * @param {Budget} budget
 */
export function encodeRequest(method, params, { maxWork, maxMemory, timeout } = {}) {
  for (const [name, amount] of Object.entries({ maxWork, maxMemory, timeout })) {
    if (amount !== undefined && !(amount >= 0)) throw new RangeError(`${name} must be a number from 0, not ${amount}`);
  }
  return encodeJson({ method, params, max_work: safeInteger(maxWork), max_memory: safeInteger(maxMemory) });
}

/** @param {number | undefined} amount */
function safeInteger(amount) {
  return amount === undefined ? undefined : Math.min(Math.floor(amount), Number.MAX_SAFE_INTEGER);
}

/**
 * Splits an output into its first line, which is JSON, and any bytes after it. It throws if the JSON is an error.
 * @param {Uint8Array<ArrayBuffer>} output
 * @returns {{json: any, bytes: Uint8Array<ArrayBuffer>}}
 */
export function decodeOutput(output) {
  const newline = output.indexOf(NEWLINE);
  const end = newline < 0 ? output.length : newline;
  const json = JSON.parse(decodeText(output.subarray(0, end)));
  if ("code" in json) throw new CombinatoryError(json);
  return { json, bytes: output.subarray(end + 1) };
}

/**
 * The output of the export `world_frame`. The pixels are RGBA.
 * @param {Uint8Array<ArrayBuffer>} output
 * @returns {{frame: Frame, pixels: Uint8ClampedArray<ArrayBuffer>}}
 */
export function decodeFrame(output) {
  const { json, bytes } = decodeOutput(output);
  return { frame: json, pixels: new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.length) };
}
