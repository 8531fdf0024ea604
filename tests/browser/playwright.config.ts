// Run through `cargo xtask browser`, which sets CHROMIUM_BIN and CUSTODIAN_BIN.

import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.spec.ts",
  globalSetup: "./server.ts",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // The default is half the cores, which on a small machine is one.
  workers: 2,
  timeout: 90_000,
  use: {
    // Set by the server, before the workers read this file. It ends in the site's sub-folder, so
    // tests open "./" and never "/".
    baseURL: process.env.SITE_URL,
    screenshot: "only-on-failure",
    actionTimeout: 15_000,
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      executablePath: process.env.CHROMIUM_BIN,
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        // No name resolves, so neither the page nor the browser can look up another machine.
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ],
    },
  },
});
