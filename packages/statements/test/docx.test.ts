import { expect, it } from "vitest";
import { readStatements } from "../src/index.js";
import { linesOf, periodsOf, printed, readOne, SHEET, SHEET_PERIODS, zipped } from "./support.js";

const run = (text, properties = "") =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t>${text.replaceAll("\t", "</w:t><w:tab/><w:t>")}</w:t></w:r>`;
const paragraph = (text, properties = "") =>
  `<w:p><w:pPr>${properties}</w:pPr>${text[0] === "<" ? text : run(text)}</w:p>`;
const cell = (text, properties = "") =>
  `<w:tc><w:tcPr>${properties}</w:tcPr>${/^<w:(?:p|tbl)>/.test(text) ? text : paragraph(text)}</w:tc>`;
const row = (cells, properties = "") =>
  `<w:tr><w:trPr>${properties}</w:trPr>${cells.map((each) => (each.startsWith("<w:tc>") ? each : cell(each))).join("")}</w:tr>`;
const table = (rows) => `<w:tbl>${rows.map((each) => (Array.isArray(each) ? row(each) : each)).join("")}</w:tbl>`;

function word(body, parts = {}) {
  const links = Object.keys(parts).map((type) => `<Relationship Id="${type}" Type="x/${type}" Target="${type}.xml"/>`);
  return zipped({
    "word/document.xml": `<w:document><w:body>${body}</w:body></w:document>`,
    "word/_rels/document.xml.rels": `<Relationships>${links.join("")}</Relationships>`,
    ...Object.fromEntries(Object.entries(parts).map(([type, xml]) => [`word/${type}.xml`, `<w:part>${xml}</w:part>`])),
  });
}

const HEAD = ["", "December 31, 2023", "December 31, 2022"];
const PRINTED = SHEET.map(([label, ...values]) => [label, ...values.map((value) => printed(value))]);
const TABLE = table([HEAD, ...PRINTED]);
const STOPS = '<w:tabs><w:tab w:val="right" w:pos="7000"/><w:tab w:val="decimal" w:pos="9000"/></w:tabs>';
const box = (blocks) => `<w:txbxContent>${blocks}</w:txbxContent>`;

it.each(
  Object.entries({
    "a table": TABLE,
    "a heading that spans columns": table([
      [cell("", '<w:vMerge w:val="restart"/>'), cell("December 31,", '<w:gridSpan w:val="2"/>')],
      row(["2023", "2022"], '<w:gridBefore w:val="1"/>'),
      ...PRINTED,
    ]),
    "a label merged with the row of its figures": table([
      HEAD,
      [cell("Cash", '<w:vMerge w:val="restart"/>'), "", "980"],
      [cell("", "<w:vMerge/>"), "1,204", ""],
      ...PRINTED.slice(1),
    ]),
    "a table in a frame": table([[TABLE, "Page 1"]]),
    "a text box with its copy for old programs": paragraph(
      `<w:r><mc:AlternateContent><mc:Choice>${box(TABLE)}</mc:Choice><mc:Fallback>${box(TABLE)}</mc:Fallback></mc:AlternateContent></w:r>`,
    ),
    "a column typed into one cell": table([
      HEAD,
      HEAD.map((_, at) => PRINTED.map((line) => paragraph(line[at])).join("")),
    ]),
    "tab stops": [HEAD, ...PRINTED].map((line) => paragraph(line.join("\t"), STOPS)).join(""),
    "default tabs": [HEAD, ...PRINTED]
      .map(([label, ...rest]) => paragraph(`${label}${"\t".repeat(label.length > 20 ? 2 : 5)}${rest.join("\t\t")}`))
      .join(""),
    "tracked changes, hidden text and footnote marks": table([
      HEAD,
      [
        run("Cash") +
          run(" (check this)", "<w:vanish/>") +
          ["(", "1)"].map((mark) => run(mark, '<w:vertAlign w:val="superscript"/>')).join(""),
        `${run("1,")}<w:del><w:r><w:delText>999</w:delText></w:r></w:del><w:ins>${run("204")}</w:ins><w:r><w:footnoteReference w:id="2"/></w:r>`,
        `<w:moveFrom>${run("7")}</w:moveFrom><w:r><w:instrText>=SUM(ABOVE)</w:instrText></w:r><w:sdt><w:sdtContent>${run("980")}</w:sdtContent></w:sdt>`,
      ],
      row(["Goodwill", "5", "5"], "<w:del/>"),
      [paragraph("Receiv", "<w:rPr><w:del/></w:rPr>") + paragraph("ables"), ...PRINTED[1].slice(1)],
      ...PRINTED.slice(2),
    ]),
  }),
)("reads %s", async (_, body) => {
  const sheet = await readOne(word(paragraph("Balance Sheet") + body));
  expect([sheet.title, periodsOf(sheet), linesOf(sheet)]).toEqual(["Balance Sheet", SHEET_PERIODS, SHEET]);
});

it("keeps a blank in its column between tab stops", async () => {
  const lines = ["\t2023\t2022", "Sales\t10\t20", "Fees\t\t5", "Rent\t7", "Total\t17\t25"];
  const { rows } = await readOne(word(lines.map((line) => paragraph(line, STOPS)).join("")));
  expect(linesOf({ rows }).slice(1, 3)).toEqual([
    ["Fees", null, 5],
    ["Rent", 7, null],
  ]);
  expect(rows[0].cells[1].at).toEqual({ offset: "20232022Sales10".length });
});

it("takes indents, rules and bold as marks", async () => {
  const part = (label, value) => [paragraph(label, '<w:ind w:left="200"/>'), value];
  const rule = '<w:tcBorders><w:top w:val="single"/></w:tcBorders>';
  const { rows } = await readOne(
    word(
      table([
        ["", "2023"],
        part("A", "1"),
        part("B", "2"),
        ["Both", cell("3", rule)],
        part("C", "4"),
        [run("All", "<w:b/>"), "7"],
      ]),
    ),
  );
  expect(rows.map(({ depth, total }) => `${depth}${total ? "=" : ""}`)).toEqual(["1", "1", "0=", "1", "0="]);
});

it("gives headings with their numbers, and prose in order with the tables", async () => {
  const styles = `<w:style w:styleId="H"><w:name w:val="heading 1"/><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>`;
  const numbering = `<w:abstractNum w:abstractNumId="0"><w:lvl><w:numFmt w:val="decimal"/><w:lvlText w:val="Note %1."/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`;
  const heading = (text) => paragraph(text, '<w:pStyle w:val="H"/>');
  const body = heading("Basis") + paragraph("Cash rose.") + TABLE + heading("Debt") + paragraph(run("Loans", "<w:b/>"));
  const { prose } = await readStatements(
    word(body, { styles, numbering, footnotes: `<w:footnote>${paragraph("See above.")}</w:footnote>` }),
  );
  expect(prose.map(({ text, heading, after }) => [text, heading, after])).toEqual([
    ["Note 1. Basis", 1, 0],
    ["Cash rose.", undefined, 0],
    ["Note 2. Debt", 1, 1],
    ["Loans", 2, 1],
    ["See above.", undefined, 1],
  ]);
  expect(prose[1].at).toEqual({ offset: 5 });
});

it("takes a title and a scale from the page's header", async () => {
  const section = '<w:sectPr><w:headerReference w:type="default" r:id="header"/></w:sectPr>';
  const sheet = await readOne(
    word(TABLE + section, { header: paragraph("Balance Sheets") + paragraph("(in thousands)") }),
  );
  expect([sheet.title, sheet.rows[0].cells[0].scale]).toEqual(["Balance Sheets", 3]);
});

it("says when a workbook is embedded, and refuses broken XML", async () => {
  const embedded = paragraph('<w:r><w:object><o:OLEObject ProgID="Excel.Sheet.12"/></w:object></w:r>');
  expect((await readStatements(word(embedded))).notices).toEqual([expect.stringMatching(/Embedded workbooks/)]);
  await expect(readStatements(word("<w:p <"))).rejects.toThrow(/Word file is damaged/);
});

it("refuses a file whose index of parts breaks off", async () => {
  const file = word(TABLE, { header: paragraph("Balance Sheets") });
  const bytes = Buffer.from(file);
  bytes[bytes.lastIndexOf("PK\x01\x02")] = 0;
  await expect(readStatements(bytes)).rejects.toThrow(/is damaged/);
});
