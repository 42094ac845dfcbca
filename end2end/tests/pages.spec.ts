import type { Locator, Page } from "@playwright/test";
import { expectAccessible } from "../support/access";
import { expect, test } from "../support/fixtures";
import { everyPath, open } from "../support/pages";

const WIDTHS = [360, 390, 768, 1366];

test("every page fits each width, and passes axe in both themes", async ({ page, table }) => {
  await table.sit();
  await table.playHands(2);
  const tooWide: string[] = [];
  for (const path of await everyPath(page)) {
    await open(page, path);
    await expect(page).not.toHaveTitle(/not found/i);
    for (const width of WIDTHS) {
      await page.setViewportSize({ width, height: 780 });
      const colorScheme = width < 700 ? "light" : "dark";
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
        tooWide.push(`${path} at ${width}`);
      if (width === 360 || width === 1366) await expectAccessible(page);
    }
  }
  expect(tooWide).toEqual([]);
});

test("a page inherits no element from the last", async ({ page, table }) => {
  await page.goto("/setup");
  const steps = [
    () => table.visit("Progress"),
    () => table.visit("Study"),
    () => page.getByRole("link", { name: /^Equity/ }).click(),
  ];
  for (const goOn of steps) {
    const last = await page.getByRole("main").elementHandle();
    await goOn();
    await expect.poll(() => last?.evaluate((main) => main.isConnected)).toBe(false);
  }
});

/** Tabs on until `target` has the focus, which must then show, and presses the key. */
async function use(page: Page, target: Locator, key = "Enter"): Promise<void> {
  await target.waitFor();
  for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
    expect(tabs, `${target} cannot be reached`).toBeLessThan(120);
    await page.keyboard.press("Tab");
  }
  const hasRing = (element: Element): boolean =>
    [element, element.closest("label") ?? element].some(
      (each) => getComputedStyle(each).outlineStyle !== "none",
    );
  expect(await target.evaluate(hasRing), `${target} shows no focus`).toBe(true);
  await page.keyboard.press(key);
}

test("each part of the site can be used by keyboard alone", async ({ page }) => {
  const button = (name: string | RegExp): Locator => page.getByRole("button", { name, exact: true }).first();
  const go = (name: string): Promise<void> =>
    use(page, page.getByRole("navigation", { name: "Pages" }).getByRole("link", { name, exact: true }));
  const type = async (label: string, words: string): Promise<void> => {
    await use(page, page.getByLabel(label, { exact: true }), "ControlOrMeta+a");
    await page.keyboard.type(words);
  };
  await open(page, "/");
  await go("Play");
  await use(page, button(/^Intermediate/));
  await go("Table");
  await use(page, page.getByText("Change the seats"));
  await type("Big blind", "20");
  await use(page, button("Start game"));
  await expect(page.getByRole("banner")).toContainText("5/20");

  await go("Progress");
  await use(page, page.getByRole("link", { name: "Drill this skill" }).first());
  await use(page, page.locator('.move.fold[aria-disabled="false"]'));
  await expect(page.locator('[data-chair="0"]')).toContainText("folded");

  await go("Study");
  await use(page, page.getByRole("link", { name: /^Equity/ }));
  await type("Player 2: hand or range", "KK");
  await use(page, page.getByRole("button", { name: "AA" }));
  await expect(page.getByLabel("Player 2: hand or range")).toHaveValue("KK+");

  await go("Live");
  await use(page, button("Start"));
  await type("Type cards or actions", "Ah Kh\n");
  await use(page, button("Fold"));
  await expect(page.getByRole("group", { name: "Seat 3" })).toContainText("folded");

  await go("Queen's Blood");
  await use(page, page.getByLabel("Live coaching"), "ArrowRight");
  await use(page, button("Start match"));
  await use(page, button("Keep all"));
  await use(page, button("Best"));
  await use(page, button("Confirm"));
  await expect(page.getByRole("status", { name: "Next step" })).toContainText("Turn 2: your move");

  await use(page, page.getByRole("link", { name: /^Account:/ }));
  await type("Name", `Keys ${Date.now()}`);
  await type("Password", "correct horse battery\n");
  await use(page, button("I have kept it"));
  await expect(page.getByText("Everything is saved")).toBeVisible();
});

test("every rule about selecting text is also given in the form that iOS reads", async ({ page }) => {
  await page.goto("/");
  const address = await page.locator('link[rel="stylesheet"]').first().getAttribute("href");
  const styles = await (await page.request.get(address ?? "")).text();
  const rules = styles.split("}").filter((rule) => rule.includes("user-select"));
  expect(rules).not.toEqual([]);
  expect(rules.filter((rule) => !rule.includes("-webkit-user-select"))).toEqual([]);
});
