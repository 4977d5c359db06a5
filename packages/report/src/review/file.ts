import { FvbError, parseAs, parseJson } from "@fvb/taxonomy";
import * as z from "zod";

/** A figure by its words, which outlast a draft's pages and rows. `nth` counts from 2 among those of the same words. */
export interface NamedFigure {
  table: string;
  row: string;
  column: string;
  nth?: number | undefined;
  value: number;
  scale?: number | undefined;
}

export interface Decision {
  comment: string;
  /** The reviewer's name or initials. */
  by?: string | undefined;
  /** The day, as `2025-03-14`. */
  on?: string | undefined;
}

/** A finding that a reviewer has accepted, for as long as its figures and differences stay as they were. */
export interface Acceptance extends Decision {
  message: string;
  /** The figures that it is about, and then the others that it rests on. */
  subjects: NamedFigure[];
  others: NamedFigure[];
  differences: number[];
}

/** A reviewer's tick or query on a figure, for as long as its value stays. */
export interface Note extends Decision {
  mark: "tick" | "query";
  figure: NamedFigure;
}

/** What is kept of a draft, to compare the next one with. */
export interface Draft {
  source: string;
  /** Each figure is its row, its column, its value and its scale. */
  tables: { table: string; figures: [string, string, number, number][] }[];
  findings: { name: string; message: string; subjects: NamedFigure[] }[];
}

export interface Review {
  kind: "review";
  version: 1;
  accepted: Acceptance[];
  notes: Note[];
  draft?: Draft | undefined;
}

export const NO_REVIEW: Review = { kind: "review", version: 1, accepted: [], notes: [] };

function reviewSchema(): z.ZodType<Review> {
  const figure = z.object({
    table: z.string(),
    row: z.string(),
    column: z.string(),
    nth: z.int().min(2).optional(),
    value: z.number(),
    scale: z.int().optional(),
  });
  const decision = { comment: z.string(), by: z.string().optional(), on: z.string().optional() };
  const finding = { message: z.string(), subjects: z.array(figure) };
  const figures = z.array(z.tuple([z.string(), z.string(), z.number(), z.int()]));
  return z.object({
    kind: z.literal("review"),
    version: z.literal(1),
    accepted: z.array(z.object({ ...decision, ...finding, others: z.array(figure), differences: z.array(z.number()) })),
    notes: z.array(z.object({ mark: z.enum(["tick", "query"]), ...decision, figure })),
    draft: z
      .object({
        source: z.string(),
        tables: z.array(z.object({ table: z.string(), figures })),
        findings: z.array(z.object({ name: z.string(), ...finding })),
      })
      .optional(),
  });
}

/** Whether a file that starts like this is a review, and not a document. */
export function isReview(head: string): boolean {
  return /^\s*\{\s*"kind"\s*:\s*"review"/.test(head);
}

/** Reads a review file. `what` names it in errors. */
export function parseReview(text: string, what: string = "The review"): Review {
  const value = parseJson(text, what) as { kind?: unknown; version?: unknown } | null;
  if (value?.kind !== "review") throw new FvbError("input", `${what} is not a review. Save one from fvb's page`);
  if (typeof value.version === "number" && value.version > NO_REVIEW.version)
    throw new FvbError("input", `${what} is of version ${value.version}, from a later fvb. Upgrade to open it`);
  return parseAs(reviewSchema(), value, what);
}

/** A line for each decision and each table, so that two versions of a file compare well. */
export function reviewText({ kind, version, accepted, notes, draft }: Review): string {
  const list = (entries: readonly unknown[]): string =>
    `[${entries.map((entry) => `\n  ${JSON.stringify(entry)}`).join(",")}${entries.length > 0 ? "\n" : ""}]`;
  const kept =
    draft &&
    `,\n"draft": {"source": ${JSON.stringify(draft.source)}, "findings": ${list(draft.findings)}, "tables": ${list(draft.tables)}}`;
  return `{"kind": "${kind}", "version": ${version},\n"accepted": ${list(accepted)},\n"notes": ${list(notes)}${kept ?? ""}}\n`;
}

/** The decisions of both, such as two reviewers' or a saved review's and those made since. The later one's draft counts. */
export function mergeReviews(earlier: Review, later: Review): Review {
  const both = <Each>(a: Each[], b: Each[]): Each[] => [
    ...new Map([...a, ...b].map((each) => [JSON.stringify(each), each])).values(),
  ];
  // Parsing puts the fields of equal decisions in the same order.
  const [a, b] = [reviewSchema().parse(earlier), reviewSchema().parse(later)];
  return { ...b, accepted: both(a.accepted, b.accepted), notes: both(a.notes, b.notes), draft: b.draft ?? a.draft };
}
