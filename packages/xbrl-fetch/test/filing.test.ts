import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseFiling } from "../src/index.js";
import { cellsOf, encode, exampleFiles, instanceFiles, ofKind, rowOf, valuesOf, withDocument } from "./support.js";

const KINDS = ["balance-sheet", "income-statement", "cash-flow", "equity", "other", "narrative"];

describe.each([
  ["an inline document", exampleFiles],
  ["an instance", instanceFiles],
])("%s", (_, files) => {
  it("gives each statement its kind and only its own columns", async () => {
    const set = await parseFiling(files());
    expect(set.statements.map((statement) => statement.kind)).toEqual(KINDS);
    expect(set).toMatchObject({ form: "10-K", periodEnd: "2024-12-31", notices: [] });
    expect(ofKind(set, "balance-sheet")).toMatchObject({
      title: "Balance Sheets",
      complete: true,
      columns: [{ period: { end: "2024-12-31" } }, { period: { end: "2023-12-31" } }],
    });
  });

  it("keeps the printed sign and scale, and the tagged sign beside them", async () => {
    const cashFlow = ofKind(await parseFiling(files()), "cash-flow");
    expect(rowOf(cashFlow, "Dividends paid").cells[0]).toMatchObject({
      value: -1000,
      decimals: 0,
      scale: 3,
      unit: "USD",
      fact: { concept: "us-gaap:PaymentsOfDividends", negated: true },
    });
    expect(rowOf(cashFlow, "Net cash used in financing activities").cells[0].fact.negated).toBeUndefined();
  });

  it("puts an opening balance under the year that it opens", async () => {
    const cashFlow = ofKind(await parseFiling(files()), "cash-flow");
    expect(valuesOf(cashFlow, "Cash at beginning of year")).toEqual([5340, 4839]);
    expect(cashFlow.rows.slice(-2).map((row) => row.balance)).toEqual(["opening", "closing"]);
  });

  it("gives a line with a member a row above its total", async () => {
    const { rows } = ofKind(await parseFiling(files()), "income-statement");
    expect(rows.slice(0, 3).map((row) => [row.members?.["srt:ProductOrServiceAxis"], row.total])).toEqual([
      ["us-gaap:ProductMember", undefined],
      ["us-gaap:ServiceMember", undefined],
      [undefined, true],
    ]);
  });

  it("runs equity's components across and its periods down", async () => {
    const { columns, rows } = ofKind(await parseFiling(files()), "equity");
    expect(columns.map((column) => column.label)).toEqual([
      "Common stock and paid-in capital",
      "Retained earnings",
      "Total",
    ]);
    expect(rows[0]).toMatchObject({ balance: "opening", period: { end: "2022-12-31" } });
    expect(rows.at(-1)).toMatchObject({ balance: "closing", cells: [{ value: 8675 }, { value: 15878 }, {}] });
  });

  it("attaches the calculations with their weights", async () => {
    expect(ofKind(await parseFiling(files()), "income-statement").sums).toContainEqual({
      total: "us-gaap:GrossProfit",
      parts: [
        { line: "us-gaap:Revenues", weight: 1 },
        { line: "us-gaap:CostOfRevenue", weight: -1 },
      ],
    });
  });

  it("refuses the document when it is cut off anywhere", async () => {
    const [document, ...others] = files().sort((a, b) => b.name.includes("htm") - a.name.includes("htm"));
    await fc.assert(
      fc.asyncProperty(fc.nat(document.bytes.length - 10), async (length) => {
        const cut = { ...document, bytes: document.bytes.subarray(0, length) };
        await expect(parseFiling([cut, ...others])).rejects.toMatchObject({ name: "FvbError", kind: "input" });
      }),
      { numRuns: 25 },
    );
  });
});

