// Taps and links in a late eight-player game, with the CPU slowed four times.

import { readFileSync } from "node:fs";
import { expect, test, type Page } from "@playwright/test";
import { Seat } from "./seat.js";

const SLOWDOWN = 4;
const OPENINGS = 7;
const DECISIONS = 60;

declare global {
  interface Window {
    /** When the frame after the map's first was begun, from the start of the navigation. */
    mapShown?: number;
    /** For each click, how long it was until the frame that answered it had been painted. */
    taps: number[];
  }
}

function watch(): void {
  const afterPaint = (then: () => void) => requestAnimationFrame(() => setTimeout(then));
  const map = new MutationObserver(() => {
    if (!document.querySelector(".system")) return;
    map.disconnect();
    afterPaint(() => (window.mapShown = performance.now()));
  });
  map.observe(document, { childList: true, subtree: true });
  window.taps = [];
  const time = ({ timeStamp }: Event) =>
    afterPaint(() => window.taps.push(performance.now() - timeStamp));
  addEventListener("click", time, { capture: true });
}

/** The game's file, with each chapter so many times over. */
function history(times: number): string {
  const lines = readFileSync(process.env.LATE_GAME ?? "", "utf8").split("\n");
  return lines
    .flatMap((it) => Array<string>(it.startsWith("chapter,") ? times : 1).fill(it))
    .join("\n");
}

function percentile(times: number[], share: number): string {
  const time = times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? NaN;
  return `${time.toFixed(0)} ms`;
}

async function open(page: Page, link: string): Promise<number> {
  await page.goto("about:blank");
  await page.goto(link);
  return Number(await (await page.waitForFunction(() => window.mapShown)).jsonValue());
}

for (const times of [1, 10]) {
  test(`a history of ${String(times)} times the usual length`, async ({ page, context }) => {
    test.setTimeout(600_000);
    const [seat, file] = [new Seat(page), history(times)];
    await page.addInitScript(watch);
    await page.goto("./");
    await page.evaluate(() => navigator.serviceWorker.ready);
    const buffer = Buffer.from(file);
    await page
      .getByLabel("Open a file")
      .setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
    const link = await seat.link();
    const stored = await page.evaluate(() => Object.values(localStorage).join("").length);
    expect(stored).toBeGreaterThan(0.99 * file.length);

    const session = await context.newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const openings = [];
    while (openings.length < OPENINGS) openings.push(await open(page, link));
    for (let made = 0; made < DECISIONS; made += 1) await seat.answer();
    const taps = await page.evaluate(() => window.taps);

    console.log(`History of ${String(Math.round(stored / 1000))} KB`);
    console.log(
      `  Link to map: median ${percentile(openings, 0.5)}, worst ${percentile(openings, 1)}`,
    );
    console.log(
      `  ${String(taps.length)} taps: median ${percentile(taps, 0.5)}, 95th percentile ${percentile(taps, 0.95)}`,
    );
  });
}
