// Run through `cargo xtask bench`. Benchmarks report times, and never fail for being slow.

import { defineConfig } from "@playwright/test";
import tests from "./playwright.config.js";

export default defineConfig(tests, { testMatch: "*.bench.ts", workers: 1 });