describe("inline documents", () => {
  it("show every occurrence once, in the table that prints it", async () => {
    const set = await parseFiling(withDocument((html) => html.replace(">8,070<", ">8,170<")));
    expect(valuesOf(ofKind(set, "balance-sheet"), "Inventories")).toEqual([8170, 7480]);
    expect(valuesOf(ofKind(set, "other"), "Total inventories")).toEqual([8070, 7480]);
    expect(cellsOf(ofKind(set, "narrative"))).toMatchObject([{ value: 8.1, decimals: 1, scale: 6 }]);
    const ids = set.statements.flatMap(cellsOf).map((cell) => cell.fact.id);
    expect([ids.length, new Set(ids).size]).toEqual([122, 122]);
  });

  it("keep a figure in its printed column when its tag names another period", async () => {
    const mistagged = (html) => html.replace(/(CostOfRevenue" contextRef="year)-2023/, "$1-2024");
    const income = ofKind(await parseFiling(withDocument(mistagged)), "income-statement");
    expect(income.columns.map((column) => column.period.end)).toEqual(["2024-12-31", "2023-12-31"]);
    expect(valuesOf(income, "Cost of revenue")).toEqual([29640, 26710]);
  });

  it.each([
    ["no tag", "<td>6,835</td>", { value: 6835, scale: 3, unit: "USD" }],
    ["a hidden cell before it", '<td style="display:none"/><td>$1</td>', { value: 6835 }],
    ["a minus sign", "<td>&#8722;$1</td>", { value: -6835, fact: { negated: true } }],
    ["a digit outside its tag", "<td>1$1</td>", { value: 16835 }],
  ])("read a figure with %s", async (_, replacement, cell) => {
    const edit = (html) => html.replace(/<td>(<[^>]+>6,835<[^>]+>)<\/td>/, replacement);
    const balanceSheet = ofKind(await parseFiling(withDocument(edit)), "balance-sheet");
    expect(rowOf(balanceSheet, "Accounts receivable").cells).toMatchObject([cell, { value: 6120 }]);
  });

  it("keep a row of untagged dashes as zeros", async () => {
    const edit = (html) => html.replace("<tr><td>Raw", "<tr><td>Supplies</td><td>&#8212;</td><td>-</td></tr>$&");
    expect(valuesOf(ofKind(await parseFiling(withDocument(edit)), "other"), "Supplies")).toEqual([0, 0]);
  });

  it("join a statement's pages, and documents that share their contexts", async () => {
    const paged = withDocument((html) => html.replace("<tr><td>Accounts payable", "</table><table>$&"));
    const html = new TextDecoder().decode(paged.find((file) => file.name.endsWith(".htm")).bytes);
    const [front, back] = html.split("<h2>Balance Sheets</h2>");
    const set = await parseFiling([
      ...paged.filter((file) => !file.name.endsWith(".htm")),
      { name: "main.htm", bytes: encode(`${front}</body></html>`) },
      { name: "ex13.htm", bytes: encode(`${front.slice(0, front.indexOf("<head>"))}<body>${back}`) },
    ]);
    expect(set.statements.map((statement) => statement.kind)).toEqual(KINDS);
    expect(ofKind(set, "balance-sheet").rows).toHaveLength(15);
  });

  it("find a statement of several pages that is tagged as a block of text", async () => {
    const enclosed = (html) =>
      html
        .replace(/<h2>Statements of Cash.*?<\/table>/s, '<ix:continuation id="c">$&</ix:continuation>')
        .replace("<tr><td>Repayments", "</table><table>$&");
    expect(ofKind(await parseFiling(withDocument(enclosed)), "cash-flow").rows).toHaveLength(16);
  });

  it("do not take the dash of a range for a minus sign", async () => {
    const range = (html) => html.replace(/<td>(<[^>]+>3,290<[^>]+>)<\/td>/, "<td>$1 - $1</td>");
    const { rows } = ofKind(await parseFiling(withDocument(range)), "other");
    expect(rows.slice(0, 2).map((row) => row.cells[0].value)).toEqual([3290, 3290]);
  });

  it("name a standard concept by its usual prefix", async () => {
    const renamed = (html) => html.replaceAll("us-gaap:", "g:").replace("xmlns:us-gaap", "xmlns:g");
    const factsOf = async (files) => (await parseFiling(files)).statements.flatMap(cellsOf).map((cell) => cell.fact);
    expect(await factsOf(withDocument(renamed))).toEqual(await factsOf(exampleFiles()));
  });

  it("read a figure in an unknown format as it is printed, with a doubt", async () => {
    const set = await parseFiling(withDocument((html) => html.replace('num-dot-decimal">6,835', 'unheard-of">6,835')));
    expect(set.notices).toEqual([expect.stringMatching(/left out.*"6,835"/)]);
    const sheet = ofKind(set, "balance-sheet");
    expect(rowOf(sheet, "Accounts receivable").cells[0]).toMatchObject({ value: 6835, scale: 3, doubt: "value" });
    expect(sheet.complete).toBe(true);
  });

  it("name a tagged figure that is no number in its row", async () => {
    const set = await parseFiling(withDocument((html) => html.replace(">6,835<", ">6,8E5x<")));
    expect(rowOf(ofKind(set, "balance-sheet"), "Accounts receivable").unread).toMatchObject([
      { column: 0, text: "6,8E5x" },
    ]);
  });

  it("are read alike once a browser has saved them as HTML", async () => {
    const saved = (html) =>
      html.replace("<h1>", "<br><h1>").replace(/nonFraction|contextRef|unitRef/g, (name) => name.toLowerCase());
    const set = await parseFiling(withDocument(saved));
    expect(set.notices).toEqual([]);
    expect(ofKind(set, "balance-sheet").sums).not.toEqual([]);
    expect(valuesOf(ofKind(set, "balance-sheet"), "Total assets")).toEqual([35410, 31590]);
  });

  it("keep their prose and their untagged tables, in order", async () => {
    const table =
      "<table><tr><td></td><td>2024</td></tr><tr><td>North</td><td>1,200</td></tr><tr><td>South</td><td>900</td></tr></table>";
    const set = await parseFiling(
      withDocument((html) => html.replace("<h2>Statements of Cash", `<p>Sales by region</p>${table}$&`)),
    );
    expect(set.statements[2]).toMatchObject({ title: "Sales by region", kind: "other" });
    expect(set.prose.find(({ text }) => text.startsWith("Statements of Cash"))).toMatchObject({ after: 3, heading: 2 });
  });

  describe("that draw their tables with boxes", () => {
    const drawn = (html) =>
      html.replace(/<table>(.*?)<\/table>/gs, (_, rows) => {
        const boxes = rows.split("<tr").flatMap((row, line) =>
          [...row.matchAll(/<t[dh][^>]*?(?:\/>|>(.*?)<\/t[dh]>)/gs)].map(([, text = ""], column) => {
            const across = column === 0 ? "left:0" : `left:${300 + 80 * column}pt;width:70pt;text-align:right`;
            return `<div style="position:absolute;font-size:9pt;top:${14 * line}pt;${across}">${text}</div>`;
          }),
        );
        return `<div style="position:relative">${boxes.join("")}</div>`;
      });
    const figuresOf = (set, kind) => cellsOf(ofKind(set, kind)).map(({ value, fact }) => [value, fact.concept]);

    it("are read as printed, with their sums and their prose", async () => {
      const [set, tables] = [await parseFiling(withDocument(drawn)), await parseFiling(exampleFiles())];
      for (const kind of KINDS) expect(figuresOf(set, kind)).toEqual(figuresOf(tables, kind));
      expect(ofKind(set, "cash-flow").sums).toEqual(ofKind(tables, "cash-flow").sums);
      expect(set.prose.map(({ text }) => text)).toContain("Inventories rose to $8.1 million.");
    });

    it("are laid out by their presentation where a figure stands astray", async () => {
      const astray = (html) => drawn(html).replace(/top:56pt(?=;left:380pt)/, "top:900pt");
      const set = await parseFiling(withDocument(astray));
      expect(figuresOf(set, "balance-sheet")).toEqual(figuresOf(await parseFiling(exampleFiles()), "balance-sheet"));
    });
  });

  it.each([
    ["△", (tag) => `△${tag}`],
    ["a minus after them", (tag) => `${tag}-`],
  ])("take negative figures that are printed with %s", async (_, print) => {
    const set = await parseFiling(
      withDocument((html) => html.replace(/\((<ix:[^>]*sign="-".*?Fraction>)\)/g, (_, tag) => print(tag))),
    );
    expect(cellsOf(ofKind(set, "cash-flow")).filter(({ value }) => value === -2930)).toHaveLength(2);
  });

  it("expand no entity", async () => {
    const declared = (html) =>
      html.replace("<html ", '<!DOCTYPE html [<!ENTITY e "expanded">]>\n<html ').replace(">Inventories<", ">&e;<");
    expect(valuesOf(ofKind(await parseFiling(withDocument(declared)), "balance-sheet"), "&e;")).toEqual([8070, 7480]);
  });
});

