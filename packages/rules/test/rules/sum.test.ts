import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { verify } from "../../src/index.js";
import { findingsOf, tagged } from "../statements.js";

const declaredOnly = { drop: ["inferred-sum", "members"] };

describe("sums written by hand", () => {
  const sums = [{ total: "Result", parts: ["A", "B"], less: ["C"] }];

  it("allows each figure half of its last place, and no more", () => {
    const verdict = (result) => verify({ rows: { A: 410, B: 320, C: 105, Result: result }, sums }).verdict;
    expect([623, 627, 622, 628].map(verdict)).toEqual(["consistent", "consistent", "inconsistent", "inconsistent"]);
  });

  it("takes figures written out in full to the precision that they were rounded to", () => {
    const rows = { A: 4_101e6, B: 3_207e6, C: 1_053e6, Result: 6_256e6 };
    expect(verify({ rows, sums }).verdict).toBe("consistent");
  });

  it("never takes a missing line for zero", () => {
    const rows = { A: 410, B: null, C: 105, Result: 625 };
    expect(verify({ rows, sums }).verdict).toBe("insufficient");
    expect(verify({ rows, sums, complete: true }).verdict).toBe("inconsistent");
  });

  it("warns of a line that the statement lacks", () => {
    expect(findingsOf({ rows: { A: 410, C: 105, Result: 625 }, sums }, "warning")[0].message).toContain('names "B"');
  });

  it("passes any true sum in cents, and mends any line moved by more than rounding", () => {
    const cents = fc.integer({ min: 1e4, max: 1e11 });
    fc.assert(
      fc.property(
        fc.array(cents, { minLength: 2, maxLength: 6 }),
        fc.integer({ min: 20, max: 900 }),
        (parts, error) => {
          const line = (label, amount) => [label, (amount / 100).toFixed(2)];
          const statement = (first) => ({
            rows: [
              ...parts.map((part, index) => line(`Line ${index}`, index ? part : first)),
              line(
                "All",
                parts.reduce((a, b) => a + b),
              ),
            ],
            sums: [{ total: "All", parts: parts.map((_, index) => `Line ${index}`) }],
          });
          expect(verify(statement(parts[0]), declaredOnly).verdict).toBe("consistent");
          const [finding, ...others] = verify(statement(parts[0] + error), declaredOnly).findings;
          expect(others).toEqual([]);
          const suspect = finding.suspects.find(({ label }) => label === "Line 0");
          if (suspect) expect(suspect.suggested).toBe(parts[0] / 100);
          else expect(finding.suspects[0].evidence).toBeDefined();
        },
      ),
    );
  });
});

describe("sums from a linkbase", () => {
  const sums = [{ total: "Total", parts: ["A", "B"] }];
  const report = (lines, rest) =>
    verify(tagged(lines, { sums, kind: "balance-sheet", complete: true, ...rest }), declaredOnly);
  const total = ["Total", [9_412, 8_130]];

  it("weighs the tagged value, whatever sign is printed", () => {
    const lines = [["A", [9_912, 8_530]], ["B", [-500, -400], { negated: true }], total];
    expect(report(lines, { sums: [{ total: "Total", parts: ["A"], less: ["B"] }] })).toMatchObject({
      verdict: "consistent",
      findings: [],
    });
  });

  it("adds the members of a line that exists only with a dimension", () => {
    const part = (member, values) => ["B", values, { members: { Axis: member } }];
    const lines = [["A", [5_000, 4_000]], part("One", [2_212, 2_030]), part("Two", [2_200, 2_100]), total];
    expect(report(lines)).toMatchObject({ verdict: "consistent", findings: [], coverage: { cells: 8, checked: 8 } });
  });

  it("prefers a note's own part of a line to the whole", () => {
    const lines = [["A", [9_201, 8_066]], ["B", [6_766, 6_100]], ["B", [211, 64], { members: { Axis: "Tax" } }], total];
    expect(report(lines)).toMatchObject({ verdict: "consistent", findings: [] });
  });

  it.each([
    ['leave out "C"', [["A", [5_000, 4_000]], ["C", [1_212, 1_030]], ["B", [3_200, 3_100]], total]],
    ['reverse the sign of "B"', [["A", [9_912, 8_530]], ["B", [-500, -400], { negated: true }], total]],
  ])("warns where the print foots but the tags %s", (fault, lines) => {
    const { verdict, findings } = report(lines);
    expect(verdict).toBe("consistent");
    expect(findings).toMatchObject([{ severity: "warning", message: expect.stringContaining(fault) }]);
  });

  it("still finds a wrong number beside a tagging fault", () => {
    const { findings } = report([["A", [5_000, 4_000]], ["C", [1_292, 1_030]], ["B", [3_200, 3_100]], total]);
    expect(findings[0].suspects).toContainEqual(expect.objectContaining({ label: "C", suggested: 1_212 }));
  });

  it.each([
    [
      [9_912, 7_730],
      [500, 400],
    ],
    [[8_912], [-500]],
  ])("does not excuse a sign that is wrong in print", (a, b) => {
    const [finding] = report([
      ["A", a],
      ["B", b],
      ["Total", [9_412, 8_130].slice(0, a.length)],
    ]).findings;
    expect(finding).toMatchObject({
      severity: "error",
      suspects: expect.arrayContaining([expect.objectContaining({ label: "B" })]),
    });
  });

  it("leaves a note's sum unchecked where a line has no figure", () => {
    expect(report([["A", [5_000, 4_000]], total], { kind: "other", complete: undefined }).verdict).toBe("insufficient");
  });
});

it("does not blame the linkbase for a wrong figure in two lines that cancel out", () => {
  const lines = [
    ["Drawn", [252_000, 125_000]],
    ["Repaid", [-280_000, -125_000]],
    ["Dividends", [-15_813, -14_207]],
    ["Net", [-15_813, -14_207]],
  ];
  const sums = [{ total: "Net", parts: ["Drawn", "Repaid", "Dividends"] }];
  expect(verify(tagged(lines, { sums, kind: "cash-flow", complete: true })).verdict).toBe("inconsistent");
});
