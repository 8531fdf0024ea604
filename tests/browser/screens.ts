// Tours that between them show every screen and panel. Each calls `look` wherever it stops.

import type { Page } from "@playwright/test";
import { after, custodian, fresh } from "./games.js";
import { Seat } from "./seat.js";

type Look = (screen: string) => Promise<void>;
type Tour = (page: Page, look: Look) => Promise<void>;

/** Loads an address afresh, so that nothing of the last screen is taken for it. */
async function open(page: Page, address: string): Promise<void> {
  const old = await page.locator("main").elementHandles();
  await page.goto(`./#/${address}`);
  await old[0]?.waitForElementState("hidden");
  await page.locator("main:not([aria-busy=true])").waitFor();
}

async function unfold(page: Page): Promise<void> {
  await page.evaluate("document.querySelectorAll('details').forEach((it) => (it.open = true))");
}

/** Opens and closes the dialog that a button leads to. */
async function peek(seat: Seat, look: Look, ...buttons: (string | RegExp)[]): Promise<void> {
  for (const name of buttons) await seat.button(name).first().click();
  await seat.dialog.waitFor();
  await look((await seat.dialog.getAttribute("aria-label")) ?? "");
  await seat.page.keyboard.press("Escape");
  await seat.dialog.waitFor({ state: "detached" });
}

const pages: Tour = async (page, look) => {
  for (const address of [
    "",
    "new/real",
    "rules",
    "rules?q=retreat",
    "rules/TI3-013",
    "rules/sheets",
    "check",
  ]) {
    await open(page, address);
    await look(`#/${address}`);
  }
  for (const address of ["new", "battle"]) {
    await open(page, address);
    await unfold(page);
    await look(`#/${address}`);
  }
};

const editors: Tour = async (page, look) => {
  await open(page, "maps");
  await look("map editor");
  for (const name of ["Tokens", "Balance", "Maps"]) {
    await page.getByRole("radio", { name }).check();
    await look(`map editor, ${name}`);
  }
  await open(page, "cards");
  await page.getByLabel("Name of a new pack").fill("Ours");
  await page.keyboard.press("Enter");
  await page.getByRole("form", { name: "Card" }).waitFor();
  await look("packs");
};

const game: Tour = async (page, look) => {
  const seat = new Seat(page);
  await open(page, `game/${after(fresh(6, 1), 25)}`);
  await seat.delegateUntil(seat.asks("Take an action"));
  await look("game");
  for (const name of ["Objectives", "Laws", "Tech", "Log", "Share", "Menu"])
    await peek(seat, look, name);
  await peek(seat, look, "The rule for this question");
  await peek(seat, look, "Menu", "Edit the table", "Players");
  await page.locator(".seat").first().click();
  await peek(seat, look);
  await page.locator(".system.home").first().press("i");
  await peek(seat, look);
  await seat.delegateUntil(seat.asks(/ships/));
  await look("moving ships");
  await seat.button("Whose turn, and timers").click();
  await look("turn display");
  await open(page, "");
  await look("home, with a game");
};

const otherGames: Tour = async (page, look) => {
  const seat = new Seat(page);
  await open(page, `game/${custodian("new", "--rules", "ti4", "--players", "4", "--seed", "1")}`);
  await seat.button("Menu").click();
  await seat.button(/^Play by post/).click();
  await look("desk");
  await peek(seat, look, "All seats");
  const mail = (await page.getByRole("link", { name: "Write" }).first().getAttribute("href")) ?? "";
  await open(page, /seat\/\S+/.exec(decodeURIComponent(mail))?.[0] ?? "no link");
  await look("seat");
  await peek(seat, look, "Standing orders");

  await open(page, "new/solo");
  await page.getByLabel("Seed").fill("1");
  await seat.button("Start the game").click();
  await seat.settled();
  await seat.delegateUntil(page.locator(".briefing"));
  await look("solo");

  await open(page, "new/real");
  await seat.button("Start the game").click();
  await seat.settled();
  await look("beside a real board");

  await open(page, "battle?rules=tacs");
  await seat.button("Fight the battle").click();
  await seat.settled();
  await look("battle in lanes");
};

export const TOURS = { pages, editors, game, "other kinds of game": otherGames };
