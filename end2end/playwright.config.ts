import { defineConfig } from "@playwright/test";
import { quickestChromium } from "./support/browser";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: quickestChromium,
    colorScheme: "dark",
    // Drawing animations in software nearly doubles a test's time. `newcomer.spec.ts` plays with them.
    contextOptions: { reducedMotion: "reduce" },
    // Or every test would copy the whole site. `offline.spec.ts` allows them.
    serviceWorkers: "block",
    actionTimeout: 30_000,
  },
  projects: [
    { name: "desktop", use: { viewport: { width: 1366, height: 768 } }, grepInvert: /@phone/ },
    {
      name: "phone",
      use: { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true },
      grep: /@phone|@both/,
    },
  ],
});
