// TACS outside its battles: invented values, the draft and Mindstorm.

import { expect, type Page } from "@playwright/test";
import { custodian } from "./games.js";
import { Seat } from "./seat.js";
import { test } from "./test.js";

async function form(page: Page): Promise<Seat> {
  await page.goto("./#/new");
  await page.getByRole("radio", { name: /^Tactical Advantage/ }).check();
  await page.getByRole("radio", { name: "3", exact: true }).check();
  await page.getByLabel("Seed").fill("1");
  return new Seat(page);
}

test("an invented value is changed, checked and saved", async ({ page }) => {
  await page.goto("./#/new");
  await expect(page.getByText(/^Options:/)).toBeVisible();
  await expect(page.getByText(/^Invented values/)).toBeHidden();
  const seat = await form(page);
  await page.getByText("Invented values: as usual").click();
  await page.getByLabel("Rounds without a die").selectOption("5");
  const needs = page.getByLabel("Immunity A requires");
  await needs.selectOption({ label: "Immunity B" });
  await seat.button("Start the game").click();
  await expect(page.getByRole("alert")).toContainText("go round in a circle");
  await page.screenshot({ path: test.info().outputPath("invented.png"), fullPage: true });

  await needs.selectOption({ label: "Defender I (usual)" });
  await expect(page.getByText("Invented values: 1 changed")).toBeVisible();
  await seat.button("Start the game").click();
  expect(custodian("export", await seat.save())).toContain("rules tacs with stalemate-rounds=5\n");
});

test("tiles are drafted in secret before the galaxy is built", async ({ page }) => {
  const seat = await form(page);
  await page.getByRole("radio", { name: "Built tile by tile" }).check();
  await seat.button("Start the game").click();
  await expect(seat.asks("A question for")).toBeVisible();
  await seat.button(/^Show the question/).click();
  await expect(seat.asks("Keep 1 tile")).toBeVisible();
  await page.screenshot({ path: test.info().outputPath("draft.png") });
  await seat.answer();
  await expect(seat.undo).toContainText("a secret choice");
  await seat.delegateUntil(seat.asks("Pick a strategy card"));
  await page.screenshot({ path: test.info().outputPath("galaxy.png") });
});

test("Assembly puts the proposed agendas on one sealed ballot", async ({ page }) => {
  const seat = await form(page);
  await seat.button("Start the game").click();
  await seat.delegateUntil(seat.asks("Pick a strategy card"));
  await seat
    .choices()
    .filter({ hasText: /^\W*3?\s*Assembly/ })
    .click();
  await seat.delegateUntil(page.getByText("yet to write").first());
  await expect(page.getByRole("region", { name: "Ballot" }).getByRole("button")).not.toHaveCount(0);
  await expect(seat.asks("A question for")).toBeVisible();
});
