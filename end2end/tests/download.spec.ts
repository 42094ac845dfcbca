import { expect, test } from "../support/fixtures";

const BUDGET_BYTES = 900_000;

function bytesTransferred(): number {
  const entries = [
    ...performance.getEntriesByType("navigation"),
    ...performance.getEntriesByType("resource"),
  ];
  return entries.reduce((sum, entry) => sum + (entry as PerformanceResourceTiming).transferSize, 0);
}

test("the table's download is within its budget, and is kept for the next visit @shipping", async ({
  page,
  table,
}) => {
  await table.sit();
  await table.finishHand();
  const firstVisit = await page.evaluate(bytesTransferred);
  console.log(`First visit: ${Math.round(firstVisit / 1000)} KB of ${BUDGET_BYTES / 1000} KB`);
  expect(firstVisit).toBeGreaterThan(100_000);
  expect(firstVisit).toBeLessThanOrEqual(BUDGET_BYTES);

  await page.goto("/play");
  await table.waiting();
  expect(await page.evaluate(bytesTransferred)).toBeLessThan(20_000);
});
