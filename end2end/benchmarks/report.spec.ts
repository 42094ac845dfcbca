import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "../support/fixtures";
import { Importer, manyHands } from "../support/histories";

test("the report on 100,000 stored hands", async ({ page, table }, info) => {
  test.setTimeout(900_000);
  const importer = new Importer(page);
  mkdirSync(info.outputDir, { recursive: true });
  writeFileSync(info.outputPath("many.txt"), manyHands(100_000));
  await page.goto("/study/import");
  await page
    .getByLabel("Choose files")
    .and(page.locator(":enabled"))
    .setInputFiles(info.outputPath("many.txt"));
  const graph = importer.report.getByRole("img", { name: /^As it fell/ });
  const timed = async (name: string, act: () => Promise<unknown>, done: () => boolean): Promise<void> => {
    const began = Date.now();
    await act();
    await page.waitForFunction(done, undefined, { timeout: 0 });
    console.log(`${name}: ${Date.now() - began} ms for 100,000 hands`);
  };
  const isOpen = (): boolean => document.querySelector(".report-graphs") !== null;
  await timed("Importing", async () => {}, isOpen);
  for (let round = 0; round < 3; round++) {
    await table.visit("Study");
    await timed("Opening", () => page.getByRole("link", { name: /^Import/ }).click(), isOpen);
    await page.getByText("Filters", { exact: true }).click();
    await timed(
      "Filtering",
      () => page.getByLabel("Pot", { exact: true }).selectOption("Raised pots"),
      () => !document.querySelector(".leak-report .lead")?.textContent?.startsWith("100,000"),
    );
  }
  await expect(graph).toBeVisible();
});
