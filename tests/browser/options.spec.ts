import { expect, test } from "@playwright/test";

test("an option brings what it needs, bars what it excludes, and is played by", async ({
  page,
}) => {
  const option = (name: string) => page.getByRole("checkbox", { name: new RegExp(`^${name}`) });
  await page.goto("./#/new");
  await page.getByText("Options: as usual").click();
  await option("The Star in the Crown").check();
  await expect(option("Age of Empire")).toBeChecked();
  await expect(option("The Ancient Throne")).toBeDisabled();
  await expect(page.getByText("cannot be played with The Ancient Throne")).toBeVisible();

  await page.getByRole("button", { name: "Start the game" }).click();
  await expect(page.getByText("Primary: gain 1 victory point.")).toBeVisible();
  await page.getByRole("button", { name: "Objectives" }).click();
  await expect(page.getByRole("dialog").getByText("Imperium Rex").first()).toBeVisible();
});

test("the rulebook says what an option changes", async ({ page }) => {
  await page.goto("./#/rules/changes");
  const side = page.locator("details", { hasText: "And will play" });
  await side.locator("summary").click();
  await side.getByRole("checkbox", { name: /^No Imperium Rex/ }).check();
  const altered = page.locator(".altered");
  await expect(altered.getByText("Imperium Rex ends the game")).toBeVisible();
  await expect(altered.getByText("Playing without Imperium Rex")).toBeVisible();
  await expect(page.getByText("Removed: 1")).toBeVisible();

  await page.goto("./#/rules/TI3-115");
  await expect(page.getByRole("heading", { name: "The Long War" })).toBeVisible();
});
