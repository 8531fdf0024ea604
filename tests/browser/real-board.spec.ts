// Real dice and cards, and the ways to overrule the app.

import { expect } from "@playwright/test";
import { RealTable } from "./real-table.js";
import { test } from "./test.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

test("a combat round with real dice takes at most 5 taps", async ({ page }) => {
  const table = new RealTable(page);
  await table.startBattle();
  await expect(page.locator(".salvo")).toHaveText("2 dice for cruisers: hits on 7");
  const taps = await table.count(async () => {
    await table.press("1 hit");
    await table.press("1 hit");
    while (await table.button("Take these hits").isVisible()) await table.press("Take these hits");
    while (await table.button("No").isVisible()) await table.press("No");
  });
  expect(taps).toBeLessThanOrEqual(5);
  await expect(page.locator(".salvo")).toHaveText("1 die for cruisers: hits on 7");
  await table.press("Roll for me");
  await expect(table.question.locator(".asked .player")).toHaveText("Hacan");
});

test("a card is played after the faces are in, and turns them into hits", async ({ page }) => {
  const table = new RealTable(page);
  await table.startBattle();
  await page.getByText("Enter the faces instead").click();
  await table.press("6");
  await table.press("6");
  await table.press("Play a card");
  await table.press("Sol");
  await table.press(/^Morale Boost/);
  await table.press("0 hits");
  await table.expectAsked("Hacan", "Take an action");
  await table.system("Empty space 2-1").click({ button: "right" });
  await expect(table.dialog).toContainText("Sol in space");
  await expect(table.dialog).not.toContainText("Hacan in space");
});

test("a battle is resolved by hand, by way of the editor", async ({ page }) => {
  const table = new RealTable(page);
  await table.startBattle();
  await table.press("Resolve by hand");
  await table.press("Open the editor");
  await table.toggle("Whose units", "Hacan");
  await table.setNumber(table.dialog.getByLabel("Cruisers", { exact: true }), 0);
  await table.press("Go on");
  await table.press("Space battle");
  await table.expectAsked("Hacan", "Take an action");
  await expect(page.locator(".log .override").last()).toHaveText("Settled by hand: Space battle");
});

test("any card can be played by hand, even an unknown one", async ({ page }) => {
  const table = new RealTable(page);
  await table.begin("Turns and score");
  await table.press("Play a card");
  await table.find("The card’s name", "sheilds");
  await expect(table.undo).toContainText("Sol plays Shields Holding, to be resolved by hand");
  await table.press("Play a card");
  await table.dialog.getByText("A card that Custodian does not know").click();
  await table.find("What it is called", "<b>Space Whale</b>");
  await expect(table.undo).toContainText("Sol: plays <b>Space Whale</b>");
});

test("a blocked choice and an exceeded limit are done anyway", async ({ page }) => {
  const table = new RealTable(page);
  await table.begin("The full board");
  await table.press(/^Pass/);
  await expect(table.dialog).toContainText("You have yet to use Diplomacy");
  await table.press("Do it anyway");
  await expect(page.locator(".seat.passed")).toContainText("Sol");
  await table.undo.click();
  await table.undo.click();

  await table.system("Jord").click();
  while (!(await table.asks("Produce").isVisible())) await table.press(/ no ships$| nothing$/);
  await table.press("More: Destroyer");
  await expect(page.locator(".crowding")).toContainText("1 ship over your fleet supply");
  for (let more = 0; more < 4; more += 1) await table.press("More: Destroyer");
  await table.press("Do it anyway");
  await expect(page.locator(".choice.taken output")).toHaveText("5");
});

