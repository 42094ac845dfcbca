import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";

export function fixture(name: string): string {
  return readFileSync(`../crates/histories/tests/fixtures/${name}`, "utf8");
}

/** So many distinct PokerStars hands, made by renumbering three. */
export function manyHands(count: number): string {
  const hands = fixture("pokerstars.txt").split(/(?=PokerStars )/);
  const renumbered = (_: unknown, index: number) =>
    hands[index % hands.length]?.replace(/#\d+/, `#${260_000_000_000 + index}`);
  return Array.from({ length: count }, renumbered).join("\n");
}

/** The import page, as a player uses it. */
export class Importer {
  readonly result: Locator;
  readonly progress: Locator;
  readonly report: Locator;

  constructor(readonly page: Page) {
    this.result = page.getByRole("region", { name: "Result" });
    this.progress = page.getByRole("region", { name: "Progress" });
    this.report = page.getByRole("region", { name: "Leak report" });
  }

  async choose(files: Record<string, string | Buffer>): Promise<void> {
    const input = this.page.getByLabel("Choose files").and(this.page.locator(":enabled"));
    const payload = ([name, content]: [string, string | Buffer]) => ({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(content),
    });
    await input.setInputFiles(Object.entries(files).map(payload));
  }

  async drop(name: string, text: string): Promise<void> {
    await this.page
      .getByLabel("Choose files")
      .and(this.page.locator(":enabled"))
      .waitFor({ state: "attached" });
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.text], file.name));
        return transfer;
      },
      { name, text },
    );
    await this.page.getByRole("heading", { level: 1 }).dispatchEvent("drop", { dataTransfer });
  }

  async paste(text: string): Promise<void> {
    await this.page.getByText("Paste hands instead").click();
    await this.page.getByLabel("Hands to import").fill(text);
    await this.page.getByRole("button", { name: "Import the pasted text" }).click();
  }
}

export function sample(name: string): string {
  return readFileSync(`../crates/histories/tests/samples/${name}`, "utf8");
}

/** The log of someone who raises seven-deuce on the button once an hour. */
export function pokerNowLog(hands: number): string {
  const [header, ...rows] = sample("poker-now.csv").trimEnd().split("\n");
  const weak = rows
    .join("\n")
    .replaceAll("A♥, K♥", "7♠, 2♦")
    .replace(/ with Flush[^"]*/, "");
  const hand = (number: number): string => {
    const hour = new Date(Date.UTC(2025, 7, 7, number)).toISOString().slice(0, 13);
    return weak.replaceAll("hand #1", `hand #${number}`).replaceAll("2025-08-09T20", hour);
  };
  return [header, ...Array.from({ length: hands }, (_, place) => hand(hands - place))].join("\n");
}