describe("instances", () => {
  const fact = (concept, context, value) =>
    `<us-gaap:${concept} contextRef="${context}" unitRef="usd" decimals="-3">${value}</us-gaap:${concept}>`;

  it("leave a note's quarter out of the annual statement", async () => {
    const quarter = '<context id="q4"><startDate>2024-10-01</startDate><endDate>2024-12-31</endDate></context>';
    const set = await parseFiling(
      instanceFiles(quarter + fact("Revenues", "q4", 9000) + fact("GrossProfit", "q4", 4000)),
    );
    expect(ofKind(set, "income-statement").columns).toHaveLength(2);
    expect(cellsOf(ofKind(set, "narrative")).slice(-2)).toMatchObject([{ value: 9000 }, { value: 4000 }]);
  });

  it("show the most precise duplicate, and keep one that disagrees", async () => {
    const set = await parseFiling(instanceFiles(fact("Assets", "end-2024", 36410000)));
    expect(valuesOf(ofKind(set, "balance-sheet"), "Inventories")).toEqual([8070, 7480]);
    expect(cellsOf(ofKind(set, "narrative")).at(-1)).toMatchObject({ value: 36410000, decimals: -3 });
  });

  const context = (id, instant, identifier, scenario = "") =>
    `<context id="${id}"><entity><identifier>${identifier}</identifier></entity><period><instant>${instant}</instant></period>${scenario}</context>`;
  const withContext = async (xml, attributes = 'decimals="-3"') => {
    const set = await parseFiling(
      instanceFiles(xml + fact("Assets", "x", 36410000).replace('decimals="-3"', attributes)),
    );
    return set.statements.findLast((each) => cellsOf(each).some((cell) => cell.value === 36410000));
  };
  const CIK = /identifier[^>]*>(\d+)/.exec(
    new TextDecoder().decode(instanceFiles().find(({ name }) => name.includes("htm")).bytes),
  )[1];

  it.each([
    ["another entity", context("x", "2024-12-31", "77"), "77"],
    ["a scenario", context("x", "2024-12-31", CIK, "<scenario><h:Kind>Budget</h:Kind></scenario>"), "Budget"],
  ])("keep the figures of %s apart", async (_, xml, filing) => {
    expect((await withContext(xml)).filing).toBe(filing);
  });

  it("take midnight as the end of the day before, and precision as digits", async () => {
    const statement = await withContext(context("x", "2025-01-01T00:00:00", CIK), 'precision="4"');
    expect(cellsOf(statement).at(-1)).toMatchObject({ decimals: -4, fact: { period: { end: "2024-12-31" } } });
  });

  it("give the parent company, which no role presents, statements of its own", async () => {
    const member =
      '<xbrldi:explicitMember dimension="i:ConsolidatedAndSeparateFinancialStatementsAxis">i:SeparateMember</xbrldi:explicitMember>';
    const instance = Buffer.from(instanceFiles().find(({ name }) => name.endsWith("_htm.xml")).bytes).toString();
    const again = instance
      .slice(instance.indexOf("<xbrli:context"), instance.indexOf("</xbrli:xbrl>"))
      .replace(/(<xbrli:context id="|contextRef=")/g, "$1parent-")
      .replaceAll("</xbrli:period>", `</xbrli:period><xbrli:scenario>${member}</xbrli:scenario>`);
    const { statements } = await parseFiling(instanceFiles(again));
    const [group, parent] = statements.filter(({ kind }) => kind === "balance-sheet");
    expect(parent).toMatchObject({ title: `${group.title} (Separate)`, filing: "Separate" });
    expect(valuesOf(parent, "Total assets")).toEqual(valuesOf(group, "Total assets"));
  });

  it("are laid out by their calculations when the presentation is missing", async () => {
    const sheet = ofKind(
      await parseFiling(instanceFiles().filter(({ name }) => !name.endsWith("_pre.xml"))),
      "balance-sheet",
    );
    expect(valuesOf(sheet, "Inventories")).toEqual([8070, 7480]);
    expect(sheet.sums).not.toEqual([]);
  });

  it("are laid out by standard lines when they come alone", async () => {
    const set = await parseFiling(instanceFiles().filter(({ name }) => name.endsWith("_htm.xml")));
    expect(set.notices).toEqual([expect.stringMatching(/presentation and calculation linkbases are missing/)]);
    expect(ofKind(set, "balance-sheet").complete).toBe(false);
    expect(valuesOf(ofKind(set, "cash-flow"), "Cash at end of period")).toEqual([6665, 5340]);
  });
});

