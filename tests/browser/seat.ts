// A person at the screen, who uses only the app's own controls and counts the taps.

import type { Locator, Page } from "@playwright/test";

export interface Setup {
  seed: number;
  players?: number;
  /** How many seats, from the last, the steward plays. */
  stewards?: number;
  names?: string[];
  /** The first seat's race. */
  race?: string;
  galaxy?: string;
}

/** An option's switch, with its box opened. */
export async function option(within: Page | Locator, title: string): Promise<Locator> {
  const label = within.locator(".switches label", { hasText: new RegExp(`^${title}`) });
  if (!(await label.isVisible())) await label.locator("xpath=../../summary").click();
  return label.getByRole("checkbox");
}

export class Seat {
  taps = 0;
  readonly question: Locator;
  readonly heading: Locator;
  readonly dialog: Locator;
  readonly undo: Locator;

  constructor(readonly page: Page) {
    this.question = page.locator(".question");
    this.heading = this.question.getByRole("heading", { level: 2 });
    this.dialog = page.getByRole("dialog").last();
    this.undo = this.button(/^Undo /);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** The choices that the panel lists and the rules allow. */
  choices(): Locator {
    return this.question.locator(".choice:not(.blocked) button.choice-face");
  }

  async tap(target: Locator): Promise<void> {
    this.taps += 1;
    await target.click();
  }

  /** Counts the taps that a task takes. */
  async count(task: () => Promise<void>): Promise<number> {
    this.taps = 0;
    await task();
    return this.taps;
  }

  /** Waits until the stewards have replied. */
  async settled(): Promise<void> {
    await this.page.locator('main[aria-busy="false"]').waitFor();
  }

  async start({ seed, players = 6, stewards = 0, names = [], race, galaxy }: Setup): Promise<void> {
    const seat = (at: number) => this.page.getByRole("group", { name: `Seat ${String(at + 1)}` });
    await this.page.goto("./");
    await this.page.getByRole("link", { name: "New game" }).click();
    await this.page.getByRole("radio", { name: String(players), exact: true }).check();
    for (const [at, name] of names.entries()) await seat(at).getByLabel("Name").fill(name);
    for (let at = players - stewards; at < players; at += 1) {
      await seat(at).getByRole("radio", { name: "Steward" }).check();
    }
    if (race) await seat(0).getByLabel("Race").selectOption({ label: race });
    if (galaxy) await this.page.getByRole("radio", { name: galaxy }).check();
    await this.page.getByLabel("Seed").fill(String(seed));
    await this.button("Start the game").click();
    await this.settled();
  }

  /** The game's link, which the address bar always holds. */
  async link(): Promise<string> {
    await this.settled();
    return this.page.evaluate<string>("location.href");
  }

  async save(): Promise<string> {
    return (await this.link()).split("#/game/")[1] ?? "";
  }

  /** Lets the steward make one decision. The tap is not one that any test is about. */
  async delegate(decisions = 1): Promise<void> {
    for (let made = 0; made < decisions; made += 1) {
      await this.page.locator('main[aria-busy="false"] .delegate').dispatchEvent("click");
    }
    await this.settled();
  }

  /** Lets the steward decide until `sought` is on the screen. */
  async delegateUntil(sought: Locator): Promise<void> {
    while (!(await sought.isVisible())) await this.delegate();
  }

  asks(text: string | RegExp): Locator {
    return this.heading.filter({ hasText: text });
  }

  /** Answers the open question as a hasty player would, with its own widget. */
  async answer(): Promise<void> {
    const find = (selector: string) => this.question.locator(selector).first();
    const confirm = find("footer :is(.confirm, .primary)");
    if (await confirm.isVisible()) {
      const offered = await this.choices().count();
      const isEmpty = await find(".confirm.plain").isVisible();
      if (isEmpty && offered > 0) await this.choose(0);
      for (let at = 0; at < 40 && (await find(".confirm.blocked").isVisible()); at += 1) {
        await this.choose(at % offered);
      }
      await confirm.click();
    } else {
      const system = this.page.locator(".system.pickable:not(.idle)").first();
      for (const target of [this.choices().first(), system, find(".word:not(.blocked)")]) {
        if (!(await target.isVisible())) continue;
        await target.click();
        break;
      }
    }
    await this.settled();
  }

  private async choose(at: number): Promise<void> {
    await this.choices().nth(at).click();
    if (await this.dialog.isVisible()) await this.page.keyboard.press("Escape");
  }
}
