import type { BrowserContext, Page } from "@playwright/test";

/** Every page, as the server lists them for the offline copy. */
export async function everyPath(page: Page): Promise<string[]> {
  const script = await (await page.request.get("/service-worker.js")).text();
  return JSON.parse(script.match(/"pages":(\[.*?\])/)?.[1] ?? "");
}

function markWhenReady(): void {
  addEventListener("cardcaddy-ready", () => document.documentElement.toggleAttribute("data-ready", true));
}

/**
 * Makes `goto` and `reload` wait until the app can act on taps, and marks the page with `data-ready` then.
 *
 * The server's page looks ready sooner: its controls are enabled, so that an early tap can be held. But
 * repeated taps on one control are held as one, and a test that races the app would sometimes lose them. A
 * test of that moment gives its own `waitUntil`.
 */
export async function waitForAppOnEachLoad(context: BrowserContext): Promise<void> {
  await context.addInitScript(markWhenReady);
  context.on("page", (page) => {
    const [goto, reload] = [page.goto.bind(page), page.reload.bind(page)];
    const thenApp = async <Reply>(loading: Promise<Reply>, waitUntil?: string): Promise<Reply> => {
      const reply = await loading;
      // A plain reply, such as the health check's, has no app.
      const loaded = page.locator("html:is([data-ready], :not(:has(link[rel=modulepreload])))");
      if (!waitUntil) await loaded.waitFor({ state: "attached" });
      return reply;
    };
    page.goto = (url, options) => thenApp(goto(url, options), options?.waitUntil);
    page.reload = (options) => thenApp(reload(options), options?.waitUntil);
  });
}

/** Loads the page afresh, and waits until it shows what the app has read from storage. */
export async function open(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await page
    .getByText(/^(Loading|Asking the server|Shuffling)/)
    .first()
    .waitFor({ state: "hidden" });
}
