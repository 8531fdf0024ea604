// Shattered Ascension's two auctions, with three people at one phone.

import { expect, type Page } from "@playwright/test";
import { custodian } from "./games.js";
import { Seat } from "./seat.js";
import { test } from "./test.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

/** A game at its first bid. */
async function begin(page: Page): Promise<Seat> {
  const seat = new Seat(page);
  await page.goto(
    `./#/game/${custodian("new", "--rules", "ascension-4", "--players", "3", "--seed", "1")}`,
  );
  await seat.settled();
  await seat.delegateUntil(seat.asks("Which starting location"));
  return seat;
}

const asked = (seat: Seat) => seat.question.locator(".asked .player").innerText();

/** Each seat's trade goods, by its name while its race is secret. */
async function goods(seat: Seat, names: string[]): Promise<(number | undefined)[]> {
  const { players } = JSON.parse(custodian("show", await seat.save(), "--json")) as {
    players: { seat: number; trade_goods: number }[];
  };
  return names.map((name) => players.find((it) => name === `Seat ${String(it.seat)}`)?.trade_goods);
}

async function bid(seat: Seat, location: string, amount: number): Promise<void> {
  const map = seat.page.getByRole("group", { name: "Galaxy" });
  await seat.tap(map.getByRole("button", { name: `Location ${location}`, exact: true }));
  await seat.tap(seat.button(`Bid ${String(amount)}`));
  await seat.settled();
}

test("homes are bid for on the map, and bids of 6, 1 and 0 give 0, 5 and 6", async ({ page }) => {
  const seat = await begin(page);
  const first = await asked(seat);
  expect(await seat.count(() => bid(seat, "II", 0))).toBe(2);
  await expect(page.locator(".location .bid")).toHaveText(["0"]);
  const second = await asked(seat);
  await seat
    .choices()
    .filter({ hasText: `${first} bids 0` })
    .click();
  await expect(seat.button("Bid 0")).toHaveCount(0);
  await seat.button("Bid 1").click();
  await expect(page.locator(".location .bid")).toHaveText(["1"]);
  const third = await asked(seat);
  await bid(seat, "I", 0);
  await bid(seat, "I", 6);
  expect(await asked(seat)).toBe(third);
  await bid(seat, "III", 0);
  await expect(seat.asks("Speaker token")).toBeVisible();
  expect(await goods(seat, [first, second, third])).toEqual([0, 5, 6]);
});

test("the Speaker token is auctioned, and the others gain the winning bid", async ({ page }) => {
  const seat = await begin(page);
  for (const location of ["I", "II", "III"]) await bid(seat, location, 0);
  const opener = await asked(seat);
  await expect(seat.button("Pass")).toHaveCount(0);
  await seat.button("Bid 1").click();
  await expect(seat.asks(`${opener} bids 1`)).toBeVisible();
  await expect(seat.button("Bid 1")).toHaveCount(0);
  const winner = await asked(seat);
  await seat.button("Bid 2").click();
  await seat.button("Pass").click();
  await seat.button("Pass").click();
  await expect(seat.asks("Which way round")).toBeVisible();
  expect(await asked(seat)).toBe(winner);
  expect(await goods(seat, [opener, winner])).toEqual([2, 0]);
  await seat.button("Counter-clockwise").click();
  await seat.settled();
  expect(await goods(seat, [opener, winner])).toEqual([3, 1]);
});
