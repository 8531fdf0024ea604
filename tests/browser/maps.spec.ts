// The map editor, and playing on what it makes.

import { expect, type Page } from "@playwright/test";
import { custodian } from "./games.js";
import { Seat } from "./seat.js";
import { test } from "./test.js";

test.use({ viewport: { width: 1024, height: 768 } });

const system = (page: Page, name: string) =>
  page.getByRole("group", { name: "Galaxy" }).getByRole("button", { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();

test("a map is drawn, saved, and played from its link elsewhere", async ({ page, browser }) => {
  const seat = new Seat(page);
  await page.goto("./");
  await page.getByRole("link", { name: "Maps" }).click();
  await tab(page, "Maps");
  await seat.button("2").click();
  await tab(page, "Tiles");
  const field = page.getByLabel("Type a tile's name");
  for (const name of ["mecatol", "lodor"]) {
    await field.fill(name);
    await field.press("Enter");
  }
  await system(page, "Hex 2-4").click();
  await page
    .getByRole("region", { name: "Tools" })
    .getByRole("button", { name: "Location III" })
    .click();
  await seat.button("Fill the gaps with empty space").click();
  await system(page, "Lodor").click();
  await tab(page, "Tokens");
  await page.getByLabel("Add a token on Lodor").selectOption({ label: "Hostile Locals 2" });
  await seat.button("North").click();
  await tab(page, "Balance");
  // Lodor is the first location's, two moves away round the belt, and as near to the third.
  await expect(
    page
      .getByRole("row", { name: /^Location I / })
      .getByRole("cell")
      .nth(1),
  ).toHaveText("3/1");
  await page.getByLabel("The map's name").fill("Three <b>Ways</b>");
  await seat.button("Save").click();
  await expect(seat.button("Saved")).toBeVisible();
  const link = page.url();

  await page.goto("./#/new");
  await page.getByRole("radio", { name: /^Shattered Ascension 4/ }).check();
  await expect(page.getByRole("radio", { name: /^Three <b>Ways/ })).toBeVisible();

  const friend = new Seat(await browser.newPage());
  await friend.page.goto(link);
  await friend.page.getByRole("link", { name: "Play with 3" }).click();
  await expect(friend.page.getByRole("radio", { name: /^Three <b>Ways/ })).toBeChecked();
  await friend.button("Start the game").click();
  await friend.settled();
  await friend.delegateUntil(friend.asks("Pick a strategy card"));
  await expect(friend.page.locator(".system.home")).toHaveCount(3);
  await expect(system(friend.page, "Lodor").locator(".token title")).toContainText([
    "Hostile Locals 2",
  ]);
  await expect(friend.page.locator(".belt")).toHaveCount(2);

  const save = custodian("new", "--rules", "ascension-later", "--players", "3", "--map", link);
  expect(custodian("show", save, "--json")).toContain("Lodor");
});

test("a link that is cut short says so", async ({ page }) => {
  await page.goto("./#/maps");
  await tab(page, "Maps");
  await page.getByRole("button", { name: /^The Prophecy \(newer version\)/ }).click();
  await expect(page.getByRole("link", { name: "Play with 7" })).toBeVisible();
  await page.goto(page.url().slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("cut short or altered");
});
