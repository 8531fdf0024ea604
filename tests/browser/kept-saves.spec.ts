// What released versions wrote, in tests/saves, opens in this one, however it arrives.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { shelf } from "./games.js";
import { Seat } from "./seat.js";

const kept = (name: string) => readFileSync(new URL(`../saves/1/${name}`, import.meta.url), "utf8");
const history = kept("game.history");

test("a browser's store keeps its game, history, map, pack and theme", async ({ page }) => {
  await page.goto("./");
  await page.evaluate(
    (store) => {
      for (const [key, value] of Object.entries(store)) localStorage.setItem(key, value);
    },
    JSON.parse(kept("store.json")) as Record<string, string>,
  );
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  expect(await shelf(page)).toHaveLength(1);

  const seat = new Seat(page);
  await page.locator(".shelf a").click();
  await expect(seat.button(/^Redo/)).toBeEnabled();
  await expect(seat.undo).toBeEnabled();
  await seat.button("Log").click();
  await expect(page.getByText("Round 1", { exact: false }).first()).toBeAttached();
  await expect(page.getByText("is damaged")).toHaveCount(0);

  await page.goto("./#/cards");
  await expect(page.locator("main")).toContainText("Thursday group");
  await page.goto("./#/maps");
  await page.getByRole("radio", { name: "Maps" }).click();
  await expect(page.locator("main")).toContainText(/(The Prophecy.*){2}/);
});

const windows = `\uFEFF${history.replaceAll("\n", "\r\n")}`;
const files = {
  "UTF-8 with a mark and CRLF": Buffer.from(windows),
  "UTF-16": Buffer.from(windows, "utf16le"),
  "big-endian UTF-16": Buffer.from(windows, "utf16le").swap16(),
};
for (const [encoding, buffer] of Object.entries(files)) {
  test(`a file in ${encoding} opens with its history`, async ({ page }) => {
    await page.goto("./");
    await page
      .getByLabel("Open a file")
      .setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
    await expect(new Seat(page).undo).toBeEnabled();
  });
}

test("a link opens with a query, a wrapped line and punctuation in the address", async ({
  page,
}) => {
  const save = kept("ti4-turn.save").trim();
  await page.goto(`./?fbclid=1#/game/${save.slice(0, 60)} > ${save.slice(60)}>).`);
  await expect(page.locator(".system")).toHaveCount(37);
});
