// For Node.js: starts without `await`, so that `require` can load it too.

import { readFileSync } from "node:fs";
import { initSync } from "./custodian.js";

initSync({ module: readFileSync(new URL("./custodian_bg.wasm", import.meta.url)) });

export { Game, odds, rulesets, searchRules } from "./custodian.js";
