// Looking rules up: search, entries, the sheets, and the way from a game to its rules.

import { expect } from "@playwright/test";
import { RealTable } from "./real-table.js";
import { Seat } from "./seat.js";
import { test } from "./test.js";

test.use({ viewport: { width: 390, height: 844 } });

test("the home page's search answers a whole question", async ({ page }) => {
  const question = "can my carrier pass through a system that holds only enemy fighters?";
  await page.goto("./");
  await page.getByRole("searchbox").pressSequentially(question);
  const best = page.getByRole("article").first();
  await expect(best).toContainText("Fighters alone do not block the way");
  await expect(best).toBeInViewport({ ratio: 1 });

  await best.getByRole("link").click();
  await expect(page).toHaveURL(/#\/rules\/TI3-016$/);
  await expect(page.getByRole("article").first()).toContainText("Third edition rulebook");
  await expect(page.getByRole("link", { name: "Advanced Fighters" })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue(question);
});

test("topics can be browsed, and our rulings are marked", async ({ page }) => {
  await page.goto("./#/rules");
  await page.locator("summary", { hasText: "Activation and movement" }).click();
  await page.getByRole("link", { name: "Nebulae" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Nebulae");
  await page.goto("./#/rules/TI3-C04");
  await expect(page.getByRole("article").first()).toContainText("Our ruling:");
  await page.goto("./#/rules?q=%E0&rules=unheard-of");
  await expect(page.getByRole("alert")).toContainText("rules that this version does not have");
});

test("the sheets list the steps, and print on two pages", async ({ page }) => {
  await page.goto("./#/rules/sheets");
  await expect(page.getByRole("article", { name: "The turn" })).toContainText("Tactical action");
  await expect(page.getByRole("row", { name: /^Dreadnought/ })).toHaveText(/^Dreadnought 551/);
  for (const format of ["A4", "Letter"]) {
    const printed = (await page.pdf({ format })).toString("latin1");
    expect(printed.match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
});

test("a line of a game's log leads to its entry in one tap", async ({ page }) => {
  const seat = new Seat(page);
  await seat.start({ seed: 1, players: 3 });
  await seat.choices().first().click();
  await seat.button("Log").click();
  await seat.dialog.getByRole("listitem").last().getByRole("button").click();
  await expect(seat.dialog.locator(".source")).toBeVisible();
});

test("a modifier in a battle leads to its entry in one tap", async ({ page }) => {
  const table = new RealTable(page);
  await table.startBattle();
  await table.press("Menu");
  await table.press(/^Edit the table/);
  await table.press("Players");
  await table.find("Add a technology", "hylar");
  await table.press("Done");
  await table.part("Battle").getByRole("button", { name: "+1 Hylar V Assault Laser" }).click();
  await expect(table.dialog).toContainText("Your cruisers and destroyers get +1");
});
