// The fourth edition's map strings in the new-game form.

import { type Page, expect } from "@playwright/test";
import { custodian } from "./games.js";
import { Seat } from "./seat.js";
import { test } from "./test.js";

/** The Learn to Play map for four, whose last home is left out as people leave it out. */
const FOUR =
  "46 44 38 42 28 45 23 26 32 34 49 33 36 39 27 30 48 35 24 41 47 31 0 20 25 37 0 22 43 29 50 0 19 40 21";

async function paste(page: Page, text: string): Promise<void> {
  await page.goto("./#/new");
  await page
    .getByRole("radio", { name: /^Fourth edition/ })
    .first()
    .check();
  await page.getByRole("radio", { name: "From a map string" }).check();
  await page.getByLabel("The map as text").fill(text);
  await page.getByRole("button", { name: "Start the game" }).click();
}

test("a pasted map sets the number of players, and is laid", async ({ page }) => {
  await paste(page, `[${FOUR.replaceAll(" ", ",\n")}]`);
  const shown = JSON.parse(custodian("show", await new Seat(page).save(), "--json")) as {
    players: unknown[];
    map_text: string;
  };
  expect(shown.players).toHaveLength(4);
  expect(shown.map_text).toMatch(/^46 44 38 42 28 45 23 /);
});

test("an expansion's tile is named", async ({ page }) => {
  await paste(page, FOUR.replace("44", "64"));
  await expect(page.getByRole("alert")).toContainText(/64.*expansion/);
});
