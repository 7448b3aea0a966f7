// A short name for some content, by which the same level, pack or save is known again.

const OFFSET = 0xcbf29ce484222325n;

/**
 * FNV-1a, in two halves of 32 bits. It guards against chance, and not against malice.
 * @param {string | ArrayBuffer} content
 */
export function fingerprint(content) {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : new Uint8Array(content);
  let high = Number(OFFSET >> 32n);
  let low = Number(OFFSET & 0xffffffffn);
  for (const byte of bytes) {
    // The prime is 2⁴⁰ + 0x1b3.
    low = (low ^ byte) >>> 0;
    const product = low * 0x1b3;
    high = (Math.imul(high, 0x1b3) + (low << 8) + Math.floor(product / 2 ** 32)) >>> 0;
    low = product >>> 0;
  }
  return [high, low].map((half) => half.toString(16).padStart(8, "0")).join("");
}
