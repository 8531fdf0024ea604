// One visit is enough to play without a network, and an update waits until it is wanted.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { after, fresh } from "./games.js";
import { Seat } from "./seat.js";
import { DIST, host } from "./server.js";
import { test as base } from "./test.js";

interface Site {
  url: string;
  stop: () => void;
  edit: (file: string, from: string | RegExp, to: string) => void;
}

/** Each test has a copy of the site that it may change or take down. */
const test = base.extend<{ site: Site }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  site: async ({}, use, info) => {
    const folder = info.outputPath("site");
    cpSync(DIST, folder, { recursive: true });
    const server = await host(folder);
    const edit: Site["edit"] = (file, from, to) => {
      writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(from, to));
    };
    await use({ ...server, edit });
    server.stop();
  },
});

async function visit(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await expect.poll(() => page.evaluate("navigator.serviceWorker.controller !== null")).toBe(true);
}

async function lookForUpdate(page: Page): Promise<void> {
  await page.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then(() => {})");
}

test("with the network off after one visit, the site reloads and plays on", async ({
  page,
  context,
  site,
}) => {
  const [seat, start] = [new Seat(page), fresh(6, 1)];
  await visit(page, `${site.url}#/game/${start}`);
  site.stop();
  await context.setOffline(true);
  await page.reload();
  await seat.delegate(3);
  await page.close();

  const next = new Seat(await context.newPage());
  await next.page.goto(`${site.url}index.html?from=homescreen`);
  await next.page.locator(".shelf a").click();
  await next.delegate(2);
  expect(await next.save()).toBe(after(start, 5));
});

test("the manifest and its icons are found from a sub-folder", async ({ page, context, site }) => {
  await visit(page, site.url);
  const devtools = await context.newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect([manifest.startUrl, manifest.scope]).toEqual([site.url, site.url]);
  for (const size of [192, 512]) {
    const icon = await page.request.get(`${site.url}icons/${String(size)}.png`);
    expect((await icon.body()).readUInt32BE(16)).toBe(size);
  }
});

test("an update is announced, and never taken under a game", async ({ page, context, site }) => {
  const seat = new Seat(page);
  await visit(page, `${site.url}#/game/${fresh(6, 2)}`);
  site.edit("index.html", "<title>Custodian", "<title>Next Custodian");
  site.edit("service-worker.js", '"version":"', '"version":"next');
  await lookForUpdate(page);
  await expect(page.getByText("An update is ready")).toBeVisible();
  await expect(seat.button("Update now")).toHaveCount(0);
  await page.reload();
  await seat.delegate();
  await expect(page).toHaveTitle("Custodian");

  const home = new Seat(await context.newPage());
  await home.page.goto(site.url);
  await home.button("Update now").click();
  await expect(home.page.getByText("other tabs first")).toBeVisible();
  await page.close();
  await expect(async () => {
    // The worker may still count the closed tab, or may have taken an earlier tap late.
    const update = home.button("Update now");
    if (await update.isVisible()) await update.click({ timeout: 1000 });
    await expect(home.page).toHaveTitle("Next Custodian", { timeout: 5000 });
  }).toPass();
  await expect(home.page.locator(".shelf a")).toHaveCount(1);
  expect(await home.page.evaluate("caches.keys()")).toHaveLength(1);
});

test("the blank worker of `cargo xtask serve` clears a release away", async ({ page, site }) => {
  await visit(page, site.url);
  site.edit("index.html", "<title>Custodian", "<title>Edited Custodian");
  site.edit("service-worker.js", /const RELEASE = .*/, "const RELEASE = null;");
  await lookForUpdate(page).catch(() => "the page has reloaded meanwhile");
  await expect(page).toHaveTitle("Edited Custodian");
  expect(await page.evaluate("caches.keys()")).toEqual([]);
});

test("a language is kept once it is used, and through an update", async ({
  page,
  context,
  site,
}) => {
  const kept = () =>
    page.evaluate<string[]>(`caches.keys().then(([name]) => caches.open(name))
      .then((cache) => cache.keys())
      .then((all) => all.map((it) => it.url).filter((url) => url.includes("/languages/")))`);
  await visit(page, site.url);
  expect(await kept()).toEqual([]);
  await page.getByRole("button", { name: "Español" }).click();
  await expect.poll(kept).toHaveLength(5);

  site.edit("index.html", "<title>Custodian", "<title>Next Custodian");
  site.edit("service-worker.js", '"version":"', '"version":"next');
  await lookForUpdate(page);
  const update = page.getByRole("button", { name: "Actualizar ahora" });
  await update.waitFor();
  site.stop();
  await context.setOffline(true);
  await update.click();
  await expect(page).toHaveTitle("Next Custodian");
  await expect(page.getByRole("link", { name: "Nueva partida" })).toBeVisible();
});
