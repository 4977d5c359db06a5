import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { scratchFolder } from "@fvb/dev";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { chunkFiling, readCorpus, readQueries } from "../src/index.js";
import { collect } from "./support.js";

const bold = (text: string) => `<div><span style="font-weight:700">${text}</span></div>`;
const prose = (word: string, count = 40) => `<p>${`${word} and more. `.repeat(count)}</p>`;
const row = (...cells: string[]) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`;
const page = (form: string, ...body: string[]) =>
  `<html><body><p>Washington, D.C. 20549</p>${bold(`FORM ${form}`)}<p>For the fiscal year ended January 2, 2021</p>
  <p>Alder Marine Corp</p><p>(Exact name of registrant as specified in its charter)</p>${body.join("")}</body></html>`;
const itemsOf = async (html: string) => (await chunkFiling(html)).flatMap(({ metadata }) => metadata.item ?? []);
const ITEMS = [
  "1. Business",
  "1A. Risk Factors",
  "2. Properties",
  "3. Legal Proceedings",
  "7. Analysis",
  "8. Statements",
  "15. Exhibits",
];

describe("a filing", () => {
  it("becomes Markdown with headings, lists and tables", async () => {
    const [only] =
      await chunkFiling(`<html><title>Hidden</title><div style="display:none">Hidden</div>${bold("Fleet &amp; yards")}
      <ul><li><p>One</p></li><li>Two</li></ul><table>${row("&#8226;", "Three")}</table>
      <table><tr><td></td><td colspan="3">2024</td></tr>${row("Sales | net", "$", "1,200", "")}${row("Costs", "", "(300", ")")}</table>`);
    expect(only?.text).toBe(
      "## Fleet & yards\n\n- One\n- Two\n- Three\n\n|  | 2024 |\n| --- | --- |\n| Sales \\| net | $1,200 |\n| Costs | (300) |",
    );
  });

  it("is cut at items, and not at contents, running headers or mentions", async () => {
    const contents = [
      `<table>${ITEMS.map((item, n) => row(`Item ${item}`, `${n + 3}`)).join("")}</table>`,
      ...ITEMS.map((item) => `<p>Item ${item}</p>`),
    ];
    const body = ITEMS.flatMap((item) => [
      bold(`Item ${item}`),
      prose(`Opening ${item}`, 200),
      bold(`Item ${item} (continued)`),
      "<p>Item 3 of this report says more.</p>",
    ]);
    const signed = `${bold("SIGNATURES")}<p>The registrant has duly caused this report to be signed on March 1, 2021.</p>`;
    const chunks = await chunkFiling(page("10-K", ...contents, ...body, signed));
    expect(chunks.map(({ metadata }) => metadata.item ?? metadata.section)).toEqual([
      "Cover page",
      "1",
      "1A",
      "2",
      "3",
      "7",
      "8",
      "15",
      "Signatures",
    ]);
    for (const [n, item] of ITEMS.entries()) expect(chunks[n + 1]?.text).toMatch(`## Item ${item}\n\nOpening`);
    expect(chunks[2]).toMatchObject({
      title: "Alder Marine Corp 2020 10-K, Item 1A: Risk Factors",
      metadata: {
        company: "Alder Marine Corp",
        form: "10-K",
        year: 2020,
        periodEnd: "2021-01-02",
        filed: "2021-03-01",
      },
    });
  });

  it("is not cut at a header that names the first item of each page", async () => {
    const header = (item: string) => `<p>Part I</p><p>Item ${item}</p>`;
    const body = [
      [header("1"), bold("Item 1. Business"), prose("Ferries", 200), bold("Item 1A. Risk Factors"), prose("Tariffs")],
      [header("1A"), prose("Storms", 300)],
      [header("1A"), prose("Strikes", 300)],
      [
        header("1B, 2, 3, 4"),
        ...[
          "1B. Unresolved Staff Comments",
          "2. Properties",
          "3. Legal Proceedings",
          "4. Mine Safety Disclosures",
        ].flatMap((item) => [bold(`Item ${item}`), "<p>None.</p>"]),
      ],
      [header("7"), bold("Item 7. Management's Discussion"), prose("Sales", 300)],
    ];
    const chunks = await chunkFiling(page("10-K", ...body.flat()));
    const itemWith = (word: string) => chunks.find(({ text }) => text.includes(word))?.metadata.item;
    expect(["Ferries", "Tariffs", "Storms", "Strikes", "Sales"].map(itemWith)).toEqual(["1", "1A", "1A", "1A", "7"]);
  });

  it("loses its running headers, so that a sentence goes on over the page", async () => {
    const pages = [1, 2, 3, 4, 5].map(
      (n) => `<p>ends here. Page ${"I".repeat(n)} starts one that</p><p>${n}</p>${bold("ALDER ANNUAL REPORT")}`,
    );
    const [only] = await chunkFiling(`<html>${pages.join("")}`);
    expect(only?.text).toContain("Page II starts one that ends here.");
    expect(only?.text).not.toContain("ANNUAL");
  });

  it("is known by its commonest name where no caption gives one", async () => {
    const text =
      "# Annual report 2024\n\nA good year for Alder Marine plc.\n\nAlder Marine plc was audited by Finch Ltd.";
    expect((await chunkFiling(text))[0]?.metadata.company).toBe("Alder Marine plc");
    const anonymous = `# Annual report 2024\n\n${"A good year. ".repeat(200)}\n\nAudited by Finch Ltd.`;
    expect((await chunkFiling(anonymous))[0]?.metadata.company).toBeUndefined();
  });

  it("gives Item 8 the statements that follow the last item", async () => {
    const body = ITEMS.map(
      (item) => `<table>${row(`Item ${item.split(" ")[0]}`, item.split(" ")[1] ?? "")}</table><p>See below.</p>`,
    );
    const chunks = await chunkFiling(page("10-K", ...body, bold("Consolidated Balance Sheets"), prose("Assets")));
    expect(chunks.at(-1)).toMatchObject({
      id: expect.stringMatching(/item8_2$/),
      text: expect.stringContaining("Assets"),
    });
  });

  it.each([
    [
      "10-Q",
      [
        "1. Financial Statements",
        "2. Management's Discussion",
        "1. Legal Proceedings",
        "2. Unregistered Sales",
        "6. Exhibits",
      ],
      "I-1 I-2 II-1 II-2 II-6",
    ],
    ["8-K", ["5.02 Departure", "2.02 Results", "9.01 Exhibits"], "5.02 2.02 9.01"],
    ["20-F", ["4. Information", "4A. Comments", "16A. Expert"], "4 4A 16A"],
    ["S-8", ["3. Incorporation", "8. Exhibits"], "3 8"],
    ["DEF 14A", ["1. Election of Directors"], ""],
  ])("of form %s has its own items", async (form, headings, expected) => {
    const html = page(form, ...headings.flatMap((heading) => [bold(`ITEM&nbsp;${heading}`), prose("Text")]));
    expect((await itemsOf(html)).join(" ")).toBe(expected);
  });

  it("may head its items with their titles alone", async () => {
    const titles = [
      "Risk Factors",
      "Business",
      "Properties",
      "Legal Proceedings",
      "Cybersecurity",
      "Controls and Procedures",
    ];
    expect(await itemsOf(page("10-K", ...titles.flatMap((title) => [bold(title), prose("Text")])))).toEqual([
      "1A",
      "1",
      "2",
      "3",
      "1C",
      "9A",
    ]);
  });

  it.each([
    ["SCHEDULE 13D", "SC 13D"],
    ["FORM 12b-25", "NT"],
    ["FORM 6-K", "6-K"],
    ["Filed Pursuant to Rule 424(b)(2)", "424B2"],
  ])("that says %s is a %s", async (words, form) => {
    expect((await chunkFiling(`${words}\n\nAlder Marine Corp\n(Name of Issuer)`))[0]?.metadata).toMatchObject({
      form,
      company: "Alder Marine Corp",
    });
  });

  it("is refused if it nests without end", async () => {
    await expect(chunkFiling(`<html>${"<table><tr><td>x".repeat(300)}`)).rejects.toThrow("limit of 200 tables");
  });

  it("may be Markdown with Windows line ends", async () => {
    const text = ["# FORM 10-K", ...ITEMS.flatMap((item) => [`## Item ${item}`, "Some text.", ""])].join("\r\n");
    expect(await itemsOf(text)).toEqual(["1", "1A", "2", "3", "7", "8", "15"]);
  });
});

