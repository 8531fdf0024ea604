// The site works from any folder of any static host, and needs nothing from elsewhere.

import { expect } from "@playwright/test";
import { test } from "./test.js";

test("the site loads under a sub-folder and makes no request to another origin", async ({
  page,
  context,
}) => {
  const requested: string[] = [];
  const failures: string[] = [];
  context.on("request", (request) => requested.push(request.url()));
  context.on("requestfailed", (request) => failures.push(`no answer from ${request.url()}`));
  context.on("response", (response) => {
    if (response.status() >= 400) failures.push(`${response.statusText()}: ${response.url()}`);
  });
  page.on("websocket", (socket) => requested.push(socket.url()));
  page.on("pageerror", (error) => failures.push(error.message));

  await page.goto("./");
  await expect(page.getByRole("heading", { name: "Custodian", exact: true })).toBeVisible();
  await expect(page.getByText("Loading Custodian")).toHaveCount(0);

  const folder = new URL("./", page.url());
  expect(folder.pathname).not.toBe("/");
  expect(requested).toContainEqual(expect.stringMatching(/\.wasm$/));
  expect(requested.filter((url) => !url.startsWith(folder.href))).toEqual([]);
  expect(failures).toEqual([]);
});
