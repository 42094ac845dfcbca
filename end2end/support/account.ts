import { randomUUID } from "node:crypto";
import { expect, type Page } from "@playwright/test";
import type { Table } from "./table";

export const PASSWORD = "correct horse battery";

export function freshName(): string {
  return `Player ${randomUUID().slice(0, 8)}`;
}

export async function openAccount(page: Page): Promise<void> {
  if (!page.url().startsWith("http")) await page.goto("/account");
  else if (!page.url().endsWith("/account")) await page.getByRole("link", { name: /^Account:/ }).click();
}

/** Gives the recovery code. */
export async function signUp(page: Page, name: string): Promise<string> {
  await openAccount(page);
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.getByRole("button", { name: "Create account" }).click();
  const code = await page.locator(".recovery-code").innerText();
  await page.getByRole("button", { name: "I have kept it" }).click();
  await expect(page.getByText("Everything is saved")).toBeVisible();
  return code;
}

export async function signIn(page: Page, name: string, password: string = PASSWORD): Promise<void> {
  await openAccount(page);
  await page.getByLabel("I have one").check();
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
  // Leaving the page before the answer would abandon the sign-in.
  await expect(
    page
      .getByRole("alert")
      .or(page.getByRole("link", { name: /^Account: Sav/ }))
      .first(),
  ).toBeVisible();
}

export async function expectSaving(
  page: Page,
  word: "Saved" | "Offline" | "Sign in" | "Not saved",
): Promise<void> {
  await expect(page.getByRole("link", { name: `Account: ${word}` })).toBeVisible();
}

/** The ids of the hands that the server holds for whoever is signed in. */
export async function savedHands(page: Page): Promise<string[]> {
  const file: { items: { logged?: { event: { id: string }; record?: object } }[] } = await (
    await page.request.get("/api/export")
  ).json();
  return file.items.flatMap(({ logged }) => (logged?.record ? [logged.event.id] : [])).sort();
}

/** The ids of the hands that this browser holds for whoever is playing. */
export async function localHands(table: Table): Promise<string[]> {
  return (await table.stored<{ context: { id: string } }>("hands")).map((hand) => hand.context.id).sort();
}
