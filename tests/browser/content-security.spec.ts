// Markup that found its way into the page could run no script and set no style.

import { expect } from "@playwright/test";
import { test } from "./test.js";

test("the policy allows nothing inline and no eval but WebAssembly's", async ({ page }) => {
  await page.goto("./");
  const meta = page.locator('meta[http-equiv="Content-Security-Policy"]');
  const policy = (await meta.getAttribute("content")) ?? "";
  expect(policy).toMatch(/^default-src 'self';/);
  expect(policy.match(/[\w-]*unsafe[\w-]*/g)).toEqual(["wasm-unsafe-eval"]);
});

test("an injected script, handler or style has no effect", async ({ page, violations }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "New game" }).waitFor();
  await page.evaluate(`document.body.append(document.createRange().createContextualFragment(
    '<script>window.ran = "script"</script>' +
    '<button onclick="window.ran = 1" style="display: none">Injected</button>'))`);
  await page.getByRole("button", { name: "Injected" }).click();
  await expect.poll(() => violations.join("\n")).toContain("inline event handler");
  expect(await page.evaluate("window.ran")).toBeUndefined();
  // Taken off the list, which must be empty when a test ends.
  expect(violations.splice(0).join("\n")).toMatch(/inline script/);
});

test("bars have their lengths without a style attribute in the markup", async ({ page }) => {
  await page.goto("./#/battle?rules=ti4&a=1-cruiser&d=1-carrier");
  const bar = page.locator(".launch .shares");
  const [whole, attacker] = [await bar.boundingBox(), await bar.locator(".p0").boundingBox()];
  expect((attacker?.width ?? 0) / (whole?.width ?? 1)).toBeCloseTo(0.615, 2);
});
