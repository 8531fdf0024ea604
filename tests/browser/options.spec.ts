import { expect } from "@playwright/test";
import { option } from "./seat.js";
import { test } from "./test.js";

test("an option brings what it needs, bars what it excludes, and is played by", async ({
  page,
}) => {
  await page.goto("./#/new");
  await page.getByText("Options: as usual").click();
  await (await option(page, "The Star in the Crown")).check();
  await expect(await option(page, "Age of Empire")).toBeChecked();
  await expect(await option(page, "The Ancient Throne")).toBeDisabled();
  await expect(page.getByText("cannot be played with The Ancient Throne")).toBeVisible();
  const rule = page.getByRole("link", { name: "TI3-D14.6c" }).first();
  await expect(rule).toHaveAttribute("href", "#/rules/TI3-D14.6c");

  await page.getByRole("button", { name: "Start the game" }).click();
  await expect(page.getByText("Primary: gain 1 victory point.")).toBeVisible();
  await page.getByRole("button", { name: "Objectives" }).click();
  await expect(page.getByRole("dialog").getByText("Imperium Rex").first()).toBeVisible();
});

test("the rulebook says what an option changes", async ({ page }) => {
  await page.goto("./#/rules/changes");
  const side = page.locator("details", { hasText: "And will play" });
  await side.locator("summary").first().click();
  await side.getByRole("radio", { name: /^Third edition The base game/ }).check();
  await (await option(side, "No Imperium Rex")).check();
  const altered = page.locator(".altered");
  await expect(altered.getByText("Imperium Rex ends the game")).toBeVisible();
  await expect(altered.getByText("Playing without Imperium Rex")).toBeVisible();
  await expect(page.getByText("Removed: 1", { exact: true })).toBeVisible();

  await page.goto("./#/rules/TI3-115");
  await expect(page.getByRole("heading", { name: "The Long War" })).toBeVisible();
});
