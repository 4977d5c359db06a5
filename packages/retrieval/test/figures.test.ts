import { examplePath } from "@fvb/dev";
import { describe, expect, it } from "vitest";
import { chunkFiling, readCorpus, VOCABULARY } from "../src/index.js";
import { collect, exampleChunks, indexOf } from "./support.js";

// Harbor Light's figures are tagged. Alder's and Bramblewood's are only printed, in the records of a corpus.
const chunks = [...(await collect(readCorpus(examplePath("filing", "hlc-20241231.htm")))), ...(await exampleChunks())];
const ask = async (question: string, options = {}) => (await indexOf(chunks, options)).figures(question);

describe("a figure", () => {
  it.each([
    ["What was Harbor Light's revenue in 2024?", 49_050_000, "USD"],
    ["harbor light total assets at the end of FY23", 31_590_000, "USD"],
    ["How much did Harbor Light spend on R&D last year?", 3_120_000, "USD"],
    ["Harbor Light's accrued liabilities as of December 31, 2024", 1_262_000, "USD"],
    ["Harbor Light's basic EPS for 2024", 1.23, "USD/share"],
    ["How much revenue did Harbor Light's services bring in during 2024?", 7_850_000, "USD"],
    ["Harbor Light's operating margin in FY2024", (100 * 6810) / 49_050, "percent"],
    ["Harbor Light's current ratio, 2023", 18_940 / 4330, "ratio"],
    ["Harbor Light's free cash flow in 2024", 3_325_000, "USD"],
    ["Harbor Light's R&D as a percentage of revenue in 2024", (100 * 3120) / 49_050, "percent"],
    ["Harbor Light's return on equity in 2024", (100 * 4928) / ((24_553 + 20_260) / 2), "percent"],
    ["Harbor Light's 2024 cover (gross profit / interest expense)", 19_410 / 410, "ratio"],
    ["How fast did Harbor Light's revenue grow in 2024?", 100 * (49_050 / 43_300 - 1), "percent"],
    ["By how many dollars did Harbor Light's inventories rise from 2023 to 2024?", 590_000, "USD"],
    ["Change in Alder's gross margin from 2023 to 2024", 100 * (294 / 1049 - 244 / 904), "percentage points"],
    ["Harbor Light's return on equity in 2024, using year-end equity", (100 * 4928) / 24_553, "percent"],
    ["Harbor Light inventories up how much in 2024?", 590_000, "USD"],
    ["How much did Harbor Light make from services in 2023?", 6_400_000, "USD"],
    ["Harbor Light's property, plant and equipment – net, 2024", 13_840_000, "USD"],
    ["Harbor Light's total liabilities and stockholders' equity in 2024", 35_410_000, "USD"],
    ["Harbor Light's receivables and inventories combined, 2024", 14_905_000, "USD"],
    ["How much higher were Alder's sales than Bramblewood's in 2024?", 47_600_000, "USD"],
    ["$ALDR gross margin FY24", (100 * 294) / 1049, "percent"],
    ["Harbor Light op inc FY24 vs FY23, pct chg", 100 * (6810 / 5140 - 1), "percent"],
    ["Harbor Light LT debt, 12/31/23", 7_000_000, "USD"],
    ["How many times did Harbor Light's operating income cover its interest expense in 2024?", 6810 / 410, "ratio"],
    [
      "The sum of Harbor Light's research and development and selling, general and administrative in 2024",
      12_600_000,
      "USD",
    ],
    ["Alder's capex in FY2024", 5_200_000, "USD"],
    ["Harbor Light's effective tax rate in 2024", 23, "percent"],
  ])("%s", async (question, value, unit) => {
    expect(await ask(question)).toMatchObject({ figures: [{ value: expect.closeTo(value, 6), unit }], declined: [] });
  });

  it("comes with its arithmetic and its cells", async () => {
    const [figure] = (await ask("Harbor Light's gross margin in 2024")).figures;
    expect(figure).toMatchObject({
      text: "39.57%",
      working: "Gross profit / Total revenue = $19.41 million / $49.05 million",
      cells: [
        { table: "Statements of Income", label: "Gross profit", period: "2024-12-31", value: 19_410_000 },
        { label: "Total revenue", filing: "Harbor Light Cycles, Inc. 2024 10-K" },
      ],
    });
  });

  it("is given for each company and year", async () => {
    const { figures } = await ask("Net income of Alder and Harbor Light, 2023 to 2024");
    expect(figures.map(({ period, value }) => `${period} ${value / 1000}`)).toEqual([
      "FY2023 8100",
      "FY2024 10275",
      "FY2023 3600",
      "FY2024 4928",
    ]);
  });

  it("is given for each line that is listed", async () => {
    const { figures } = await ask("Harbor Light's revenue, gross profit and net income in 2024");
    expect(figures.map(({ value }) => value / 1000)).toEqual([49_050, 19_410, 4928]);
  });

  it("may be a user's own measure", async () => {
    const vocabulary = {
      ...VOCABULARY,
      figures: { ...VOCABULARY.figures, heft: { formulas: ["inventory / total assets"], unit: "percent" } },
    };
    expect((await ask("Harbor Light's heft in 2024", { vocabulary })).figures[0]?.text).toBe("22.79%");
  });
});

