// How many taps the common tasks take, on a phone.

import { expect, type Locator } from "@playwright/test";
import { Seat } from "./seat.js";
import { test } from "./test.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

/** Six people, the first of whom is about to take the game's first turn. */
async function firstTurn(seat: Seat): Promise<Locator> {
  await seat.start({ seed: 1 });
  await seat.delegateUntil(seat.asks("Take an action"));
  const classes = await seat.page.locator(".seat[aria-current]").getAttribute("class");
  return seat.page.locator(`.system.home:has(.territory.${/p\d/.exec(classes ?? "")?.[0] ?? ""})`);
}

test("a demo game starts in one tap", async ({ page }) => {
  const seat = new Seat(page);
  await page.goto("./");
  await seat.tap(seat.button("Try a demo game"));
  await expect(seat.asks("Pick a strategy card")).toBeVisible();
});

test("six players reach the first pick in at most 5 taps, and pick in one", async ({ page }) => {
  const seat = new Seat(page);
  await page.goto("./");
  await seat.tap(page.getByRole("link", { name: "New game" }));
  await seat.tap(seat.button("Start the game"));
  await expect(seat.asks("Pick a strategy card")).toBeVisible();
  await expect(page.locator(".seat")).toHaveCount(6);
  expect(seat.taps).toBeLessThanOrEqual(5);

  await seat.tap(seat.choices().filter({ hasText: /^\d\s*Logistics/ }));
  await expect(seat.undo).toContainText("pick Logistics");
});

test("passing takes one tap", async ({ page }) => {
  const seat = new Seat(page);
  await seat.start({ seed: 1 });
  await seat.delegateUntil(
    seat.question
      .filter({ hasText: "Take an action" })
      .getByRole("button", { name: "Pass", exact: true }),
  );
  await seat.tap(seat.button("Pass"));
  await expect(page.locator(".seat.passed")).toHaveCount(1);
});

test("a loaded carrier moves and lands in at most 6 taps, and the turn ends", async ({ page }) => {
  const seat = new Seat(page);
  const home = await (await firstTurn(seat)).boundingBox();
  const mover = await page.locator(".seat[aria-current] .player").innerText();
  const neighbours: Locator[] = [];
  for (const system of await page.locator(".system.pickable:not(.home):has(.planet)").all()) {
    const box = await system.boundingBox();
    if (box && home && Math.hypot(box.x - home.x, box.y - home.y) < home.width)
      neighbours.push(system);
  }
  const taps = await seat.count(async () => {
    await seat.tap(neighbours[0] ?? page.locator("no neighbour has a planet"));
    await seat.tap(seat.choices().filter({ hasText: "Carrier" }).first());
    for (const verb of ["Move", "Load", "Land"]) await seat.tap(seat.button(verb));
  });
  expect(taps).toBeLessThanOrEqual(6);
  await expect(page.locator(".recent")).toContainText(/lands \d ground force/);
  await expect(page.locator(".planet.held.exhausted").first()).toBeVisible();
  await expect(page.locator(".seat[aria-current] .player")).not.toHaveText(mover);
});

test("three types of unit are built and paid for in at most 6 taps", async ({ page }) => {
  const seat = new Seat(page);
  await seat.start({ seed: 1, stewards: 5, race: "The Barony of Letnev" });
  // The planets must still be ready, so every secondary is declined.
  while (!(await seat.asks("Take an action").isVisible())) {
    await seat.button("No").or(seat.button("Decide for me")).first().click();
    await seat.settled();
  }
  const taps = await seat.count(async () => {
    await seat.tap(page.locator(".system.home:has(.territory.p0)"));
    if (await seat.button("Move no ships").isVisible())
      await seat.tap(seat.button("Move no ships"));
    for (const unit of ["Ground force", "Fighter", "Destroyer"]) {
      await seat.tap(seat.choices().filter({ hasText: unit }));
    }
    await seat.tap(seat.button(/^Build and pay/));
  });
  expect(taps).toBeLessThanOrEqual(6);
  await seat.button("Log").click();
  await expect(seat.dialog).toContainText(
    "Letnev produces 2 ground forces, 2 fighters and 1 destroyer",
  );
  await expect(seat.dialog).toContainText("Letnev pays 3 resources with Arc Prime");
});

test("all five others decline a secondary in one tap", async ({ page }) => {
  const seat = new Seat(page);
  await seat.start({ seed: 1 });
  await seat.delegateUntil(seat.asks("Use the secondary"));
  await seat.tap(seat.button("All decline"));
  await expect(seat.asks("Use the secondary")).toBeHidden();
  await seat.button("Log").click();
  await expect(seat.dialog.getByText("does not follow")).toHaveCount(5);
});

test("a blocked card, button or system leads to its rule in one tap", async ({ page }) => {
  const seat = new Seat(page);
  const explains = async (target: Locator, reason: RegExp, rule: string) => {
    const before = await seat.save();
    await seat.tap(target);
    await expect(seat.dialog.locator(".refusal")).toHaveText(reason);
    await expect(seat.dialog.locator(".entry").first()).toContainText(rule);
    await seat.button("Close").click();
    expect(await seat.save()).toBe(before);
  };
  await seat.start({ seed: 1 });
  await seat.delegateUntil(seat.question.locator(".choice.blocked"));
  await explains(seat.button(/has taken it/), /has taken it/, "strategy card");
  await seat.delegateUntil(seat.button("Pass (not allowed)"));
  await explains(seat.button("Pass (not allowed)"), /You have yet to use/, "pass");
  await explains(seat.button(/^Asteroid field/).first(), /No ship may stop/, "asteroid field");
});

test("the link is copied in at most 2 taps", async ({ page, context }) => {
  const seat = new Seat(page);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await seat.start({ seed: 1 });
  await seat.tap(seat.button("Share"));
  await seat.tap(seat.button("Copy link"));
  await expect(page.getByText("Link copied")).toBeVisible();
  expect(await page.evaluate("navigator.clipboard.readText()")).toMatch(
    /#\/game\/[A-Za-z0-9]{200,}$/,
  );
});
