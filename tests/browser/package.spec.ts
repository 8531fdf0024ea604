// What `cargo xtask package` writes works outside the checkout. `cargo xtask test` says where it is.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { custodian } from "./games.js";
import { Seat } from "./seat.js";
import { host } from "./server.js";

const { SITE_ARCHIVE = "", NPM_TARBALL = "" } = process.env;
const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
let folder = "";

test.skip(!SITE_ARCHIVE || !NPM_TARBALL, "SITE_ARCHIVE and NPM_TARBALL are not set");

function run(program: string, ...args: string[]): string {
  const env = { ...process.env, FORCE_COLOR: "0" };
  return execFileSync(program, args, { cwd: folder, encoding: "utf8", env }).trim();
}

/** The value of an expression, in a CommonJS program that has the package as `api`. */
function evaluate(expression: string): unknown {
  const program = `const api = require("custodian"); console.log(JSON.stringify(${expression}))`;
  return JSON.parse(run("node", "--no-warnings", "--eval", program));
}

const json = (...args: string[]): unknown => JSON.parse(custodian(...args, "--json"));

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "custodian-"));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true }));
  run("npm", "install", "--offline", "--no-audit", "--no-fund", NPM_TARBALL);
  run("tar", "-xzf", SITE_ARCHIVE);
});

test.afterAll(() => {
  rmSync(folder, { recursive: true, force: true });
});

test("the archive plays from a plain file server", async ({ page }) => {
  const { url, stop } = await host(join(folder, "custodian"));
  await page.goto(`${url}#/new`);
  const seat = new Seat(page);
  await seat.button("Start the game").click();
  await seat.delegate(5);
  await expect(seat.undo).toBeEnabled();
  stop();
});

test("the manual's example type-checks, and plays a game to its end in Node", () => {
  const manual = readFileSync(here("../../docs/javascript.md"), "utf8");
  writeFileSync(join(folder, "example.mts"), manual.split("```js")[1]?.split("```")[0] ?? "");
  run(here("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "example.mts");
  const [, winners, chance] = run("node", "example.mjs").split("\n");
  expect(winners).toMatch(/^\[ '.+' \]$/);
  expect(Number(chance)).toBeCloseTo(0.4106, 3);
});

test("one seed gives the command line's game, in its JSON shapes, which the types describe", () => {
  const start = custodian("new", "--rules", "ti4", "--players", "4", "--seed", "7");
  expect(evaluate(`api.Game.create({ rules: "ti4", players: 4, seed: 7 }).save()`)).toBe(start);
  const save = custodian("autoplay", start, "--decisions", "300");
  const played = `(game => (game.autoplay(300), game))(api.Game.load("${start}"))`;
  const battle = `{ rules: "ti4", attacker: "2 cruiser", defender: "1 carrier" }`;
  const values = evaluate(
    `(game => [game.save(), game.view(2), game.prompts(), api.searchRules("retreat", "ti4"), api.rulesets(), api.odds(${battle})])(${played})`,
  ) as unknown[];
  expect(values.slice(0, -1)).toEqual([
    save,
    json("show", save, "--seat", "2"),
    json("choices", save),
    json("rules", "retreat", "--rules", "ti4"),
    json("rulesets"),
  ]);

  const types = "[string, it.View, it.Prompt[], it.Entry[], it.Rulesets, it.Odds]";
  const program = `import type * as it from "custodian"; export const values: ${types} = ${JSON.stringify(values)};`;
  writeFileSync(join(folder, "shapes.mts"), program);
  run(here("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "--noEmit", "shapes.mts");
});

test("a refusal names its rule, a wrong argument its name, and the game goes on", () => {
  const errors = evaluate(`(() => {
    const game = api.Game.create({ rules: "ti3", players: 6, seed: 42 });
    const thrown = (call) => { try { call(); } catch (it) { return [it.kind ?? it.name, it.rule ?? it.message]; } };
    const pick = (card) => game.answer(game.waitingFor()[0], card);
    const loop = {}; loop.rules = loop;
    pick("technology");
    return [
      thrown(() => pick("technology")),
      thrown(() => game.view(9)),
      thrown(() => game.answer("one", "trade")),
      thrown(() => api.Game.load(game.save().slice(0, -5))),
      thrown(() => api.Game.load()),
      thrown(() => api.Game.create({ rules: "ti3", players: 3, sead: 1 })),
      thrown(() => api.Game.create(loop)),
      thrown(() => api.odds({ attacker: "1 crusier", defender: "1 cruiser" })),
      pick("trade").length > 0,
    ];
  })()`);
  const saying = (kind: string, words: string) => [kind, expect.stringContaining(words)];
  expect(errors).toEqual([
    ["refused", "TI3-003"],
    saying("seat", "no seat 9"),
    saying("TypeError", "seat:"),
    saying("save", "cut short"),
    saying("TypeError", "save:"),
    saying("TypeError", "sead"),
    saying("TypeError", "JSON"),
    saying("battle", "ruiser"),
    true,
  ]);
});

test("a page imports the package without a bundler", async ({ page }) => {
  const { url, stop } = await host(join(folder, "node_modules/custodian"));
  await page.goto(`${url}package.json`);
  const game = `Game.create({ rules: "ti3", players: 5 })`;
  expect(
    await page.evaluate(`import("./index.js").then(({ Game }) => ${game}.view().players.length)`),
  ).toBe(5);
  stop();
});
