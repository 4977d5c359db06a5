import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@fvb/dev";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type ChunkMetadata, modelRouter, readVocabulary } from "../src/index.js";
import { groupCompanies, mergeDescriptions, nameOf } from "../src/routing/companies.js";
import { CompanyFinder } from "../src/routing/mentions.js";
import { periodName, periodsIn } from "../src/routing/periods.js";
import { chunk, exampleChunks, idsOf, indexOf } from "./support.js";

describe("companies", () => {
  const filings = [
    { company: "KESTREL ENERGY CORP/TX", ticker: "KST" },
    { company: "Hale & Hale", ticker: "HLH", aliases: ["Quillon Labs, Inc."] },
    { company: "O'Dowd's Corporation", ticker: "ODWD" },
    { company: "Advanced Lunar Devices, Inc.", ticker: "LUNA" },
    { company: "Target Corp", ticker: "ALL" },
    { company: "The Sun-Rise Company", ticker: "S" },
    { company: "Northern Express Co", ticker: "NXP.B" },
    { company: "Société Marée SA" },
    { company: "4K Inc" },
  ];
  const listed = [{ cik: 7, ticker: "KTL", name: "Kestrel Tools Inc" }];
  const finder = new CompanyFinder(groupCompanies(mergeDescriptions(filings), listed));
  const named = (text: string) =>
    finder.find(text).flatMap(({ companies }) => companies.map((each) => nameOf(each).slice(0, 9)));

  it.each([
    ["What did KESTREL ENERGY CORP/TX's board do?", ["KESTREL E"]],
    ["Kestrel Energy Corporation and Hale and Hale", ["KESTREL E", "Hale & Ha"]],
    ["Compare Kestrel with H&H", ["KESTREL E", "Hale & Ha"]],
    ["Did HnH grow?", ["Hale & Ha"]],
    ["Sales of Quillon Labs", ["Hale & Ha"]],
    ["ODowds or O’Dowd’s?", ["O'Dowd's ", "O'Dowd's "]],
    ["Is ALD profitable?", ["Advanced "]],
    ["kestrel energy revenue", ["KESTREL E"]],
    ["odwd revenue", ["O'Dowd's "]],
    ["Sunrise against Sun Rise", ["The Sun-R", "The Sun-R"]],
    ["What did NoEx earn?", ["Northern "]],
    ["NXP-B, $S and (NYSE: ALL)", ["Northern ", "The Sun-R", "Target Co"]],
    ["Societe Maree in 2020", ["Société M"]],
    ["What did 4K earn?", ["4K Inc"]],
    ["Target's margin", ["Target Co"]],
    ["Sales of Kestrel Tools", ["Kestrel T"]],
    ["What is the target ratio for ALL segments in the U.S.?", []],
    ["Who paid $4K for advanced devices in the Northern region?", []],
    ["Did Target Corp drill in the Kestrel Basin?", ["Target Co"]],
    ["Did Target Corp see a Kestrel, or pay the KST tax?", ["Target Co"]],
    ["What is the trading symbol all L.UNA shares have?", []],
    ["Did KST grow? Did odwd?", ["KESTREL E", "O'Dowd's "]],
    ["Compare Target Corp with Kestrel", ["Target Co", "KESTREL E"]],
    ["Did Target Corp grow? Does Northern Express pay? Has Kestrel grown?", ["Target Co", "Northern ", "KESTREL E"]],
  ])("%s", (text, expected) => expect(named(text)).toEqual(expected));

  it("joins filings by CIK, ticker or name, and keeps two CIKs apart", () => {
    const described = [
      { doc: "1", company: "ALDER MARINE CORP" },
      { doc: "2", ticker: "ALDR" },
      { doc: "3", company: "Alder Marine Corporation", ticker: "ALDR", cik: 1 },
      { doc: "4", company: "Alder Boats", cik: 1 },
      { doc: "5", company: "Alder Marine Holdings", cik: 2 },
    ];
    const groups = groupCompanies(mergeDescriptions(described)).map(({ filings }) =>
      filings.map(({ doc }) => doc).sort(),
    );
    expect(groups).toEqual([["1", "2", "3", "4"], ["5"]]);
  });

  it("learns a name from a cover page or from the ticker list", async () => {
    const cover =
      "Washington, D.C. 20549\nFORM 10-K\nQUILLON LABS, INC.\n(Exact name of registrant as specified in its charter)";
    const chunks = [chunk("a", cover, { doc: "d", ticker: "HLH" }), chunk("b", "", { ticker: "KTL" })];
    const index = await indexOf(chunks, { tickers: [...listed, { cik: 8, ticker: "ZZ", name: "Zinnia Corp" }] });
    expect((await index.explain("Quillon and Kestrel Tools")).map(({ ticker }) => ticker)).toEqual(["HLH", "KTL"]);
    expect(await index.explain("Sales of Zinnia")).toMatchObject([{ missing: ["Zinnia Corp"] }]);
  });
});

