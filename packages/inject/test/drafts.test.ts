import { readText } from "@fvb/statements";
import { beforeAll, expect, it } from "vitest";
import { buildDrafts, MISTAKES } from "../src/index.js";

const YEARS = ["2024-12-31", "2023-12-31"].map((end) => ({ end }));

function table(title, kind, lines, sums) {
  const rows = Object.entries(lines).map(([label, [concept, ...values]]) => ({
    label,
    concept,
    cells: values.map((value, at) => ({
      value,
      decimals: 0,
      scale: 3,
      unit: "USD",
      fact: { concept, period: YEARS[at] },
    })),
  }));
  const declared = Object.entries(sums).map(([total, parts]) => ({
    total,
    parts: parts.map((line) => ({ line, weight: 1 })),
  }));
  return {
    title,
    kind,
    columns: YEARS.map((period) => ({ label: period.end.slice(0, 4), period })),
    rows,
    sums: declared,
  };
}

function filing(loans = 61_870) {
  // biome-ignore format: a line to a row
  const sheet = table("Balance sheets", "balance-sheet", {
    "Restricted cash": ["g:RestrictedCash", 4_310, 3_925],
    "Deposits with Zanthor Bank": ["g:Deposits", 9_144, 8_031],
    "Tooling": ["g:Tooling", 7_252, 6_480],
    "Moulds": ["g:Moulds", 2_118, 2_907],
    "Inventories": ["g:Stock", 48_600, 40_500],
    "Total assets": ["g:Assets", 71_424, 61_843],
    "Loans": ["g:Loans", loans, 53_112],
    "Non-controlling interests": ["g:MinorityInterest", 9_554, 8_731],
    "Total liabilities and equity": ["g:Claims", loans + 9_554, 61_843],
  }, { "g:Assets": ["g:RestrictedCash", "g:Deposits", "g:Tooling", "g:Moulds", "g:Stock"], "g:Claims": ["g:Loans", "g:MinorityInterest"] });
  // biome-ignore format: a line to a row
  const flows = table("Statements of cash flows", "cash-flow", {
    "Paid for tooling": ["g:Paid", -2_640, -1_985],
    "Paid for moulds": ["g:Spent", -1_207, -1_433],
    "Net cash used in investing": ["g:Investing", -3_847, -3_418],
    "Loans drawn": ["g:Drawn", 4_232, 5_019],
    "Net change in cash": ["g:Change", 385, 1_601],
  }, { "g:Investing": ["g:Paid", "g:Spent"], "g:Change": ["g:Investing", "g:Drawn"] });
  const parts = {
    Materials: ["g:Raw", 17_215, 15_140],
    Goods: ["g:Goods", 31_385, 25_360],
    Total: ["g:Stock", 48_600, 40_500],
    "Tooling, not included": ["g:Tooling", 7_252, 6_480],
    "Moulds, not included": ["g:Moulds", 2_118, 2_907],
  };
  const note = table("Inventories of Zanthor", "other", parts, { "g:Stock": ["g:Raw", "g:Goods"] });
  const untagged = (value, unit, scale) => ({ value, decimals: 0, unit, scale });
  const cells = [untagged(48_600, "USD", 3), untagged(40_500, "USD", 3), untagged(20, "percent", 0)];
  const columns = ["2024", "2023", "Change"].map((label) => ({ label }));
  const review = { title: "Review", kind: "other", columns, rows: [{ label: "Inventories", cells }], sums: [] };
  const prose = [
    { text: "Zanthor's year", heading: 1, after: 0 },
    {
      text: "Inventories increased 20% in the year. At the end of 2024, inventories were $48.6 million. See www.zanthor.com.",
      after: 3,
    },
    { text: "We paid a dividend of $0.25 per share. Fees were $125,000.", after: 4 },
  ];
  return {
    company: { name: "Zanthor Corp" },
    form: "10-K",
    periodEnd: "2024-12-31",
    statements: [sheet, flows, note, review],
    prose,
  };
}

async function build(set, options) {
  const instances = [];
  for await (const instance of buildDrafts([{ name: "filing", set }], options)) instances.push(instance);
  return instances;
}

let suite = [];
beforeAll(async () => {
  suite = await build(filing(), { pairs: 60 });
});
const withStatus = (status, tier) =>
  suite.filter(({ label, rendering }) => label.status === status && rendering === (tier ?? rendering));

it.each([
  ["statements", 2, 0],
  ["notes", 3, 0],
  ["report", 4, 3],
])("makes half of the %s tier clean, with %i tables and %i paragraphs", (tier, tables, paragraphs) => {
  expect([withStatus("clean", tier).length, withStatus("error", tier).length]).toEqual([60, 60]);
  const { statements, prose = [] } = readText(withStatus("clean", tier)[0].text);
  expect([statements.length, prose.length]).toEqual([tables, paragraphs]);
});

