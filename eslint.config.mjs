import js from "@eslint/js";
import globals from "globals";

export default [
  // These hold learners' programs, which are data.
  { ignores: ["target/", "problems/", "benches/programs/", "tests/programs/"] },
  js.configs.recommended,
  { files: ["src/render/player/*.js", "src/web/page/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["**/*.cjs", "**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["tests/**/*.mjs"], languageOptions: { globals: globals.browser } },
];
