import type { Locator } from "@playwright/test";
import { signUp } from "../support/account";
import { button, press } from "../support/controls";
import { expect, test } from "../support/fixtures";
import { prompt, startSelfPlay } from "../support/queens-blood";

/** Twice on one spot, whatever is there by the second time: by finger on a phone, and otherwise by mouse. */
async function doubleTap(control: Locator): Promise<void> {
  const page = control.page();
  await control.hover();
  const { x, y, width, height } = (await control.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  const point = { x: x + width / 2, y: y + height / 2 };
  const session = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  for (const tap of [0, 1]) {
    // The events carry their own times, so that a slow machine does not make two taps of them.
    const timestamp = began + 0.2 * tap;
    if (test.info().project.use.hasTouch) {
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    } else {
      for (const type of ["mousePressed", "mouseReleased"] as const)
        await session.send("Input.dispatchMouseEvent", {
          type,
          ...point,
          button: "left",
          clickCount: tap + 1,
          timestamp,
        });
    }
    await page.waitForTimeout(200);
  }
}

test("a double tap on Next hand only deals, and on End this game only asks @both", async ({
  page,
  table,
}) => {
  await table.sit();
  for (let hand = 0; hand < 4; hand++) {
    await table.finishHand();
    await page.evaluate(() =>
      document
        .querySelector("main")
        ?.addEventListener("click", ({ currentTarget }) =>
          (currentTarget as Element).append(document.createComment("tap")),
        ),
    );
    const taps = (): Promise<number> =>
      page.evaluate(() => document.querySelector("main")?.innerHTML.split("<!--tap-->").length ?? 0);
    const [number, before] = [await table.handNumber(), await taps()];
    await doubleTap(table.nextHand);
    expect([await table.handNumber(), await taps()]).toEqual([number + 1, before + hand + 1]);
  }
  await page.getByRole("button", { name: "Settings" }).click();
  await doubleTap(button(page, "End this game"));
  await expect(button(page, "Yes, end this game")).toBeVisible();
});

test("in Live it folds one player and deals one hand, and a stepper takes both @both", async ({ page }) => {
  const controls = page.getByRole("region", { name: "Report" });
  await page.goto("/live");
  await doubleTap(button(page, "One seat fewer"));
  await expect(page.getByText("4 seats")).toBeVisible();
  await press(page, "Start");
  const type = async (text: string): Promise<void> => {
    await page.getByLabel("Type cards or actions").fill(text);
    await page.keyboard.press("Enter");
  };
  await type("7c2d");
  await doubleTap(button(controls, "Fold"));
  await expect(page.getByRole("group").filter({ hasText: "folded" })).toHaveCount(1);
  await type("f f");
  await doubleTap(button(controls, "Next hand"));
  await expect(page.getByText("Pot 15")).toBeVisible();
});

test("it passes through no confirmation, saves once and plays no move @both", async ({
  device,
  ownServer,
  page,
}) => {
  await page.goto("/queens-blood/decks");
  await page.getByRole("button", { name: /^Copy/ }).first().click();
  await doubleTap(button(page, "Delete deck"));
  await expect(button(page, "Really delete?")).toBeVisible();

  await startSelfPlay(page, "The left");
  await doubleTap(button(page, "Best"));
  await expect(button(page, "Confirm")).toBeVisible();
  await expect(prompt(page)).not.toContainText("Turn 2");

  await page.goto("/study/spot");
  await press(page, "Go to the table");
  await press(page, "Share or save");
  await doubleTap(button(page, "Save"));
  await page.goto("/study");
  await expect(page.getByRole("link", { name: /^A hand/ })).toHaveCount(1);

  const server = await ownServer();
  const admin = (await device(1, server)).page;
  await signUp(admin, "Root");
  server.admin("grant", "Root", "admin");
  await admin.goto("/admin");
  await admin.getByLabel("Name of a new group").fill("club");
  await press(admin, "Add");
  await doubleTap(button(admin, "Delete group"));
  await expect(button(admin, "Yes, delete it")).toBeVisible();
});

test("the deck picker and a replay's step buttons stay where they are @phone", async ({ page }) => {
  await page.goto("/queens-blood/decks");
  await press(page, "New deck");
  const offered = page.getByRole("button", { name: /^\S.*: / });
  const place = await offered.first().boundingBox();
  for (const card of [0, 1, 2, 0, 0]) {
    await offered.nth(card).click();
    expect(await offered.first().boundingBox()).toEqual(place);
  }

  await startSelfPlay(page, "The right");
  await press(page, "Best");
  await press(page, "Confirm");
  await expect(prompt(page)).toContainText("Turn 2: your move");
  await press(page, "More");
  await press(page, "Open in analysis");
  const back = button(page, "Step back");
  await back.click();
  const stepper = await back.boundingBox();
  while (await back.isEnabled()) {
    await back.click();
    expect(await back.boundingBox()).toEqual(stepper);
  }
});
