import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./site.js";

export default defineConfig({
  testMatch: "*.spec.js",
  workers: 1,
  timeout: 60_000,
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions: CHROMIUM, viewport: { width: 1280, height: 800 } },
});
