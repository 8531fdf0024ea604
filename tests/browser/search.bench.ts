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

function report(name: string, times: number[]): void {
  const worst = Math.max(...times);
  console.log(`${name}: median ${median(times).toFixed(1)} ms, worst ${worst.toFixed(1)} ms`);
}

test("one search", async ({ page }) => {
  await page.goto("./");
  // The app searches inside the input event, and updates the page in a microtask after it.
  const samples = await page.getByRole("searchbox").evaluate(
    async (box: HTMLInputElement, asked) => {
      const times = [];
      for (const question of asked) {
        box.value = question;
        const start = performance.now();
        box.dispatchEvent(new InputEvent("input", { bubbles: true }));
        const search = performance.now() - start;
        await Promise.resolve();
        const drawn = performance.now() - start;
        times.push({ question, search, drawn, found: document.querySelectorAll("article").length });
        await new Promise((resolve) => setTimeout(resolve));
      }
      return times;
    },
    Array.from({ length: ROUNDS }, () => questions).flat(),
  );
  expect(median(samples.map((sample) => sample.found))).toBeGreaterThan(0);

  const each = (part: "search" | "drawn") =>
    questions.map((question) =>
      median(samples.filter((it) => it.question === question).map((it) => it[part])),
    );
  console.log(`${String(questions.length)} questions, each the median of ${String(ROUNDS)} runs`);
  console.log(
    `The first search, which builds the index: ${String(samples[0]?.search.toFixed())} ms`,
  );
  report("Search", each("search"));
  report("Search and page update", each("drawn"));
});
