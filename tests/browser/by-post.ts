// A game master and some players, each with a browser profile of their own. All that passes
// between them is what the app puts on the clipboard.

import { expect, type Browser, type Locator, type Page } from "@playwright/test";
import { Seat } from "./seat.js";

export async function profile(browser: Browser): Promise<Seat> {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
  return new Seat(await context.newPage());
}

export async function copied(within: Locator | Page, what: string): Promise<string> {
  const button = within.getByRole("button", {
    name: new RegExp(`^(Copy ${what}|${what} copied)$`, "i"),
  });
  await button.click();
  await expect(button).toContainText("copied");
  return button.page().evaluate<string>("navigator.clipboard.readText()");
}

export class Post {
  readonly owed: Locator;
  /** By race. */
  readonly players = new Map<string, Seat>();
  readonly replies = new Map<string, number>();

  private constructor(
    readonly master: Seat,
    private readonly browser: Browser,
  ) {
    this.owed = master.page.locator(".owed li");
  }

  static async begin(browser: Browser, save: string): Promise<Post> {
    const master = await profile(browser);
    await master.page.goto(`./#/game/${save}`);
    await master.settled();
    const post = new Post(master, browser);
    if (!(await post.owed.first().isVisible())) {
      await master.button("Menu").click();
      await master.button(/^Play by post/).click();
    }
    await post.owed.first().waitFor();
    return post;
  }

  /** Sends its message to a seat that the desk lists, whose player opens the link in it. */
  async ask(row: Locator): Promise<Seat> {
    const race = await row.locator(".player").first().innerText();
    const player = this.players.get(race) ?? (await profile(this.browser));
    this.players.set(race, player);
    this.replies.set(race, (this.replies.get(race) ?? 0) + 1);
    const link = /http\S+/.exec(await copied(row, "link"))?.[0] ?? "";
    const before = await player.page.locator("main").elementHandles();
    await player.page.goto(link);
    await before[0]?.waitForElementState("hidden");
    await player.settled();
    return player;
  }

  /** Has the steward make whatever decisions are left in a link, and copies the move. */
  async finish(player: Seat): Promise<string> {
    await player.delegateUntil(player.asks("Your move is ready"));
    const idle = player.question.getByRole("checkbox", { name: /^Pass for me/ });
    if (await idle.isVisible()) await idle.check();
    return copied(player.question, "move");
  }

  async paste(text: string): Promise<void> {
    const { page } = this.master;
    await page.evaluate(`navigator.clipboard.writeText(${JSON.stringify(text)})`);
    await page.getByLabel("Players' moves").press("ControlOrMeta+V");
    await page.locator(".receipt, .refusal").first().waitFor();
    await this.master.settled();
  }

  async enter(moves: string[]): Promise<void> {
    await this.paste(moves.map((move) => `> My move is ${move}, thanks!`).join("\n"));
    await expect(this.master.page.locator(".receipt")).toHaveCount(moves.length);
    await expect(this.master.page.locator(".refusal")).toHaveCount(0);
  }
}
