import { renderReport } from "@fvb/statements";
import { parseStatements } from "@fvb/taxonomy";
import { expect, it } from "vitest";
import { chatExample, reward } from "../src/index.js";

const note = (title, total) => ({
  title,
  kind: "other",
  columns: ["2024", "2023"],
  rows: [
    { label: "Home", cells: [410, 385] },
    { label: "Total", cells: [total, 720] },
  ],
});
const SENTENCE = "Interest expense was $5.2 million in 2024, against $4.7 million a year before.";
const text = renderReport({
  ...parseStatements({ statements: [note("Leases", 655), note("Borrowings", 915)] }),
  prose: [{ text: `Costs rose. ${SENTENCE}`, after: 2 }],
});

function instance(cell) {
  const cells = [{ period: "2024", original: 1, visible: true, ...cell }];
  const errors = cell ? [{ category: "DR", subtype: "DR-Figure", difficulty: "medium", magnitude: 5, cells }] : [];
  const label = { status: cell ? "error" : "clean", company: "a", filing: "10-K", errors, broken: [] };
  return { version: 1, id: "1", rendering: "report", text, label };
}
const clean = instance();
const inNote = instance({ kind: "other", statement: "Borrowings", label: "Total", column: "2024", changed: 915 });
const inText = instance({ kind: "narrative", statement: "Text", label: SENTENCE, column: "", changed: 4.7 });
const flag = (location) => JSON.stringify({ has_error: true, error_location: location });

it.each([
  ['{"has_error": false}', 1, clean],
  [flag("Leases, Total"), 0, clean],
  ['{"has_error": null}', 0, clean],
  ["Hm.", 0, clean],
  ['{"has_error": false}', 0, inNote],
  [flag(null), 0.5, inNote],
  [flag("Borrowings, Total, 2024, 915"), 1, inNote],
  [flag("Borrowings, Total, 2024"), 1, inNote],
  [flag("Borrowings, Total, 2023"), 0.5, inNote],
  [flag("Leases, Total, 2024"), 0.5, inNote],
  [flag("Leases, Total, 655; Borrowings, Home, 410; Borrowings, Total, 915"), 0.5, inNote],
  [flag(`$4.7 million: ${SENTENCE}`), 1, inText],
  [flag(`$5.2 million: ${SENTENCE}`), 0.5, inText],
])("%s earns %d", (reply, expected, given) => {
  expect(reward(given, reply)).toBe(expected);
});

it.each([clean, inNote, inText])("exports a conversation whose reply earns the full reward: %#", (given) => {
  const [question, answer] = chatExample(given).messages;
  expect(question.content).toContain(text);
  expect(reward(given, answer.content)).toBe(1);
});
