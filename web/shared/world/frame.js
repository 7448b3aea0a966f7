// A frame as the engine sends it.

/** @import { Frame } from "../engine.js" */

/** @param {ArrayBuffer} answer A line of JSON, and then the picture's pixels. */
export function splitFrame(answer) {
  const bytes = new Uint8ClampedArray(answer);
  const end = bytes.indexOf("\n".charCodeAt(0));
  /** @type {Frame} */
  const frame = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return { frame, pixels: new ImageData(bytes.slice(end + 1), frame.picture.width * frame.picture.scale) };
}
