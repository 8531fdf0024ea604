// For the JavaScript outside this folder: the site's scripts, the npm package and a benchmark.

import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";

export default defineConfig(
  js.configs.recommended,
  {
    files: ["www/**"],
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
  },
  { files: ["crates/**"], languageOptions: { globals: globals.node } },
);
