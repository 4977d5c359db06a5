import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { readStatements, readText, renderStatements } from "@fvb/statements";
import { strToU8, zipSync } from "fflate";
import { fvb, medianMs, peer, type Row, scratch, testData, timed } from "../harness.js";

/** A ledger of four years, with a total after every nine accounts. */
export function ledger(rows: number): (string | number)[][] {
  const amounts = (row: number): number[] => [1, 2, 3, 4].map((year) => ((row * row * 7919 * year) % 999_983) + year);
  const total = (row: number): number[] =>
    Array.from({ length: 9 }, (_, back) => amounts(row - back - 1)).reduce((sums, next) =>
      sums.map((sum, year) => sum + (next[year] ?? 0)),
    );
  const line = (row: number): (string | number)[] =>
    row % 10 === 0 ? [`Total group ${row / 10}`, ...total(row)] : [`Account ${row}`, ...amounts(row)];
  return [["Account", 2021, 2022, 2023, 2024], ...Array.from({ length: rows }, (_, index) => line(index + 1))];
}

export function workbook(rows: readonly (string | number)[][]): Uint8Array {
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

async function cpuSeconds(work: () => Promise<unknown>): Promise<number> {
  const started = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1e6;
}

/** The files in folders of the test data whose names match. */
function filesIn(folders: readonly string[], pattern: RegExp): string[] {
  return folders.flatMap((folder) =>
    readdirSync(testData(folder)).flatMap((name) => (pattern.test(name) ? testData(folder, name) : [])),
  );
}

async function python(library: string, paths: readonly string[]): Promise<NonNullable<Row["peer"]>> {
  return JSON.parse((await timed(peer("readers.txt", "read_tables.py", library, ...paths))).stdout);
}

async function reading(what: string, library: string, paths: readonly string[]): Promise<Row> {
  const files = paths.map((name) => ({ name, content: readFileSync(name) }));
  const theirs = await python(library, paths);
  const ours = await cpuSeconds(async () => {
    for (const { name, content } of files) await readStatements(content, { name });
  });
  return { work: `Read ${what}, CPU time`, unit: "s", ours, peer: theirs };
}

const VERDICTS = { statuses: [0, 1, 3] };
const REPORTS = 12;

/** Whole checks of annual reports, beside programs that only extract their text. */
async function* annualReports(): AsyncGenerator<Row> {
  const all = filesIn(["reports/pdf", "reports/sec"], /^(?:co|ar)-.*\.pdf$/);
  const paths = Array.from(
    { length: REPORTS },
    (_, index) => all[Math.floor((index * all.length) / REPORTS)] as string,
  );
  let poppler = 0;
  for (const path of paths) poppler += (await timed(["pdftotext", "-layout", path, scratch("report.txt")])).cpu;
  const { cpu: ours } = await timed(fvb("verify", "--jobs", "1", ...paths), VERDICTS);
  for (const theirs of [{ name: "pdftotext -layout", value: poppler }, await python("pymupdf", paths)])
    yield { work: `Verify ${REPORTS} annual reports in PDF, CPU time`, unit: "s", ours, peer: theirs };

  const longest = paths.reduce((most, path) => (pagesIn(path) > pagesIn(most) ? path : most));
  const waitWith = async (...flags: string[]): Promise<number> =>
    (await timed(fvb("verify", ...flags, longest), { ...VERDICTS, runs: 3 })).wall;
  yield {
    work: `Verify the longest, of ${pagesIn(longest)} pages`,
    unit: "s",
    ours: await waitWith(),
    peer: { name: "fvb in one thread", value: await waitWith("--jobs", "1") },
  };
}

function pagesIn(path: string): number {
  return Number(/^Pages: *(\d+)/m.exec(execFileSync("pdfinfo", [path], { encoding: "utf8", stdio: "pipe" }))?.[1]);
}

/** Reading each format, beside the library that would only extract its cells or text. */
export async function* readers(): AsyncGenerator<Row> {
  const files: Record<string, [name: string, library: string, content: Uint8Array]> = {
    "a 4 MB 10-K in HTML": ["ko.htm", "lxml", readFileSync(testData("html", "ko-10k-20241231.htm"))],
    "a 16 MB 10-K in HTML": ["jpm.htm", "lxml", gunzipSync(readFileSync(testData("html", "jpm-10k-20211231.htm.gz")))],
    "a 10-K in PDF": ["bby.pdf", "pdfplumber", readFileSync(testData("user-files", "bby-10k-2023.pdf"))],
    "a workbook of 10,000 rows": ["small.xlsx", "calamine", workbook(ledger(10_000))],
    "a workbook of 100,000 rows": ["large.xlsx", "calamine", workbook(ledger(100_000))],
  };
  // The peers are timed after their imports, so each format's code is loaded first here too.
  await Promise.all([readStatements(strToU8("<table></table>")), readStatements(workbook(ledger(1)))]);
  for (const [what, [name, library, content]] of Object.entries(files)) {
    const path = scratch(name);
    writeFileSync(path, content);
    yield await reading(what, library, [path]);
    const { cpu, peakMb } = await timed(fvb("verify", path), VERDICTS);
    yield { work: `Verify ${what}, whole process`, unit: "s", ours: cpu };
    yield { work: `Verify ${what}, peak memory`, unit: "MB", ours: peakMb };
  }
  const reports = filesIn(["reports/10k"], /\.html$/);
  yield await reading(`${reports.length} 10-Ks in HTML, one after another`, "lxml", reports);
  const workbooks = filesIn(["user-files", "reports/workbooks"], /\.xlsx$/);
  yield await reading(`${workbooks.length} real workbooks`, "calamine", workbooks);
  yield* annualReports();
  const set = await readStatements(readFileSync(testData("html", "aapl-10k-20240928.htm")));
  set.statements = set.statements.filter(({ kind }) =>
    ["balance-sheet", "income-statement", "cash-flow"].includes(kind),
  );
  const text = renderStatements(set);
  yield { work: "Render three statements as text", unit: "ms", ours: await medianMs(500, () => renderStatements(set)) };
  yield { work: "Read that text back", unit: "ms", ours: await medianMs(500, () => readText(text)) };
}
