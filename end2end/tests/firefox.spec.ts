import { resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";
import { stockFirefox } from "../support/browser";
import { seedEntropy } from "../support/fixtures";
import { startServer } from "../support/server";

const MY_TURN = '.move.call[aria-disabled="false"]';

test("Firefox plays, resumes after a reload and imports @shipping", async () => {
  test.skip(!stockFirefox, "Firefox is not installed.");
  const server = await startServer();
  const browser = await launch({ browser: "firefox", executablePath: stockFirefox });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1366, height: 768 });
    // This deals a plain fold. The table would wait after a wrong one, and allows none where checking is free.
    await page.evaluateOnNewDocument(seedEntropy, 1);
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const text = (selector: string): Promise<string> =>
      page.$$eval(selector, (all) => all.map((element) => element.textContent).join("\n"));

    await page.goto(`${server.url}/play`);
    await page.locator("button::-p-text(Intermediate)").click();
    await page.waitForSelector(MY_TURN, { timeout: 120_000 });
    const first = await text(".stakes");
    await page.locator(".move.fold").click();
    const hasMovedOn = async (): Promise<boolean> =>
      (await text(".stakes")) !== first && (await page.$(MY_TURN)) !== null;
    await expect.poll(hasMovedOn, { timeout: 120_000 }).toBe(true);
    const shown = '.stakes, .stack, [data-chair="0"] .card';
    const game = await text(shown);
    await page.reload();
    await expect.poll(() => text(shown)).toBe(game);

    await page.goto(`${server.url}/study/import`);
    const input = await page.waitForSelector("input[type=file]:enabled");
    await input?.uploadFile(resolve("../crates/histories/tests/fixtures/pokerstars.txt"));
    await expect.poll(() => text("main")).toMatch(/Imported 3 hands.*Leak report for Hero/s);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
    await server.stop();
  }
});
