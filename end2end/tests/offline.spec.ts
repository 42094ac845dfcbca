import type { Page } from "@playwright/test";
import { expectSaving, freshName, savedHands, signUp } from "../support/account";
import { wholeChromium } from "../support/browser";
import { test as base, expect } from "../support/fixtures";
import { Gateway } from "../support/gateway";

const test = base.extend<{ gateway: Gateway }>({
  gateway: async ({ server }, use) => {
    const gateway = new Gateway(server.url);
    await use(gateway);
    gateway.stop();
  },
  baseURL: async ({ gateway }, use) => use(await gateway.start()),
  serviceWorkers: "allow",
});

test.use({ launchOptions: wholeChromium });

async function expectCopied(page: Page): Promise<void> {
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe("activated");
}

/** The folders that this page has taken files from. */
function foldersInUse(): string[] {
  const paths = performance.getEntriesByType("resource").map((entry) => entry.name);
  return [...new Set(paths.flatMap((path) => path.match(/assets\/\w+/) ?? []))];
}

test("after one visit it plays with no network, and syncs later @shipping", async ({
  page,
  table,
  context,
  gateway,
  quietConsole,
}) => {
  const name = freshName();
  await signUp(page, name);
  await expectCopied(page);
  const tools = await context.newCDPSession(page);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map((error) => error.errorId).filter((id) => id !== "in-incognito")).toEqual(
    [],
  );
  const cached = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys()).join());
    const paths = (await cache.keys()).map((key) => new URL(key.url).pathname);
    const pages = paths.filter((path) => !path.startsWith("/assets/"));
    return {
      pages,
      text: (await Promise.all(pages.map(async (path) => (await cache.match(path))?.text()))).join(),
    };
  });
  expect(cached.pages).toContain("/account");
  expect(cached.pages.filter((path) => path.startsWith("/api"))).toEqual([]);
  expect(cached.text).not.toContain(name);

  await tools.send("Network.clearBrowserCache");
  quietConsole.allow(/ERR_INTERNET_DISCONNECTED|ERR_EMPTY_RESPONSE/);
  gateway.isDown = true;
  await context.setOffline(true);
  await table.sit();
  await table.playHands(3);
  await table.reachTurn();
  await page.keyboard.press("a");
  await page.getByRole("button", { name: "What is my position?" }).click();
  await expect(page.locator(".answer")).toContainText("You are ");
  await table.closeDialog();
  await expectSaving(page, "Offline");

  await page.goto("/drills");
  await page
    .getByRole("link", { name: /^Position matters/ })
    .last()
    .click();
  await expect(await table.finishDrill(() => table.button("call").click())).toContainText("of 10");

  await page.goto("/queens-blood");
  await page.getByLabel("Self-play").check();
  await page.getByRole("button", { name: "Start match" }).click();
  await page.getByRole("button", { name: "Keep all" }).click();
  await page.reload();
  await page.getByRole("button", { name: "Best", exact: true }).click();
  await page.getByRole("button", { name: "Confirm" }).click();
  await expect(page.getByRole("status", { name: "Next step" })).toContainText("Turn 2: your move");

  gateway.isDown = false;
  await context.setOffline(false);
  await expectSaving(page, "Saved");
  const played = await table.stored<{ context: { id: string } }>("hands");
  expect(played.length).toBeGreaterThanOrEqual(3);
  expect(await savedHands(page)).toEqual(played.map((hand) => hand.context.id).sort());
});

test("a new release reaches an open tab between hands, whole @shipping", async ({
  page,
  table,
  context,
  gateway,
}) => {
  await table.sit();
  await expectCopied(page);
  const other = await context.newPage();
  await other.goto("/skills");
  await other.getByText("No hands yet").waitFor();
  await page.bringToFront();
  await table.reachTurn();
  const { real, shown } = await gateway.release();
  for (const tab of [page, other]) {
    await tab.evaluate(() => dispatchEvent(new Event("online")));
    await tab.locator("html[data-outdated]").waitFor();
  }

  const hand = await table.handNumber();
  expect(await table.finishHand()).toBe("hand over");
  expect(await page.evaluate(foldersInUse)).toEqual([real]);
  await Promise.all([page.waitForEvent("load"), table.nextHand.click()]);
  await table.waiting();
  expect(await table.handNumber()).toBe(hand + 1);
  expect(await page.evaluate(foldersInUse)).toEqual([shown]);

  // Away from the table, it comes with the next change of page.
  await Promise.all([other.waitForEvent("load"), other.getByRole("link", { name: "Queen's Blood" }).click()]);
  await other.getByRole("button", { name: "Start match" }).waitFor();
  expect(await other.evaluate(foldersInUse)).toEqual([shown]);
  await expect
    .poll(() => page.evaluate(async () => (await caches.keys()).join()), { timeout: 60_000 })
    .toContain(shown);
});

test("a return visit downloads almost nothing @shipping", async ({ page, table, gateway }) => {
  await table.sit();
  await expectCopied(page);
  gateway.asked.length = 0;
  await page.goto("/play");
  await table.waiting();
  await table.visit("Study");
  await page.getByRole("heading", { name: "Study" }).waitFor();
  expect(gateway.asked).toContain("/play");
  expect(
    gateway.asked.filter((path) => path.startsWith("/assets/") && !path.endsWith("service-worker.js")),
  ).toEqual([]);
});
