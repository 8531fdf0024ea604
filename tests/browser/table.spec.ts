// What the table screen shows, and what it keeps hidden.

import { expect } from "@playwright/test";
import { Seat } from "./seat.js";
import { test } from "./test.js";

test("a hand shows only when its player asks, and hides when the device moves on", async ({
  page,
}) => {
  const seat = new Seat(page);
  await seat.start({ seed: 1, stewards: 4 });
  await seat.delegateUntil(page.locator(".progress", { hasText: "Round 2 Action" }));
  await seat.delegateUntil(seat.asks("Take an action"));
  const holder = await page.locator(".seat[aria-current] .player").innerText();
  const sheet = page.locator(".seat", { hasText: holder });
  const hand = seat.dialog.getByRole("region", { name: "Hand" }).locator(".face-name");
  const covered = await page.locator("main").textContent();

  await seat.button("My cards").click();
  await sheet.click();
  const secrets = await hand.allTextContents();
  expect(secrets.length).toBeGreaterThan(1);
  for (const secret of secrets) expect(covered).not.toContain(secret);
  await seat.button("Close").click();

  await seat.delegateUntil(page.locator(".seat[aria-current]", { hasNotText: holder }));
  await sheet.click();
  await expect(seat.dialog.getByRole("button", { name: /^Show my/ })).toBeVisible();
  await expect(hand).toHaveCount(0);
});

test("a lone person sees their own hand at once, and never a steward's", async ({ page }) => {
  const seat = new Seat(page);
  await seat.start({ seed: 1, stewards: 5 });
  const hand = seat.dialog.getByRole("region", { name: "Hand" });
  await page.locator(".seat.p0").click();
  await expect(hand.locator(".face-name").first()).toBeVisible();
  await seat.dialog.locator(".chip.p1").first().click();
  await expect(hand).toContainText("1 secret objective");
  await expect(hand.getByRole("button")).toHaveCount(0);
});

test("a name with markup stays text, here and at the other end of a link", async ({
  page,
  browser,
}) => {
  const name = "<img src=x onerror=alert(1)>é🚀";
  const seat = new Seat(page);
  await seat.start({ seed: 1, stewards: 5, names: [name] });
  const other = await (await browser.newContext()).newPage();
  await other.goto(await seat.link());
  await expect(other.locator(".asked")).toContainText(name);
  await page.goto("./");
  await expect(page.locator(".shelf")).toContainText(name);
  for (const shown of [page, other]) await expect(shown.locator("img")).toHaveCount(0);
});

test("the map zooms and pans, and a drag picks nothing", async ({ page }) => {
  const seat = new Seat(page);
  await seat.start({ seed: 1 });
  await seat.delegateUntil(seat.asks("Take an action"));
  const [save, centre] = [await seat.save(), page.locator(".system.centre .space")];
  const box = async () => (await centre.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  const whole = await box();
  await page.mouse.move(whole.x + whole.width / 2, whole.y + whole.height / 2);
  await page.mouse.wheel(0, -400);
  await expect.poll(async () => (await box()).width).toBeGreaterThan(whole.width * 1.5);
  const near = await box();
  await page.mouse.down();
  await page.mouse.move(whole.x + whole.width / 2 + 90, whole.y + whole.height / 2, { steps: 4 });
  await page.mouse.up();
  expect(Math.abs((await box()).x - near.x - 90)).toBeLessThan(5);
  expect(await seat.save()).toBe(save);
});

test("two fingers zoom the map", async ({ page, context }) => {
  const seat = new Seat(page);
  await seat.start({ seed: 1 });
  const width = async () => (await page.locator(".system.centre .space").boundingBox())?.width ?? 0;
  const [whole, screen] = [await width(), await context.newCDPSession(page)];
  const fingers = (apart: number) => [-apart, apart].map((x, id) => ({ id, x: 400 + x, y: 380 }));
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(50) });
  for (const apart of [75, 100]) {
    await screen.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: fingers(apart),
    });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(async () => (await width()) / whole).toBeCloseTo(2, 1);
});

test("a system out of reach is shown by a tap, and activated only by a second", async ({
  page,
}) => {
  const seat = new Seat(page);
  await seat.start({ seed: 1 });
  await seat.delegateUntil(seat.asks("Take an action"));
  const save = await seat.save();
  await page.locator(".system.home.idle").first().click();
  await expect(seat.dialog).toContainText("1 space dock");
  expect(await seat.save()).toBe(save);
  await seat.button("Activate this system").click();
  await expect(seat.undo).toContainText("activate");
});

test("a line of the log and a rule's own address both show the entry", async ({ page }) => {
  const seat = new Seat(page);
  await seat.start({ seed: 1 });
  await seat.delegateUntil(page.locator(".recent").getByText("activates").last());
  await page.locator(".recent").getByText("activates").last().click();
  await expect(seat.dialog.getByRole("heading")).toHaveText("Activating a system");
  await page.goto("./#/rules/TI3-013");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Activating a system");
  await page.goto("./#/rules/no-such-rule");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("There is no such rule");
});
