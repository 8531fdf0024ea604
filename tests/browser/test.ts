// Playwright's `test`, which also fails when any page breaks the content security policy.

import { expect, test as base, type BrowserContext } from "@playwright/test";

export const test = base.extend<{ violations: string[] }>({
  violations: [
    async ({ browser }, use) => {
      const violations: string[] = [];
      const watch = (context: BrowserContext) => {
        context.on("console", (message) => {
          if (/Content.Security.Policy/i.test(message.text())) violations.push(message.text());
        });
      };
      browser.on("context", watch);
      await use(violations);
      browser.off("context", watch);
      expect(violations, "breaches of the content security policy").toEqual([]);
    },
    { auto: true },
  ],
});
