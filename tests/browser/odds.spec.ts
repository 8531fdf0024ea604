// The odds, on the battle page and in a game. Expected figures are sums for one unit against one.

import { type Page, expect } from "@playwright/test";
import { custodian } from "./games.js";
import { Seat } from "./seat.js";
import { test } from "./test.js";

function headline(page: Page) {
  return page.locator(".launch").getByRole("group", { name: "Odds" });
}

function side(page: Page, name: string) {
  return page.getByRole("region", { name });
}

test("each tap changes the odds and the link", async ({ page }) => {
  await page.goto("./#/battle?rules=ti4&a=1-cruiser&d=1-carrier");
  await expect(headline(page)).toHaveText("Attacker 61.5%Draw 15.4%Defender 23.1%");
  await expect(page.getByRole("row", { name: /^1 / })).toHaveText("132.0%8.0%12.0%48.0%");

  await side(page, "Defender").getByRole("button", { name: "Nebula" }).click();
  const inNebula = "Attacker 48.3%Draw 20.7%Defender 31.0%";
  await expect(headline(page)).toHaveText(inNebula);
  expect(page.url()).toContain("d=1-carrier,nebula");
  await page.reload();
  await expect(headline(page)).toHaveText(inNebula);

  await page.getByRole("button", { name: "More: Cruisers" }).first().click();
  expect(page.url()).toContain("a=2-cruiser");
});

test("a whole attack says whether the planet is taken", async ({ page }) => {
  await page.goto("./#/battle?rules=ti4&a=1-carrier,1-infantry&d=1-cruiser,1-infantry");
  await page.getByRole("radio", { name: "Whole attack" }).check();
  // 3/13 in space, and then 7/17 on the ground.
  await expect(headline(page)).toContainText("Takes the planet 9.5%");
});

test("the ships that are advised reach the chance", async ({ page }) => {
  await page.goto("./#/battle?rules=ti3&a=1-destroyer&d=1-dreadnought");
  await page.getByRole("button", { name: "90%" }).click();
  await page.getByRole("button", { name: "Add them" }).click();
  await expect(headline(page)).toContainText(/^Attacker 9\d\.\d%/);
});

test("a battle of TACS is sampled, and the count of battles grows", async ({ page }) => {
  // Every text that the margin shows is noted, however fast or slow the sampling is.
  await page.addInitScript(`window.margins = new Set();
    new MutationObserver(() => margins.add(document.querySelector(".margin")?.textContent))
      .observe(document, { subtree: true, childList: true, characterData: true });`);
  await page.goto("./#/battle?rules=tacs&a=2-cruiser&d=1-destroyer");
  await expect(page.locator(".margin")).toContainText(/± \d+\.\d points, from \d+ battles/);
  await expect(async () => {
    const margins = await page.evaluate<string>("[...margins].join()");
    const counts = [...margins.matchAll(/from ([1-9]\d*) battles/g)].map((it) => Number(it[1]));
    expect(counts.at(-1)).toBeGreaterThan(counts[0] ?? Infinity);
  }).toPass();
  await page.getByRole("button", { name: "More: Cruisers" }).first().click();
  expect(page.url()).toContain("a=3-cruiser");
});

test("a link with an unknown unit suggests one", async ({ page }) => {
  await page.goto("./#/battle?rules=ti4&a=2-cruser&d=1-carrier");
  await expect(page.getByRole("alert")).toContainText(/cruser.*cruiser/);
});

test("a battle in a game shows its odds", async ({ page }) => {
  let save = custodian("new", "--rules", "ti3", "--players", "3", "--seed", "2");
  const asked = () => (JSON.parse(custodian("choices", save, "--json")) as { key: string }[])[0];
  save = custodian("autoplay", save, "--decisions", "150");
  while (asked()?.key !== "retreat") save = custodian("autoplay", save, "--decisions", "1");
  await page.goto(`./#/game/${save}`);
  await new Seat(page).settled();
  await expect(page.locator(".forecast")).toContainText(/\d%.*If fought to the end/);
});
