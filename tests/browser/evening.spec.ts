// A long evening: timers, stopping for tonight, crashes and damage, and the end of the game.

import { expect } from "@playwright/test";
import { after, facts, fresh, shelf } from "./games.js";
import { Seat } from "./seat.js";
import { test } from "./test.js";

async function wholeLog(seat: Seat): Promise<string[]> {
  await seat.button("Log").click();
  const earlier = seat.button("Show earlier lines");
  await expect(seat.dialog.locator(".log")).toBeVisible();
  while (await earlier.isVisible()) await earlier.click();
  const lines = await seat.dialog.locator(".log li").allTextContents();
  await seat.button("Close").click();
  return lines;
}

test("timers run, pause, hide and outlast a reload", async ({ page }) => {
  const seat = new Seat(page);
  const at = (seconds: number) => page.clock.setFixedTime(Date.UTC(2030, 0, 1, 20, 0, seconds));
  const [turn, totals] = [page.locator(".turn-button .timer"), page.locator(".turn-totals .timer")];
  await at(0);
  await page.goto(`./#/game/${fresh(3, 1)}`);
  await seat.settled();
  await at(75);
  await seat.delegate();
  await at(80);
  await page.reload();
  await expect(turn).toHaveText("0:05");

  await seat.button("Whose turn, and timers").click();
  await seat.button("Pause the timers").click();
  await at(500);
  await page.reload();
  await seat.button("Whose turn, and timers").click();
  await seat.button("Start the timers").click();
  await at(502);
  await expect
    .poll(async () => (await totals.allTextContents()).sort())
    .toEqual(["0:00", "0:07", "1:15"]);

  await seat.button("Show timers").click();
  await page.reload();
  await seat.settled();
  await expect(page.getByRole("timer")).toHaveCount(0);
});

test("the screen is kept on and storage is asked for, only during a game", async ({ page }) => {
  await page.addInitScript(`window.locks = 0;
    navigator.wakeLock.request = async () => { locks++; return { release: () => locks-- }; };
    navigator.storage.persist = async () => (window.persisted = true);`);
  await page.goto(`./#/game/${fresh(3, 1)}`);
  await expect.poll(() => page.evaluate("[locks, window.persisted]")).toEqual([1, true]);
  await page.goto("./#/");
  await expect.poll(() => page.evaluate("locks")).toBe(0);
});

test("closing the page after any tap loses nothing", async ({ context }) => {
  const start = fresh(3, 2);
  for (let taps = 0; taps < 4; taps += 1) {
    const seat = new Seat(await context.newPage());
    await seat.page.goto(taps === 0 ? `./#/game/${start}` : "./");
    if (taps > 0) await seat.page.locator(".shelf a").click();
    expect(await seat.save()).toBe(after(start, taps));
    await seat.button("Decide for me").click();
    await seat.page.close();
  }
});

test("the night's file restores game, history and undo in an empty profile", async ({
  page,
  browser,
  baseURL,
}) => {
  test.slow();
  const [seat, start] = [new Seat(page), fresh(3, 3)];
  await page.addInitScript("window.print = () => { window.printed = true; }");
  await page.goto(`./#/game/${start}`);
  // Enough for the oldest moves to be bound into a chapter.
  await seat.delegate(80);
  await page.reload();
  const [save, log] = [await seat.save(), await wholeLog(seat)];
  await seat.button("Menu").click();
  const download = page.waitForEvent("download");
  await seat.button(/^Stop for tonight/).click();
  await expect.poll(() => page.evaluate("window.printed")).toBe(true);
  await expect(page.locator(".install")).toContainText("Safari clears");
  await expect(page.locator(".paper-seats > section")).toHaveCount(3);
  await expect(page.locator(".paper-seats")).toContainText("1 secret objective");
  const systems = await page.locator(".paper .system").count();
  await expect(page.locator(".paper-systems > li")).toHaveCount(systems);

  const next = new Seat(await (await browser.newContext({ baseURL })).newPage());
  await next.page.goto("./");
  await next.page.getByLabel("Open a file").setInputFiles(await (await download).path());
  expect(await next.save()).toBe(save);
  await next.page.reload();
  await expect(next.page.locator(".timer.stopped")).toBeVisible();
  expect(await wholeLog(next)).toEqual(log);
  await next.undo.click();
  expect(await next.save()).toBe(after(start, 79));
  await next.page.evaluate(`(async () => {
    for (let undo; (undo = document.querySelector(".undo:enabled")); ) {
      undo.click();
      await new Promise((drawn) => setTimeout(drawn));
    }
  })()`);
  expect(await next.save()).toBe(start);
  expect(await wholeLog(next)).toContainEqual(expect.stringMatching(/^Undone after a card was/));
});

