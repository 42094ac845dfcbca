import { expectAccessible } from "../support/access";
import { expect, test } from "../support/fixtures";
import { layoutFaults, SIZES } from "../support/layout";

for (const colorScheme of ["dark", "light"] as const) {
  test(`axe finds no violation in the ${colorScheme} theme @both`, async ({ page, table }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.goto("/");
    await expectAccessible(page);
    await page.goto("/play");
    await page.getByRole("dialog").waitFor();
    await expectAccessible(page);
    await table.sit();
    await table.reachTurn();
    await expectAccessible(page);
    for (const name of ["Why?", "Settings", "Hand rankings", "Your stats"]) {
      await page.getByRole("button", { name }).press("Enter");
      await expectAccessible(page);
      await table.closeDialog();
    }
    await table.finishHand();
    await expectAccessible(page);
    await page.keyboard.press("o");
    await page.getByRole("dialog").waitFor();
    await expectAccessible(page);
    await page.goto("/setup");
    await page.getByText("Change the seats").click();
    await page.getByLabel("Big blind", { exact: true }).fill("");
    await expectAccessible(page);
    await page.goto("/skills");
    await page.getByText("Accuracy by street").waitFor();
    await expectAccessible(page);
  });
}

for (const game of ["Training Mix", "Home Game"])
  test(`at every size of screen nothing scrolls, overlaps or moves: ${game}`, async ({ page, table }) => {
    await table.sit();
    await table.chooseGame(game);
    const [faults, places] = [new Set<string>(), new Map<string, string>()];
    let moments = 0;
    const inspect = async (): Promise<void> => {
      // Resizing is slow, so each moment is seen at every other size.
      moments++;
      for (const [width, height] of SIZES.filter((_, place) => (place + moments) % 2 === 0)) {
        await page.setViewportSize({ width, height });
        const [size, place] = [
          `${width}x${height}`,
          JSON.stringify(await table.button("call").boundingBox()),
        ];
        for (const fault of await page.evaluate(layoutFaults)) faults.add(`${size}: ${fault}`);
        if ((places.get(size) ?? place) !== place) faults.add(`${size}: the buttons moved`);
        places.set(size, place);
      }
    };
    for (let hand = 0; hand < 8; hand++) {
      const state = await table.finishHand(async () => {
        await inspect();
        await table.press(".move.call");
      });
      await inspect();
      await table.goOn(state);
    }
    expect([...faults]).toEqual([]);
  });
