// The fourth edition: sheets, transactions, the agenda phase and the checker.

import { expect, type Page } from "@playwright/test";
import { custodian } from "./games.js";
import { RealTable, type Level } from "./real-table.js";
import { test } from "./test.js";

const FACTIONS = ["Sol", "Hacan", "Letnev"];
const PICKS = ["Leadership", "Diplomacy", "Politics", "Construction", "Trade", "Warfare"];

/** Three people at a real board, as far as Sol's first turn. */
async function sitDown(page: Page, level: Level): Promise<RealTable> {
  const table = new RealTable(page);
  await page.goto("./");
  await page.getByRole("link", { name: "Beside a real board" }).click();
  await page
    .getByRole("radio", { name: /^Fourth edition/ })
    .first()
    .check();
  await page.getByRole("radio", { name: "3", exact: true }).check();
  await page.getByRole("radio", { name: level }).check();
  for (const [at, faction] of FACTIONS.entries()) {
    await page
      .getByRole("combobox", { name: /Race|Faction/ })
      .nth(at)
      .selectOption(faction);
  }
  await table.button("Start the game").click();
  await table.pick("Sol");
  await table.pick("Corner the Market");
  await table.pick("Expand Borders");
  for (const card of PICKS) await table.pick(card);
  await table.expectAsked("Sol", "Take an action");
  return table;
}

/** Sol has scored the custodians, and the first agenda is named. */
async function convene(table: RealTable, agenda: string): Promise<void> {
  await table.press("Edit");
  await table.press("Players");
  await table.find("Score an objective", "custodians");
  await table.press("Game");
  await table.press(/^Skip the rest of: Action/);
  await table.press(/^Skip the rest of: Status/);
  await table.press("Done");
  await table.type(agenda);
}

async function show(table: RealTable): Promise<void> {
  const veil = table.question.getByRole("button", { name: /^Show the question/ });
  if (await veil.isVisible()) await veil.click();
}

test("the map, a sheet and the technologies are the fourth edition's", async ({ page }) => {
  const table = new RealTable(page);
  const save = custodian("new", "--rules", "ti4", "--players", "3", "--seed", "1");
  await page.goto(`./#/game/${custodian("autoplay", save, "--decisions", "12")}`);
  const mecatol = page.getByRole("button", { name: "Mecatol Rex", exact: true });
  await expect(mecatol.locator(".tile-number")).toHaveText("18");
  await expect(mecatol.locator(".token title")).toHaveText("Custodians token");

  await page.locator(".seat").first().click();
  await expect(table.dialog).toContainText(/Tactic pool.*Fleet pool.*Commodities/);
  await expect(table.part("Promissory notes")).toContainText("Support for the Throne");
  await expect(table.dialog).not.toContainText(/counter|Contracts|supply/);
  await page.keyboard.press("Escape");

  await table.press("Tech");
  const cruiser = table.part("Unit upgrades").getByRole("button", { name: /^Cruiser II/ });
  await expect(cruiser.getByRole("img", { name: "Needs 1 green, 1 red, 1 yellow" })).toBeVisible();
});

test("a promissory note changes hands in a transaction", async ({ page }) => {
  const table = await sitDown(page, "Planets too");
  await table.press("Transaction");
  await table.choices().filter({ hasText: "Letnev" }).click();
  await show(table);
  await table.pick("Support for the Throne");
  await table.press("Give these");
  await show(table);
  await table.press("Ask for nothing");
  await show(table);
  await expect(table.question.locator(".subject")).toContainText("Support for the Throne");
  await table.press("Yes");

  const letnev = page.locator(".rank", { hasText: "Letnev" });
  await expect(letnev.locator(".score")).toContainText("1");
  await letnev.click();
  await expect(table.part("Promissory notes")).toContainText(/face up, from\W*Sol/);
});

test("a vote takes an outcome and the planets, beside a prediction", async ({ page }) => {
  const table = await sitDown(page, "Planets too");
  await convene(table, "fleet reg");
  await table.press("Play a card");
  await table.dialog.getByRole("button", { name: "Letnev" }).click();
  await table.dialog.getByRole("button", { name: /^Imperial Rider/ }).click();
  await show(table);
  await table.press("For");
  await expect(page.getByRole("list", { name: "Predictions" })).toContainText("Imperial Rider");

  await table.expectAsked("Hacan", "you have 2 votes");
  const taps = await table.count(async () => {
    await table.press("For");
    await table.press("Cast these votes");
  });
  expect(taps).toBe(2);
  await expect(table.part("Vote")).toContainText("For1 vote");
  await table.press("Abstain");
  await expect(table.part("Laws")).toContainText("Fleet Regulations");
  await expect(page.locator(".rank", { hasText: "Letnev" }).locator(".score")).toContainText("1");
});

test("without the board, the custodians are lifted with one tap", async ({ page }) => {
  const table = await sitDown(page, "Turns and score");
  await table.press("Lifted the custodians");
  await expect(page.locator(".rank", { hasText: "Sol" }).locator(".score")).toContainText("1");
  await expect(table.button("Lifted the custodians")).toBeHidden();
});

test("the checker knows that fighters block the way", async ({ page }) => {
  await page.goto("./#/check");
  await page.getByText(/^Rules:/).click();
  await page
    .getByRole("radio", { name: /^Fourth edition/ })
    .first()
    .check();
  const answer = page.getByRole("region", { name: "Answer" }).getByRole("heading");
  await expect(answer).toHaveText("Yes");
  await page.getByRole("button", { name: "Enemy fighters" }).first().click();
  await expect(answer).toHaveText("No");
});
