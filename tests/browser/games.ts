// Games made by the command line, and those that a browser keeps.

import { execFileSync } from "node:child_process";
import { expect, type Page } from "@playwright/test";

export function custodian(...args: string[]): string {
  return execFileSync(process.env.CUSTODIAN_BIN ?? "custodian", args, { encoding: "utf8" }).trim();
}

export function fresh(players: number, seed: number): string {
  return custodian("new", "--rules", "ti3", "--players", String(players), "--seed", String(seed));
}

/** A game after the steward has made so many decisions, or at its end. */
export function after(save: string, decisions: number): string {
  return custodian("autoplay", save, "--decisions", String(decisions));
}

/** What `custodian show` says of a game. */
export function facts(save: string) {
  return JSON.parse(custodian("show", save, "--json")) as {
    round: number;
    finished: boolean;
    map: unknown[];
    players: { race: string; score: number }[];
  };
}

/** The saves of the games on the home page. */
export async function shelf(page: Page): Promise<string[]> {
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "Open a game" })).toBeVisible();
  const links = await page.locator(".shelf a").all();
  const addresses = await Promise.all(links.map((link) => link.getAttribute("href")));
  return addresses.map((address) => address?.replace("#/game/", "") ?? "").sort();
}
