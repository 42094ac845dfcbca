import { expect, test } from "../support/fixtures";

/** Runs in the page. From the tap on "Next spot" until the frame with the new spot's question has been drawn. */
async function timeNextSpot(): Promise<number> {
  const began = performance.now();
  const shown = new Promise<void>((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('.move.call[aria-disabled="false"]')) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(document.body, { subtree: true, attributes: true });
  });
  document.querySelector<HTMLElement>(".go-on")?.click();
  await shown;
  await new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = resolve;
    requestAnimationFrame(() => channel.port2.postMessage(null));
  });
  return performance.now() - began;
}

test("the next spot of a drill, with the processor slowed four times", async ({ page, table, context }) => {
  await table.sit("Experienced");
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times: number[] = [];
  for (const drill of [/^Position matters/, /^Draws need/, /^Big blind/, /^Calling Station/]) {
    await table.visit("Drills");
    await page.getByRole("link", { name: drill }).last().click();
    await expect(table.caddy).toContainText("Spot 1 of 10");
    for (let spot = 1; spot < 10; spot++) {
      await page.waitForTimeout(1000);
      await table.button("call").click();
      await page.waitForTimeout(1000);
      times.push(await page.evaluate(timeNextSpot));
    }
  }
  times.sort((a, b) => a - b);
  const [median, p95, worst] = [0.5, 0.95, 1].map((share) =>
    times[Math.ceil((times.length - 1) * share)]?.toFixed(0),
  );
  console.log(`${times.length} spots: median ${median} ms, p95 ${p95} ms, worst ${worst} ms`);
});

test("the share of the time that is the player's turn, at the default settings", async ({ page, table }) => {
  const THOUGHT_MS = 2500;
  await page.goto("/play");
  await page.getByRole("button", { name: "Intermediate" }).click();
  const [isHeld, began] = [page.getByRole("button", { name: /^(Keep playing|New game)$/ }), Date.now()];
  let [turns, lastTurnAt] = [0, began];
  while (turns < 100) {
    if (await table.myTurn.isVisible()) {
      await page.waitForTimeout(THOUGHT_MS);
      await table.playSensibly();
      [turns, lastTurnAt] = [turns + 1, Date.now()];
    } else if (await isHeld.isVisible()) {
      await isHeld.click();
    } else if (Date.now() - lastTurnAt > 4000 && (await table.nextHand.isVisible())) {
      // The table is waiting for a mistake to be read.
      await page.keyboard.press("n");
    }
    await page.waitForTimeout(10);
  }
  console.log(
    `${turns} turns: ${Math.round((100 * turns * THOUGHT_MS) / (Date.now() - began))}% of the time`,
  );
});
