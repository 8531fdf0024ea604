// A group's own cards.

import { expect } from "@playwright/test";
import { Seat, option } from "./seat.js";
import { test } from "./test.js";

test("a pack is entered once, saved as a file, and its card is dealt in a game", async ({
  page,
}) => {
  const seat = new Seat(page);
  await page.goto("./");
  await page.getByRole("link", { name: "Your cards" }).click();
  await page.getByLabel("Name of a new pack").fill("Thursday");
  await seat.button("Create").click();
  const form = page.getByRole("form", { name: "Card" });
  await form.getByLabel("Kind").selectOption("race objective");
  await form.getByLabel("Name").fill("<b>Reclaim</b>");
  await seat.button("Add the card").click();
  await expect(page.getByRole("alert")).toContainText("needs a race");
  await form.getByLabel("Race", { exact: true }).selectOption("Sol");
  await seat.button("Add the card").click();
  await form.getByLabel("Name").fill("Unite");
  await seat.button("Add the card").click();
  await expect(page.getByRole("heading", { name: "Thursday: 2 cards" })).toBeVisible();

  const download = page.waitForEvent("download");
  await seat.button("Save as a file").click();
  await page.getByLabel("Open a file").setInputFiles(await (await download).path());
  await expect(page.getByRole("heading", { name: "Thursday 2: 2 cards" })).toBeVisible();

  await page.goto("./#/new");
  await page.getByRole("radio", { name: /later edition/ }).check();
  await page.getByText("Options:").click();
  await (await option(page, "Paths of Destiny")).check();
  await page.getByLabel("Your cards").selectOption("Thursday");
  await page.getByRole("radio", { name: "3", exact: true }).check();
  await page.getByRole("group", { name: "Seat 1" }).getByLabel("Race").selectOption("Sol");
  for (const name of ["Seat 2", "Seat 3"]) {
    await page.getByRole("group", { name }).getByRole("radio", { name: "Steward" }).check();
  }
  await seat.button("Start the game").click();
  await seat.settled();
  await seat.delegateUntil(seat.asks("Which race objective do you keep?"));
  await expect(seat.choices().first()).toContainText("<b>Reclaim</b>");
  await expect(seat.choices().first()).toContainText("by hand");
});
