import { expect, test } from "../support/fixtures";

test("a game is played to its end, and a new one starts in one tap @both", async ({ page, table }) => {
  await table.sit();
  const shove = async (): Promise<void> => {
    const allIn = page.getByRole("button", { name: "All-in", exact: true });
    const canRaise = await table.button("raise").isEnabled();
    await expect(allIn).toBeEnabled({ enabled: canRaise });
    if (canRaise) await allIn.click();
    await table.button(canRaise ? "raise" : "call").click();
  };
  while ((await table.finishHand(shove)) === "hand over") await table.nextHand.click();

  await expect(page.locator(".winners")).toContainText(/wins? .* with /);
  expect(await page.locator(".card.winning").count()).toBeGreaterThanOrEqual(5);
  const stacks = await page.locator(".stack").allInnerTexts();
  expect(stacks.reduce((sum, stack) => sum + Number(stack.replace(",", "")), 0)).toBe(6000);
  await expect(table.result).toContainText(/One thing to work on.*Your result was/);
  await table.result.getByRole("button", { name: "Review the last hand" }).click();
  await expect(page.getByRole("dialog", { name: "Review" })).toContainText(
    /The decision that mattered.*Street by street.* wins? /,
  );
  await table.closeDialog();
  await table.result.getByRole("button", { name: "New game" }).click();
  await expect(page.locator(".stakes")).toContainText("Hand 1 ");
  await expect(table.result).toBeHidden();
});

test("Why? warns before it shows an answer, and is free afterwards @both", async ({ page, table }) => {
  await table.sit("Experienced");
  await table.reachTurn();
  const why = page.getByRole("dialog", { name: "Why?" });
  await page.getByRole("button", { name: "Why?" }).click();
  await expect(why).toContainText("will not count");
  await expect(why.locator(".ranking")).toHaveCount(0);
  await why.getByRole("button", { name: "Show the answer" }).click();
  await expect(why.locator(".ranking li").first()).toContainText("Best");
  await expect(why.locator(".range-grid").first().locator("span")).toHaveCount(169);
  await table.closeDialog();

  await table.finishHand();
  await page.getByRole("button", { name: "Why?" }).click();
  await expect(why).toContainText("Your last decision");
  expect(JSON.stringify(await table.stored("events"))).toContain('"aided":true');
});

test("the keyboard does everything, and a bad amount cannot be bet", async ({ page, table }) => {
  await table.sit("Experienced");
  await table.reachTurn();
  const amount = page.getByLabel("Raise to");
  for (const typed of ["1", "5000", "lots"]) {
    await amount.fill(typed);
    await amount.press("Enter");
    await expect(table.button("raise")).toHaveText(/^\d+ to 1,0\d\d/);
    await expect(table.button("raise")).toBeDisabled();
  }
  await amount.blur();
  await page.keyboard.press("5");
  await expect(table.button("raise")).toHaveText(/^All-in 1,0\d\d/);
  await page.keyboard.press("1");
  const least = Number(await amount.inputValue());
  await page.keyboard.press("+");
  await page.keyboard.press("r");
  await expect(page.getByRole("log")).toContainText(`You raised to ${least + 10}.`);

  const hand = await table.handNumber();
  await table.finishHand(async () =>
    page.keyboard.press((await table.button("fold").isEnabled()) ? "f" : "c"),
  );
  await page.keyboard.press("n");
  await expect.poll(() => table.handNumber()).toBe(hand + 1);
});

test("play goes on with the network gone", async ({ context, table }) => {
  await table.sit();
  await context.setOffline(true);
  for (let hand = 0; hand < 3; hand++) await table.goOn(await table.finishHand());
  await expect.poll(() => table.handNumber()).toBe(4);
});

test("a hidden tab pauses the game, and a fold can finish the hand at once", async ({ page, table }) => {
  await page.clock.install();
  await table.sit();
  await table.reachTurn();
  await table.inSettings((settings) => settings.getByLabel("Relaxed").check());
  const setHidden = (hidden: boolean): Promise<void> =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);

  await setHidden(true);
  await table.button("call").click();
  const lines = page.getByRole("log").locator("p");
  await expect(lines.last()).toContainText("You ");
  await page.clock.runFor(60_000);
  await expect(lines.last()).toContainText("You ");
  await setHidden(false);
  await expect(lines.last()).not.toContainText("You ");

  await table.inSettings((settings) => settings.getByLabel("Instant").check());
  await table.goOn(await table.finishHand());
  await table.reachTurn();
  await table.inSettings(async (settings) => {
    await settings.getByLabel("Relaxed").check();
    await settings.getByLabel("Finish the hand at once").check();
  });
  await setHidden(false);
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.keyboard.press("f");
  await expect(table.nextHand).toBeVisible();
});

test("a coach that is off says nothing, and progress is still kept", async ({ page, table }) => {
  await table.sit();
  await table.inSettings((settings) => settings.getByLabel("Off").check());
  for (let hand = 0; hand < 4; hand++) {
    const state = await table.finishHand(async () => {
      await expect(table.caddy).toContainText("Off.");
      await table.playSensibly();
    });
    await table.goOn(state);
  }
  await table.visit("Progress");
  await expect(page.getByText(/right so far/).first()).toBeVisible();
});
