import { expect, test } from "../support/fixtures";

test("the teaching hand points at each street, survives a reload and ends in a real game @both", async ({
  page,
  table,
}) => {
  await page.goto("/play");
  await page.getByRole("button", { name: "Beginner" }).click();
  await expect(table.caddy).toContainText("Teaching hand");
  await table.hurry();
  const pointed = page.locator(".play");
  await table.caddy.getByRole("button", { name: "Next" }).click();
  await expect(pointed).toHaveAttribute("data-guide", "pot");
  await table.caddy.getByRole("button", { name: "Start" }).click();
  for (const part of ["buttons", "flop", "turn", "river"]) {
    await expect(pointed).toHaveAttribute("data-guide", part);
    await table.myTurn.waitFor();
    if (part === "turn") await page.reload();
    await table.myTurn.waitFor();
    const told = (await table.caddy.locator(".remark").innerText()).match(
      /(Raise to|Bet|All-in) [\d,]+\.$/,
    )?.[0];
    await expect(table.button("raise")).toContainText(String(told).slice(0, -1));
    await table.button("raise").click();
  }
  await expect(page.locator(".winners")).toContainText(/You win .* a better kicker/);
  await expect(pointed).toHaveAttribute("data-guide", "winners");
  await page.getByRole("button", { name: "Play for real" }).click();
  await expect(page.locator(".stakes")).toContainText("Hand 1 ");
  expect(await table.stored("hands")).toHaveLength(0);
});

test("over 100 hands as a beginner, nothing that the caddy says is cut off", async ({ page, table }) => {
  test.slow();
  await table.sit("Beginner");
  await page.getByRole("button", { name: "Skip guide" }).click();
  const said = new Set<string>();
  const note = async (): Promise<void> =>
    void said.add(await page.evaluate(() => document.querySelector(".caddy")?.outerHTML ?? ""));
  for (let hand = 0; hand < 100; hand++) {
    const state = await table.finishHand(async () => {
      await note();
      await (hand % 3 === 0 ? table.press(".move.call") : table.playSensibly());
    });
    await note();
    await table.goOn(state);
  }
  await table.reachTurn();
  expect(said.size).toBeGreaterThan(150);

  // Each is put in the caddy's place in turn, which is far quicker than resizing the window for each.
  const cutOff = (panels: string[]): string[] => {
    const live = document.querySelector<HTMLElement>(".caddy");
    return panels.flatMap((panel) => {
      live?.insertAdjacentHTML("beforebegin", panel);
      const copy = live?.previousElementSibling;
      live?.toggleAttribute("hidden", true);
      const text = copy?.querySelector(".caddy-text");
      const fits = text && text.scrollHeight <= text.clientHeight + 1;
      copy?.remove();
      live?.toggleAttribute("hidden", false);
      return fits ? [] : [String(text?.textContent)];
    });
  };
  for (const size of [
    { width: 360, height: 640 },
    { width: 1366, height: 768 },
  ]) {
    await page.setViewportSize(size);
    expect(await page.evaluate(cutOff, [...said]), `at ${size.width}`).toEqual([]);
  }
});

test("Ask is about the decision beside which it was opened, and says so @both", async ({ page, table }) => {
  await page.goto("/play");
  await page.getByRole("button", { name: "Intermediate" }).click();
  await table.hurry();
  await table.reachTurn();
  await table.finishHand(() => table.press(".move.call"));
  await table.caddy.getByRole("button", { name: "Review" }).click();
  const review = page.getByRole("dialog", { name: "Review" });
  await expect(review.getByRole("heading", { level: 3 }).first()).toHaveText("The decision that mattered");
  await review
    .locator(".decision", { hasText: "before the flop" })
    .getByRole("button", { name: "Ask about it" })
    .first()
    .click();
  await expect(page.getByRole("dialog")).toContainText(/About your (call|check) before the flop/);
  for (const [question, answer] of [
    ["why was taht a mistake", /^Your (call|check) before the flop: /],
    ["whats a flush", /^Flush: /],
    ["qwerty zxcvb", /^I did not understand/],
  ] as const) {
    await page.getByLabel("Your question").fill(question);
    await page.keyboard.press("Enter");
    await expect(page.locator(".answer")).toHaveText(answer);
  }
});
