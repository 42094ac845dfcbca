import type { Page } from "@playwright/test";

/** Every page, as the server lists them for the offline copy. */
export async function everyPath(page: Page): Promise<string[]> {
  const script = await (await page.request.get("/service-worker.js")).text();
  return JSON.parse(script.match(/"pages":(\[.*?\])/)?.[1] ?? "");
}

/** Marks each page with `data-ready` once the app can act on taps. */
export async function markWhenReady(page: Page): Promise<void> {
  await page.addInitScript(() =>
    addEventListener("cardcaddy-ready", () => document.documentElement.toggleAttribute("data-ready", true)),
  );
}

/** Loads the page afresh, and waits until the app has taken it over and read its storage. */
export async function open(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await page.locator("html[data-ready]").waitFor();
  await page
    .getByText(/^(Loading|Asking the server|Shuffling)/)
    .first()
    .waitFor({ state: "hidden" });
}
