import { readdirSync, readFileSync } from "node:fs";
import { dataPath, describeWith } from "@fvb/dev";
import { expect, it } from "vitest";
import { listDocuments, parseFiling, readDocument } from "../src/index.js";
import { cellsOf, ofKind, valuesOf } from "./support.js";

const PRIMARY = ["balance-sheet", "income-statement", "cash-flow"];
const read = (...path) => readDocument(dataPath(...path));

describeWith("data", "real filings", () => {
  it("all have their three statements, whole and with sums", { timeout: 120_000 }, async () => {
    const faults = [];
    let count = 0;
    for await (const path of listDocuments(dataPath("filings"))) {
      const set = await readDocument(path);
      const lacking = PRIMARY.filter((kind) => !ofKind(set, kind)?.complete || ofKind(set, kind).sums.length === 0);
      faults.push(...[...lacking, ...set.notices].map((fault) => `${path}: ${fault}`));
      count++;
    }
    expect([count, faults]).toEqual([40, []]);
  });

  it.each(["aapl-10q-20250329", "cmg-10q-20200331", "fizz-10k-20200502", "spwh-10q-20241102", "wk-10q-20200930"])(
    "give the same facts from the instance of %s as from its print",
    async (folder) => {
      const names = readdirSync(dataPath("filings", folder)).filter((name) => !name.endsWith(".htm"));
      const files = names.map((name) => ({ name, bytes: readFileSync(dataPath("filings", folder, name)) }));
      const [instance, print] = [await parseFiling(files), await read("filings", folder)];
      const facts = (statement) =>
        cellsOf(statement)
          .filter((cell) => cell.fact && cell.unit === "USD")
          .map(
            ({ fact, value, scale = 0 }) =>
              `${fact.concept} ${fact.period.end} ${Math.round((fact.negated ? -value : value) * 10 ** scale)}`,
          );
      for (const kind of PRIMARY) {
        expect(ofKind(instance, kind).columns).toHaveLength(ofKind(print, kind).columns.length);
        expect(facts(ofKind(instance, kind))).toEqual(expect.arrayContaining(facts(ofKind(print, kind))));
      }
    },
  );

  it("keep the lines that exist only with a member", async () => {
    const { rows } = ofKind(await read("filings/tsla-10q-20240630"), "balance-sheet");
    expect(rows.filter((row) => row.members).map((row) => row.cells[0].value)).toEqual([5541, 5102]);
  });

  it.each([
    ["crr-10k-20171231", /linkbases are missing/],
    ["ibm-10k-20241231", /document of the filing seems to be missing/],
    ["sr-10q-20231231", /schema is missing/],
  ])("say what %s lacks", async (folder, notice) => {
    expect((await read("filings-partial", folder)).notices).toEqual([expect.stringMatching(notice)]);
  });

  it("give Company Facts filing by filing", async () => {
    const { statements } = await read("companyfacts/CIK0000320193.json");
    const balanceSheet = statements.find((statement) => statement.filing === "0000320193-23-000106");
    expect(valuesOf(balanceSheet, "Total assets")).toEqual([352583, 352755]);
  });
});
