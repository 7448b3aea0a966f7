import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["{game,shared,studio}/**"],
    languageOptions: { globals: globals.browser },
    rules: { "no-console": "error" },
  },
  { files: ["scripts/**"], languageOptions: { globals: globals.node } },
  // The tests run in Node, and hand some of their functions to the browser.
  { files: ["tests/**", "js/tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  // The npm package, which `.ci/studio` checks with these tools too.
  { files: ["js/{example,lib}/**"], languageOptions: { globals: globals.browser } },
  { files: ["{wasm,bench}/**"], languageOptions: { globals: globals.node } },
];