describe("a corpus", () => {
  function folderOf(files: Record<string, string | Uint8Array>) {
    const folder = scratchFolder();
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(join(folder, name, ".."), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
    return folder;
  }

  it("takes Fin-RATE's metadata from its titles", async () => {
    const records = ["ALP.PQ_2024-02-20_10-K_3_item7", "VLO_2023-03-22_DEF_1_full"].map((title) =>
      JSON.stringify({ _id: title, title, text: "x" }),
    );
    const chunks = await collect(readCorpus(folderOf({ "corpus.jsonl": records.join("\n") })));
    expect(chunks.map(({ metadata }) => metadata)).toMatchObject([
      { ticker: "ALP.PQ", filed: "2024-02-20", form: "10-K", year: 2023, item: "7" },
      { ticker: "VLO", form: "DEF 14A", year: 2023 },
    ]);
  });

  it("reads BEIR's records as other tools write them", async () => {
    const metadata = {
      Company_Name: "Alder",
      fiscal_year: "FY2024",
      quarter: "q2",
      doc_type: "10q",
      filing_date: "8/5/2024",
      page: null,
      other: 1,
    };
    const source = expect.stringMatching(/corpus\.jsonl\.gz$/);
    const text = `\ufeff${JSON.stringify({ id: 7, text: "a\u2028b", metadata })}\r\n\r\n`;
    expect(await collect(readCorpus(folderOf({ "corpus.jsonl.gz": gzipSync(text), "queries.jsonl": "{}" })))).toEqual([
      {
        id: "7",
        title: "",
        text: "a\u2028b",
        metadata: { company: "Alder", year: 2024, quarter: 2, form: "10-Q", filed: "2024-08-05", source },
        origin: source,
      },
    ]);
  });

  it.each([
    ["UTF-16", (text: string) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["Windows-1252", (text: string) => Buffer.from(text, "latin1")],
  ])("may be in %s, like its queries and qrels", async (_, encode) => {
    const line = encode('{"_id": "café", "text": "Société Marée a vendu sa conserverie à Genève"}\r\n');
    const folder = folderOf({ "corpus.jsonl": line, "queries.jsonl": line, "qrels.tsv": encode("café\tcafé\t1\r\n") });
    const record = { id: "café", text: "Société Marée a vendu sa conserverie à Genève" };
    expect(await collect(readCorpus(folder))).toMatchObject([record]);
    const queries = await readQueries(join(folder, "queries.jsonl"), join(folder, "qrels.tsv"));
    expect(queries).toMatchObject([{ ...record, gold: new Map([["café", 1]]) }]);
  });

  it.each([
    ['{"_id": "a", "text": "x"}\n{"_id": "b", "te', /Line 2 of .* is not JSON/],
    ['{"text": "x"}', /Line 1 of .* has no "_id"/],
    ['{"_id": "a", "text": "x", "metadata": {"year": "soon"}}', /at year: Expected a year/],
  ])("names the fault in %s", async (text, message) => {
    await expect(collect(readCorpus(folderOf({ "corpus.jsonl": text })))).rejects.toThrow(message);
  });

  it("reads fetched filings, and leaves out what it cannot read", async () => {
    const sidecar = {
      version: 1,
      company: "ALDER MARINE",
      ticker: "ALDR",
      cik: "0000000042",
      formerNames: ["Alder Boats"],
      form: "10-K",
      filingDate: "2021-03-02",
      accession: "1",
    };
    const folder = folderOf({
      "a/main.htm": page("10-K"),
      "a/filing.json": JSON.stringify(sidecar),
      "a/R2.htm": "<p>x</p>",
      "scan.pdf": "%PDF-1.4",
      "empty.txt": "",
    });
    symlinkSync(folder, join(folder, "a/loop"));
    const skipped: string[] = [];
    const chunks = await collect(readCorpus(folder, { onSkip: (path) => skipped.push(path.slice(folder.length + 1)) }));
    expect(chunks).toMatchObject([
      { metadata: { ticker: "ALDR", cik: 42, aliases: ["Alder Boats"], filed: "2021-03-02", year: 2020 } },
    ]);
    expect(skipped).toEqual(["empty.txt", "scan.pdf"]);
    await expect(collect(readCorpus(folder))).rejects.toThrow("empty.txt");
  });
});

it("keeps every word of any markup", async () => {
  const tag = fc.constantFrom(
    "<table>",
    "</table>",
    "<tr>",
    "<td>",
    "<td colspan=3 rowspan=2>",
    "</td>",
    "<p>",
    "</p>",
    "<b>",
    "<li>",
    "<br>",
    "<pre>",
  );
  await fc.assert(
    fc.asyncProperty(fc.array(tag, { maxLength: 30, size: "max" }), async (tags) => {
      const chunks = await chunkFiling(`<html>start ${tags.map((each, n) => `${each} word${n}x `).join("")}`);
      const text = chunks.map((each) => each.text).join(" ");
      for (const n of tags.keys()) expect(text).toContain(`word${n}x`);
    }),
  );
});
