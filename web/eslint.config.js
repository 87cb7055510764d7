import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  ...typescript.configs.strict,
  // Tests run functions inside the page too.
  { files: ["*.js", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["imports.js"],
    languageOptions: { globals: { addToLibrary: false, stringToNewUTF8: false, UTF8ToString: false, Module: false } },
  },
];
