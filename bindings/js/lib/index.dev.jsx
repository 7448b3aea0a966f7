// The entry under a dev server. Vite copies a `.js` entry into its cache, away from the package's WebAssembly and its
// worker's script, but serves a `.jsx` entry from where it is.
export * from "./index.js";
