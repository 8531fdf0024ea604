// People at a real board, with the app beside it.

import { expect, type Locator } from "@playwright/test";
import { option, Seat } from "./seat.js";

export const LEVELS = ["Turns and score", "Planets too", "The full board"] as const;
export type Level = (typeof LEVELS)[number];

const RACES = ["Sol", "Hacan", "Letnev", "L1Z1X", "Mentak", "N'orr"];
/** What they pick, in that order, which is then also the order of play. */
export const STRATEGIES = ["Diplomacy", "Political", "Logistics", "Trade", "Warfare", "Imperial"];

export class RealTable extends Seat {
  /** The titles of the options that the next game is started with. */
  options: string[] = [];

  /** Six people with real dice and cards, as far as the first pick. Sol is the Speaker. */
  async sitDown(level: Level): Promise<void> {
    await this.page.goto("./");
    await this.page.getByRole("link", { name: "Beside a real board" }).click();
    await this.page.getByRole("radio", { name: level }).check();
    if (this.options.length > 0) await this.page.getByText(/^Options:/).click();
    for (const title of this.options) await (await option(this.page, title)).check();
    for (const [at, race] of RACES.entries()) {
      await this.page.getByRole("combobox", { name: "Race" }).nth(at).selectOption(race);
    }
    await this.button("Start the game").click();
    await this.pick("Sol");
    await expect(this.asks("Pick a strategy card")).toBeVisible();
  }

  /** As far as Sol's first turn. */
  async begin(level: Level): Promise<void> {
    await this.sitDown(level);
    await this.pickStrategies();
  }

  async pickStrategies(): Promise<void> {
    for (const card of STRATEGIES) await this.pick(card);
    await this.expectAsked("Sol", "Take an action");
  }

  choice(name: string): Locator {
    const title = this.page.locator(".face-name").getByText(name, { exact: true });
    return this.choices().filter({ has: title }).filter({ visible: true });
  }

  async pick(name: string): Promise<void> {
    await this.tap(this.choice(name).first());
  }

  async press(name: string | RegExp): Promise<void> {
    const place = (await this.dialog.isVisible()) ? this.dialog : this.page;
    await this.tap(place.getByRole("button", { name, exact: true }));
  }

  /** Types into the field that has the focus. Each key counts as a tap. */
  async type(letters: string): Promise<void> {
    await expect(this.page.locator(".finder input:focus")).toBeVisible();
    this.taps += letters.length + 1;
    await this.page.keyboard.type(letters);
    await this.page.keyboard.press("Enter");
  }

  /** Takes the best match in one of a dialog's fields. */
  async find(field: string, letters: string): Promise<void> {
    await this.dialog.getByLabel(field).fill(letters);
    await this.dialog.getByLabel(field).press("Enter");
  }

  part(name: string): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  async toggle(part: string, name: string): Promise<void> {
    await this.dialog.getByLabel(part).getByRole("button", { name, exact: true }).first().click();
  }

  async setNumber(field: Locator, count: number): Promise<void> {
    await field.fill(String(count));
    await field.press("Enter");
  }

  async changeLevel(level: Level): Promise<void> {
    await this.press("Menu");
    await this.press("Tracking, dice and cards");
    await this.tap(this.dialog.getByRole("radio", { name: level }));
    await this.press("Done");
  }

  async expectAsked(player: string, question: string | RegExp): Promise<void> {
    await expect(this.heading).toContainText(question);
    await expect(this.question.locator(".asked .player")).toHaveText(player);
  }

  score(player: string): Locator {
    return this.page.locator(".seat").filter({ hasText: player }).locator(".score");
  }

  system(name: string): Locator {
    return this.page.getByLabel("Galaxy").getByRole("button", { name, exact: true });
  }

  /** Sol has two cruisers at home, and Hacan two beside it. The editor is left open. */
  async faceOff(): Promise<void> {
    await this.begin("The full board");
    await this.press(/^Enter the map/);
    await this.press("Hex 2-1");
    await this.type("empty");
    await this.press("Units");
    for (const [system, owner] of [
      ["Jord", "Sol"],
      ["Empty space 2-1", "Hacan"],
    ] as const) {
      await this.press(system);
      await this.toggle("Whose units", owner);
      await this.setNumber(this.dialog.getByLabel("Cruisers", { exact: true }), 2);
    }
    await this.press("Players");
    await this.setNumber(this.dialog.getByLabel("Fleet supply", { exact: true }), 6);
    await this.setNumber(this.dialog.getByLabel("action cards", { exact: true }), 2);
  }

  /** Sol attacks Hacan's two cruisers with its own. */
  async startBattle(): Promise<void> {
    await this.faceOff();
    await this.press("Done");
    await this.system("Empty space 2-1").click();
    await this.press("More: Cruiser");
    await this.press("More: Cruiser");
    await this.press("Move");
  }
}
