// Every screen passes axe-core in both themes, and on a phone its targets fit a finger.

import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { TOURS } from "./screens.js";
import { test } from "./test.js";

const TARGETS = "a[href], button, input, select, textarea, summary, [role=button]";
/** docs/accessibility.md says what stands in for each of these. */
const EXEMPT =
  "p > a, small > a, .reference a, .recent button, .step-marks button, .grip, svg *, .skip";

async function faults(page: Page, theme: string, rules?: string[]): Promise<string[]> {
  await page.evaluate(`document.documentElement.dataset.theme = "${theme}"`);
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  // The rule "region" is slow, and its faults are never serious.
  const { violations } = await (
    rules ? axe.withRules(rules) : axe.disableRules("region")
  ).analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${theme}, ${id}: ${node.html}`));
}

/** A field counts as large as its label, which takes taps for it. */
function smallTargets(page: Page): Promise<string[]> {
  return page.evaluate(`[...(document.querySelector("dialog") ?? document).querySelectorAll("${TARGETS}")]
    .filter((it) => it.checkVisibility() && !it.matches("${EXEMPT}"))
    .map((it) => [it, (it.closest("label") ?? it).getBoundingClientRect()])
    .filter(([, box]) => Math.min(box.width, box.height) < 43.9)
    .map(([it, box]) => box.width + " by " + box.height + ": " + it.outerHTML.slice(0, 120))`);
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  for (const [name, tour] of Object.entries(TOURS)) {
    test(`${name}: no serious fault, no small target, nothing too wide`, async ({ page }) => {
      // axe-core would pass over the contrast of any text that lies on a gradient.
      await page.addInitScript(`const flat = new CSSStyleSheet();
        flat.replaceSync("* { background-image: none !important }");
        document.adoptedStyleSheets = [flat];`);
      await tour(page, async (screen) => {
        expect.soft(await faults(page, "dark"), screen).toEqual([]);
        expect.soft(await faults(page, "light", ["color-contrast"]), screen).toEqual([]);
        expect.soft(await smallTargets(page), screen).toEqual([]);
        expect.soft(await page.evaluate("document.documentElement.scrollWidth"), screen).toBe(390);
      });
    });
  }
});
