import { expect, test } from "../support/fixtures";
import { Table } from "../support/table";

test("with storage blocked there is a notice, and play goes on", async ({ page, table }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  await table.sit();
  await expect(page.getByRole("alert")).toContainText("Storage is not working");
  await table.goOn(await table.finishHand());
  await expect.poll(() => table.handNumber()).toBe(2);
});

test("a damaged game is set aside, and progress is kept", async ({ page, table }) => {
  await table.sit();
  await table.finishHand();
  await page.goto("/healthz");
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open("cardcaddy");
        opening.onsuccess = () => {
          const writing = opening.result.transaction("state", "readwrite");
          writing.objectStore("state").put('{"format":1,"game":', "game");
          writing.oncomplete = resolve;
        };
      }),
  );
  await page.goto("/play");
  await expect(page.getByRole("alert")).toContainText("could not be read");
  await table.reachTurn();
  expect(await table.stored("state")).toContain('{"format":1,"game":');
  await page.goto("/skills");
  await expect(page.getByText(/\d+ hands? played/)).toBeVisible();
});

test("a tab takes up what another has played", async ({ page, context, table }) => {
  await table.sit();
  await table.reachTurn();
  const other = new Table(await context.newPage());
  await other.page.goto("/play");
  await other.page.evaluate(() => sessionStorage.setItem("entropy", "99"));
  for (let hand = 0; hand < 3; hand++) await other.goOn(await other.finishHand());
  await other.reachTurn();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect.poll(() => table.snapshot()).toBe(await other.snapshot());
});
