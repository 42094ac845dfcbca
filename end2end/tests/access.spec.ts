import { expectAccessible } from "../support/access";
import { expect, test } from "../support/fixtures";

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
    await page.getByLabel("Big blind").fill("");
    await expectAccessible(page);
    await page.goto("/skills");
    await page.getByText(/hands? played/).waitFor();
    await expectAccessible(page);
  });
}

/** Whatever is off the screen, or lies over something else that the player needs to see. */
function layoutFaults(): string[] {
  const parts =
    ".plate, .board .card, .hole, .chips, .pot, .winners, .caddy, .numbers, .move, .sizing:not(.resting), .go-on";
  const boxes = [...document.querySelectorAll(parts)].map((element) => ({
    name: `${element.className} ${element.closest(".seat")?.getAttribute("data-chair") ?? ""}`,
    seat: element.matches(".hole, .plate") ? element.closest(".seat") : element,
    box: element.getBoundingClientRect(),
  }));
  const overlap = (a: DOMRect, b: DOMRect): number =>
    Math.min(
      Math.min(a.right, b.right) - Math.max(a.left, b.left),
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    );
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [
    ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : []),
    ...boxes
      .filter(({ box }) => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
      .map(({ name }) => `${name} is off the screen`),
    ...boxes.flatMap((a, index) =>
      boxes
        .slice(index + 1)
        .filter((b) => a.seat !== b.seat && overlap(a.box, b.box) > 2)
        .map((b) => `${a.name} overlaps ${b.name}`),
    ),
  ];
}

const SIZES = [
  [360, 560],
  [360, 640],
  [390, 780],
  [667, 331],
  [768, 1024],
  [844, 340],
  [844, 390],
  [1366, 768],
] as const;

test("at every size of screen nothing scrolls, overlaps or moves", async ({ page, table }) => {
  await table.sit();
  const [faults, places] = [new Set<string>(), new Map<string, string>()];
  const inspect = async (): Promise<void> => {
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      const [size, place] = [`${width}x${height}`, JSON.stringify(await table.button("call").boundingBox())];
      for (const fault of await page.evaluate(layoutFaults)) faults.add(`${size}: ${fault}`);
      if ((places.get(size) ?? place) !== place) faults.add(`${size}: the buttons moved`);
      places.set(size, place);
    }
  };
  for (let hand = 0; hand < 12; hand++) {
    const state = await table.finishHand(async () => {
      await inspect();
      await table.button("call").click();
    });
    await inspect();
    await table.goOn(state);
  }
  expect([...faults]).toEqual([]);
});
