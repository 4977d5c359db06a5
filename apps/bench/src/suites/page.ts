import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { fvb, type Row, scratch, testData, timed } from "../harness.js";
import { html, pdf } from "../sizes/inputs.js";
import { atEachSize, type Size } from "../sizes/size.js";

const [FEWEST_PAGES, MOST_PAGES] = [180, 260];
/** Nobody picks a file sooner after the page has opened. */
const CHOOSING_MS = 2000;

/** The review page on the reports of about 200 pages, from the choice of the file, against the command line. */
export async function* page(): AsyncGenerator<Row> {
  const browser = await launched();
  try {
    for (const name of readdirSync(testData("reports/pdf"))) {
      const path = testData("reports/pdf", name);
      const pages = Number(
        /^Pages: *(\d+)/m.exec(execFileSync("pdfinfo", [path], { encoding: "utf8", stdio: "pipe" }))?.[1],
      );
      if (pages < FEWEST_PAGES || pages > MOST_PAGES) continue;
      const { wall } = await timed(fvb("verify", path), { statuses: [0, 1, 3] });
      const { drawn, found, longest } = await timesOf(browser, path);
      yield { work: `First page of ${name}, ${pages} pages`, unit: "s", ours: drawn / 1000 };
      yield { work: "Its findings", unit: "s", ours: found / 1000, peer: { name: "fvb verify", value: wall } };
      yield { work: "The longest that the page did not respond", unit: "ms", ours: longest };
    }
  } finally {
    await browser.close();
  }
}

/** The wait for the findings, and the longest that the page does not respond, on a PDF and on a 10-K in HTML. */
export async function* pageSizes(): AsyncGenerator<Row> {
  const browser = await launched();
  const timings = Object.entries({ PDF: pdf, HTML: html }).flatMap(([format, input]) => {
    const known = new Map<Size, Times>();
    const time = (which: keyof Times) => async (size: Size) => {
      const times = known.get(size) ?? (await timesOf(browser, await input(size)));
      known.set(size, times);
      return times[which];
    };
    return [
      [`${format}: the findings`, time("found")],
      [`${format}: the longest pause`, time("longest")],
    ];
  });
  try {
    yield* atEachSize(Object.fromEntries(timings), "ms");
  } finally {
    await browser.close();
  }
}

async function launched(): Promise<Browser> {
  await timed(fvb("web", "--out", scratch("fvb.html")));
  return chromium.launch({ executablePath: process.env.FVB_TEST_BROWSER });
}

async function timesOf(browser: Browser, path: string): Promise<Times> {
  const tab = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await tab.goto(pathToFileURL(scratch("fvb.html")).href);
  await tab.waitForTimeout(CHOOSING_MS);
  const watching = await tab.evaluateHandle(`({ times: (${WATCH})() })`);
  await tab.locator("input[type=file]").first().setInputFiles(path);
  return watching.evaluate((held) => (held as { times: Promise<Times> }).times).finally(() => tab.close());
}

type Times = Record<"drawn" | "found" | "longest", number>;

/** Runs in the page. It is text, since tsx rewrites a function to call helpers that the page lacks. */
const WATCH = `() => new Promise((resolve) => {
  const times = { longest: 0 };
  let chosen;
  addEventListener("change", () => (chosen = performance.now()), true);
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) times.longest = Math.max(times.longest, duration);
  }).observe({ type: "longtask" });
  new MutationObserver(() => {
    if (document.querySelector("canvas, table")) times.drawn ??= performance.now() - chosen;
    if (document.querySelector(".tabs")) times.found ??= performance.now() - chosen;
    if (times.drawn && times.found) setTimeout(() => resolve(times), 500);
  }).observe(document.body, { subtree: true, childList: true });
})`;
