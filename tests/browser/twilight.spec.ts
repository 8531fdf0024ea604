// A Twilight Council vote, with three people at one screen.

import { expect, type Page } from "@playwright/test";
import { option, Seat } from "./seat.js";
import { test } from "./test.js";

const RACES = ["The Federation of Sol", "The Emirates of Hacan", "The Barony of Letnev"];

/** Plays up to the first ballot. */
async function convene(page: Page): Promise<Seat> {
  const seat = new Seat(page);
  await page.goto("./#/new");
  await page.getByRole("radio", { name: /^Shattered Ascension 4/ }).check();
  await page.getByRole("radio", { name: "3", exact: true }).check();
  await page.getByText(/^Options:/).click();
  await (await option(page, "Twilight Council")).check();
  for (const [at, label] of RACES.entries()) {
    const group = page.getByRole("group", { name: `Seat ${String(at + 1)}` });
    await group.getByLabel("Race").selectOption({ label });
  }
  await page.getByLabel("Seed").fill("1");
  await seat.button("Start the game").click();
  await seat.delegateUntil(seat.asks("Pick a strategy card"));
  await seat
    .choices()
    .filter({ hasText: /^\W*3?\s*Assembly/ })
    .click();
  await seat.delegateUntil(page.getByText("yet to write").first());
  return seat;
}

async function show(seat: Seat): Promise<void> {
  await seat.settled();
  const veil = seat.question.getByRole("button", { name: /^Show the question/ });
  if (await veil.isVisible()) await veil.click();
}

test("a ballot is split in secret, and counted agenda by agenda", async ({ page }) => {
  const seat = await convene(page);
  await expect(page.getByRole("img", { name: /^The Rotation Cycler points/ })).toBeVisible();
  const ballot = page.getByRole("region", { name: "Ballot" });
  const listed = await ballot.getByRole("button").allInnerTexts();
  const [first = "", second = ""] = listed.map((it) => it.replace(/^\d\. /, ""));
  const more = (agenda: string) => seat.button(`More: ${agenda}`);

  await expect(seat.asks("A question for")).toBeVisible();
  await show(seat);
  const votes = Number(/\d+/.exec(await seat.asks("Split your").innerText())?.[0]);
  expect(votes).toBeGreaterThan(1);
  await more(second).click();
  for (let cast = 1; cast < votes; cast += 1) await more(first).click();
  await page.screenshot({ path: test.info().outputPath("ballot.png") });
  await more(first).dispatchEvent("click");
  await expect(seat.dialog).toContainText(`You have ${String(votes)} votes in all`);
  await page.keyboard.press("Escape");
  await seat.button("Write these votes").click();
  for (const agenda of [first, second]) {
    await expect(seat.undo).toContainText("a secret choice");
    await show(seat);
    await expect(seat.asks(`${agenda}: how do you cast`)).toBeVisible();
    await seat.answer();
  }

  for (const left of [1, 0]) {
    await expect(seat.asks("A question for")).toBeVisible();
    await expect(seat.undo).toContainText("a secret choice");
    await expect(ballot.getByText("yet to write")).toHaveCount(left);
    await expect(page.locator("main")).not.toContainText(/(writes|casts) \d+ vote/);
    await show(seat);
    await seat.button("Cast no votes").click();
  }

  while (await page.locator(".contest").isVisible()) await seat.delegate();
  await seat.button("Log").click();
  const counts = await seat.dialog.getByText(/casts \d+ vote/).allInnerTexts();
  const cast = counts.map((line) => Number(/casts (\d+)/.exec(line)?.[1]));
  expect(cast.sort()).toEqual([1, votes - 1]);
});
