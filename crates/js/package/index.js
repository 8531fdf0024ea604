// For browsers and bundlers: fetches the WebAssembly from beside this file.

import start from "./custodian.js";

await start();

export { Game, odds, rulesets, searchRules } from "./custodian.js";
