import { readFileSync } from "node:fs";
import { examplePath } from "@fvb/dev";
import { verifySet } from "@fvb/rules";
import { readStatements } from "@fvb/statements";
import { describe, expect, it } from "vitest";
import { Workpaper } from "../src/evidence/workpaper.js";
import { parseReview, reviewedReport, unreadableDocument, VERDICT_FORMATS } from "../src/index.js";
import { changesSince, withDraft } from "../src/review/changes.js";
import { mergeReviews, NO_REVIEW, reviewText } from "../src/review/file.js";
import { Reviewed } from "../src/review/reviewed.js";

/** Its inventories of 2025 are 6,713, and should be 6,173. */
const first = readFileSync(examplePath("balance-sheet.csv"), "utf8");
const decision = { comment: "Count sheets are due", by: "AB", on: "2026-02-03" };

async function draft(...edits) {
  const text = edits.reduce((all, [from, to]) => all.replace(from, to), first);
  const set = await readStatements(text, { name: "draft.csv" });
  return { source: "drafts/draft.csv", set, report: verifySet(set) };
}

const under = (document, review) => new Reviewed(new Workpaper(document), review);
const figureOf = ({ paper }, value) => paper.figures.find(({ cell }) => cell.value === value);

/** As it comes back from its file. */
async function accepted() {
  const document = await draft();
  const reviewed = under(document);
  return parseReview(reviewText(withDraft(reviewed.accepting(reviewed.open[0], decision), document)));
}

describe("an acceptance", () => {
  it("takes a finding out of the verdict, and says so in each format", async () => {
    const document = await draft();
    const report = reviewedReport(document, await accepted());
    expect(report).toMatchObject({ verdict: "consistent", findings: [], review: { accepted: [decision] } });
    for (const format of Object.values(VERDICT_FORMATS))
      expect(format.document({ ...document, report }).replace(/\s+/g, " ")).toContain(decision.comment);
  });

  it.each([
    ["lines move", ["Balance Sheet\n", "Balance Sheet\n\n\n"]],
    ["the title is retyped", ["Balance Sheet", "BALANCE SHEET"]],
    ["a note is renumbered", ["Inventories", "Inventories (7)"]],
    ["other figures change", ['"5,936"', '"5,836"'], ['"3,148"', '"3,248"']],
  ])("holds when %s", async (_, ...edits) => {
    expect(reviewedReport(await draft(...edits), await accepted()).verdict).toBe("consistent");
  });

  it.each([
    ["the difference changes", ["6,713", "6,813"]],
    ["its figures change and leave the same difference", ["6,713", "6,813"], ["12,480", "12,380"]],
    ["one of its lines is dropped", [/Prepaid.*\n/, "Prepaid expenses,,877\n"]],
    ["the scale changes", ["thousands", "millions"]],
  ])("lapses when %s", async (_, ...edits) => {
    const report = reviewedReport(await draft(...edits), await accepted());
    expect(report).toMatchObject({ verdict: "inconsistent", review: { accepted: [], lapsed: [decision] } });
  });

  it("leaves another mistake open", async () => {
    const report = reviewedReport(await draft(["5,936", "5,396"]), await accepted());
    expect(report.verdict).toBe("inconsistent");
    expect(report.findings.map(({ suspects }) => suspects[0].label)).toEqual(["Accounts payable"]);
  });

  it("is no pass while a warning blocks the verdict, or the document is unreadable", async () => {
    const document = await draft();
    const doubt = { rule: "unresolved", severity: "warning", message: "?", suspects: [], checks: [], blocks: true };
    document.report.findings.push(doubt);
    const reviewed = under(document, await accepted());
    expect(reviewed.verdict).toBe("insufficient");
    expect(under(document, reviewed.accepting(reviewed.open[0], decision)).verdict).toBe("consistent");
    const lost = under(unreadableDocument("scan.pdf", "It has no text"));
    expect(under(lost.paper.document, lost.accepting(lost.open[0], decision)).verdict).toBe("unreadable");
  });
});

it("keeps a tick while its figure stays, and tells apart figures of the same words", async () => {
  const twins = [/Prepaid expenses/, "Inventories"];
  const reviewed = under(await draft(twins));
  const review = reviewed.noting(figureOf(reviewed, 941), { mark: "tick", ...decision });
  const values = (notes) => [...notes.keys()].map(({ cell }) => cell.value);
  expect(values(under(await draft(twins, ["6,713", "6,173"]), review).notes)).toEqual([941]);
  const changed = under(await draft(twins, ["941", "914"]), review);
  expect([values(changed.notes), values(changed.lapsedNotes)]).toEqual([[], [914]]);
});

it("compares a draft with the one before it", async () => {
  const { draft: earlier } = await accepted();
  expect(changesSince(earlier, new Workpaper(await draft()))).toBeUndefined();
  const next = await draft(["6,713", "6,173"], ["5,936", "5,396"], ["Goodwill", "Brands"]);
  const { changed, added, removed, fresh, mended } = changesSince(earlier, new Workpaper(next));
  expect([...changed].map(([{ cell }, was]) => [was.value, cell.value])).toEqual([
    [6713, 6173],
    [5936, 5396],
  ]);
  expect([added.length, removed.length, fresh.size, mended.length]).toEqual([2, 2, 1, 1]);
  expect(reviewedReport(await draft(["6,713", "6,813"]), await accepted()).review.changes).toBe(
    "Since draft.csv: 1 figure changed. Findings: 0 new, 0 mended, 1 still open.",
  );
});

it("finds the table of a warning that has no figure", async () => {
  const { items } = new Workpaper(await draft(["941", "9A1"]));
  expect(items.find(({ rule }) => rule === "source")?.table.statement.title).toBe("Balance Sheet");
});

it("merges reviews without doubling a decision", async () => {
  const reviewed = under(await draft());
  const mine = reviewed.accepting(reviewed.open[0], decision);
  expect(mergeReviews(mine, await accepted())).toEqual(await accepted());
});

it.each([
  ["{", "is not JSON"],
  ['{"statements": []}', "is not a review"],
  [JSON.stringify({ ...NO_REVIEW, version: 2 }), "from a later fvb"],
  [JSON.stringify({ ...NO_REVIEW, notes: [{ mark: "tick" }] }), "not valid at notes.0.comment"],
])("refuses %s", (text, message) => {
  expect(() => parseReview(text)).toThrow(message);
});

it("skips an unresolved total in JUnit", async () => {
  const document = await draft(["6,713", "6,173"]);
  document.report.unresolved.push({ rule: "sum", message: "Total is 5 more.", totals: [], evidence: [] });
  expect(VERDICT_FORMATS.junit.document(document)).toMatch(
    /tests="2".*skipped="1".*<skipped message="Total is 5 more/s,
  );
});
