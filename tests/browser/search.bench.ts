// How long the built site takes over one search, for every question in the rulebook's test sets.

import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "@playwright/test";

const SETS = new URL("../../crates/rulebook/tests/", import.meta.url);
const ROUNDS = 5;

const questions = readdirSync(SETS)
  .filter((name) => name.endsWith(".tsv"))
  .flatMap((name) => readFileSync(new URL(name, SETS), "utf8").split("\n"))
  .filter((line) => line.includes("\t") && !line.startsWith("#"))
  .map((line) => line.slice(0, line.indexOf("\t")));

function median(times: number[]): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)] ?? NaN;
}

test("one search", async ({ page }) => {
  await page.goto("./");
  // The app searches inside the input event, and updates the page only afterwards.
  const samples = await page.getByRole("searchbox").evaluate(
    (box: HTMLInputElement, asked) =>
      asked.map((question) => {
        box.value = question;
        const start = performance.now();
        box.dispatchEvent(new InputEvent("input", { bubbles: true }));
        return { question, time: performance.now() - start };
      }),
    Array.from({ length: ROUNDS }, () => questions).flat(),
  );
  await expect(page.getByRole("article").first()).toBeVisible({ timeout: 60_000 });

  const times = questions.map((question) =>
    median(samples.filter((it) => it.question === question).map((it) => it.time)),
  );
  const ms = (time = NaN) => `${time.toFixed(1)} ms`;
  console.log(`${String(questions.length)} questions, each the median of ${String(ROUNDS)} runs`);
  console.log(`Median ${ms(median(times))}, worst ${ms(Math.max(...times))}`);
  console.log(`The first search, which also builds the index: ${ms(samples[0]?.time)}`);
});
