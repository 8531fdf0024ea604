// Games by post, between a game master and three players who share nothing but pasted text.

import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { copied, Post, profile } from "./by-post.js";
import { after, custodian, fresh, shelf } from "./games.js";
import type { Seat } from "./seat.js";
import { test } from "./test.js";

/** The first turn of a TACS game by post, with five ships of its player beside five of another's. */
const [FIELD = "", STAND_OFF = ""] = readFileSync(new URL("stand-off.txt", import.meta.url), "utf8")
  .trim()
  .split("\n");

function firstPick(): string {
  let save = custodian("new", "--rules", "tacs", "--players", "3", "--seed", "1");
  while (!custodian("choices", save).includes("Pick a strategy card")) save = after(save, 1);
  return save;
}

async function expectPicture(master: Seat): Promise<void> {
  const download = master.page.waitForEvent("download");
  await master.button("Map picture").click();
  const picture = readFileSync(await (await download).path());
  expect(picture.subarray(1, 4).toString()).toBe("PNG");
  // A blank one of this size takes a few kilobytes.
  expect(picture.length).toBeGreaterThan(200_000);
}

test("three players play a round by post, with a sealed vote", async ({ browser }) => {
  test.setTimeout(600_000);
  const post = await Post.begin(browser, firstPick());
  const { page } = post.master;
  const first = await post.ask(post.owed.first());
  await first.choices().filter({ hasText: "Assembly" }).click();
  await post.enter([await post.finish(first)]);

  let votes = 0;
  while (!(await page.getByRole("heading", { name: /^Round 2/ }).isVisible())) {
    const moves = [];
    for (const row of (await post.owed.all()).reverse()) {
      const player = await post.ask(row);
      await player.delegateUntil(player.asks(/Split your|Your move is ready/));
      if (await player.asks("Split your").isVisible()) {
        await player.choices().first().click();
        await player.button("Write these votes").click();
        votes += 1;
      }
      moves.push(await post.finish(player));
    }
    const last = moves.pop() ?? "";
    if (moves.length > 0) {
      await post.enter(moves);
      await expect(post.owed).toHaveCount(1);
      await expect(page.locator("main")).not.toContainText(/(writes|casts) \d+ vote/);
    }
    await post.enter([last]);
  }
  expect(votes).toBe(3);
  expect((await copied(page, "summary")).match(/casts \d+ vote/g)?.length).toBeGreaterThan(2);
  expect(post.players.size).toBe(3);
  for (const player of post.players.values()) expect(await shelf(player.page)).toEqual([]);
});

test("five ships against five take at most three replies a seat", async ({ browser }) => {
  const post = await Post.begin(browser, STAND_OFF);
  const { page } = post.master;
  const awaitsTurn = post.owed.filter({ hasText: "Take an action" });
  do {
    const player = await post.ask(post.owed.first());
    await player.button(/^(Standing orders|Battle plan)$/).click();
    await player.dialog.getByRole("checkbox", { name: /^Pass for me/ }).check();
    const asking = player.dialog.getByRole("region", { name: "Battle plan: ask me" });
    await asking.getByRole("radio", { name: "Never" }).check();
    await player.button("Done").click();
    if (await player.asks("Take an action").isVisible()) {
      await player.page.getByRole("button", { name: new RegExp(`^${FIELD}`) }).press("Enter");
      for (const [ship, count] of Object.entries({ dreadnought: 1, cruiser: 2, destroyer: 2 })) {
        const stack = player.choices().filter({ hasText: new RegExp(ship, "i") });
        for (let moved = 0; moved < count; moved += 1) await stack.last().click();
      }
      await expect(player.question).toContainText("5 of 5");
      await player.button("Move").click();
    }
    await post.enter([await post.finish(player)]);
    await expectPicture(post.master);
  } while (!(await awaitsTurn.isVisible()));

  expect(Math.max(...post.replies.values())).toBeLessThanOrEqual(3);
  expect(await copied(page, "summary")).toMatch(/is destroyed/);
  const reader = await post.ask(post.owed.first());
  await reader.button(/^News/).click();
  await expect(reader.dialog).toContainText("is destroyed");
});

test("a link with more news than a QR code holds travels as a file", async ({ browser }) => {
  const file = test.info().outputPath("game.txt");
  writeFileSync(file, custodian("post", "begin", fresh(3, 1)));
  for (const seat of ["1", "2", "3"]) {
    writeFileSync(file, custodian("post", "steward", file, "--seat", seat));
  }
  const [master, reader] = [await profile(browser), await profile(browser)];
  await master.page.goto("./");
  await master.page.getByLabel("Open a file").setInputFiles(file);
  await master.button("All seats").click();
  await master.button("More").first().click();
  const download = master.page.waitForEvent("download");
  await master.button(/^Save the link as a file/).click();

  await reader.page.goto("./");
  await reader.page.getByLabel("Open a file").setInputFiles(await (await download).path());
  await reader.button(/^News/).click();
  await expect(reader.dialog).toContainText(/Round \d/);
  await expect(reader.dialog).toContainText(/Action card discards \(\d+\)/);
});

test("the desk refuses a repeated move, and goes on without a player", async ({ browser }) => {
  const post = await Post.begin(browser, fresh(6, 1));
  const { page } = post.master;
  const awaited = post.owed.locator(".player").first();
  const move = await post.finish(await post.ask(post.owed.first()));
  await post.enter([move]);
  await post.paste(move);
  await expect(page.getByRole("alert")).toContainText("has been entered already");

  await post.master.button("All seats").click();
  await post.master.button("2 days").click();
  await page.keyboard.press("Escape");
  await expect(post.owed).toContainText("Due in 48 hours");
  const mail = await post.owed.getByRole("link", { name: "Write" }).getAttribute("href");
  expect(decodeURIComponent(mail ?? "")).toMatch(/^mailto:[^]*Please answer by[^]*#\/seat\/Cs1/);
  for (const deed of [/^Apply the default/, /^Hand to the steward/]) {
    const before = await awaited.innerText();
    await post.owed.getByRole("button", { name: "More" }).click();
    await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
    await post.master.button(deed).click();
    await expect(awaited).not.toHaveText(before);
  }

  const before = await post.owed.innerText();
  await page.reload();
  expect(await post.owed.innerText()).toBe(before);
});
