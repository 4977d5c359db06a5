import { describe, expect, it } from "vitest";
import { tableToCsv, tableToMarkdown, tableToText } from "../src/index.js";

const table = (...rows) => ({
  kind: "table",
  id: "table",
  title: "Table",
  columns: [{ label: "Run" }, { label: "Recall", format: "percent" }, { label: "Gap", format: "points" }],
  rows,
});
const sample = table(["rules", { value: 0.5283, low: 0.506, high: 0.55 }, -0.07], ["silent", Number.NaN, undefined]);

describe("a table", () => {
  it("is aligned as text", () => {
    expect(tableToText(sample).split("\n")).toEqual([
      "Run         Recall %   Gap",
      "------  ------------  ----",
      "rules           52.8  -7.0",
      "        [50.6, 55.0]",
      "silent             –     –",
      "",
    ]);
  });

  it("is Markdown", () => {
    expect(tableToMarkdown(sample)).toBe(
      "| Run | Recall % | Gap |\n| --- | ---: | ---: |\n| rules | 52.8 [50.6, 55.0] | -7.0 |\n| silent | – | – |\n",
    );
  });

  it("is CSV with plain numbers, and a column for each end of an interval", () => {
    expect(tableToCsv(sample)).toBe(
      "Run,Recall %,Recall % low,Recall % high,Gap\r\nrules,52.83,50.6,55,-7\r\nsilent,,,,\r\n",
    );
  });

  it.each([
    ["=cmd()", "'=cmd()"],
    ["+1", "'+1"],
    ["-1+2", "'-1+2"],
    ["@SUM(A1)", "'@SUM(A1)"],
    [" =1", "' =1"],
    ["\t1", `"'\t1"`],
    ['a,"b"\nc', '"a,""b""\nc"'],
    ["a;=1", '"a;=1"'],
  ])("keeps %j as text in CSV", (name, field) => {
    expect(tableToCsv(table([name]))).toContain(`\r\n${field},,\r\n`);
  });

  it("keeps markup and line breaks out of Markdown", () => {
    expect(tableToMarkdown(table(["<b>a|b</b>\n![x](y)"]))).toContain("| \\<b\\>a\\|b\\</b\\> ![x\\](y) |");
  });
});
