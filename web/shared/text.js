// Numbers and operations, as people write them.

/** @type {Record<string, [sign: string, name: string]>} */
export const OPS = {
  "+": ["+", "add"],
  "-": ["−", "subtract"],
  "*": ["×", "multiply"],
  "/": ["÷", "divide"],
  "&": ["&", "and"],
  "|": ["|", "or"],
  "^": ["^", "xor"],
  "<<": ["<<", "shift left"],
  ">>": [">>", "shift right"],
};

/** @param {string} op */
export const sign = (op) => OPS[op][0];

/** @param {string} op */
export const opName = (op) => OPS[op][1];

/** @param {string} value An exact value, which stays a string so that it is never rounded. */
export const number = (value) => value.replace("-", "−");

/** @param {number | string} count */
export const grouped = (count) => BigInt(count).toLocaleString("en");

/**
 * @param {number | string} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${grouped(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
export const sentence = (text) => capital(text).replace(/(?<![.?])$/, ".");

/** A seed short enough to remember. */
export const randomSeed = () => String(Math.floor(Math.random() * 1e6));

/** Today in the browser's time zone, such as `2027-01-31`. */
export function localDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
