import { pdf, workbook, zipped } from "../../../packages/statements/test/support.js";

/** The headings, paragraphs and tables of `fixtures/draft.html`, which has one tag of each to a line. */
function blocksOf(html) {
  const parts = html.replaceAll("&#x27;", "'").matchAll(/<(h2|p|table)>(.*?)<\/\1>/gs);
  const cellsOf = (row) => [...row.matchAll(/<td>(.*?)<\/td>/g)].map(([, text]) => text);
  return [...parts].map(([, tag, text]) =>
    tag === "table" ? { rows: text.trim().split("\n").map(cellsOf) } : { text, isHeading: tag === "h2" },
  );
}

const rowsOf = (html) => blocksOf(html).flatMap(({ rows, text }) => (rows ? [...rows, []] : [[text]]));

function aligned(html, width = 120) {
  return blocksOf(html.replaceAll("—", "-")).flatMap(({ rows, text }) => {
    if (!rows) return [...text.match(new RegExp(`\\S.{0,${width}}(?= |$)`, "g")), ""];
    const labels = Math.max(...rows.map(([label]) => label.length));
    const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => row[at]?.length ?? 0)) + 2);
    const line = ([label, ...cells]) =>
      label.padEnd(labels) + cells.map((cell, at) => cell.padStart(widths[at + 1])).join("");
    return [...rows.map(line), ""];
  });
}

function markdown(html) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const table = ([head, ...rows]) => [head, head.map(() => "---"), ...rows].map(line).join("\n");
  return blocksOf(html)
    .map(({ rows, text, isHeading }) => (rows ? table(rows) : `${isHeading ? "## " : ""}${text}`))
    .join("\n\n");
}

function word(html) {
  const paragraph = (text, isBold) =>
    `<w:p><w:r>${isBold ? "<w:rPr><w:b/></w:rPr>" : ""}<w:t>${text}</w:t></w:r></w:p>`;
  const row = (cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join("")}</w:tr>`;
  const body = blocksOf(html).map(({ rows, text, isHeading }) =>
    rows ? `<w:tbl>${rows.map(row).join("")}</w:tbl>` : paragraph(text, isHeading),
  );
  return zipped({ "word/document.xml": `<w:document><w:body>${body.join("")}</w:body></w:document>` });
}

/** An amount as a spreadsheet holds it. */
const typed = (text) => (/^\(?[\d,]+\)?$/.test(text) ? Number(text.replace("(", "-").replace(/[,)]/g, "")) : text);

function openDocument(html) {
  const cell = (text) => {
    const value = typeof typed(text) === "number" ? ` office:value-type="float" office:value="${typed(text)}"` : "";
    return `<table:table-cell${value}><text:p>${text}</text:p></table:table-cell>`;
  };
  const rows = rowsOf(html).map((row) => `<table:table-row>${row.map(cell).join("")}</table:table-row>`);
  return zipped({
    mimetype: "application/vnd.oasis.opendocument.spreadsheet",
    "content.xml": `<office:document-content><office:body><office:spreadsheet><table:table table:name="Draft">${rows.join("")}</table:table></office:spreadsheet></office:body></office:document-content>`,
  });
}

/** A page for each heading. */
function printed(html) {
  const short = html.replace("Additional paid-in capital</td><td>Ret", "Paid-in capital</td><td>Ret");
  return pdf(
    short
      .split(/(?<!<\/h2>\n)(?=<h2>)/)
      .slice(1)
      .map((section) => aligned(section, 80)),
  );
}

const HEADER = "<SEC-HEADER>\nCONFORMED SUBMISSION TYPE:\t10-K\n</SEC-HEADER>";

/** The draft as each kind of file, by the file's ending. */
export const FORMATS = {
  html: (html) => html,
  md: markdown,
  txt: (html) => aligned(html).join("\n"),
  csv: (html) =>
    rowsOf(html)
      .map((row) => row.map((cell) => `"${cell}"`).join(","))
      .join("\r\n"),
  tsv: (html) =>
    rowsOf(html)
      .map((row) => row.join("\t"))
      .join("\n"),
  xlsx: (html) => workbook({ Draft: rowsOf(html).map((row) => row.map(typed)) }),
  ods: openDocument,
  docx: word,
  pdf: printed,
  "submission.txt": (html) =>
    `<SEC-DOCUMENT>\n${HEADER}\n<DOCUMENT>\n<TYPE>10-K\n<TEXT>\n${html}\n</TEXT>\n</DOCUMENT>\n</SEC-DOCUMENT>\n`,
};
