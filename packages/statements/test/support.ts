import { strFromU8, strToU8, zipSync } from "fflate";
import { readStatements } from "../src/index.js";

/** A statement's rows, each as its label and values. */
export const linesOf = (statement) =>
  statement.rows.map((row) => [row.label, ...row.cells.map((cell) => cell?.value ?? null)]);
export const periodsOf = (statement) => statement.columns.map((column) => column.period);
export const rowNamed = (statement, label) => statement.rows.find((row) => row.label === label);
export const readAll = async (content, name) => (await readStatements(content, { name })).statements;

export async function readOne(content, name) {
  const statements = await readAll(content, name);
  if (statements.length !== 1)
    throw new Error(`Read ${statements.length} statements: ${statements.map((each) => each.title)}`);
  return statements[0];
}

/** One balance sheet, which each format's tests write in their own way. */
export const SHEET = [
  ["Cash", 1204, 980],
  ["Receivables", 15310, 14002],
  ["Allowance", -310, 0],
  ["Total assets", 16204, 14982],
  ["Payables", 6000, 5000],
  ["Shareholders’ equity", 10204, 9982],
  ["Total liabilities and equity", 16204, 14982],
];
export const SHEET_PERIODS = [{ end: "2023-12-31" }, { end: "2022-12-31" }];

export function printed(value, group = ",") {
  const digits = Math.abs(value).toLocaleString("en-US").replaceAll(",", group);
  return value === 0 ? "—" : value < 0 ? `(${digits})` : digits;
}

export const zipped = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));

export const STYLE = { date: 1, percent: 2, indented: 3, whole: 4, thousands: 5 };
const STYLES = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="#,##0,;(#,##0,)"/></numFmts><cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="10"/><xf><alignment indent="1"/></xf><xf numFmtId="3"/><xf numFmtId="164"/></cellXfs></styleSheet>`;

/** An XLSX file. A cell is text, a number, or `{ value, formula, style }`. `edit` may change each part's XML. */
export function workbook(sheets, edit = (xml) => xml) {
  const cellXml = (given, reference) => {
    const { value, formula, style = 0 } = typeof given === "object" ? (given ?? {}) : { value: given };
    const inner =
      typeof value === "string"
        ? `<is><t>${value}</t></is>`
        : `${formula ? `<f>${formula}</f>` : ""}<v>${value ?? ""}</v>`;
    return `<c r="${reference}" s="${style}"${typeof value === "string" ? ' t="inlineStr"' : ""}>${inner}</c>`;
  };
  const rowXml = (cells, row) =>
    `<row r="${row + 1}">${cells.map((cell, column) => cellXml(cell, `${"ABCDEFGH"[column]}${row + 1}`)).join("")}</row>`;
  const names = Object.keys(sheets);
  const parts = {
    "xl/workbook.xml": `<workbook><sheets>${names.map((name, id) => `<sheet name="${name}" r:id="s${id}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, id) => `<Relationship Id="s${id}" Target="${id}.xml"/>`).join("")}</Relationships>`,
    "xl/styles.xml": STYLES,
    ...Object.fromEntries(
      names.map((name, id) => [
        `xl/${id}.xml`,
        `<worksheet><sheetData>${sheets[name].map(rowXml).join("")}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipped(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, edit(xml)])));
}

/** The operators that draw text in Courier, at a column and a line of a page. */
export const typed = (text, column, line, { font = "F", size = 10 } = {}) =>
  `BT /${font} ${size} Tf ${40 + column * 6} ${760 - line * 14} Td (${text.replace(/[()]/g, "\\$&")}) Tj ET`;

/**
 * A PDF in Courier, where each page is lines of ASCII text. Cells are parted by two spaces or more, and a line that
 * ends in `*` is bold. `{ raw }` among the lines is drawn as it is, and takes up none. `pack` compresses a page.
 */
export function pdf(pages, pack) {
  const draw = (items) => {
    const lines = items.filter((item) => !item.raw);
    const text = lines.flatMap((line, row) =>
      [...line.replace(/\*$/, "").matchAll(/\S+(?: \S+)*/g)].map(({ 0: cell, index }) =>
        typed(cell, index, row, { font: line.endsWith("*") ? "B" : "F" }),
      ),
    );
    return [...items.flatMap((item) => item.raw ?? []), ...text].join("\n");
  };
  const streamOf = (data, filter) => `<</Length ${data.length}${filter}>>\nstream\n${data}\nendstream`;
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, page) => `${4 + 2 * page} 0 R`).join(" ")}]>>`,
    "<</Type/Font/Subtype/Type1/BaseFont/Courier>>",
    ...pages
      .map(draw)
      .flatMap((stream, page) => [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R/B<</Type/Font/Subtype/Type1/BaseFont/Courier-Bold>>>>>>/Contents ${5 + 2 * page} 0 R>>`,
        pack ? streamOf(strFromU8(pack(strToU8(stream), page), true), "/Filter/FlateDecode") : streamOf(stream, ""),
      ]),
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join("");
  return strToU8(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF\n`, pack !== undefined);
}
