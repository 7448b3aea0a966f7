// The text of a tile as it is typed. The server says whether it is valid; this only counts on it, and exactly.

/** A sign, digits around a point, and an exponent. */
const DECIMAL = /^([-−+]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([-−+]?\d{1,3}))?$/i;

/** @param {string} tile */
export function isHole(tile) {
  return tile.trim() === "" || fraction(tile)?.[0] === 0n;
}

/**
 * A tile one higher or lower, passing over the hole at zero. One that is no number stays as it is.
 * @param {string} tile
 * @param {1n | -1n} step
 */
export function nudged(tile, step) {
  const parts = fraction(tile.trim() || "0");
  if (!parts) return tile;
  const [top, bottom] = parts;
  const moved = top + step * bottom;
  return moved ? written(moved, bottom) : String(step);
}

/**
 * A tile with the other sign. A hole becomes −1, since a phone's keys may have no minus to begin a number with.
 * @param {string} tile
 */
export function negated(tile) {
  if (isHole(tile)) return "-1";
  const text = tile.trim();
  return /^[-−]/.test(text) ? text.slice(1) : `-${text.replace(/^\+/, "")}`;
}

/**
 * @param {string} text A decimal, or one over another.
 * @returns {[top: bigint, bottom: bigint] | undefined} With the bottom above zero.
 */
function fraction(text) {
  const [over, under = [1n, 1n], ...rest] = text.split("/").map((part) => decimal(part.trim()) ?? null);
  if (!over || !under?.[0] || rest.length) return undefined;
  const sign = under[0] < 0n ? -1n : 1n;
  return [sign * over[0] * under[1], sign * over[1] * under[0]];
}

/**
 * @param {string} text
 * @returns {[top: bigint, bottom: bigint] | undefined}
 */
function decimal(text) {
  const match = DECIMAL.exec(text);
  if (!match) return undefined;
  const [, sign, whole, places, exponent = "0"] = match;
  const digits = BigInt(whole + places) * (sign && sign !== "+" ? -1n : 1n);
  const shift = Number(exponent.replace("−", "-")) - places.length;
  return shift < 0 ? [digits, 10n ** BigInt(-shift)] : [digits * 10n ** BigInt(shift), 1n];
}

/**
 * As a decimal, if it has one.
 * @param {bigint} top
 * @param {bigint} bottom
 */
function written(top, bottom) {
  const size = top < 0n ? -top : top;
  // A decimal that ends has no more places than its denominator has bits.
  const places = bottom.toString(2).length;
  const scaled = size * 10n ** BigInt(places);
  if (scaled % bottom) return `${top}/${bottom}`;
  const digits = String(scaled / bottom).padStart(places + 1, "0");
  const text = `${digits.slice(0, -places)}.${digits.slice(-places)}`.replace(/\.?0*$/, "");
  return top < 0n ? `-${text}` : text;
}
