import { expect, type Locator, type Page } from "@playwright/test";

export type Level = "Beginner" | "Intermediate" | "Experienced";
export type Move = "fold" | "call" | "raise";

type State = "turn" | "hand over" | "game over";

const SELECTORS = {
  myTurn: '.move.call[aria-disabled="false"]',
  result: 'dialog:is([aria-label^="You won"], [aria-label^="You finished"], [aria-label^="You left"])',
};

/** Runs in the page. It gives nothing while the game needs nothing of the player. */
function stateOfGame({ myTurn, result }: typeof SELECTORS): State | undefined {
  const shown = (selector: string): Element | undefined =>
    [...document.querySelectorAll(selector)].find((element) => element.checkVisibility());
  if (shown(result)) return "game over";
  if (shown(myTurn)) return "turn";
  return /^(Next hand|See your round)/.test(shown(".go-on")?.textContent ?? "") ? "hand over" : undefined;
}

/** How a tip that gives the answer ends, for each move. */
export const TOLD: [Move, RegExp][] = [
  ["fold", /\. Fold[^.]*\.$/],
  ["call", /\. (Check|Call)[^.]*\.$/],
  ["raise", /\. (Raise|Bet|All-in)[^.]*\.$/],
];

/** Runs in the page. It follows a tip that gives the answer, and otherwise plays tight and passive. */
function sensibleMove(endings: typeof TOLD): Move {
  const text = (selector: string): string => document.querySelector(selector)?.textContent?.trim() ?? "";
  const hand = text('[data-stat="Hand"] dd');
  const isGood =
    /pocket|big ace|two big|pair|set|straight$|flush$|house|kind/i.test(hand) && !/^No pair/.test(hand);
  const told = endings.find(([, ending]) => ending.test(text(".caddy .remark")));
  if (told) return told[0];
  return isGood || text(".move.call").startsWith("Check") ? "call" : "fold";
}

/** The table page, as a player uses it. */
export class Table {
  readonly caddy: Locator;
  readonly myTurn: Locator;
  readonly nextHand: Locator;
  readonly result: Locator;
  readonly myCards: Locator;

  constructor(readonly page: Page) {
    this.caddy = page.locator(".caddy");
    this.myTurn = page.locator(SELECTORS.myTurn);
    this.nextHand = page.locator(".go-on:visible", { hasText: "Next hand" });
    this.result = page.locator(SELECTORS.result);
    this.myCards = page.locator('[data-chair="0"] .card');
  }

  /** Sits down at top speed, with each hand waiting to be asked for and no rounds. */
  async sit(level: Level = "Intermediate"): Promise<void> {
    await this.page.goto("/play");
    await this.page.getByRole("button", { name: level }).click();
    await this.hurry();
  }

  /** Starts one of the ready tables. */
  async chooseGame(name: string): Promise<void> {
    await this.visit("Table");
    await this.page.getByRole("button", { name }).click();
    await this.page.getByRole("button", { name: "Start game" }).click();
  }

  async hurry(): Promise<void> {
    await this.inSettings(async (settings) => {
      await settings.getByLabel("Instant").check();
      await settings.getByLabel("Deal the next hand").uncheck();
      await settings.getByLabel("Pause for a summary").uncheck();
    });
  }

  async inSettings(change: (settings: Locator) => Promise<void>): Promise<void> {
    await this.page.getByRole("button", { name: "Settings" }).click();
    await change(this.page.getByRole("dialog", { name: "Settings" }));
    await this.closeDialog();
  }

  async closeDialog(): Promise<void> {
    const open = await this.page.getByRole("dialog").count();
    await this.page.getByRole("button", { name: "Close", exact: true }).last().click();
    await expect(this.page.locator("dialog")).toHaveCount(open - 1);
  }

  button(move: Move): Locator {
    return this.page.locator(`.move.${move}`);
  }

  async handNumber(): Promise<number> {
    return Number((await this.page.locator(".stakes").innerText()).match(/\d+/)?.[0]);
  }

