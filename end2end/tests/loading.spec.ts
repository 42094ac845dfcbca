import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { fixture, Importer } from "../support/histories";
import { everyPath, open } from "../support/pages";

/** Shows the server's page, and keeps the app back until the returned function is called. */
async function openSlowly(page: Page, path: string): Promise<() => void> {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/cardcaddy_bg.wasm", (route) => released.then(() => route.continue()), { times: 1 });
  await page.goto(path, { waitUntil: "domcontentloaded" });
  return release;
}

test("what is tapped, typed or dropped before the app arrives is not lost @shipping", async ({
  page,
  table,
}) => {
  await table.sit();
  await table.reachTurn();
  let arrive = await openSlowly(page, "/play");
  await table.button("fold").click({ force: true });
  await page.getByRole("button", { name: "Hand rankings" }).dblclick();
  await expect(page.getByRole("button", { name: "Hand rankings" })).toHaveAttribute("aria-busy", "true");
  arrive();
  await expect(page.getByRole("dialog", { name: "Hand rankings" })).toBeVisible();
  await table.closeDialog();
  // A button that was off is not pressed later, when it would mean something.
  await expect(table.myTurn).toBeVisible();

  arrive = await openSlowly(page, "/study/equity");
  await page.getByLabel("Player 1: hand or range").fill("AsAh, KsKh");
  await page.getByLabel("Player 2: hand or range").fill("AsAd, QsQh");
  await page.getByLabel("Board").fill("2c 3d 7h 8s Jc");
  arrive();
  await expect(page.getByLabel("Player 1: equity")).toHaveText("66.7%");

  arrive = await openSlowly(page, "/study/spot");
  await page.getByLabel("Big blind").fill("20");
  await page.keyboard.press("Enter");
  arrive();
  await expect(page.getByText("Pot 25")).toBeVisible();

  arrive = await openSlowly(page, "/study/import");
  await new Importer(page).drop("stars.txt", fixture("pokerstars.txt"));
  arrive();
  await expect(page.getByRole("link", { name: "Browse your hands" })).toBeVisible();
});

test("a page whose code cannot be fetched offers to reload @shipping", async ({ page, quietConsole }) => {
  quietConsole.allow(/./);
  await open(page, "/");
  await page.route("**/split_*.wasm", (route) => route.abort(), { times: 1 });
  await page.getByRole("navigation", { name: "Pages" }).getByRole("link", { name: "Live" }).click();
  await page.getByRole("alert").getByRole("button", { name: "Reload" }).click();
  await page.locator("html[data-ready]").waitFor();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

function watchShifts(): void {
  const shifted: string[] = [];
  Object.assign(window, { shifted });
  new PerformanceObserver((list) => {
    const shifts = list.getEntries() as unknown as { sources: { node?: Node }[] }[];
    for (const { node } of shifts.flatMap((shift) => shift.sources)) {
      // A move's label changes with the turn, inside a button that stays where it is.
      if (node?.parentElement?.closest(".move")) continue;
      shifted.push(`${location.pathname}: ${node instanceof Element ? node.outerHTML : node?.textContent}`);
    }
  }).observe({ type: "layout-shift", buffered: true });
}

test("every page can be read before the app arrives, and nothing shifts when it does @both @shipping", async ({
  page,
  table,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await table.sit();
  await table.playHands(1);
  await table.reachTurn();
  // The bots' moves are stored a moment after they are drawn, and are played again if the page is left sooner.
  await expect
    .poll(() => table.stored("state"))
    .toContainEqual(expect.objectContaining({ prompt: expect.anything() }));
  await page.addInitScript(watchShifts);
  const shifted: string[] = [];
  for (const path of await everyPath(page)) {
    const arrive = await openSlowly(page, path);
    await expect(page.getByRole("main")).toContainText(/\w/);
    arrive();
    await page.locator("html[data-ready]").waitFor();
    await page.waitForTimeout(150);
    shifted.push(...(await page.evaluate(() => (window as unknown as { shifted: string[] }).shifted)));
  }
  expect(shifted).toEqual([]);
});

test("when the app cannot start, the page says why", async ({ page, quietConsole }) => {
  quietConsole.allow(/./);
  const expectSays = async (words: RegExp): Promise<void> => {
    await page.goto("/play", { waitUntil: "load" });
    await expect(page.getByRole("alert")).toContainText(words);
    await expect(page.getByText("Shuffling…")).toBeHidden();
  };
  await page.route("**/cardcaddy_bg.wasm", (route) => route.abort());
  await expectSays(/could not be downloaded/);
  await page.route("**/cardcaddy_bg.wasm", (route) =>
    route.fulfill({ contentType: "application/wasm", body: "damaged" }),
  );
  await expectSays(/could not be started.*Safari 17/);
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await expectSays(/needs WebAssembly.*Safari 17/);
});