test("a game in progress is entered in the editor, and an edit is undone", async ({ page }) => {
  const table = new RealTable(page);
  await table.sitDown("Turns and score");
  await table.press("Edit");
  await table.setNumber(table.dialog.getByLabel("Round", { exact: true }), 4);
  await table.find("Reveal an objective", "ten res");
  await table.toggle("Public objectives", "Hacan");
  await table.find("Enact a law", "code of honour");
  await table.press("Players");
  for (const [player, card] of [
    ["Sol", "Warfare"],
    ["Hacan", "Trade"],
    ["Letnev", "Political"],
  ] as const) {
    await table.press(player);
    await table.toggle("Strategy cards", card);
  }
  const before = await table.save();
  await table.press("More: Victory points");
  await expect(table.score("Letnev")).toContainText("1");
  await table.press(/^Undo/);
  expect(await table.save()).toBe(before);

  await table.press("Game");
  await table.press("Skip the rest of: Strategy phase");
  await table.press("Next player’s turn");
  await table.press("Done");
  await page.reload();
  await table.expectAsked("Hacan", "Take an action");
  await expect(page.locator(".progress")).toHaveText("Round 4 Action phase");
  await expect(table.score("Hacan")).toContainText("1");
  await expect(table.part("Laws")).toContainText("Code of Honor");
});

test("the map is entered hex by hex, and passed on as text", async ({ page }) => {
  const table = new RealTable(page);
  await table.sitDown("The full board");
  await table.system("Hex 1-1").click();
  for (const letters of ["lodro", "fria", "nebu", "alpha"]) await table.type(letters);
  await table.dialog.getByText("The map as text").first().click();
  const text = table.dialog.getByRole("textbox", { name: "The map as text" });
  await expect(text).toHaveValue(/^Lodor, Abyz\/Fria, Nebula, Alpha wormhole, -, -,/);

  const rim = "home, empty, empty, ".repeat(6);
  const whole = `Abyz, Lodor, ${"empty, ".repeat(16)}${rim}`;
  await text.fill(whole);
  await table.press("Lay this map");
  await expect(table.dialog).toContainText("The map is complete");
  await expect(text).toHaveValue(/^Abyz\/Fria, Lodor, Empty space/);
  const copied = await text.inputValue();

  await page.goto("./#/new");
  await page.getByRole("radio", { name: "From text" }).check();
  await page.getByLabel("The map as text").fill("Lodor, Atlantis");
  await table.press("Start the game");
  await expect(page.getByRole("alert")).toContainText("ntry 2 of the map");
  await page.getByLabel("The map as text").fill(copied);
  await table.press("Start the game");
  await expect(table.system("Abyz/Fria")).toBeVisible();
  await expect(table.system("Jord")).toBeVisible();
});

test("a vote is entered in one grid", async ({ page }) => {
  const table = new RealTable(page);
  await table.begin("Planets too");
  await table.press("End turn");
  await table.pick("Political");
  await table.type("imperial man");
  await table.press("Enter all the votes");
  await expect(table.dialog.getByLabel("Votes of Sol", { exact: true })).toHaveValue("2");
  const row = (name: string) => table.dialog.getByRole("group", { name, exact: true });
  await row("Sol").getByRole("button", { name: "For", exact: true }).click();
  await row("Hacan").getByRole("button", { name: "Against" }).click();
  await table.setNumber(row("Hacan").getByRole("textbox"), 8);
  await table.setNumber(row("Sol").getByRole("textbox"), 9);
  await expect(table.dialog.getByLabel("Tally")).toHaveText("For 9 votesAgainst 8 votes");
  await table.press("Confirm the vote");
  await expect(page.locator(".log")).toContainText("Imperial Mandate is carried");
});

test("a house rule shows at its step, beside the player's own reminders", async ({ page }) => {
  const table = new RealTable(page);
  await table.begin("Turns and score");
  await table.press("Menu");
  await table.press("House rules");
  const option = table.dialog.locator('[label="Tactical action"] option', {
    hasText: "Production",
  });
  await table.dialog.getByLabel("Step").selectOption(await option.getAttribute("value"));
  await table.find("The house rule", "No war suns");
  await table.press("Done");
  const production = page.locator(".checklist li").filter({ hasText: /^Production/ });
  await expect(production).toContainText("House rule: No war suns");
  await expect(production).not.toContainText("Sarween Tools");
  await table.press("End turn");
  await expect(production).toContainText("Sarween Tools");
});