  /** Waits until the game needs the player. */
  async waiting(): Promise<State> {
    // One call into the page, since most of a test's time goes here.
    const state = await this.page.waitForFunction(stateOfGame, SELECTORS, { polling: 10 });
    return (await state.jsonValue()) as State;
  }

  /** Deals on until it is the player's turn. */
  async reachTurn(): Promise<void> {
    for (let state = await this.waiting(); state !== "turn"; state = await this.waiting())
      await this.goOn(state);
  }

  /** Does not wait for the button to hold still, as a click does. For getting through hands. */
  async press(selector: string): Promise<void> {
    await this.page.evaluate((it) => document.querySelector<HTMLElement>(it)?.click(), selector);
  }

  async goOn(state: "hand over" | "game over"): Promise<void> {
    if (state === "hand over") await this.press(".go-on");
    else await this.result.getByRole("button", { name: "New game" }).click();
  }

  async sensibleMove(): Promise<Move> {
    return this.page.evaluate(sensibleMove, TOLD);
  }

  /** Checks where it cannot fold. */
  async giveUp(): Promise<void> {
    await this.press('.move:is(.fold, .call)[aria-disabled="false"]');
  }

  async playSensibly(): Promise<void> {
    await this.press(`.move.${await this.sensibleMove()}`);
  }

  /** Plays the hand in progress to its end. */
  async finishHand(
    play: () => Promise<void> = () => this.playSensibly(),
  ): Promise<"hand over" | "game over"> {
    for (;;) {
      const state = await this.waiting();
      if (state !== "turn") return state;
      await play();
    }
  }

  /** Plays exactly `count` hands to their ends, starting the first if need be. */
  async playHands(count: number): Promise<void> {
    for (let hand = 0; hand < count; hand++) {
      const state = await this.waiting();
      if (state !== "turn") await this.goOn(state);
      await this.finishHand();
    }
  }

  /** Answers a drill's spots from the one on the screen to the last, and gives its score card. */
  async finishDrill(play: () => Promise<void>, afterEach?: () => Promise<void>): Promise<Locator> {
    const goOn = this.page.locator(".go-on:visible", { hasText: /Next spot|See your score/ });
    for (let isLast = false; !isLast; ) {
      await this.myTurn.waitFor();
      await play();
      isLast = (await goOn.innerText()).startsWith("See");
      await afterEach?.();
      await goOn.click();
    }
    return this.page.getByRole("dialog").filter({ hasText: "Score" });
  }

  /** Follows a link in the header, which on a narrow screen is in the menu. */
  async visit(name: string): Promise<void> {
    const menu = this.page.getByRole("button", { name: "Menu" });
    if (await menu.isVisible()) await menu.click();
    await this.page
      .getByRole("navigation", { name: "Pages" })
      .getByRole("link", { name, exact: true })
      .click();
  }

  /** All that a player can see of the game. */
  async snapshot(): Promise<string> {
    const parts = [".stakes", ".felt-area", ".caddy", ".numbers", ".moves"];
    const seen = await Promise.all(parts.map((part) => this.page.locator(part).ariaSnapshot()));
    // The line on the last hand is not stored with the game.
    return seen.join("\n").replace(/.*Last hand:.*\n/, "");
  }

  /** The parsed values in one object store of whoever is playing. */
  async stored<T>(store: string): Promise<T[]> {
    const texts = await this.page.evaluate(
      (name) =>
        new Promise<string[]>((resolve) => {
          const account = JSON.parse(localStorage.getItem("cardcaddy-account-1") ?? "null");
          const opening = indexedDB.open(account ? `cardcaddy-${account.id}` : "cardcaddy");
          opening.onsuccess = () => {
            const reading = opening.result.transaction(name).objectStore(name).getAll();
            reading.onsuccess = () => resolve(reading.result);
            opening.result.close();
          };
        }),
      store,
    );
    return texts.map((text) => JSON.parse(text));
  }
}
