import js from "@eslint/js";
import globals from "globals";

export default [
  // The programs under these folders are data: learners' code, some of it wrong on purpose.
  { ignores: ["target/", "problems/", "tests/programs/", "benches/programs/"] },
  js.configs.recommended,
  { files: ["src/explain/page/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["**/*.cjs", "**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["tests/**/*.mjs"], languageOptions: { globals: globals.browser } },
];
