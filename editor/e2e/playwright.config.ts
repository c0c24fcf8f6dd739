import { defineConfig } from "@playwright/test";
import { launchOptions } from "./chromium.ts";

export default defineConfig({
  testDir: "../..",
  testMatch: "{editor,runtime,plugins}/**/*.spec.ts",
  outputDir: "../../test-results",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  // A test runs a browser and a server, which is all that two cores can take.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { launchOptions: launchOptions(), viewport: { width: 1600, height: 900 }, actionTimeout: 20_000 },
});
