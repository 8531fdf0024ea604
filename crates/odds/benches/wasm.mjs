// Times some published battles in WebAssembly, from their text to their odds: `cargo xtask bench-odds`.

import { readFileSync } from "node:fs";

const TIMED = ["ti4-05", "ti4-06", "ti4-29", "sa4-06"];
const MILLISECONDS_EACH = 2000;

// The module passes only numbers, so it needs none of the glue that wasm-bindgen would write.
const unused = new Proxy({}, { get: () => new Proxy({}, { get: () => () => {} }) });
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), unused);
const exported = (name) => Object.entries(instance.exports).find(([key]) => key.startsWith(name))[1];
const [choose, solve] = ["choose", "solve"].map(exported);

const published = readFileSync(new URL("../tests/odds/published.tsv", import.meta.url), "utf8");
for (const [line, row] of published.split("\n").entries()) {
  const [id, , , , , wins, , , tolerance] = row.split("\t");
  if (!TIMED.includes(id)) continue;
  choose(line);
  const times = [];
  for (const end = performance.now() + MILLISECONDS_EACH; performance.now() < end; ) {
    const start = performance.now();
    const found = solve();
    times.push(performance.now() - start);
    if (!(Math.abs(found - wins) <= tolerance)) throw new Error(`${id}: ${found}, not ${wins}`);
  }
  const first = times[0];
  times.sort((a, b) => a - b);
  const [best, median] = [times[0], times[times.length >> 1]];
  console.log(`${id}: best ${best.toFixed(3)} ms, median ${median.toFixed(3)} ms, first ${first.toFixed(1)} ms`);
}