it.each([
  ["Zinnia's revenue in 2024", "no filing by Zinnia"],
  ["Harbor Light's revenue in 2019", "no statements of Harbor Light Cycles, Inc. for FY2019"],
  ["Harbor Light's revenue in 2025", "for FY2025"],
  ["Harbor Light's revenue in Q2 2024", "Q2 FY2024"],
  ["Harbor Light's goodwill in 2024", "no one figure"],
  ["Harbor Light's revenue in Japan in 2024", ""],
  ["Harbor Light's adjusted operating income in 2024", ""],
  ["Harbor Light's deferred revenue in 2024", ""],
  ["Why did Harbor Light's revenue grow in 2024?", ""],
  ["What revenue does Harbor Light expect?", ""],
  ["What was revenue in 2024?", ""],
  ["How much did Harbor Light make from research in 2024?", ""],
  ["What was Alder Hotels' revenue in 2024?", "no filing by Alder Hotels"],
  ["How much cash did Alder Hotels have in 2024?", "no filing by Alder Hotels"],
  ["What was Alder Consolidated's revenue in 2024?", "no filing by Alder Consolidated"],
  ["What was the revenue of Alder Worldwide in 2024?", "no filing by Alder Worldwide"],
])("declines: %s", async (question, reason) => {
  const { figures, declined } = await ask(question);
  expect([figures, declined.join()]).toEqual([[], expect.stringContaining(reason)]);
});

describe("a tagged table", () => {
  const period = { start: "2024-01-01", end: "2024-12-31" };
  const row = (label: string, concept: string, value: number, ...members: string[]) => {
    const fact = { concept: `us-gaap:${concept}`, period, ...(members.length > 0 && { members: { ...members } }) };
    return { label, cells: [{ value, unit: "USD", fact }] };
  };
  const table = (kind: string, ...rows: object[]) => ({
    kind,
    title: kind,
    columns: [{ label: "2024", period }],
    rows,
  });
  const statements = [
    table(
      "income-statement",
      row("Total sales", "Revenues", 1000),
      row("Net income attributable to shareowners of Alder", "NetIncomeLoss", 90),
      row("Cost of products", "CostOfRevenue", 500, "us-gaap:ProductMember"),
      row("Cost of services", "CostOfRevenue", 100, "us-gaap:ServiceMember"),
    ),
    table(
      "other",
      row("Net income attributable to shareowners", "NetIncomeLoss", 7, "us-gaap:EquityMethodInvesteeMember"),
      row("Sales", "Revenues", 400, "us-gaap:OperatingSegmentsMember", "a:ResearchAndDevelopmentBoatsSegmentMember"),
      row(
        "Profit",
        "OperatingIncomeLoss",
        100,
        "us-gaap:OperatingSegmentsMember",
        "a:ResearchAndDevelopmentBoatsSegmentMember",
      ),
      row("Skiffs", "Revenues", 30, "a:SkiffsMember", "country:US"),
      row("Skiffs", "Revenues", 20, "a:SkiffsMember", "us-gaap:NonUsMember"),
      row("Barges", "Revenues", 9, "a:BargesMember", "country:US"),
      row("Barges", "Revenues", 8, "a:BargesMember", "country:JP"),
      row("Barges", "Revenues", 7, "a:BargesMember", "us-gaap:NonUsMember"),
    ),
  ];
  const metadata = { doc: "k", company: "Alder Marine", form: "10-K", year: 2024, periodEnd: "2024-12-31" };

  it.each([
    ["gross margin", [40]],
    ["net income attributable to shareowners", [90]],
    ["Research and Development Boats revenue", [400]],
    ["Research and Development Boats segment operating margin", [25]],
    ["Research and Development Boats segment profit", [100]],
    ["total segment sales", []],
    ["skiff sales", [50]],
    ["barge sales in Japan", [8]],
    ["barge sales", []],
  ])("gives Alder's %s", async (phrase, values) => {
    const index = await indexOf([{ id: "k", title: "", text: "", metadata, statements }] as never);
    expect((await index.figures(`Alder's ${phrase} in 2024`)).figures.map(({ value }) => value)).toEqual(values);
  });
});

it("knows a company by the name that it gives itself, and a quarter by its cash flows", async () => {
  const text = `# FORM 10-Q

For the quarterly period ended December 31, 2024

Alder Marine Corp

(Exact name of registrant as specified in its charter)

See "Risk Factors". Alder Marine Corp ("Seaspray Boats," "we" or the "Company") builds ferries.

## Statements of Cash Flows

| (In thousands) | Six months ended December 31, 2024 |
|---|--:|
| Net income | 700 |
| Depreciation | 200 |
| Net cash provided by operating activities | 900 |`;
  const chunks = await chunkFiling(text);
  expect(chunks[0]?.metadata).toMatchObject({ aliases: ["Seaspray Boats"], year: 2025, quarter: 2 });
  const { figures } = await (await indexOf(chunks)).figures(
    "Seaspray Boats' operating cash flow in the first half of FY2025",
  );
  expect(figures).toMatchObject([{ value: 900_000 }]);
});

it.each([
  ["£000", [{ value: 900_000, unit: "GBP" }]],
  ["", []],
])("takes the group's column, and an amount only in a known currency: %s", async (unit, revenue) => {
  const text = `# Alder Marine plc

## Income statement for the year ended 31 December 2024

| | Group 2024 ${unit} | Company 2024 ${unit} |
|---|--:|--:|
| Revenue | 900 | 100 |
| Cost of sales | (540) | (90) |
| Gross profit | 360 | 10 |`;
  const index = await indexOf(await chunkFiling(text));
  expect((await index.figures("Alder's revenue in 2024")).figures).toMatchObject(revenue);
  expect((await index.figures("Alder's gross margin in 2024")).figures).toMatchObject([{ value: 40 }]);
});
