import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";

export default defineConfig(globalIgnores(["test-results"]), js.configs.recommended, {
  files: ["**/*.ts"],
  // With types, the linter catches a forgotten `await`, which would let a test pass unchecked.
  extends: [ts.configs.recommendedTypeChecked],
  languageOptions: { parserOptions: { projectService: true } },
});
