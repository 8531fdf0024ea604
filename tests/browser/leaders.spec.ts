// Leaders, flagships and mercenaries.

import { expect } from "@playwright/test";
import { custodian } from "./games.js";
import { RealTable } from "./real-table.js";
import { test } from "./test.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

test("a leader who loses a ship is captured on a 9, and shows on both sheets", async ({ page }) => {
  const table = new RealTable(page);
  table.options = ["Leaders"];
  await table.faceOff();
  await table.press("Units");
  await table.press("Jord");
  await table.setNumber(table.part("On Jord").getByLabel("Admirals", { exact: true }), 0);
  const cabin = table.dialog.locator("details", { hasText: "Aboard a cruiser" });
  await cabin.locator("summary").click();
  await cabin.getByRole("button", { name: "More: Admirals" }).click();
  await table.press("Done");

  await page.locator(".seat", { hasText: "Sol" }).click();
  const leaders = table.part("Leaders").locator(".tile");
  await expect(leaders).toHaveCount(3);
  await expect(leaders.filter({ hasText: "Diplomat on Jord" })).toBeVisible();
  await expect(leaders.filter({ hasText: "Admiral aboard a cruiser in Jord" })).toBeVisible();
  await expect(table.part("Units")).not.toContainText("Admiral");
  await page.keyboard.press("Escape");

  await table.system("Empty space 2-1").click();
  await table.pick("Cruiser with 1 admiral");
  await table.press("Move");
  while (await table.asks("Load").isVisible()) await table.press(/ nothing$/);
  await expect(table.part("Battle").locator("li", { hasText: "Admiral" })).toHaveText("Admiral");
  await table.press("0 hits");
  await table.press("1 hit");
  await expect(table.asks("captured on 9-10")).toBeVisible();
  await table.press("9");

  await page.locator(".seat", { hasText: "Sol" }).click();
  await expect(leaders.filter({ hasText: "Admiral" }).locator(".note")).toHaveText(
    "captive of Hacan",
  );
  await table.dialog.getByRole("button", { name: "Hacan", exact: true }).click();
  await expect(table.part("Captives").locator(".tile")).toHaveText("Admiral of Sol");
});

test("a mercenary's card goes with its unit, and only then is it on the sheet", async ({
  page,
}) => {
  const table = new RealTable(page);
  const game = ["--rules", "ti3-full", "--players", "3", "--race", "Sol", "--seed", "1"];
  await page.goto(`./#/game/${custodian("new", ...game)}`);
  await table.settled();
  await table.delegateUntil(table.asks("Pick a strategy card"));
  const sheet = page.locator(".seat", { hasText: "Sol" });
  const rows = table.part("Units").locator("tbody tr");
  await sheet.click();
  // The nine of the base game, the mechanized unit and the flagship.
  await expect(rows).toHaveCount(11);
  await expect(rows.filter({ hasText: "Flagship" })).toContainText("+ troops");
  await expect(table.part("Flagship")).toContainText("Costs 10 · hits on 5+ ×3");

  await table.press("Edit this sheet");
  await table.press("Units");
  await table.press("Jord");
  await table.part("On Jord").getByLabel("Add a unit by name").fill("Sara Crane");
  await page.keyboard.press("Enter");
  await table.press("Done");
  await sheet.click();
  await expect(rows).toHaveCount(12);
  await expect(table.part("Mercenary")).toContainText("Sara Crane");
});
