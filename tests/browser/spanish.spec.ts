// The app in Spanish: fetched only when it is wanted, kept, and sharing its links with English.

import { expect, type Page } from "@playwright/test";
import { after, fresh } from "./games.js";
import { Seat } from "./seat.js";
import { DIST, host } from "./server.js";
import { test } from "./test.js";

async function expectSpanishHome(page: Page): Promise<void> {
  await expect(page.getByRole("link", { name: "Nueva partida" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
}

test("nothing of Spanish is fetched until it is chosen, and then it lasts", async ({
  page,
  context,
}) => {
  const [seat, fetched] = [new Seat(page), [] as string[]];
  context.on("request", (request) => fetched.push(request.url()));
  await page.goto("./");
  await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  await expect(page.getByRole("link", { name: "New game" })).toBeVisible();
  expect(fetched.filter((url) => url.includes("/languages/"))).toEqual([]);

  await seat.button("Español").click();
  await expectSpanishHome(page);
  await expect(seat.button("Español")).toBeFocused();
  await page.reload();
  await expectSpanishHome(page);

  await page.getByRole("searchbox", { name: "Buscar en las reglas" }).fill("retirada");
  await expect(page.locator(".excerpt h2").first()).toContainText(/retira/i);
  await seat.button("English").click();
  await page.getByRole("searchbox", { name: "Search the rules" }).fill("retreat");
  await expect(page.locator(".excerpt h2").first()).toContainText(/retreat/i);
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test.describe("in a browser that prefers Spanish", () => {
  test.use({ locale: "es-MX" });

  test("a game's questions, log and errors are Spanish", async ({ page }) => {
    const seat = new Seat(page);
    await page.goto("./");
    await page.getByLabel("Enlace de una partida").fill("no es un enlace");
    await seat.button("Abrir").click();
    await expect(page.getByRole("alert")).toContainText(/partida|enlace/);

    await seat.button("Probar una partida").click();
    await expect(seat.asks(/carta de estrategia/)).toBeVisible();
    await seat.choices().first().click();
    await seat.button("Diario").click();
    await expect(seat.dialog).toContainText(/ elige /);
    await expect(seat.dialog).not.toContainText(/\b(picks|the|and)\b/);
  });

  test("one visit is enough to have Spanish without a network", async ({ page, context }) => {
    const site = await host(DIST);
    await page.goto(site.url);
    await expectSpanishHome(page);
    const count = "caches.keys().then(([it]) => caches.open(it)).then((it) => it.keys())";
    const kept = `${count}.then((all) => all.filter((it) => it.url.includes("/es/")).length)`;
    await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
    await expect.poll(() => page.evaluate(kept)).toBe(5);
    site.stop();
    await context.setOffline(true);
    await page.reload();
    await expectSpanishHome(page);
  });

  test("links to a game and to a battle are those of English", async ({ page, browser }) => {
    const english = new Seat(await (await browser.newContext({ locale: "en" })).newPage());
    const [spanish, start] = [new Seat(page), fresh(6, 1)];
    await page.goto(`./#/game/${start}`);
    await spanish.delegate(3);
    await english.page.goto(await spanish.link());
    await expect(english.button("Decide for me")).toBeVisible();
    await english.delegate(2);
    expect(await english.save()).toBe(after(start, 5));
    await page.goto(await english.link());
    await expect(spanish.button(/^Poner al día mi partida/)).toBeVisible();

    await page.goto("./#/battle?rules=ti4&a=1-cruiser&d=1-carrier");
    await spanish.button("Nebulosa").click();
    await english.page.goto(page.url());
    await expect(english.page.locator(".launch")).toContainText("Attacker 48.3%");
    await expect(page.locator(".launch")).toContainText("Atacante 48.3%");
  });

  test("a game is styled as it is in English", async ({ page, browser }) => {
    const english = await (await browser.newContext({ locale: "en" })).newPage();
    const save = after(fresh(6, 1), 120);
    const classes = `[...new Set([...document.querySelectorAll(".seat, .seat *")]
      .map((it) => it.getAttribute("class")))].sort()`;
    for (const each of [page, english]) {
      await each.goto(`./#/game/${save}`);
      await expect(each.locator(".seat .used").first()).toBeAttached();
    }
    expect(await page.evaluate(classes)).toEqual(await english.evaluate(classes));
  });

  test.describe("where its files cannot be had", () => {
    test.use({ serviceWorkers: "block" });

    test("the app says so, is English, and can try again", async ({ page }) => {
      const seat = new Seat(page);
      await page.route("**/game.po", (route) => route.fulfill({ status: 404 }));
      await page.goto("./");
      await expect(page.getByRole("alert")).toContainText(/No se pudo.*could not be downloaded/);
      await expect(page.getByRole("link", { name: "New game" })).toBeVisible();
      await seat.button("Close").click();
      await seat.button("Español").click();
      await expect(page.getByRole("alert")).toContainText("No se pudo");
      await page.unrouteAll();
      await seat.button("Español").click();
      await expectSpanishHome(page);
      await expect(page.getByRole("alert")).toHaveCount(0);
    });
  });
});
