// Distant Suns, on the map.

import { expect } from "@playwright/test";
import { custodian } from "./games.js";
import { Seat } from "./seat.js";
import { test } from "./test.js";

test("a landing turns up a domain counter, which was face down until then", async ({ page }) => {
  const seat = new Seat(page);
  const game = ["--rules", "ti3", "--option", "distant-suns", "--players", "6", "--seed", "1"];
  await page.goto(`./#/game/${custodian("new", ...game)}`);
  await seat.settled();
  const hidden = page.locator(".planet .token.face-down");
  // Every neutral planet has one, but for Mecatol Rex.
  const dealt = (await page.locator(".planet:not(.held)").count()) - 1;
  await expect(hidden).toHaveCount(dealt);

  await seat.delegateUntil(seat.asks("Land your units"));
  const system = page.locator(".system.active");
  await system.dispatchEvent("contextmenu");
  await expect(seat.dialog.getByText("Face-down domain counter").first()).toBeVisible();
  await page.keyboard.press("Escape");

  const before = await system.locator(".token.face-down").count();
  expect(before).toBeGreaterThan(0);
  await seat.tap(seat.button("Land"));
  await seat.settled();
  await seat.button("Log").click();
  const finds = seat.dialog.getByText(/ finds .+ at /);
  await expect(finds.first()).toBeVisible();
  await expect(hidden).toHaveCount(dealt - (await finds.count()));
});

test("the editor puts a token on a planet, and takes it away", async ({ page }) => {
  const seat = new Seat(page);
  await page.goto(`./#/game/${custodian("new", "--rules", "ti3-full", "--players", "8")}`);
  await seat.settled();
  await seat.delegateUntil(seat.asks("Pick a strategy card"));
  await seat.button("Show the whole galaxy").click();
  await expect(page.getByRole("button", { name: "Mallice", exact: true })).toBeInViewport();
  const centre = page.locator(".system.centre");
  await expect(centre.locator(".token")).toHaveCount(2);

  await seat.button("Menu").click();
  await seat.dialog.getByRole("button", { name: /^Edit/ }).click();
  await seat.button("Units").click();
  await seat.button("Remove Custodian Fighters at Mecatol Rex").click();
  await expect(centre.locator(".token")).toHaveCount(1);
  await seat.dialog.getByLabel("Add a token").last().fill("refinery");
  await page.keyboard.press("Enter");
  await expect(centre.locator(".resources")).toHaveText("2");
});
