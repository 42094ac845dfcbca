import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

export function press(within: Page | Locator, name: string): Promise<void> {
  return button(within, name).click();
}

/** The text of the file that a control downloads. */
export async function downloadFrom(control: Locator): Promise<string> {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return readFileSync(await download.path(), "utf8");
}

/** As a tab does when the player comes back to it. */
export async function comeBackTo(page: Page): Promise<void> {
  await page.evaluate(() => dispatchEvent(new Event("focus")));
}
