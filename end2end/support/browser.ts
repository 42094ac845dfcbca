import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

function firstOnPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find((path) => existsSync(path));
}

/** The first of these programs that is on PATH, and otherwise Playwright's own browser. */
function launching(...names: string[]): LaunchOptions {
  return { executablePath: firstOnPath(names), args: ["--disable-quic"] };
}

/** What players use. Only it can say whether the app installs. */
export const wholeChromium = launching("chromium", "chromium-browser");

/** The headless shell draws no browser round the page, which makes a test about a fifth quicker. */
export const quickestChromium = launching("chromium-headless-shell", "chromium", "chromium-browser");

/** Mozilla's own build, which Playwright cannot drive. */
export const stockFirefox = firstOnPath(["firefox-esr", "firefox"]);
