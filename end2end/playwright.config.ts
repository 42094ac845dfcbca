import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The system's Chromium if there is one, and otherwise Playwright's own. */
const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => [join(folder, "chromium"), join(folder, "chromium-browser")])
  .find((path) => existsSync(path));

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: { executablePath, args: ["--disable-quic"] },
    colorScheme: "dark",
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
