// One person against the two bots.

import { expect, type Locator, type Page } from "@playwright/test";
import { RealTable } from "./real-table.js";
import { test } from "./test.js";

class Solo extends RealTable {
  readonly briefing: Locator;
  /** How many turns of the bots have been confirmed. */
  botTurns = 0;

  constructor(page: Page) {
    super(page);
    this.briefing = page.locator(".briefing");
  }

  /** The seed and the faction only make the game repeatable, so they are no taps. */
  async sitDownAlone(seed: number, isReal: boolean): Promise<void> {
    await this.page.goto("./");
    await this.tap(this.page.getByRole("link", { name: "Solo against two bots" }));
    if (isReal) await this.tap(this.page.getByRole("radio", { name: "Beside a real board" }));
    await this.page.getByRole("combobox", { name: "Race" }).first().selectOption("Sol");
    await this.page.getByLabel("Seed").fill(String(seed));
    await this.press("Start the game");
    await this.settled();
  }

  /** Confirms the bot's turn that is waiting, if one is, with its one tap. */
  async confirmTurn(): Promise<boolean> {
    await this.settled();
    if (!(await this.briefing.isVisible())) return false;
    await this.tap(this.briefing.locator(".primary"));
    this.botTurns += 1;
    return true;
  }

  /** Confirms the bots' turns, and declines or takes the suggestion, until a question comes. */
  async playUntil(question: string): Promise<void> {
    for (let asked = 0; asked < 40; asked += 1) {
      if (await this.confirmTurn()) continue;
      if (await this.asks(question).isVisible()) return;
      const footer = this.question.locator("footer");
      const declining = footer.getByRole("button", { name: /^(No|Pass)$/ });
      if (await declining.isVisible()) await this.tap(declining);
      else if (await footer.locator(".confirm, .primary").isVisible()) {
        await this.tap(footer.locator(".confirm, .primary"));
      } else await this.tap(this.choices().first());
    }
    throw new Error(`"${question}" is never asked`);
  }

  async enterMove(system: string, units: string[]): Promise<void> {
    await this.playUntil("Take an action");
    await this.press("Enter a finished move");
    await this.tap(this.system(system));
    // They come from home, which is listed last.
    for (const unit of units) await this.tap(this.choice(unit).last());
    await this.tap(this.question.locator("footer .confirm"));
  }
}

test("a game runs from the home page to its end, at one tap for each turn of a bot", async ({
  page,
}) => {
  const solo = new Solo(page);
  expect(await solo.count(() => solo.sitDownAlone(4, false))).toBeLessThanOrEqual(4);

  // The person's own decisions are left to the steward, and are not counted.
  const next = page.locator(
    'main[aria-busy="false"] :is(.briefing .primary, .delegate, .outcome h2)',
  );
  let taps = 0;
  for (
    let label = await next.innerText();
    !label.includes("Victory");
    label = await next.innerText()
  ) {
    if (label === "Done") taps += 1;
    await next.dispatchEvent("click");
  }

  await solo.press("Log");
  const earlier = solo.button("Show earlier lines");
  while (await earlier.isVisible()) await earlier.click();
  const turns = await solo.dialog.getByText("takes its turn").count();
  expect(turns).toBeGreaterThan(30);
  expect(taps).toBeLessThanOrEqual(turns);
});

test("a move comes with an arrow and its reasons, at once or step by step", async ({ page }) => {
  const solo = new Solo(page);
  await solo.sitDownAlone(4, false);
  const move = solo.briefing.getByRole("listitem").filter({ hasText: /^Move \d.* from .* to / });
  while (!(await move.first().isVisible())) {
    if (!(await solo.confirmTurn())) await solo.delegate();
  }
  const arrows = page.locator(".course.ordered");
  await expect(arrows).not.toHaveCount(0);

  const choice = solo.briefing.getByRole("listitem").filter({ hasText: "It chooses" });
  await choice.getByText("why?").click();
  await expect(choice).toContainText(/rolls \d+/);
  await choice.getByRole("button", { name: /^With \d tactic tokens/ }).click();
  await expect(solo.dialog).toContainText("The action charts");
  await page.keyboard.press("Escape");

  await solo.press("Step by step");
  await expect(arrows).toHaveCount(0);
  while (!(await move.first().isVisible())) await solo.press("Next step");
  await expect(arrows).not.toHaveCount(0);

  await page.reload();
  await expect(move.first()).toBeVisible();
  await page.locator(".seat").filter({ hasNotText: "Sol" }).first().click();
  await expect(solo.dialog).toContainText("Imperial markers");
  await expect(solo.part("Upgrade deck").getByRole("button")).toHaveCount(9);
});

test("beside a real board, a round with the moves entered by their results is at most 70 taps", async ({
  page,
}) => {
  const solo = new Solo(page);
  expect(await solo.count(() => solo.sitDownAlone(4, true))).toBeLessThanOrEqual(4);
  await solo.playUntil("Pick a strategy card");

  const taps = await solo.count(async () => {
    await solo.pick("Trade");
    await solo.playUntil("Pick a strategy card");
    await solo.pick("Technology");
    await solo.enterMove("Arnor/Lor", ["Carrier", "Infantry", "Infantry"]);
    await solo.enterMove("Lazar/Sakulag", ["Carrier", "Infantry", "Infantry"]);
    await solo.enterMove("Jord", []);
    await solo.press("More: Cruiser");
    for (const card of ["Trade", "Technology"]) {
      await solo.playUntil("Take an action");
      await solo.pick(card);
    }
    await solo.playUntil("Take an action");
    await solo.press("Pass");
    await solo.playUntil("Pick a strategy card");
  });

  await expect(page.locator(".progress")).toContainText("Round 2");
  expect(solo.botTurns).toBeGreaterThanOrEqual(8);
  expect(taps).toBeLessThanOrEqual(70);
  await page.locator(".seat").filter({ hasText: "Sol" }).click();
  await expect(solo.dialog.getByLabel("Planets")).toContainText(/Lazar.*Sakulag.*Arnor.*Lor/);
});
