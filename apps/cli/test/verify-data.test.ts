import { dataPath, describeWith, runCli } from "@fvb/dev";
import { expect, it } from "vitest";

async function reportsOf(folder) {
  const { stdout } = await runCli(["verify", dataPath(folder), "--format", "jsonl"]);
  const reports = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return new Map(reports.map((report) => [report.source.split("/").at(-1), report]));
}

function otherThan(verdicts, reports) {
  return [...reports].flatMap(([name, { verdict, findings }]) =>
    verdicts.includes(verdict) ? [] : [`${name}: ${findings[0]?.message}`],
  );
}

describeWith("data", "real documents", () => {
  it("passes every filing that foots, and warns of faulty tags", async () => {
    const reports = await reportsOf("filings");
    expect(reports.size).toBe(40);
    // Its statement of equity prints a dash in the total column beside a subscription of 10,000.
    expect(otherThan(["consistent"], reports)).toEqual([expect.stringMatching(/^pcnt.* 10,000 more/)]);
    for (const name of ["bned-10q-20241026", "esmart-10k-20240831", "pcnt-10q-20240131"]) {
      expect(reports.get(name).findings).toContainEqual(expect.objectContaining({ rule: "sum", severity: "warning" }));
    }
  });

  it("checks what it can of a partial filing, and says what is missing", async () => {
    const reports = await reportsOf("filings-partial");
    expect(otherThan(["consistent"], reports)).toEqual([]);
    expect([...reports.values()].map(({ findings }) => findings[0].message)).toEqual(
      Array(3).fill(expect.stringContaining("missing")),
    );
  });

  it("passes every year of Company Facts", async () => {
    const reports = await reportsOf("companyfacts");
    expect(reports.size).toBe(6);
    expect(otherThan(["consistent"], reports)).toEqual([]);
  });
});
