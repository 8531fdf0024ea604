// Links for players and spectators, their QR codes, and the names that they carry.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import { after, custodian, facts, fresh, shelf } from "./games.js";
import { Seat } from "./seat.js";
import { test } from "./test.js";

/** Reads the code in a screenshot of the whole page. */
async function scan(page: Page): Promise<string> {
  // Left alone, the decoder would fetch its own code from the network.
  const wasm = new URL("node_modules/zxing-wasm/dist/reader/zxing_reader.wasm", import.meta.url);
  prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(readFileSync(wasm)).buffer } });
  const codes = await readBarcodes(await page.screenshot(), { formats: ["QRCode"] });
  expect(codes).toHaveLength(1);
  return codes[0]?.text ?? "";
}

async function sharedLink(seat: Seat, audience: string): Promise<string> {
  await seat.button("Share").click();
  await seat.page.getByRole("radio", { name: audience }).check();
  await seat.button("Send…").click();
  const link = await seat.page.evaluate<string>("window.shared");
  await seat.button("Close").click();
  return link;
}

test.beforeEach(async ({ page }) => {
  await page.addInitScript("navigator.share = async ({ url }) => { window.shared = url; }");
});

test("the QR code of a late six-player game opens that game", async ({ page, browser }) => {
  const late = after(fresh(6, 3), 1000);
  expect(facts(late).round).toBeGreaterThan(5);
  expect(facts(late).finished).toBe(false);
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto(`./#/game/${late}`);
  await new Seat(page).button("Share").click();
  const code = page.getByRole("img", { name: "QR code" });
  await expect(code).toBeInViewport({ ratio: 1 });

  const other = new Seat(await (await browser.newContext()).newPage());
  const link = await scan(page);
  await page.setViewportSize({ width: 390, height: 844 });
  expect(await scan(page)).toBe(link);
  await other.page.goto(link);
  expect(await other.save()).toBe(late);
});

test("games that differ only in their secrets give one spectator link", async ({ page }) => {
  const seat = new Seat(page);
  const [links, views, firsts] = [new Set<string>(), new Set<string>(), new Set<string>()];
  // Before a tile is laid, all that a seed shows is who begins. Of four games, two must agree in that.
  for (const seed of ["1", "2", "3", "4"]) {
    await page.goto("./#/new");
    await page.getByRole("radio", { name: "3", exact: true }).check();
    await page.getByRole("radio", { name: "Built tile by tile" }).check();
    for (const [at, race] of ["Sol", "Hacan", "Letnev"].entries()) {
      await page.getByRole("combobox", { name: "Race" }).nth(at).selectOption(race);
    }
    await page.getByLabel("Seed").fill(seed);
    await seat.button("Start the game").click();
    links.add(await sharedLink(seat, "For players"));
    views.add(await sharedLink(seat, "For spectators"));
    firsts.add(await page.locator(".seat .player").first().innerText());
  }
  expect(links.size).toBe(4);
  expect(views.size).toBe(firsts.size);
});

test("a spectator sees the table, and can neither play nor store it", async ({ page }) => {
  const [seat, save] = [new Seat(page), after(fresh(6, 4), 300)];
  await page.goto(`./#/game/${save}`);
  const scores = await page.locator(".seat .score").allTextContents();
  await page.goto(await sharedLink(seat, "For spectators"));
  await expect(seat.asks("You are watching")).toBeVisible();
  expect(await page.locator(".seat .score").allTextContents()).toEqual(scores);
  await expect(page.locator(".panel").getByRole("button")).toHaveCount(0);
  await page.locator(".seat").first().click();
  await expect(seat.dialog).toContainText("1 secret objective");
  await expect(seat.button(/^(Show my|Give 1|Edit)/)).toHaveCount(0);
  expect(await shelf(page)).toEqual([save]);
});

test("a link to a known game says what has changed", async ({ page }) => {
  const mine = after(fresh(4, 5), 20);
  const newer = after(mine, 400);
  await page.goto(`./#/game/${mine}`);
  await new Seat(page).settled();
  await page.goto(`./#/game/${newer}`);
  const [news, now] = [page.locator(".differences"), facts(newer)];
  await expect(news).toContainText(`It is round ${String(now.round)} instead of 1`);
  await expect(news.getByText(/instead of 0/)).toHaveCount(
    now.players.filter((it) => it.score > 0).length,
  );
  await expect(news).toContainText(" holds ");
  await expect(news).toContainText(" is to play");
});

test("names show as typed on every screen, and survive the link", async ({ page, browser }) => {
  const names = ["<img src=x onerror=alert(1)>", "Zoë Ñandú", "👩‍🚀 Kim", "שרה (2)!", "ليلى"];
  const host = new Seat(page);
  await host.start({ seed: 6, players: 5, names });
  const [link, save] = [await host.link(), await host.save()];
  const seat = new Seat(await (await browser.newContext()).newPage());
  await seat.page.addInitScript("window.print = () => {}");
  const shows = async (place: string, shown = names) => {
    for (const name of shown) {
      const isolated = seat.page.locator(`${place} bdi`).getByText(name, { exact: true });
      await expect(isolated.first()).toBeVisible();
    }
    await expect(seat.page.locator("img")).toHaveCount(0);
  };

  await seat.page.goto(link);
  await seat.button("Whose turn, and timers").click();
  const asked = [];
  while (asked.length < names.length) {
    asked.push(await seat.page.locator(".turn h2 bdi").innerText());
    await shows(".question", asked.slice(-1));
    await seat.delegate();
  }
  expect(asked.sort()).toEqual([...names].sort());
  await seat.button("Menu").click();
  await seat.button(/^Stop for tonight/).click();
  await shows(".paper");
  await seat.page.goto(link.split("#")[0] ?? "");
  await shows(".shelf");
  await seat.page.goto(link.replace(save, custodian("autoplay", save, "--decisions", "99999")));
  await seat.button(/^Catch up/).click();
  await shows(".outcome");
});
