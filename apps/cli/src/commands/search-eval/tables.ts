import type { Table, TableCell } from "@fvb/report";
import type { Evaluation, QuoteScore, RetrievalScore } from "@fvb/retrieval";

type Figures = (score: RetrievalScore) => [label: string, cell: TableCell][];

export function tablesOf({ scores, overlaps }: Evaluation): Table[] {
  const table = (id: string, title: string, figures: Figures): Table => ({
    kind: "table",
    id,
    title,
    columns: [
      { label: "Track" },
      { label: "Method" },
      ...(scores[0] ? figures(scores[0]) : []).map(([label]) => ({ label, format: "percent" as const })),
    ],
    rows: scores.map((score) => [
      `${score.track} (${score.queries})`,
      score.method,
      ...figures(score).map(([, cell]) => cell),
    ]),
  });
  const overlap: Table = {
    kind: "table",
    id: "overlap",
    title: "Overlap between methods",
    columns: [{ label: "Track" }, { label: "Methods" }, { label: "Jaccard", format: "decimal" }],
    rows: overlaps.map(({ track, methods, jaccard }) => [track, methods.join(", "), jaccard]),
  };
  const atCutoffs = (
    score: RetrievalScore,
    label: string,
    metric: "hit" | "recall" | "precision",
  ): ReturnType<Figures> => score.cutoffs.map((cutoff) => [`${label}@${cutoff.k}`, cutoff[metric]]);
  return [
    table("ranking", "Ranking, with 95% intervals", (score) => [
      ...atCutoffs(score, "Hit", "hit"),
      ["MRR", score.mrr],
      ["nDCG", score.ndcg],
    ]),
    table("recall", "Recall and precision", (score) => [
      ...atCutoffs(score, "R", "recall"),
      ...atCutoffs(score, "P", "precision"),
    ]),
    table("coverage", "Coverage of the gold", ({ coverage }) => [
      ["Companies", coverage.companies],
      ["Years", coverage.years],
      ["Filings", coverage.filings],
    ]),
    table("errors", "Retrieval errors", ({ errors }) => [
      ["Missing evidence", errors.ME],
      ["Sorting failure", errors.SF],
      ["Distractor evidence", errors.DE],
    ]),
    ...(overlaps.length > 0 ? [overlap] : []),
  ];
}

export function quotesTable(scores: readonly QuoteScore[]): Table {
  const budgets = (scores[0]?.budgets ?? []).map(
    ({ characters }) => `${characters.toLocaleString("en-US")} characters`,
  );
  return {
    kind: "table",
    id: "quotes",
    title: "Evidence found, with 95% intervals",
    columns: [
      { label: "Track" },
      { label: "Method" },
      ...budgets.map((label) => ({ label, format: "percent" as const })),
    ],
    rows: scores.map(({ track, queries, method, budgets }) => [
      `${track} (${queries})`,
      method,
      ...budgets.map(({ found }) => found),
    ]),
  };
}
