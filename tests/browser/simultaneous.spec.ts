// Shattered Ascension's simultaneous action.

import { expect } from "@playwright/test";
import { custodian } from "./games.js";
import { Seat } from "./seat.js";
import { test } from "./test.js";

test("three systems are chosen on the map, and their cost is shown before it is paid", async ({
  page,
}) => {
  const seat = new Seat(page);
  const rules = ["--rules", "ascension-4", "--option", "simultaneous-action"];
  await page.goto(`./#/game/${custodian("new", ...rules, "--players", "3", "--seed", "1")}`);
  await seat.settled();
  await seat.delegateUntil(seat.asks("Take an action"));
  await seat.choices().filter({ hasText: "Simultaneous action" }).click();

  await expect(seat.asks("Choose the systems of the grid")).toBeVisible();
  const chosen = page.locator(".system.chosen");
  while ((await chosen.count()) > 0) await chosen.first().dispatchEvent("click");
  for (let added = 0; added < 3; added += 1) {
    await page.locator(".system.pickable:not(.chosen)").first().dispatchEvent("click");
  }
  await expect(chosen).toHaveCount(3);
  await seat.question.locator(".confirm").click();

  await expect(seat.asks("So far it costs 2 counters")).toBeVisible();
  // The third counter pays for one primed system, so one tap is the whole answer.
  await page.locator(".system.pickable").first().dispatchEvent("click");

  await expect(seat.asks("for 3 command counters?")).toBeVisible();
  await seat.button("Yes").click();
  await seat.settled();
  await seat.button("Log").click();
  await expect(seat.dialog.getByText(/at once, for 3 command counters/)).toBeVisible();
});
