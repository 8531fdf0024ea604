// Battles of the Tactical Advantage Combat System, set up without a game.

import { type Locator, type Page, expect } from "@playwright/test";
import { Seat } from "./seat.js";
import { test } from "./test.js";

type Fleet = Record<string, number>;

const KINDS = [
  "Dreadnoughts",
  "Carriers",
  "Cruisers",
  "Destroyers",
  "Fighters",
  "Ground forces",
  "PDS",
];

async function setUp(page: Page, attacker: Fleet, defender: Fleet): Promise<void> {
  await page.goto("./");
  await page.getByRole("link", { name: "Battle odds" }).click();
  await page.getByLabel("Rules", { exact: true }).selectOption("tacs");
  for (const [role, fleet] of Object.entries({ Attacker: attacker, Defender: defender })) {
    for (const kind of KINDS) {
      const field = page
        .getByRole("region", { name: role })
        .getByRole("textbox", { name: kind, exact: true });
      await field.fill(String(fleet[kind] ?? 0));
      await field.blur();
    }
  }
  await page.getByRole("button", { name: "Fight the battle" }).click();
}

function lane(page: Page, name: string): Locator {
  return page.getByRole("listitem", { name, exact: true });
}

function own(page: Page, name: string): Locator {
  return page.locator(`.piece.mine[title$="${name}"]`);
}

async function confirm(seat: Seat): Promise<void> {
  await seat.tap(seat.question.locator(".confirm"));
  await seat.settled();
}

async function clear(seat: Seat): Promise<void> {
  if (await seat.button("Clear the orders").isVisible())
    await seat.button("Clear the orders").click();
}

const FIVE = { Dreadnoughts: 2, Cruisers: 2, Destroyers: 1 };

test("a round of five against five takes at most 4 taps, and the rest is fought out in one", async ({
  page,
}) => {
  const seat = new Seat(page);
  await setUp(page, FIVE, FIVE);
  await expect(page.locator(".piece")).toHaveCount(10);
  await expect(page.locator('.piece[title$="dreadnought 1"]').first()).toContainText("12/12");
  await confirm(seat);

  await expect(seat.asks("Round 1: move your ships")).toBeVisible();
  const taps = await seat.count(async () => {
    while (await seat.asks("Round 1:").isVisible()) await confirm(seat);
  });
  expect(taps).toBeLessThanOrEqual(4);
  await seat.button("Every roll").click();
  await expect(seat.dialog.getByText(/accuracy needs \d+, rolls \d+/).first()).toBeVisible();
  await page.keyboard.press("Escape");

  await seat.button("Fight it out").click();
  await expect(seat.asks(/(holds|left in) the system/)).toBeVisible();
  await seat.undo.click();
  await expect(seat.asks("Round 2: move your ships")).toBeVisible();
});

test("TACS-108 TACS-124 TACS-126: orders are given by hand, and troops land under PDS fire", async ({
  page,
}) => {
  const seat = new Seat(page);
  await setUp(
    page,
    { Carriers: 1, Dreadnoughts: 1, "Ground forces": 4 },
    { PDS: 1, "Ground forces": 1 },
  );

  await clear(seat);
  await own(page, "carrier 1").click();
  await lane(page, "Zone A1").getByRole("button", { name: "Zone A1" }).click();
  await expect(seat.dialog.getByText("A large ship cannot enter in A1")).toBeVisible();
  await page.keyboard.press("Escape");
  await lane(page, "Zone A2").getByRole("button", { name: "Zone A2" }).click();
  await own(page, "dreadnought 1").dragTo(lane(page, "Zone A2"));
  await expect(lane(page, "Zone A2").locator(".piece")).toHaveCount(2);
  await confirm(seat);

  for (const zone of ["A1", "0", "D1", "D2", "D3"]) {
    await expect(seat.asks("move your ships")).toBeVisible();
    await clear(seat);
    for (const ship of ["carrier 1", "dreadnought 1"])
      await own(page, ship).dragTo(lane(page, `Zone ${zone}`));
    await expect(lane(page, `Zone ${zone}`).locator(".piece")).toHaveCount(2);
    await confirm(seat);
    if (zone === "D3") break;
    // The PDS holds its fire, so that no die decides what happens next.
    await expect(own(page, "PDS 1")).toBeVisible();
    await clear(seat);
    await confirm(seat);
    await seat.button("Yes").click();
  }

  await expect(seat.asks("aim your cannons")).toBeVisible();
  await clear(seat);
  await own(page, "dreadnought 1").click();
  await page.locator('.piece.target[title$="PDS 1"]').click();
  await own(page, "carrier 1").click();
  await lane(page, "The planet").getByRole("button", { name: "The planet" }).click();
  await expect(own(page, "carrier 1")).toContainText("lands 4");
  await expect(own(page, "dreadnought 1")).toContainText("2 shots");
  await confirm(seat);

  await clear(seat);
  await own(page, "PDS 1").click();
  // It hits a large ship in D3 on 5, and landing troops on 6.
  await expect(
    seat.question.getByRole("button", { name: /^carrier 1/ }).locator("b"),
  ).toHaveAttribute("title", /^60% to hit/);
  const troop = seat.question.getByRole("button", { name: /^ground force 1 50%/ });
  await troop.click();
  await seat.question.getByRole("button", { name: /^ground force 2 50%/ }).click();
  await confirm(seat);

  await seat.button("Log").click();
  await expect(
    seat.dialog.getByText(/PDS 1 at \w+ ground force \d: the die needs 6, rolls/),
  ).toHaveCount(2);
  await expect(seat.dialog.getByText(/PDS 1: \d+ damage/)).toHaveCount(2);
  await expect(seat.dialog.getByText(/invades/).first()).toBeVisible();
});

test("fleets that cannot fight are refused with the reason, and kept", async ({ page }) => {
  await setUp(page, { Cruisers: 1, "Ground forces": 2 }, { Cruisers: 1 });
  await expect(page.getByRole("alert")).toContainText("no room for every ground force");
  await expect(
    page.getByRole("textbox", { name: "Ground forces", exact: true }).first(),
  ).toHaveValue("2");
});
