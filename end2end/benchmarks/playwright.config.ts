import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";
import { wholeChromium } from "../support/browser";

export default defineConfig({
  workers: 1,
  timeout: 1_200_000,
  reporter: "list",
  use: {
    ...tests.use,
    launchOptions: wholeChromium,
    contextOptions: { reducedMotion: "no-preference" },
    viewport: { width: 390, height: 780 },
    hasTouch: true,
    isMobile: true,
  },
});
