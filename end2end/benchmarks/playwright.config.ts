import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig({
  workers: 1,
  timeout: 1_200_000,
  reporter: "list",
  use: { ...tests.use, viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true },
});
