// What to tell someone whose bundler has separated the package from its modules or its worker's script.

const ADVICE = {
  node: "If this code is bundled, leave the package out of the bundle: with esbuild, set --external:combinatory.",
  browser:
    "The files of the package's lib folder must be served. Under Vite's dev server, set " +
    'optimizeDeps.exclude to ["combinatory"], and if the package is a linked folder, add that folder to server.fs.allow.',
};

/**
 * Runs a step that needs the package's own files. If it fails, the error says what to set.
 * @template T
 * @param {() => Promise<T>} step
 */
export async function withOwnFiles(step) {
  try {
    return await step();
  } catch (cause) {
    const advice = typeof self === "undefined" ? ADVICE.node : ADVICE.browser;
    throw new Error(`Combinatory cannot load its files (${cause}). ${advice}`, { cause });
  }
}
