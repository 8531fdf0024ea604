// Games played from the home page on, through the real controls.

import { expect, type Page } from "@playwright/test";
import { Seat } from "./seat.js";
import { test } from "./test.js";

const picture = (page: Page) =>
  Promise.all([".bar", ".map", ".question"].map((part) => page.locator(part).textContent()));

test("three players reach a winner, changing browsers midway by link", async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  test.setTimeout(300_000);
  const [requested, errors]: [string[], string[]] = [[], []];
  const watch = (watched: Page) => {
    watched.on("request", (request) => requested.push(request.url()));
    watched.on("pageerror", (error) => errors.push(error.message));
  };
  watch(page);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const first = new Seat(page);
  await first.start({ seed: 7, players: 3, stewards: 2, names: ["Ann"] });
  while (!(await page.getByRole("heading", { name: "Round 3 Action" }).isVisible())) {
    await first.answer();
  }
  await first.button("Share").click();
  await first.button("Copy link").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  const link = await page.evaluate<string>("navigator.clipboard.readText()");

  const second = new Seat(await (await browser.newContext()).newPage());
  watch(second.page);
  await second.page.goto(link);
  expect(await second.link()).toBe(link);
  expect(await picture(second.page)).toEqual(await picture(page));

  const victory = second.asks(/Victory for|share the victory/);
  while (!(await victory.isVisible())) await second.answer();
  await expect(second.question.getByRole("listitem")).toHaveCount(3);
  expect(requested.filter((url) => !url.startsWith(baseURL ?? "?"))).toEqual([]);
  expect(errors).toEqual([]);
});

test("the galaxy can be built tile by tile", async ({ page }) => {
  const seat = new Seat(page);
  await seat.start({ seed: 3, stewards: 5, galaxy: "Built tile by tile" });
  await expect(page.getByRole("heading", { name: "Set-up" })).toBeVisible();
  while (!(await seat.asks("Pick a strategy card").isVisible())) await seat.answer();
  await expect(page.locator(".system:not(.unlaid)")).toHaveCount(37);
});