describe("periods", () => {
  it.each([
    ["FY2022 against fiscal year 2021", "2022, 2021"],
    ["between FY20 and FY'22", "2020, 2021, 2022"],
    ["2019-21", "2019, 2020, 2021"],
    ["from 2019 through 2021", "2019, 2020, 2021"],
    ["2021 compared to 2018", "2021, 2018"],
    ["since 2020", "2020 onward"],
    ["since the end of 2024", "2024 onward"],
    ["Q2 of FY2023", "2023 Q2"],
    ["Q22023, Q3'23, 1Q24 and FY2021Q1", "2023 Q2, 2023 Q3, 2024 Q1, 2021 Q1"],
    ["2022 Q2", "2022 Q2"],
    ["Q1 2022 Q2 2023", "2022 Q1, 2023 Q2"],
    ["the first and second quarters of 2023", "2023 Q1, 2023 Q2"],
    ["Q3 2022 to Q2 2023", "2022 Q3, 2022 Q4, 2023 Q1, 2023 Q2"],
    ["the first half of 2023", "2023 Q2"],
    ["the fourth quarter", "Q4"],
    ["the second quarter ended June 30, 2023", "2023-06-30"],
    ["31/03/2024", "2024-03-31"],
    ["1st July 2022, 2022-07-02 or 7/3/2022", "2022-07-01, 2022-07-02, 2022-07-03"],
    ["in May 2023", "2023-05"],
    ["$2020 of notes due 2027 under the 2018 Incentive Plan, 12,2019 or 2021 million", ""],
  ])("%s", (text, expected) => expect(periodsIn(text).map(periodName).join(", ")).toBe(expected));
});

describe("the filings that are searched", () => {
  const filing = (doc: string, metadata: ChunkMetadata) =>
    chunk(doc, "Alder had ferry orders, guidance and votes.", { doc, company: "Alder Marine", ...metadata });
  const chunks = [
    filing("k22", { form: "10-K", year: 2022, periodEnd: "2022-12-31", filed: "2023-02-20" }),
    filing("k23", { form: "10-K", year: 2023, periodEnd: "2023-12-30", filed: "2024-02-20" }),
    filing("q1", { form: "10-Q", year: 2024, quarter: 1, periodEnd: "2024-03-30" }),
    filing("q2", { form: "10-Q", filed: "2024-08-05" }),
    filing("event", { form: "8-K", year: 2023, periodEnd: "2023-05-05" }),
    filing("release", { form: "EARNINGS", year: 2023, quarter: 4 }),
    chunk("other", "Ferry orders, ferry orders.", { company: "Bramblewood", form: "10-K", year: 2023 }),
  ];

  it.each([
    ["Alder's ferry orders in FY2023", ["k23"]],
    ["Alder's ferry orders in the 10-K filed in 2023", ["k22"]],
    ["Alder's ferry orders in 2021", ["k22"]],
    ["Alder's ferry orders at December 31, 2023", ["k23"]],
    ["Alder's ferry orders in Q1", ["q1"]],
    ["Alder's ferry orders in Q2 2024", ["q2"]],
    ["Ferry orders in Alder's latest 10-K", ["k23"]],
    ["Alder's ferry orders in the latest quarter", ["q2"]],
    ["Alder's 8-K of May 2023 on ferries", ["event"]],
    ["Alder's votes in 2023", ["event"]],
    ["Alder's guidance for FY2024", ["release"]],
    ["Alder's ferry orders in FY2022 and FY2023", ["k23", "k22"]],
    ["Alder's ferry orders over the last two years", ["k23", "k22"]],
    ["Alder's ferry orders in the latest quarter against earlier ones", ["q2", "q1"]],
    ["Compare Alder's and Bramblewood's FY2023 ferry orders", ["k23", "other"]],
    ["What were Alder's FY2022 orders? Answer in USD. What were Bramblewood's FY2023 orders?", ["k22", "other"]],
    ["Alder FY2022", ["k22"]],
  ])("%s", async (question, expected) => {
    const index = await indexOf(chunks);
    expect(idsOf(await index.search(question, { k: expected.length }))).toEqual(expected);
  });

  it("gives no chunk of another company that does not name the one asked about", async () => {
    const index = await indexOf(chunks);
    expect(idsOf(await index.search("Alder's ferry orders"))).not.toContain("other");
    const hierarchical = async (question: string) => idsOf(await index.search(question, { method: "hierarchical" }));
    expect(await hierarchical("Alder's ferry orders in 2022")).toEqual(["k22"]);
    expect(await hierarchical("Alder's ferry orders in 2010")).toContain("other");
  });

  it("takes a model's word for companies and years", async () => {
    const router = modelRouter(async () => 'Sure: {"companies": ["Alder Marine"], "years": ["2022"]}');
    const index = await indexOf(chunks, { router });
    expect(idsOf(await index.search("The shipbuilder's ferry orders two years ago", { k: 1 }))).toEqual(["k22"]);
    await expect(modelRouter(async () => "No idea")("?")).rejects.toThrow("no JSON");
  });
});

