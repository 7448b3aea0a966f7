// Reading and compiling a WebAssembly module, which may be gzipped.

/** @import { ModuleSource } from "../index.js" */

/**
 * One of Node's own modules. Its name is hidden from bundlers, which would look for it in a browser's build.
 * @param {string} name
 * @returns {Promise<any>}
 */
export const importFromNode = (name) => import(/* webpackIgnore: true */ /* @vite-ignore */ `node:${name}`);

/**
 * It is compiled from its bytes and not as a stream, which would fail on a server with the wrong MIME type.
 * @param {ModuleSource} source
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(source) {
  if (source instanceof WebAssembly.Module) return source;
  const isAddress = typeof source === "string" || source instanceof URL;
  const bytes = isAddress ? await read(source) : /** @type {BufferSource} */ (source);
  return WebAssembly.compile(await gunzip(bytes));
}

/**
 * Bytes that are not gzipped are left as they are: some servers have the browser unpack a `.gz` file.
 * @param {BufferSource} bytes
 */
export async function gunzip(bytes) {
  const [first, second] = ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);
  if (first !== 0x1f || second !== 0x8b) return bytes;
  const packed = /** @type {ReadableStream} */ (new Response(bytes).body);
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * @param {string | URL} address
 * @returns {Promise<BufferSource>}
 */
async function read(address) {
  if (String(address).startsWith("file:")) {
    const { readFile } = await importFromNode("fs/promises");
    return readFile(new URL(address));
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`cannot load ${address}: ${response.status} ${response.statusText}`);
  return response.arrayBuffer();
}