test("the sheet shows no hidden card, even of the only person playing", async ({ page }) => {
  const seat = new Seat(page);
  await page.addInitScript("window.print = () => {}");
  await seat.start({ seed: 8, players: 3, stewards: 2 });
  await page.locator(".seat[aria-current]").click();
  const secret = await page.getByRole("region", { name: "Hand" }).locator(".face-name").innerText();
  await seat.button("Close").click();
  await seat.button("Menu").click();
  await seat.button(/^Stop for tonight/).click();
  await expect(page.locator(".paper")).toContainText("1 secret objective");
  await expect(page.locator(".paper")).not.toContainText(secret);
});

test("below the full board, the sheet has a checklist in place of the map", async ({ page }) => {
  const seat = new Seat(page);
  await page.addInitScript("window.print = () => {}");
  await page.goto("./");
  await page.getByRole("link", { name: "Beside a real board" }).click();
  await page.getByRole("radio", { name: "Turns and score" }).check();
  await seat.button("Start the game").click();
  await seat.button("Menu").click();
  await seat.button(/^Stop for tonight/).click();
  await expect(page.locator(".paper-tasks")).toContainText(/Photograph.*trade goods.*envelope/);
  await expect(page.locator(".paper-map, .paper-systems")).toHaveCount(0);
  await seat.button("Back to the game").click();
  await expect(page.locator(".timer.stopped")).toBeVisible();
});

test("with storage blocked, the offered file opens again with its undo", async ({ page }) => {
  const [seat, start] = [new Seat(page), fresh(3, 9)];
  await page.addInitScript("Storage.prototype.setItem = () => { throw new Error('Denied'); }");
  await page.goto(`./#/game/${start}`);
  await seat.delegate();
  const download = page.waitForEvent("download");
  await page.getByRole("alert").getByRole("button", { name: "Save as a file" }).click();
  await page.goto("./");
  await page.getByLabel("Open a file").setInputFiles(await (await download).path());
  await seat.undo.click();
  expect(await seat.save()).toBe(start);
});

test("a damaged stored game leaves the others", async ({ page }) => {
  const saves = [fresh(3, 4), fresh(3, 5)];
  for (const save of saves) {
    await page.goto(`./#/game/${save}`);
    await expect.poll(() => page.evaluate("Object.values(localStorage).join()")).toContain(save);
  }
  await page.evaluate(`for (const [key, text] of Object.entries(localStorage)) {
    if (text.includes("${saves[0] ?? ""}")) localStorage.setItem(key, text.slice(0, 200));
  }`);
  expect(await shelf(page)).toEqual(saves.slice(1));
  await expect(page.getByText("A damaged game")).toBeVisible();
});

test("after a crash the game reopens at its last good position", async ({ page, context }) => {
  const [seat, start] = [new Seat(page), fresh(3, 6)];
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`./#/game/${start}`);
  await seat.delegate(2);
  // The next move is made and stored, and then panics as it is drawn.
  await page.evaluate(`void (document.createTextNode = () => null,
    Node.prototype.insertBefore = () => { throw new Error("out of order"); })`);
  await seat.button("Decide for me").click();
  await seat.button("Copy report").click();
  await expect(seat.button("Report copied")).toBeVisible();
  const report = await page.evaluate<string>("navigator.clipboard.readText()");
  expect(report).toContain("panicked");
  expect(report).toContain(after(start, 2));
  await seat.button("Close").click();
  expect(await seat.save()).toBe(after(start, 2));
  await seat.delegate();
  await page.reload();
  expect(await seat.save()).toBe(after(start, 3));
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the end of the game shows where each point came from", async ({ page }) => {
  const end = after(fresh(4, 7), 99_999);
  await page.goto(`./#/game/${end}`);
  await expect(page.locator(".score-chart polyline")).toHaveCount(4);
  const sources = await page.locator(".standings .sources").allTextContents();
  const sum = (text: string) => (text.match(/[+-]\d+(?= )/g) ?? []).reduce((a, b) => a + +b, 0);
  const scores = facts(end).players.map((it) => it.score);
  expect(sources.map(sum).sort()).toEqual(scores.sort());
  await expect(page.locator(".standings")).toContainText(/hits?, .* expected/);
});
