import { readFile } from "node:fs/promises";
import { describeWith } from "@fvb/dev";
import { beforeAll, expect, it } from "vitest";
import { analyseRuns, analysisFiles, analysisPage } from "../src/index.js";
import { HOSTILE, useBrowser } from "./browser.js";
import { alarmist, CORPUS, log, perfect, record } from "./logs.js";

const hostile = log(
  HOSTILE,
  CORPUS.map((each, index) =>
    record(
      each,
      { verdict: index === 19 ? "clean" : "error", explanation: `${HOSTILE} reply-${index}.`, discrepancy: index },
      { call: { model: "model", text: HOSTILE } },
    ),
  ),
);
const logs = [perfect(), alarmist(), hostile];

it("exports every table and figure", async () => {
  const files = await analysisFiles(await analyseRuns(logs));
  const names = files.map(({ name }) => name);
  expect(new Set(names).size).toBe(names.length);
  expect(names.filter((name) => name.endsWith(".svg"))).toEqual([
    "precision-recall.svg",
    "clean-specificity.svg",
    "recall-by-category.svg",
    "recall-by-magnitude.svg",
    "recall-by-subtype.svg",
    "sensitivity.svg",
    "threshold-sweep.svg",
    "accuracy-gaps.svg",
    "corpus-by-subtype.svg",
    "corpus-by-magnitude.svg",
  ]);
  expect(files.find(({ name }) => name === "detection-observable.csv").content).toContain("\r\nalarmist,20,0,50,");
  for (const { content } of files) expect(content).not.toContain("NaN");
});

it.each([
  ["no answers", [log("run", [], { expected: 5 })]],
  ["only failures", [log("run", [record(CORPUS[0], "failed"), record(CORPUS[19], "failed")])]],
  ["only clean instances", ["a", "b", "c"].map((name) => perfect(name, CORPUS.slice(0, 2)))],
  ["names that every object has", ["constructor", "__proto__", "toString"].map((name) => perfect(name))],
])("writes a page for runs with %s", async (_, odd) => {
  const page = await analysisPage(await analyseRuns(odd, { listed: 10 }));
  expect(page).toContain("<svg");
  expect(page).not.toMatch(/NaN|undefined/);
});

it("says when the list holds only some answers", async () => {
  expect(await analysisPage(await analyseRuns([perfect()], { listed: 3 }))).toContain("3 of 20 answers");
});

describeWith("browser", "the report in Chromium", () => {
  const open = useBrowser();
  let html: string;
  beforeAll(async () => {
    html = await analysisPage(await analyseRuns(logs, { listed: 100 }));
  });

  async function save(page, id, button) {
    const started = page.waitForEvent("download");
    await page.locator(`#${id}`).getByRole("button", { name: button }).click();
    const download = await started;
    return { name: download.suggestedFilename(), content: await readFile(await download.path(), "utf8") };
  }

  it("filters and searches the answers", async () => {
    const page = await open(html);
    const status = () => page.getByRole("status").innerText();
    expect(await status()).toBe("Showing 25 of 60");
    await page.getByRole("button", { name: "Show more" }).click();
    expect(await status()).toBe("Showing 50 of 60");
    await page.getByRole("combobox", { name: "Outcome" }).selectOption("False alarm");
    expect(await status()).toBe("Showing 20 of 20");
    await page.getByRole("searchbox").fill("REPLY-3.");
    expect(await page.locator(".item").allInnerTexts()).toEqual([expect.stringContaining("Company i3")]);
  });

  it("opens an answer to its statement, its changed cell and the model's words, as text", async () => {
    const page = await open(html);
    await page.getByRole("combobox", { name: "Outcome" }).selectOption("Missed");
    await page.locator(".item button").press("Enter");
    const shown = await page.locator(".panes").innerText();
    expect(shown).toContain("Balance sheet · Cash · 2025: 1,000 became 1,050");
    expect(shown).toContain(`${HOSTILE} reply-19.`);
    expect(await page.locator(".panes pre").innerHTML()).toBe("Debt  1,050\nCash  <mark>1,050</mark>\n");
    expect(await page.locator("img").count()).toBe(0);
  });

  it("saves figures and tables", async () => {
    const page = await open(html);
    const figure = await save(page, "clean-specificity", "SVG");
    const parsed = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.textContent;
    expect(figure.name).toBe("clean-specificity.svg");
    expect(await page.evaluate(parsed, figure.content)).toMatch(/perfect.*alarmist/);
    expect((await save(page, "detection-observable", "Markdown")).content).toContain("| perfect | 20 | 0 | 100.0 [");
    expect((await save(page, "detection-observable", "CSV")).content).toContain("\r\nperfect,20,0,100,");
  });
});
