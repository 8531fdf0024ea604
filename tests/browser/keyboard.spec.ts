// Playing with the keyboard alone, and what a screen reader is told meanwhile.

import { expect, type Locator } from "@playwright/test";
import { fresh } from "./games.js";
import { Seat } from "./seat.js";
import { test } from "./test.js";

/** Tabs to a control, which must be near, and presses Enter on it. */
async function use(target: Locator): Promise<void> {
  const [page, focused] = [target.page(), target.and(target.page().locator(":focus"))];
  for (let presses = 0; presses < 30 && (await focused.count()) === 0; presses += 1) {
    await page.keyboard.press("Tab");
  }
  await expect(focused).toHaveCount(1);
  await page.keyboard.press("Enter");
}

test("a card is picked, ships move and units are built by keyboard alone", async ({ page }) => {
  const seat = new Seat(page);
  const expectAsked = async (question: string | RegExp) => {
    await seat.settled();
    await expect(seat.asks(question)).toBeFocused();
  };
  /** Declines whatever the stewards' turns offer. */
  const awaitTurn = async () => {
    await seat.settled();
    while (!(await seat.asks("Take an action").isVisible())) {
      await expect(seat.heading).toBeFocused();
      await use(
        seat.question.locator("footer").getByRole("button", { name: /^(No$|Pass$|Abstain)/ }),
      );
      await seat.settled();
    }
    await expect(seat.heading).toBeFocused();
  };
  await seat.start({ seed: 1, stewards: 5, race: "The Barony of Letnev" });
  await expectAsked("Pick a strategy card");
  await use(seat.choices().first());
  await awaitTurn();

  await use(seat.button("Go to the galaxy"));
  await use(page.locator(".system.pickable:not(.idle, .home):has(.planet)"));
  await expectAsked(/ships/);
  await use(seat.choices().filter({ hasText: "Carrier" }));
  await use(seat.button("Move"));
  await expectAsked(/Load/);
  await use(seat.button("Load"));
  await expectAsked(/Land/);
  await use(seat.button("Land"));
  await awaitTurn();

  await use(seat.button("Go to the galaxy"));
  await use(page.locator(".system.home:has(.territory.p0)"));
  await seat.settled();
  if (await seat.button("Move no ships").isVisible()) await use(seat.button("Move no ships"));
  await expectAsked(/Build|Produce/);
  await use(seat.choices().filter({ hasText: "Destroyer" }));
  await use(seat.button(/^Build and pay/));
  await expect(page.locator(".recent")).toContainText(/Letnev produces 1 destroyer/);
});

test("systems are named and described, and the arrow keys go from one to the next", async ({
  page,
}) => {
  await page.goto(`./#/game/${fresh(6, 1)}`);
  const systems = page.getByRole("group", { name: "Galaxy" }).getByRole("button");
  const centre = systems.and(page.locator("[tabindex='0']"));
  await expect(centre).toHaveAccessibleName("Mecatol Rex");
  await expect(centre).toHaveAccessibleDescription("Mecatol Rex: 1 resource, 6 influence, neutral");
  await expect(page.locator(".system.home").first()).toHaveAccessibleDescription(
    /held by .* 1 space dock.*In space: /,
  );

  const focused = page.locator(".system:focus");
  const steps = [
    ["ArrowUp", "y", -1],
    ["ArrowRight", "x", 1],
    ["ArrowDown", "y", 1],
    ["ArrowLeft", "x", -1],
  ] as const;
  await centre.focus();
  for (const [key, axis, sign] of steps) {
    const from = await focused.boundingBox();
    await page.keyboard.press(key);
    const to = await focused.boundingBox();
    expect(((to?.[axis] ?? 0) - (from?.[axis] ?? 0)) * sign, key).toBeGreaterThan(30);
  }
  await page.keyboard.press("i");
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("a dialog gives the focus back, and a question that does not take it is announced", async ({
  page,
}) => {
  const seat = new Seat(page);
  await page.goto(`./#/game/${fresh(6, 1)}`);
  await expect(seat.heading).toBeFocused();
  const asked = () => page.locator(".asked .player").innerText();
  await expect(seat.heading).toHaveAccessibleDescription(new RegExp(await asked()));
  await use(seat.button("The rule for this question"));
  await expect(seat.button("Close")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(seat.button("The rule for this question")).toBeFocused();

  const first = await asked();
  await use(seat.button("Decide for me"));
  await expect(page.locator(".asked")).not.toContainText(first);
  await expect(seat.button("Decide for me")).toBeFocused();
  const spoken = page.locator("#herald[aria-live=polite]");
  await expect(spoken).toHaveText(`${await asked()}: ${await seat.heading.innerText()}`);
});
