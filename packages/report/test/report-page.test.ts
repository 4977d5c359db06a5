import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describeWith, scratchFolder } from "@fvb/dev";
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
    "balanced-accuracy.svg",
    "clean-specificity.svg",
    "precision-recall.svg",
    "recall-by-category.svg",
    "recall-by-magnitude.svg",
    "recall-by-subtype.svg",
    "sensitivity.svg",
    "threshold-sweep.svg",
    "accuracy-gaps.svg",
    "corpus-by-subtype.svg",
    "corpus-by-magnitude.svg",
    "corpus-companies.svg",
    "corpus-coverage.svg",
  ]);
  expect(files.find(({ name }) => name === "detection-observable.csv").content).toContain("\r\nalarmist,20,0,50,");
  for (const { content } of files) expect(content).not.toContain("NaN");
});

it("marks a run with a caveat in every table and figure that names it, and ranks it after the others", async () => {
  const records = CORPUS.map((each) => record(each, each.label.status, { call: { model: "m", latencyMs: 1 } }));
  const peeker = log("peeker", records, { system: "m", settings: { caveat: "It peeked.", mark: "saw the labels" } });
  const files = await analysisFiles(await analyseRuns([peeker, alarmist(), perfect()]));
  expect(files.filter(({ content }) => /peeker(?! \(saw the labels\))/.test(content))).toEqual([]);
  expect(files[0].content).toMatch(/perfect.*alarmist.*peeker.*always "error"/s);
});

it("explains the codes of the errors", async () => {
  const page = await analysisPage(await analyseRuns([perfect()]));
  expect(page).toContain("AE: arithmetic.");
  expect(page).toContain("AE-Row: lines do not add up");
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

  it("sorts a table by figure or name, and the list with its filter", async () => {
    const page = await open(await analysisPage(await analyseRuns([perfect(), alarmist()], { listed: 100 })));
    const table = page.locator("#detection-observable");
    const sortBy = async (name) => {
      await table.getByRole("button", { name, exact: true }).click();
      return (await table.locator("td.names").allInnerTexts()).map((text) => text.replace("Baseline: always ", ""));
    };
    expect(await sortBy("Precision %")).toEqual(["perfect", "alarmist", '"error"', '"clean"']);
    expect(await sortBy("Precision %")).toEqual(["alarmist", '"error"', "perfect", '"clean"']);
    expect(await sortBy("Precision %")).toEqual(["perfect", "alarmist", '"error"', '"clean"']);
    expect(await sortBy("Run")).toEqual(["alarmist", '"clean"', '"error"', "perfect"]);
    expect(await table.locator("[aria-sort]").allInnerTexts()).toEqual(["Run"]);

    await page.getByRole("combobox", { name: "Outcome" }).selectOption("False alarm");
    await page.locator("#instances").getByRole("button", { name: "Company", exact: true }).dblclick();
    expect(await page.locator(".item button").allInnerTexts()).toEqual([..."9876543210"].map((n) => `Company i${n}`));
  });

  it("keeps the filters and the list in step after Back", async () => {
    const path = join(scratchFolder(), "report.html");
    await writeFile(path, html);
    const page = await open("");
    page.removeAllListeners("request");
    await page.goto(pathToFileURL(path).href);
    const outcome = page.getByRole("combobox", { name: "Outcome" });
    const expectInStep = async () => {
      const total = { "": 60, Missed: 1 }[await outcome.inputValue()];
      expect(await page.getByRole("status").innerText()).toMatch(new RegExp(`of ${total}$`));
    };
    for (const leave of [() => page.getByRole("link", { name: "Corpus" }).click(), () => page.goto("about:blank")]) {
      await outcome.selectOption("Missed");
      await leave();
      if (await outcome.count()) await outcome.selectOption("");
      await page.goBack();
      await expectInStep();
    }
  });

  it("keeps chart text readable and the runs' names in view in a narrow window", async () => {
    const long = perfect("A model with a long name (checklist, complete)");
    const page = await open(await analysisPage(await analyseRuns([long, alarmist()])), { width: 360, height: 700 });
    const heights = await page
      .locator("svg text")
      .evaluateAll((texts) => texts.map((text) => text.getScreenCTM()).map(({ a, b }) => Math.hypot(a, b)));
    expect(Math.min(...heights)).toBeCloseTo(1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.locator(".scroll").evaluateAll((panes) => panes.map((pane) => pane.scrollTo(999, 0)));
    for (const name of ["#headline-observable td.names", "#balanced-accuracy .row-names span"]) {
      await page.locator(name).first().waitFor();
      expect(await page.locator(name).first().innerText()).toContain("A model with");
      expect((await page.locator(name).first().boundingBox()).x).toBeGreaterThan(0);
    }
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