it("plants every type that the filing has room for, each where it breaks something", () => {
  const labels = withStatus("error").map(({ label }) => label);
  const planted = new Set(labels.map(({ errors }) => errors[0].subtype));
  expect(MISTAKES.map(({ name }) => name).filter((name) => !planted.has(name))).toEqual([]);
  expect(labels.filter(({ broken }) => broken.length === 0)).toEqual([]);
});

it("labels cells as the text prints them", () => {
  for (const { text, label } of withStatus("error")) {
    const { statements } = readText(text);
    for (const cell of label.errors[0].cells.filter(({ visible }) => visible)) {
      const rows = statements
        .find(({ title }) => title.startsWith(cell.statement))
        ?.rows.filter((row) => row.label === cell.label);
      if (cell.kind === "narrative")
        expect([text.includes(cell.label), cell.label.includes(cell.changed)]).toEqual([true, true]);
      else expect(rows.flatMap(({ cells }) => cells.map(({ value }) => value))).toContain(cell.changed);
    }
  }
});

it("keeps clean copies true: sums foot, notes tie and sentences agree", () => {
  for (const { text, label } of withStatus("clean", "report")) {
    const [sheet, , note] = readText(text).statements.map(({ rows }) =>
      rows.map(({ label, cells }) => [label, cells[0].value]),
    );
    const end = sheet.findIndex(([name]) => name === "Total assets");
    const gap = sheet.slice(0, end).reduce((left, [, value]) => left - value, sheet[end][1]);
    if (!label.traits.includes("abridged"))
      expect(Math.abs(gap)).toBeLessThanOrEqual(label.traits.includes("rounding") ? 3 : 0);
    expect(text).toContain(`inventories were $${(Math.round(note[2][1] / 100) / 10).toFixed(1)} million`);
    expect(text).toMatch(/increased 20%[\s\S]*\$0\.25 per share\. Fees were \$\d+,000\./);
  }
});

it("keeps a line the same as a copy of it that states no scale", async () => {
  const set = filing();
  const sites = [7_111, 8_222, 9_333, 6_444, 5_555, 11_935].map((value, at) => [`Site ${"ABCDEF"[at]}`, value, 6_750]);
  const rows = [...sites, ["Total inventories", 48_600, 40_500]].map(([label, ...values]) => ({
    label,
    cells: values.map((value) => ({ value, decimals: 0 })),
  }));
  set.statements.push({ ...set.statements[2], title: "Inventories by site", rows, sums: [] });
  for (const { text, label } of await build(set, { tiers: ["report"], pairs: 20 })) {
    if (label.status !== "clean") continue;
    const [, , note, review, copy] = readText(text).statements;
    const [own, ...others] = [note.rows[2], review.rows[0], copy.rows[6]].map(({ cells }) => cells[0].value);
    expect(others).toEqual([own, own]);
  }
});

it("gives only the statements of a filing whose notes are not printed", async () => {
  const instances = await build({ ...filing(), prose: undefined });
  expect(new Set(instances.map(({ rendering }) => rendering))).toEqual(new Set(["statements"]));
});

it("disguises each instance on its own, and names the company nowhere", () => {
  expect(JSON.stringify(suite)).not.toMatch(/zanthor/i);
  const totals = suite.map(({ text }) => /Total assets +(\S+)/.exec(text)[1]);
  expect(new Set(totals).size).toBeGreaterThan(0.95 * suite.length);
});

it("gives clean and changed instances the same hard negatives", () => {
  const count = (status, trait) => withStatus(status).filter(({ label }) => label.traits.includes(trait)).length;
  for (const trait of ["rounding", "restricted-cash", "non-controlling-interests", "abridged"]) {
    expect(count("clean", trait), trait).toBeGreaterThan(10);
    expect(Math.abs(count("clean", trait) - count("error", trait)), trait).toBeLessThan(15);
  }
});

it("keeps a filing that the verifier flags, and says so", async () => {
  const flagged = [];
  const kept = await build(filing(65_000), { tiers: ["statements"], onFlagged: (...given) => flagged.push(given) });
  expect(flagged).toEqual([["filing", "statements", expect.stringContaining("Total assets")]]);
  expect(kept.map(({ label }) => label.flagged)).toEqual(Array(8).fill(true));
  expect(suite.filter(({ label }) => label.flagged)).toEqual([]);
});

it("plants nothing where only the verifier sees a sum", async () => {
  const set = filing();
  const statements = [{ ...set.statements[0], sums: [] }];
  const reasons = [];
  expect(await build({ statements }, { onLeftOut: (_, reason) => reasons.push(reason) })).toEqual([]);
  expect(reasons).toEqual([expect.stringContaining("No XBRL tags")]);
});
