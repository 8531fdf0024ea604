// Links, stored games and undo: nothing is lost, and nothing is overwritten.

import { expect } from "@playwright/test";
import { custodian, fresh, shelf } from "./games.js";
import { Seat } from "./seat.js";
import { test } from "./test.js";

test("one seed gives the same save in the browser as natively", async ({ page }) => {
  const seat = new Seat(page);
  await seat.start({ seed: 42, players: 4 });
  expect(await seat.save()).toBe(fresh(4, 42));
  await seat.delegate(150);
  expect(await seat.save()).toBe(custodian("autoplay", fresh(4, 42), "--decisions", "150"));
});

test("a cut or altered link says what is wrong, and opens no game", async ({ page }) => {
  const seat = new Seat(page);
  await seat.start({ seed: 1 });
  const [link, save] = [await seat.link(), await seat.save()];
  await page.goto(link.slice(0, -40));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await page.goto(link.slice(0, -40) + (link.at(-40) === "a" ? "b" : "a") + link.slice(-39));
  await expect(page.getByRole("alert")).toContainText("altered");
  expect(await shelf(page)).toEqual([save]);
  await page.getByLabel("A game's link").fill("see you on Friday");
  await seat.button("Open").click();
  await expect(page.getByRole("alert")).toContainText("not a Custodian save");
});

test("undo takes back one tap and the stewards' replies, after a reload too", async ({ page }) => {
  const seat = new Seat(page);
  await seat.start({ seed: 2, stewards: 5 });
  const before = await seat.save();
  const card = await seat.choices().first().locator(".face-name").innerText();
  await seat.choices().first().click();
  const after = await seat.save();
  expect(after).not.toBe(before);
  await page.reload();
  await expect(seat.undo).toContainText(`pick ${card}`);
  await seat.undo.click();
  expect(await seat.save()).toBe(before);
  await page.reload();
  await seat.button(/^Redo/).click();
  expect(await seat.save()).toBe(after);
});

test("an older, forked or newer link never overwrites a stored game", async ({ page }) => {
  const seat = new Seat(page);
  await seat.start({ seed: 3 });
  const older = await seat.save();
  await seat.delegate(9);
  const mine = await seat.save();
  const fork = custodian("autoplay", older, "--decisions", "10", "--bot", "random");
  const newer = custodian("autoplay", mine, "--decisions", "30");
  for (const [save, verdict] of [
    [older, "older"],
    [fork, "a fork"],
    [newer, "newer"],
  ] as const) {
    await page.goto(`./#/game/${save}`);
    await expect(page.getByRole("heading", { name: `This link is ${verdict}` })).toBeVisible();
    expect(await shelf(page)).toEqual([mine]);
  }

  await page.goto(`./#/game/${newer}`);
  await seat.button(/^Catch up/).click();
  expect(await seat.save()).toBe(newer);
  await seat.undo.click();
  expect(await seat.save()).toBe(mine);

  await page.goto(`./#/game/${fork}`);
  await seat.button(/^Keep both/).click();
  await seat.settled();
  expect(await shelf(page)).toEqual([mine, fork].sort());
});

test("a second tab follows the first, and both go on with one game", async ({ page, context }) => {
  const [first, second] = [new Seat(page), new Seat(await context.newPage())];
  await first.start({ seed: 4 });
  await second.page.goto(await first.link());
  await second.settled();
  for (const [mover, follower] of [
    [first, second],
    [second, first],
  ] as const) {
    await mover.delegate(3);
    await expect.poll(() => follower.save()).toBe(await mover.save());
  }
  const save = await first.save();
  expect(await shelf(page)).toEqual([save]);
});

test("full storage is reported, and a reload still finds the latest move", async ({ page }) => {
  const seat = new Seat(page);
  await page.goto("./");
  await page.evaluate(`for (let size = 1 << 22, key = 0; size >= 1; key++) {
    try { localStorage.setItem(key, "x".repeat(size)); } catch { size >>= 1; }
  }`);
  await seat.start({ seed: 5 });
  await seat.delegate(2);
  await expect(page.getByRole("alert")).toContainText("storage is full");
  const save = await seat.save();
  await page.reload();
  expect(await seat.save()).toBe(save);
});

test("a file restores a deleted game with its undo", async ({ page }) => {
  const seat = new Seat(page);
  await seat.start({ seed: 6 });
  const before = await seat.save();
  await seat.delegate(1);
  await seat.button("Menu").click();
  const download = page.waitForEvent("download");
  await seat.button(/^Save as a file/).click();
  const file = await (await download).path();

  await page.goto("./");
  await seat.button("Delete this game").click();
  await seat.button("Delete for good").click();
  expect(await shelf(page)).toEqual([]);
  await page.getByLabel("Open a file").setInputFiles(file);
  await seat.undo.click();
  expect(await seat.save()).toBe(before);
});

test("without storage the game says so, and plays on", async ({ page }) => {
  const seat = new Seat(page);
  await page.addInitScript(`Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Denied", "SecurityError"); },
  })`);
  await seat.start({ seed: 5 });
  const before = await seat.save();
  await seat.delegate();
  await expect(page.getByRole("alert")).toContainText("store nothing");
  await seat.undo.click();
  expect(await seat.save()).toBe(before);
});

test("an exported position runs as a scenario", async ({ page }) => {
  const seat = new Seat(page);
  await page.goto(`./#/game/${custodian("autoplay", fresh(6, 8), "--decisions", "400")}`);
  await seat.button("Menu").click();
  const download = page.waitForEvent("download");
  await seat.button(/^Export as a scenario/).click();
  expect(custodian("scenario", await (await download).path())).toMatch(/1 .*passed/);
});
