// Fall of the Empire, with four people at one screen.

import { expect } from "@playwright/test";
import { after, custodian } from "./games.js";
import { Seat } from "./seat.js";
import { test } from "./test.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

test("a treaty is given in secret, and shows on its new holder's sheet", async ({ page }) => {
  const seat = new Seat(page);
  await page.goto("./#/new");
  await page.getByRole("radio", { name: /^Fall of the Empire/ }).check();
  await expect(page.getByRole("radio", { name: "3", exact: true })).toHaveCount(0);
  await page.getByRole("radio", { name: "4", exact: true }).check();
  const race = page.getByRole("combobox", { name: "Race" }).first();
  // The Lazax, Sol, the Letnev and the Hacan, or a random one.
  await expect(race.getByRole("option")).toHaveCount(5);
  await expect(page.getByRole("radio", { name: "Built tile by tile" })).toHaveCount(0);
  await page.getByLabel("Seed").fill("1");
  await seat.button("Start the game").click();
  await seat.settled();
  await expect(page.locator(".score")).toHaveCount(0);
  await expect(page.locator(".progress")).toContainText("0/8");

  const asked = seat.question.locator(".asked .player");
  const turn = page.locator(".question", { hasText: "Take an action" });
  await seat.delegateUntil(turn.filter({ has: page.locator(".asked", { hasText: "Sol" }) }));
  const choose = (name: string) => seat.choices().filter({ hasText: name }).click();
  const show = () => seat.question.getByRole("button", { name: /^Show the question/ }).click();
  await choose("Give a treaty");
  await choose("Hacan");
  await expect(page.locator("main")).not.toContainText("Sol Peace Treaty");
  await show();
  await choose("Sol Peace Treaty");
  await expect(asked).toHaveText("Hacan");
  await expect(page.locator("main")).not.toContainText("Sol Peace Treaty");
  await show();
  await choose("Hacan Freedom Fighters");

  await page.locator(".seat", { hasText: "Sol" }).click();
  await expect(seat.dialog).not.toContainText("Victory points");
  await expect(seat.dialog.getByRole("button", { name: /^Show my .*3 treaties/ })).toBeVisible();
  await seat.dialog.getByRole("button", { name: "Hacan", exact: true }).click();
  await seat.dialog.getByRole("button", { name: /^Show my .*4 treaties/ }).click();
  const treaties = seat.dialog.getByRole("region", { name: "Treaties" });
  await expect(treaties.locator(".tile")).toHaveCount(4);
  await expect(treaties).toContainText("Sol Peace Treaty");
  await expect(treaties).not.toContainText("Hacan Freedom Fighters");
});

test("the end shows each player's objective in place of points", async ({ page }) => {
  const seat = new Seat(page);
  const start = custodian("new", "--rules", "ti3-fall", "--players", "4", "--seed", "1");
  await page.goto(`./#/game/${after(start, 40)}`);
  await seat.settled();
  await seat.button("Menu").click();
  await seat.dialog.getByRole("button", { name: /^Edit/ }).click();
  await seat.button("More: Round marker").click();
  await expect(page.locator(".progress")).toContainText("1/8");
  await seat.dialog.getByText("End the game").first().click();
  const ending = seat.dialog.locator("details", { hasText: "End the game" });
  for (const name of ["Sol", "Hacan", "Letnev", "End the game"]) {
    await ending.getByRole("button", { name, exact: true }).click();
  }
  await expect(page.locator(".outcome h2")).toHaveText("Sol, Hacan and Letnev share the victory");
  await expect(page.locator(".standings li", { hasText: "Emperor of the Galaxy" })).toHaveCount(1);
  await expect(page.locator(".outcome")).not.toContainText("point");
});
