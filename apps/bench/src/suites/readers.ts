import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { readStatements, readText, renderStatements } from "@fvb/statements";
import { strToU8, zipSync } from "fflate";
import { fvb, medianMs, peer, type Row, scratch, testData, timed } from "../harness.js";

/** A ledger of four years, with a total after every nine accounts. */
function ledger(rows: number): (string | number)[][] {
  const amounts = (row: number): number[] => [1, 2, 3, 4].map((year) => ((row * row * 7919 * year) % 999_983) + year);
  const total = (row: number): number[] =>
    Array.from({ length: 9 }, (_, back) => amounts(row - back - 1)).reduce((sums, next) =>
      sums.map((sum, year) => sum + (next[year] ?? 0)),
    );
  const line = (row: number): (string | number)[] =>
    row % 10 === 0 ? [`Total group ${row / 10}`, ...total(row)] : [`Account ${row}`, ...amounts(row)];
  return [["Account", 2021, 2022, 2023, 2024], ...Array.from({ length: rows }, (_, index) => line(index + 1))];
}

function workbook(rows: readonly (string | number)[][]): Uint8Array {
  const OFFICE = "http://schemas.openxmlformats.org";
  const MAIN = `xmlns="${OFFICE}/spreadsheetml/2006/main"`;
  const cell = (value: string | number, reference: string): string =>
    typeof value === "string"
      ? `<c r="${reference}" t="inlineStr"><is><t>${value}</t></is></c>`
      : `<c r="${reference}"><v>${value}</v></c>`;
  const xml = rows.map(
    (row, index) =>
      `<row r="${index + 1}">${row.map((value, column) => cell(value, `${"ABCDE"[column]}${index + 1}`)).join("")}</row>`,
  );
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${OFFICE}/package/2006/content-types"><Default Extension="xml" ContentType="application/xml"/></Types>`,
    "_rels/.rels": `<Relationships xmlns="${OFFICE}/package/2006/relationships"><Relationship Id="a" Type="${OFFICE}/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${OFFICE}/officeDocument/2006/relationships"><sheets><sheet name="Ledger" sheetId="1" r:id="a"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships xmlns="${OFFICE}/package/2006/relationships"><Relationship Id="a" Type="${OFFICE}/officeDocument/2006/relationships/worksheet" Target="sheet.xml"/></Relationships>`,
    "xl/sheet.xml": `<worksheet ${MAIN}><sheetData>${xml.join("")}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)])));
}

/** Reading each format, beside the Python library that would only extract its cells. */
export async function* readers(): AsyncGenerator<Row> {
  const files: Record<string, [name: string, content: Uint8Array]> = {
    "a 4 MB 10-K in HTML": ["ko.htm", readFileSync(testData("html", "ko-10k-20241231.htm"))],
    "a 16 MB 10-K in HTML": ["jpm.htm", gunzipSync(readFileSync(testData("html", "jpm-10k-20211231.htm.gz")))],
    "a 10-K in PDF": ["bby.pdf", readFileSync(testData("user-files", "bby-10k-2023.pdf"))],
    "a workbook of 10,000 rows": ["small.xlsx", workbook(ledger(10_000))],
    "a workbook of 100,000 rows": ["large.xlsx", workbook(ledger(100_000))],
  };
  // The peers are timed after their imports, so each format's code is loaded first here too.
  await Promise.all([readStatements(strToU8("<table></table>")), readStatements(workbook(ledger(1)))]);
  for (const [what, [name, content]] of Object.entries(files)) {
    const path = scratch(name);
    writeFileSync(path, content);
    const theirs: { name: string; seconds: number } = JSON.parse(
      (await timed(peer("readers.txt", "read_tables.py", path))).stdout,
    );
    const started = process.cpuUsage();
    await readStatements(content, { name });
    const { user, system } = process.cpuUsage(started);
    yield {
      work: `Read ${what}, CPU time`,
      unit: "s",
      ours: (user + system) / 1e6,
      peer: { name: theirs.name, value: theirs.seconds },
    };
    const { cpu, peakMb } = await timed(fvb("verify", path), { statuses: [0, 1] });
    yield { work: `Verify ${what}, whole process`, unit: "s", ours: cpu };
    yield { work: `Verify ${what}, peak memory`, unit: "MB", ours: peakMb };
  }
  const set = await readStatements(readFileSync(testData("html", "aapl-10k-20240928.htm")));
  set.statements = set.statements.filter(({ kind }) =>
    ["balance-sheet", "income-statement", "cash-flow"].includes(kind),
  );
  const text = renderStatements(set);
  yield { work: "Render three statements as text", unit: "ms", ours: await medianMs(500, () => renderStatements(set)) };
  yield { work: "Read that text back", unit: "ms", ours: await medianMs(500, () => readText(text)) };
}