describe("linkbases", () => {
  it("are read inside the schema too", async () => {
    const decode = ({ bytes }) => new TextDecoder().decode(bytes).replace(/<\?xml.*/, "");
    const embedded = exampleFiles()
      .filter(({ name }) => name.endsWith(".xml"))
      .map(decode)
      .join("");
    const files = exampleFiles((name, text) =>
      name.endsWith(".xml") ? undefined : text.replace("<xs:appinfo>", `$&${embedded}`),
    );
    expect(await parseFiling(files)).toEqual(await parseFiling(exampleFiles()));
  });

  it.each([
    ["another prefix for XLink", (text) => text.replaceAll("xlink:", "xl:").replaceAll("xmlns:xlink", "xmlns:xl")],
    ["ids that are not the facts' prefixes", (text) => text.replaceAll("#us-gaap_", "#core_x_")],
  ])("may use %s", async (_, edit) => {
    const valuesIn = async (files) =>
      (await parseFiling(files)).statements.map((each) => [each.kind, each.sums.length]);
    const edited = exampleFiles((name, text) => (name.endsWith(".htm") ? text : edit(text)));
    expect(await valuesIn(edited)).toEqual(await valuesIn(exampleFiles()));
  });

  it.each([
    ["single quotation marks", (text) => text.replaceAll('"', "'")],
    ["spaces around equals signs", (text) => text.replaceAll('="', ' =\n"')],
    ["a title that holds markup", (text) => text.replaceAll(" xlink:from=", ' xlink:title="a > b, order" xlink:from=')],
    ["comments", (text) => text.replaceAll("<loc ", "<!-- <loc> --><loc ")],
  ])("may be written with %s", async (_, edit) => {
    const edited = exampleFiles((name, text) => (name.endsWith(".htm") ? text : edit(text)));
    expect(await parseFiling(edited)).toEqual(await parseFiling(exampleFiles()));
  });

  it("may use the 2003 arcrole for sums", async () => {
    const older = exampleFiles((_, text) => text.replaceAll("https://xbrl.org/2023/", "http://www.xbrl.org/2003/"));
    expect(await parseFiling(older)).toEqual(await parseFiling(exampleFiles()));
  });

  it.each([
    ["_cal.xml", () => undefined, /calculation linkbase is missing/],
    ["_cal.xml", (text) => text.slice(0, 9000), /A linkbase is cut off/],
    ["_cal.xml", (text) => text.replace("</calculationLink>", "</other>"), /not well-formed/],
    ["_cal.xml", (text) => text.replace("<loc ", "< loc "), /not well-formed/],
    ["_cal.xml", (text) => text.slice(0, text.lastIndexOf("<") + 1), /A linkbase is cut off/],
    ["_pre.xml", () => undefined, /presentation linkbase is missing/],
    [".xsd", () => undefined, /schema is missing/],
    [".htm", (text) => text.replace(/<h2>Statements of Cash.*?<\/table>/s, ""), /no figures for Statements of Cash/],
  ])("say what is wrong with %s, and the rest is still read", async (ending, edit, notice) => {
    const set = await parseFiling(exampleFiles((name, text) => (name.endsWith(ending) ? edit(text) : text)));
    expect(set.notices[0]).toMatch(notice);
    expect(valuesOf(ofKind(set, "balance-sheet"), "Total assets")).toEqual([35410, 31590]);
  });
});