describe("routing weighs, and does not exclude", () => {
  const report = (id: string, company: string, year: number, text: string) =>
    chunk(id, text, { doc: id, company, year, form: "10-K" });
  const chunks = [
    report("host", "Nimbus Inc", 2024, "Nimbus Cloud Services rents servers."),
    report("a24", "Alder Marine", 2024, "We rely on Nimbus Cloud Services. Revenue rose. We have 460 employees."),
    report("a25", "Alder Marine", 2025, "We will reduce our workforce by 90 positions, and we sold the Maine yard."),
    report("b24", "Bramblewood Foods", 2024, "Our shop relies on Nimbus Cloud Services. Revenue fell."),
  ];

  it("hears the companies that speak of the one that a screen names", async () => {
    const hits = await (await indexOf(chunks)).passages("Which companies rely on Nimbus Cloud Services?");
    expect(idsOf(hits).slice(0, 2).sort()).toEqual(["a24", "b24"]);
  });

  it("reads on past the year that starts a span", async () => {
    expect(idsOf(await (await indexOf(chunks)).passages("What has Alder sold since the end of 2024?"))[0]).toBe("a25");
  });

  it.each(["What was Zinnia's revenue?", "How much revenue did Zinnia have in 2024?", "ZNNA revenue FY2024"])(
    "says who is missing: %s",
    async (question) => {
      const index = await indexOf(chunks);
      expect(await index.explain(question)).toMatchObject([{ missing: [expect.stringMatching(/^Z/)] }]);
      expect(await index.passages(question)).toEqual([]);
    },
  );

  it("tells an affiliate from a word that any question may have", async () => {
    const index = await indexOf([
      report("a", "Alder Marine", 2024, "We own 20% of Alder Express, Inc. Net sales rose."),
    ]);
    const missingIn = async (question) => (await index.explain(question)).flatMap(({ missing }) => missing ?? []);
    expect(await missingIn("Alder Express revenue 2024")).toEqual(["Alder Express"]);
    expect(await missingIn("Alder Net sales 2024")).toEqual([]);
  });

  it("does not take a plan for guidance", async () => {
    const index = await indexOf(chunks);
    expect((await index.explain("Alder's plans to cut jobs"))[0]?.topics).toEqual(["restructuring"]);
  });

  it("takes a user's own words", async () => {
    const path = join(scratchFolder(), "words.json");
    writeFileSync(path, JSON.stringify({ words: { slipway: "yard" } }));
    const index = await indexOf(chunks, { vocabulary: await readVocabulary(path) });
    expect(idsOf(await index.passages("slipway"))).toEqual(["a25"]);
    writeFileSync(path, JSON.stringify({ word: {} }));
    await expect(readVocabulary(path)).rejects.toThrow("word");
  });
});

describe("passages", () => {
  const filler = "The weather was mild and the harbour stayed open all season. ".repeat(6);
  const metadata = { doc: "k", company: "Alder Marine", form: "10-K", year: 2024 };

  it("are paragraphs under their headings, several from one item", async () => {
    const text = [
      "## Risks",
      "### Suppliers",
      `One mill makes our plate. ${filler}`,
      filler,
      "### Prices",
      `Plate costs more. ${filler}`,
    ].join("\n\n");
    const hits = await (await indexOf([chunk("risks", text, metadata)])).passages("Which mill makes Alder's plate?");
    expect(hits.map(({ passage }) => /One mill|Plate costs/.exec(passage)?.[0])).toEqual(["One mill", "Plate costs"]);
    expect(hits[1]).toMatchObject({ headings: ["Risks"], passage: expect.not.stringContaining("One mill") });
  });

  it("of covers, exhibit lists and signatures come last, unless they are asked for", async () => {
    const index = await indexOf([
      chunk("cover", "Harbour lease. Trading symbol: ALDR.", { ...metadata, section: "Cover page" }),
      chunk("exhibits", [1, 2, 3].map((n) => `10.${n} Harbour lease agreement, filed herewith`).join("\n"), {
        ...metadata,
        item: "15",
      }),
      chunk("signed", "Harbour lease.", { ...metadata, section: "Signatures" }),
      chunk("text", `The harbour lease runs to 2040. ${filler}`, { ...metadata, item: "2" }),
    ]);
    expect(idsOf(await index.passages("Alder's harbour lease"))[0]).toBe("text");
    expect(idsOf(await index.passages("Alder's ticker symbol"))[0]).toBe("cover");
  });
});

