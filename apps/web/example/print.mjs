// Prints the two drafts of `examples/drafts`: node apps/web/example/print.mjs PATH-OF-CHROMIUM
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** Each draft's mistakes, as the right figure and what is first printed in its place. */
const DRAFTS = {
  "draft-1": { "6,173": "6,713", 522: 529 },
  "draft-2": { "17,958": "17,598", 522: 529 },
};

const accounts = readFileSync(new URL("accounts.html", import.meta.url), "utf8");
const browser = await chromium.launch({ executablePath: process.argv[2] });
const page = await browser.newPage();
for (const [name, mistakes] of Object.entries(DRAFTS)) {
  await page.setContent(
    Object.entries(mistakes).reduce((html, [right, wrong]) => html.replace(right, wrong), accounts),
  );
  const path = fileURLToPath(new URL(`../../../examples/drafts/${name}.pdf`, import.meta.url));
  await page.pdf({ path, format: "A4", margin: { top: "20mm", bottom: "20mm", left: "22mm", right: "22mm" } });
}
await browser.close();
