import { readdirSync, readFileSync } from "node:fs";
import { dataPath, describeWith } from "@fvb/dev";
import { FvbError, measureOf } from "@fvb/taxonomy";
import fc from "fast-check";
import { expect, it } from "vitest";
import { readStatements } from "../src/index.js";
import { linesOf, readAll, readOne } from "./support.js";

it("reads the model's JSON", async () => {
  expect(linesOf(await readOne('{"rows": {"Cash": 5, "Total assets": "5"}}'))).toEqual([
    ["Cash", 5],
    ["Total assets", 5],
  ]);
});

it.each([
  ["an empty file", " \n", /empty/],
  ["JSON that is cut off", '{"rows": [["Cash", 5', /not JSON, or is cut off/],
  ["a damaged old workbook", new Uint8Array([0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1]), /Save it as \.xlsx/],
  ["a picture", new Uint8Array([0x89, 0x50, 0x4e, 0x47]), /OCR/],
  ["UTF-16 with no mark", Buffer.from("Cash,5\nTotal assets,5", "utf16le"), /UTF-16.*Save it as UTF-8/],
  ["a program", Uint8Array.from({ length: 500 }, (_, at) => at % 40), /not a kind of file/],
])("says what to do with %s", async (_, content, message) => {
  await expect(readStatements(content)).rejects.toThrow(message);
});

it("takes a format of the user's own", async () => {
  const toRow = (line) => ({ cells: line.split("=").map((text, start) => ({ text, start, end: start + 1 })) });
  const ini = {
    matches: (_, extension) => extension === "ini",
    read: async (text) => ({ grids: [{ layout: "sheet", rows: text.split("\n").map(toRow) }] }),
  };
  const { statements } = await readStatements("Cash=5\nTotal=(7)", { name: "a.INI", formats: [ini] });
  expect(linesOf(statements[0])).toEqual([
    ["Cash", 5],
    ["Total", -7],
  ]);
});

it("gives rectangular tables of finite figures, or a clear error, for any text", async () => {
  const pieces = fc.constantFrom(
    "\n",
    "\n",
    ",",
    "  ",
    "|",
    '"',
    "$",
    "(",
    ")",
    "%",
    "-",
    "2023",
    "1,200",
    "5",
    "Total",
    "Balance sheet",
    "<table>",
    "<tr>",
    "<td>",
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(pieces, { size: "large" }),
      fc.constantFrom("a.csv", "a.md", "a.txt", "a.htm"),
      async (parts, name) => {
        const statements = await readAll(parts.join(""), name).catch((error) =>
          error instanceof FvbError ? [] : Promise.reject(error),
        );
        for (const { rows, columns } of statements) {
          expect(
            rows.every(
              ({ cells }) =>
                cells.length === columns.length && cells.every((cell) => !cell || Number.isFinite(cell.value)),
            ),
          ).toBe(true);
        }
      },
    ),
    { numRuns: 400 },
  );
});

describeWith("data", "real documents", () => {
  const primary = (statements) =>
    statements.filter(({ kind }) => /balance-sheet|income-statement|cash-flow/.test(kind));

  it("read from print as their tags say", async () => {
    const names = readdirSync(dataPath("html")).filter((name) => /-10k-202[45]\d+\.htm$/.test(name));
    const view = (statements) =>
      primary(statements).map(({ kind, rows }) => [
        kind,
        rows.map(({ cells }) =>
          cells.map((cell) =>
            cell?.value ? [cell.value, measureOf(cell.unit) === "money" && cell.scale] : cell?.value,
          ),
        ),
      ]);
    let found = 0;
    for (const name of names) {
      const html = readFileSync(dataPath("html", name), "utf8");
      const tagged = view(await readAll(html, name));
      expect(
        view(await readAll(html.replace(/<ix:header[\s\S]*?<\/ix:header>|<\/?ix:[^>]*>/g, ""), name)),
        name,
      ).toEqual(tagged);
      found += tagged.length;
    }
    expect(found).toBeGreaterThanOrEqual(3 * (names.length - 1));
  });

  it("have their three statements found in PDF, Markdown and EDGAR's workbooks", async () => {
    const names = readdirSync(dataPath("user-files")).filter((name) => /\.(?:pdf|md)$|Report\.xlsx$/.test(name));
    expect(names.length).toBeGreaterThan(0);
    for (const name of names) {
      const statements = primary(await readAll(readFileSync(dataPath("user-files", name)), name));
      expect(statements.map(({ kind }) => kind).sort(), name).toEqual([
        "balance-sheet",
        "cash-flow",
        "income-statement",
      ]);
      expect(
        statements.every(({ columns }) => columns.every(({ period }) => period?.end.length === 10)),
        name,
      ).toBe(true);
    }
  }, 60_000);
});