describe("statements", () => {
  it.each([
    ["quick ratio", ["balance"]],
    ["days payable outstanding", ["balance", "income"]],
    ["EBITDA margin", ["income", "cash"]],
    ["dividend payout ratio", ["cash", "income"]],
    ["return on equity", ["income", "balance"]],
    ["net PP&E", ["balance"]],
    ["COGS", ["income"]],
    ["total, by the statement of financial position", ["balance"]],
  ])("hold the %s", async (figure, expected) => {
    const index = await indexOf(await exampleChunks());
    const hits = await index.search(`What was Alder Marine's FY2023 ${figure}?`, { k: expected.length });
    expect(idsOf(hits)).toEqual(expected.map((name) => `ALDR_2023_10-K_${name}`));
  });

  it("are all given when one item holds them", async () => {
    const pages = (await exampleChunks()).filter(({ id }) => /^ALDR_2023.*(income|balance|cash)$/.test(id));
    const text = pages.map((page) => `${page.text}\n\n${"Other matters. ".repeat(400)}`).join("\n\n");
    const index = await indexOf([chunk("item8", text, pages[0]?.metadata)]);
    const [hit] = await index.search("What was Alder Marine's 2023 return on assets?");
    expect(hit?.passage).toMatch(/Statements of Income[\s\S]*Balance Sheets/);
  });
});

describe("pages", () => {
  const report = { company: "Alder Marine Corp", form: "10-K", year: 2024, doc: "annual", periodEnd: "2024-06-30" };

  it("come from the form that is named with a date, though another's period ends beside it", async () => {
    const news = { ...report, form: "8-K", doc: "news", periodEnd: undefined, filed: "2024-07-01" };
    const index = await indexOf([
      chunk("annual", "The lenders agreed to the loan. The lenders may call the loan.", report),
      chunk("news", "We signed a loan today, and will use it to build a dry dock for our ferries.", news),
    ]);
    const hits = await index.search("Who are the lenders of the loan in Alder's 8-K of July 1, 2024?");
    expect(idsOf(hits)).toEqual(["news", "annual"]);
  });

  it("are judged whole, and passages alone", async () => {
    const filler = "Our yards build and mend vessels of many kinds for owners on both coasts. ".repeat(5);
    const paragraphs = (...openings: string[]) => openings.map((opening) => `${opening}. ${filler}`).join("\n\n");
    const index = await indexOf([
      chunk("whole", paragraphs("Steel is dear", "Paint is scarce", "Copper is late", "Timber is wet"), report),
      chunk("part", paragraphs("Steel and paint are dear", "We sail", "We moor", "We rest"), report),
    ]);
    const question = "What does Alder say of steel, paint, copper and timber?";
    expect(idsOf(await index.search(question))[0]).toBe("whole");
    expect(idsOf(await index.passages(question))[0]).toBe("part");
  });

  it("are not asked for causes by the word reasonably", async () => {
    const index = await indexOf(await exampleChunks());
    const [routing] = await index.explain("Is Alder's debt reasonably low?");
    expect(routing?.topics).toEqual(["debt"]);
  });
});

it("answers any text with distinct hits in falling order", async () => {
  const index = await indexOf(await exampleChunks());
  const word = fc.constantFrom(
    "Alder",
    "BRMB's",
    "Q4",
    "FY23",
    "2024",
    "to",
    "?",
    ".",
    "31 February 2023",
    "sales",
    "since",
    "10-K",
  );
  const question = fc.array(fc.oneof(word, fc.string({ unit: "binary" }))).map((words) => words.join(" "));
  await fc.assert(
    fc.asyncProperty(question, async (text) => {
      const hits = await index.search(text, { k: 5 });
      expect(new Set(idsOf(hits)).size).toBe(hits.length);
      expect(hits.length).toBeLessThanOrEqual(5);
      expect(hits.map(({ score }) => score)).toEqual(hits.map(({ score }) => score).sort((a, b) => b - a));
    }),
  );
  await expect(index.search("why ".repeat(10_000))).rejects.toThrow("A question may have");
});
