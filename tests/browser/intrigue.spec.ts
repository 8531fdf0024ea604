// A Political Intrigue council, with three people at one screen.

import { expect, type Page } from "@playwright/test";
import { option, Seat } from "./seat.js";
import { test } from "./test.js";

const RACES = ["The Federation of Sol", "The Emirates of Hacan", "The Barony of Letnev"];

/** Plays up to the first pick of a representative. */
async function convene(page: Page): Promise<Seat> {
  const seat = new Seat(page);
  await page.goto("./#/new");
  await page.getByRole("radio", { name: "3", exact: true }).check();
  await page.getByText(/^Options:/).click();
  await (await option(page, "Political Intrigue")).check();
  for (const [at, label] of RACES.entries()) {
    const group = page.getByRole("group", { name: `Seat ${String(at + 1)}` });
    await group.getByLabel("Race").selectOption({ label });
  }
  await page.getByLabel("Seed").fill("1");
  await seat.button("Start the game").click();
  await seat.choices().filter({ hasText: "Political II" }).click();
  await seat.delegateUntil(page.locator(".chamber"));
  return seat;
}

async function show(seat: Seat): Promise<void> {
  await seat.question.getByRole("button", { name: /^Show the question/ }).click();
}

test("representatives stay secret, a spy kills, and a note binds a vote", async ({ page }) => {
  const seat = await convene(page);
  const choose = (name: string | RegExp) => seat.choices().filter({ hasText: name }).click();
  const delegation = (race: string) =>
    page.locator(".chamber li", { hasText: new RegExp(`^\\W*${race}`) });
  const picks = /Claire Gibson|Alrung|Legate Erran/;

  for (let sent = 0; sent < RACES.length; sent += 1) {
    await expect(page.locator("main")).not.toContainText(picks);
    await show(seat);
    await choose(picks);
  }

  await expect(seat.asks("whose representative do you target?")).toBeVisible();
  await expect(delegation("Sol")).toContainText("face down");
  await choose("Sol");
  await expect(delegation("Sol")).toContainText("Claire Gibson no vote");
  await expect(delegation("Letnev")).toContainText("Legate Erran 5 votes");

  while (!(await page.locator(".asked").innerText()).includes("Sol")) {
    await seat.question.getByRole("button", { name: "Pass" }).click();
  }
  await choose("Letnev");
  await seat.answer();
  await show(seat);
  await choose("Monetary Concession");
  await expect(page.locator("main")).not.toContainText("Monetary Concession");
  await show(seat);
  await expect(seat.asks("Take Monetary Concession from")).toBeVisible();
  await seat.question.getByRole("button", { name: /^Yes/ }).click();
  await expect(delegation("Letnev")).toContainText("bound");

  await seat.delegateUntil(page.locator(".asked", { hasNotText: "Letnev" }));
  await page.locator(".seat", { hasText: "Sol" }).click();
  const representatives = seat.dialog.getByRole("region", { name: "Representatives" });
  await expect(representatives.locator(".tile")).toHaveCount(3);
  await expect(representatives.locator(".spent")).toContainText("Claire Gibson dead");
  const notes = seat.dialog.getByRole("region", { name: "Promissory notes" });
  await expect(notes).toContainText("A note given to");
  await notes.getByRole("button", { name: /^Show my promissory notes/ }).click();
  await expect(notes).toContainText("Monetary Concession");
});

test("everybody declines to bargain in one tap", async ({ page }) => {
  const seat = await convene(page);
  for (let sent = 0; sent < RACES.length; sent += 1) {
    await show(seat);
    await seat
      .choices()
      .filter({ hasText: /Claire Gibson|Garrus|Legate Erran/ })
      .click();
  }
  await expect(seat.asks("Offer a promissory note")).toBeVisible();
  await seat.button("All decline").click();
  await expect(seat.asks("cast your")).toBeVisible();
});

test("a sheet stays open when its switch is tapped", async ({ page }) => {
  const seat = new Seat(page);
  await seat.start({ seed: 1, stewards: 5 });
  await page.locator(".seat.p0").click();
  const always = seat.dialog.getByRole("button", { name: /^Ask me to react/ });
  await always.click();
  await expect(always).toHaveAttribute("aria-pressed", "true");
});
