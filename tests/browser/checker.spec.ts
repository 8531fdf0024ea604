// "Can I?" on a phone: each kind of question with a yes and a no, links, and copies of a game.

import { expect, type Page } from "@playwright/test";
import { Seat } from "./seat.js";
import { test } from "./test.js";

test.use({ viewport: { width: 390, height: 844 } });

class Asker extends Seat {
  readonly verdict = this.part("Answer");

  static async about(page: Page, kind: string): Promise<Asker> {
    const asker = new Asker(page);
    await page.goto("./#/check");
    await asker.button(kind).click();
    return asker;
  }

  part(name: string) {
    return this.page.getByRole("region", { name, exact: true });
  }

  /** Taps a button in one part of the page. */
  async press(part: string, name: string): Promise<void> {
    await this.tap(this.part(part).getByRole("button", { name, exact: true }));
  }

  async select(menu: string, label: string): Promise<void> {
    await this.page.getByRole("combobox", { name: menu }).selectOption({ label });
  }

  async hears(word: string, because: string | RegExp): Promise<void> {
    await expect(this.verdict.getByRole("heading")).toHaveText(word);
    await expect(this.verdict).toContainText(because);
  }
}

test("a carrier passes enemy fighters, within 12 taps of home", async ({ page }) => {
  const asker = new Asker(page);
  await page.goto("./");
  const taps = await asker.count(async () => {
    await asker.tap(page.getByRole("link", { name: "Can I?" }));
    await asker.press("From", "More: Carriers");
    await asker.press("From", "Fewer: Cruisers");
    await asker.press("On the way", "Enemy fighters");
    await asker.hears("No", "It moves 1 and is 2 systems away");
    await asker.press("Answer", "Yes with XRD Transporters");
    await asker.hears("Yes", "do not block the way");
    await asker.tap(asker.verdict.getByRole("button", { name: /do not block the way/ }));
    await expect(asker.dialog).toContainText("Fighters alone do not block the way");
  });
  expect(taps).toBeLessThanOrEqual(12);
});

test("move: a warship and a nebula stop a cruiser", async ({ page }) => {
  const asker = await Asker.about(page, "Move");
  await asker.hears("Yes", "moves 2, and gets there via");
  await expect(page.getByRole("img", { name: "The route" })).toBeVisible();
  await asker.press("On the way", "Enemy warship");
  await asker.hears("No", "Enemy ships block the way");
  await asker.press("On the way", "Enemy warship");
  await asker.part("On the way").getByRole("combobox").selectOption({ label: "Nebula" });
  await asker.hears("No", "Nebulae");
});

test("build: a blockade stops ships", async ({ page }) => {
  const asker = await Asker.about(page, "Build");
  await asker.press("What to build", "More: Dreadnoughts");
  await asker.hears("Yes", "It costs you 7 resources");
  await asker.press("Where", "Enemy warship");
  await asker.hears("No", "Blockades");
});

test("research: a technology needs its prerequisite", async ({ page }) => {
  const asker = await Asker.about(page, "Research");
  await asker.select("Technology", "XRD Transporters");
  await asker.hears("No", "The shortest way to it is by Antimass Deflectors");
  await asker.press("Answer", "Yes with Antimass Deflectors");
  await asker.hears("Yes", "it costs 8 resources");
});

test("retreat: only to a system with your command counter", async ({ page }) => {
  const asker = await Asker.about(page, "Retreat");
  await asker.hears("Yes", "You still fight that round");
  await asker.button("Your command counter").click();
  await asker.hears("No", "Where a fleet may retreat");
});

test("bombard: a PDS shields against a dreadnought", async ({ page }) => {
  const asker = await Asker.about(page, "Bombard");
  await asker.hears("Yes", "with 1 roll");
  await asker.press("The planet", "More: PDS");
  await asker.hears("No", "A PDS shields the planet");
});

test("land: a PDS needs an escort", async ({ page }) => {
  const asker = await Asker.about(page, "Land");
  await asker.press("What lands", "More: PDS");
  await asker.hears("Yes", "You take the planet, exhausted");
  await asker.press("What lands", "Fewer: Ground forces");
  await asker.hears("No", "A PDS needs an escort");
});

test("score: not without your home", async ({ page }) => {
  const asker = await Asker.about(page, "Score");
  await asker.select("Objective", "Six Trade Goods");
  const goods = page.getByRole("textbox", { name: "Trade goods" });
  await goods.fill("6");
  await goods.blur();
  await asker.hears("Yes", "6 of 6");
  await page.getByRole("button", { name: "(home)" }).first().click();
  await asker.hears("No", "No scoring without your home");
});

test("play: a card has its moment", async ({ page }) => {
  const asker = await Asker.about(page, "Play a card");
  await asker.select("Action card", "Privateers");
  await asker.hears("Yes", "Its time fits");
  await asker.select("Action card", "Flank Speed");
  await asker.hears("No", "Its time is another");
});

test("a question's link opens afresh, and a cut one says so", async ({ page, browser }) => {
  const asker = await Asker.about(page, "Move");
  await asker.press("On the way", "Enemy warship");
  await asker.hears("No", "Enemy ships block the way");

  const friend = new Asker(await browser.newPage());
  await friend.page.goto(page.url());
  await friend.hears("No", "Enemy ships block the way");
  await friend.press("On the way", "Enemy warship");
  await friend.hears("Yes", "moves 2, and gets there via");
  await friend.page.goto(page.url().slice(0, -20));
  await expect(friend.page.getByRole("alert")).toBeVisible();
  await friend.page.close();
});

test("a game is copied, asked about and checked", async ({ page }) => {
  const asker = new Asker(page);
  await asker.start({ seed: 1, players: 3, race: "The Federation of Sol" });
  await asker.button("Menu").click();
  await page.getByRole("link", { name: "Check the table" }).click();
  await asker.hears("Nothing is illegal", "");

  await page.goto("./#/check");
  await page.getByRole("link", { name: "Copy from your game" }).click();
  await asker.press("Who asks", "Sol");
  await asker.button("Pick on the map").click();
  await asker.dialog.getByRole("button", { name: "Mecatol Rex" }).click();
  await asker.hears("No", "3 systems away");

  await asker.button("Build").click();
  const supply = page.getByRole("textbox", { name: "Fleet supply" });
  await supply.fill("0");
  await supply.blur();
  await asker.button("Check the table").click();
  await asker.hears("Against the rules", "Fleet supply");
});
