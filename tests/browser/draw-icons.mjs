// Draws www/icons from www/icon.svg. After changing that, run `node draw-icons.mjs` here, with
// CHROMIUM_BIN set if Playwright has no browser of its own. Then make them smaller with
// `pngquant 32 --nofs --force --ext .png ../../www/icons/*.png`.

import { readFileSync } from "node:fs";
import { env } from "node:process";
import { chromium } from "@playwright/test";

const browser = await chromium.launch({ executablePath: env.CHROMIUM_BIN });
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // The margin keeps the picture inside the circle that some systems cut an icon to.
  await page.setContent(
    `<body style="margin: 12vw; background: #0b1020">${readFileSync("../../www/icon.svg", "utf8")}`,
  );
  await page.screenshot({ path: `../../www/icons/${String(size)}.png` });
}
await browser.close();
