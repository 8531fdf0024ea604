// A whole round beside a real board, at each tracking level.

import { expect } from "@playwright/test";
import { RealTable } from "./real-table.js";
import { test } from "./test.js";

test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true });

/** Plays on until the given question, taking suggestions and declining what is offered. */
async function playUntil(table: RealTable, question: string): Promise<void> {
  for (let asked = 0; asked < 60 && !(await table.asks(question).isVisible()); asked += 1) {
    const footer = table.question.locator("footer");
    const ways = [/^All decline$/, /^(No|Pass|Done)$/, /^Draw for me$/];
    const buttons = ways.map((name) => footer.getByRole("button", { name }));
    const shown = await Promise.all(buttons.map((button) => button.isVisible()));
    const way = buttons[shown.indexOf(true)];
    await (way ? table.tap(way) : table.answer());
  }
  await expect(table.asks(question)).toBeVisible();
}

/** Each player's strategic action, in order of play. The council carries a law. */
async function useStrategies(table: RealTable, cards: string[]): Promise<void> {
  for (const card of cards) {
    await table.pick(card);
    if (card === "Political") {
      await playUntil(table, "Which political card");
      await table.type("code");
      await table.press("Enter all the votes");
      await table.tap(table.dialog.getByRole("button", { name: "For", exact: true }).first());
      await table.press("Confirm the vote");
    }
    await playUntil(table, "Take an action");
  }
}

async function finishRound(table: RealTable): Promise<void> {
  for (let player = 0; player < 6; player += 1) await table.press("Pass");
  await playUntil(table, "Pick a strategy card");
  await expect(table.page.locator(".progress")).toContainText("Round 2");
  await expect(table.score("N'orr")).toContainText("2");
  await table.button("Laws").click();
  await expect(table.dialog).toContainText("Code of Honor");
}

test("tracking turns, a turn is one tap and a round at most 70", async ({ page }) => {
  const table = new RealTable(page);
  await table.sitDown("Turns and score");
  await expect(page.getByLabel("Galaxy")).toHaveCount(0);
  const taps = await table.count(async () => {
    await table.pickStrategies();
    // Each player has three turns on the board.
    for (let turn = 0; turn < 3; turn += 1) {
      for (const next of ["Hacan", "Letnev", "L1Z1X", "Mentak", "N'orr", "Sol"]) {
        await table.press("End turn");
        await table.expectAsked(next, "Take an action");
      }
    }
    await useStrategies(table, ["Diplomacy", "Political", "Logistics"]);
    await expect(table.part("Do this on the table")).toContainText("Letnev");
    await useStrategies(table, ["Trade", "Warfare", "Imperial"]);
    await finishRound(table);
  });
  expect(taps).toBeLessThanOrEqual(70);
  console.log(`A round at the first level took ${String(taps)} taps.`);
});

test("tracking planets gives votes, and the level is lowered midway", async ({ page }) => {
  const table = new RealTable(page);
  await table.begin("Planets too");
  const sol = page.locator(".rank").filter({ hasText: "Sol" });
  await expect(sol).toContainText("1 planet · 4 resources · 0 goods · 2 votes");
  await expect(table.part("Sol may research")).toContainText("XRD Transporters");
  await table.press("Took planets");
  await table.type("MÉRE");
  await table.press("Take");
  await expect(table.part("Planets of Sol")).toContainText("Meer exhausted");
  await table.press("Spent resources");
  await table.pick("Jord");
  await table.press("Spend");
  await expect(sol).toContainText("2 planets · 0 resources · 0 goods · 1 vote");

  await useStrategies(table, ["Diplomacy", "Political", "Logistics", "Trade"]);
  await table.changeLevel("Turns and score");
  await expect(sol).not.toContainText("planets");
  await useStrategies(table, ["Warfare", "Imperial"]);
  await finishRound(table);
});

test("the full board is taken up midway, and played to the next round", async ({ page }) => {
  const table = new RealTable(page);
  await table.begin("Turns and score");
  await useStrategies(table, ["Diplomacy"]);
  await table.changeLevel("The full board");
  await expect(table.system("Jord")).toBeVisible();
  await useStrategies(table, ["Political", "Logistics", "Trade", "Warfare", "Imperial"]);
  await finishRound(table);
});

test("a round on the full board, with no curtain over real cards", async ({ page }) => {
  const table = new RealTable(page);
  await table.begin("The full board");
  await expect(table.button("My cards")).toHaveCount(0);
  await useStrategies(table, ["Diplomacy", "Political", "Logistics"]);
  await table.changeLevel("Planets too");
  await expect(table.part("Planets of L1Z1X")).toBeVisible();
  await table.changeLevel("The full board");
  await useStrategies(table, ["Trade", "Warfare", "Imperial"]);
  await finishRound(table);
});
