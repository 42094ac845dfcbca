import type { Locator, Page } from "@playwright/test";
import { button, press } from "./controls";

export const card = (page: Page, name: string): Locator => button(page, new RegExp(`^${name}:`)).first();
export const tile = (within: Page | Locator, name: string): Locator =>
  within.locator(`[data-tile="${name}"]`);
export const prompt = (page: Page): Locator => page.getByRole("status", { name: "Next step" });

export async function type(page: Page, text: string): Promise<void> {
  await page.getByRole("searchbox").fill(text);
  await page.keyboard.press("Enter");
}

export async function place(page: Page, where: string): Promise<void> {
  await tile(page, where).click();
  await press(page, "Confirm");
}

export async function pass(page: Page): Promise<void> {
  await press(page, "Pass");
  await press(page, "Confirm");
}

/** Against the engine, up to the player's first move. */
export async function startSelfPlay(page: Page, side: "The left" | "The right"): Promise<void> {
  await page.goto("/queens-blood");
  await page.getByLabel("Self-play").check();
  await page.getByLabel(side).check();
  await press(page, "Start match");
  await press(page, "Keep all");
}
