/** `kind` is "clean", "hidden" for not enough information, or the magnitude of an observable error. */
export function instance(id, kind, more = {}) {
  const cell = { statement: "Balance sheet", kind: "balance-sheet", label: "Cash", period: "2025", column: "2025" };
  const error = {
    category: "AE",
    subtype: "AE-Row",
    difficulty: "easy",
    magnitude: typeof kind === "number" ? kind : 1,
    cells: [{ ...cell, original: 1000, changed: 1050, visible: kind !== "hidden" }],
  };
  const status = { clean: "clean", hidden: "not-enough-information" }[kind] ?? "error";
  const errors = kind === "clean" ? [] : [error];
  const profile = { revenue: 4e6 * id.length, totalAssets: 9e9 };
  const label = { status, company: `Company ${id}`, filing: "10-K 2025", profile, errors, broken: [] };
  return { version: 1, id, rendering: "complete", text: "Debt  1,050\nCash  1,050\n", label, ...more };
}

/** `reply` is a verdict, a whole answer, or the status of an unscored one. */
export function record(asked, reply, more = {}) {
  const answer = typeof reply === "object" ? reply : { verdict: reply };
  const scored = ["error", "clean", "insufficient"].includes(answer.verdict);
  const outcome = scored ? { status: "ok", answer } : { status: reply, reason: "HTTP 502" };
  return { kind: "verification", id: asked.id, repeat: 0, instance: asked, ...outcome, ...more };
}

export function log(name, records, header = {}) {
  const first = { kind: "run", version: 1, task: "verification", name, system: name, settings: {} };
  const lines = [{ ...first, expected: records.length, ...header }, ...records].map((line) => JSON.stringify(line));
  return { source: `${name}.jsonl`, lines };
}

/** Ten clean instances, then ten errors. */
export const CORPUS = Array.from({ length: 20 }, (_, index) => instance(`i${index}`, index < 10 ? "clean" : 5));

export const perfect = (name = "perfect", corpus = CORPUS) =>
  log(
    name,
    corpus.map((each) => record(each, each.label.status === "clean" ? "clean" : "error")),
  );

export const alarmist = (name = "alarmist", corpus = CORPUS) =>
  log(
    name,
    corpus.map((each) => record(each, "error")),
  );
