// The site in Firefox and WebKit. Playwright only runs these tests: WebDriver drives the browsers.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { expect, test } from "@playwright/test";
import { Builder, By, until, type WebDriver } from "selenium-webdriver";
import { after, custodian, facts, fresh } from "./games.js";

const HOST = "127.0.0.1";
const PATIENCE = 30_000;

const browsers = [
  {
    name: "Firefox",
    driver: process.env.GECKODRIVER,
    wrapper: [],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  {
    name: "WebKit",
    driver: process.env.WEBKIT_DRIVER,
    // WebKitGTK has no headless mode.
    wrapper: ["xvfb-run", "--auto-servernum"],
    capabilities: { browserName: "MiniBrowser" },
  },
];

async function freePort(): Promise<string> {
  const probe = createServer();
  await once(probe.listen(0, HOST), "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return String(port);
}

async function play(browser: WebDriver, site: string): Promise<void> {
  const find = (css: string) => browser.wait(until.elementLocated(By.css(css)), PATIENCE);
  const address = () => browser.getCurrentUrl();
  const text = async () => (await find("main")).getText();

  const start = fresh(3, 7);
  await browser.get(`${site}#/game/${start}`);
  await (await find(".question .choice:not(.blocked) button.choice-face")).click();
  await expect.poll(address).not.toContain(start);
  await browser.navigate().refresh();
  await (await find("button.undo:enabled")).click();
  await expect.poll(address).toContain(start);

  const late = after(custodian("new", "--rules", "ti4", "--players", "6", "--seed", "3"), 400);
  await browser.get(`${site}#/game/${late}`);
  const systems = async () => (await browser.findElements(By.css(".system"))).length;
  await expect.poll(systems).toBe(facts(late).map.length);
  // WebKit's driver cannot measure an SVG element.
  const width = `return document.querySelector(".system").getBoundingClientRect().width`;
  expect(await browser.executeScript(width)).toBeGreaterThan(20);
  await (await find(".delegate")).click();
  await expect.poll(address).not.toContain(late);

  await browser.get(`${site}#/rules`);
  await (await find("input[type=search]")).sendKeys("retreat");
  await expect.poll(text).toMatch(/withdraw/i);
}

for (const { name, driver = "", wrapper, capabilities } of browsers) {
  test(`${name} plays, undoes after a reload, and searches the rules`, async ({ baseURL }) => {
    test.skip(!driver, `${name} or its driver is not installed`);
    const port = await freePort();
    const [program, ...args] = [...wrapper, driver, `--port=${port}`];
    const server = spawn(program, args, { detached: true, stdio: "ignore" });
    await once(server, "spawn");
    try {
      const url = `http://${HOST}:${port}`;
      await expect(() => fetch(`${url}/status`)).toPass({ timeout: PATIENCE });
      const browser = await new Builder()
        .disableEnvironmentOverrides()
        .usingServer(url)
        .withCapabilities(capabilities)
        .build();
      await browser.manage().window().setRect({ width: 1200, height: 900 });
      await play(browser, baseURL ?? "").finally(() => browser.quit());
    } finally {
      // The whole group, so that no display or browser is left behind.
      if (server.pid) process.kill(-server.pid);
    }
  });
}
