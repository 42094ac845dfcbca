import { readFileSync } from "node:fs";
import { freshName, savedHands, signUp } from "../support/account";
import { expect, test } from "../support/fixtures";
import { Table } from "../support/table";

/** Makes the guest's database as a release of that format left it. Rows are store, key and text. */
function fillStorage([version, rows]: [number, string[][]]): Promise<unknown> {
  return new Promise((resolve) => {
    const opening = indexedDB.open("cardcaddy", version);
    opening.onupgradeneeded = () => {
      const later = ["documents", "outbox", "set-aside", "imported", "summaries"];
      for (const name of ["state", "events", "hands", ...(version > 1 ? later : [])])
        opening.result.createObjectStore(name);
      for (const [store = "", key, text] of rows) opening.transaction?.objectStore(store).put(text, key);
    };
    opening.onsuccess = () => resolve(opening.result.close());
  });
}

for (const version of [1, 2]) {
  test(`browser storage of format ${version} opens whole, and joins an account`, async ({ page, table }) => {
    const dump = readFileSync(
      new URL(`../../tests/fixtures/browser-storage-${version}.tsv`, import.meta.url),
      "utf8",
    );
    const rows = dump
      .trimEnd()
      .split("\n")
      .map((row) => row.split("\t"));
    const hands = rows.flatMap(([store, id]) => (store === "hands" ? [id] : [])).sort();
    await page.goto("/healthz");
    await page.evaluate(fillStorage, [version, rows] as [number, string[][]]);
    await page.goto("/play");
    await table.myTurn.waitFor();
    const [, , game = ""] = rows.find(([, key]) => key === "game") ?? [];
    expect(await table.handNumber()).toBe(JSON.parse(game).game.hands_dealt);
    await signUp(page, freshName());
    expect(await savedHands(page)).toEqual(hands);
    expect(await (await page.request.get("/api/export")).text()).toContain("instant");
    await table.visit("Progress");
    await expect(page.getByText(`${hands.length} hands played`)).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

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
