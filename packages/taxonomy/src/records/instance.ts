import * as z from "zod";
import { STATEMENT_KINDS, type StatementKind } from "../statement-kind.js";
import { DIFFICULTIES, type Difficulty } from "./error-types.js";

/** The version of a corpus line. Every line carries it, so that corpora can be cut and joined as plain text. */
export const INSTANCE_FORMAT_VERSION = 1;

/** `not-enough-information`: a figure was changed, but it is hidden or no visible relation gives it away. */
export const LABEL_STATUSES = ["clean", "error", "not-enough-information"] as const;
export type LabelStatus = (typeof LABEL_STATUSES)[number];

/** How much an instance of the drafts suite shows: three statements, every tagged table, or the whole report. */
export const TIERS = ["statements", "notes", "report"] as const;
export type Tier = (typeof TIERS)[number];

export function isTier(rendering: string): rendering is Tier {
  return TIERS.some((tier) => tier === rendering);
}

/** A cell by the names that a reader of the text would use. */
export interface NamedCell {
  /** The statement's title. */
  statement: string;
  /** The row's label. */
  label: string;
  /** The last day of the cell's period, or its column's heading where it has none. */
  period: string;
}

export interface ChangedCell extends NamedCell {
  kind: StatementKind;
  /** The column's heading. */
  column: string;
  /** Both with the printed sign and scale. */
  original: number;
  changed: number;
  /** Whether the text shows the cell. */
  visible: boolean;
  /** In an imported corpus, the authors' path: `balance_sheet.prior_year.inventory`. */
  field?: string;
}

/** A relation that holds in the clean statements and fails in the text. Values are those of the text. */
export interface BrokenRelation {
  rule: string;
  total: NamedCell & { value: number };
  terms: (NamedCell & { value: number; weight: number })[];
  /** What the terms come to, in the total's scale. */
  computed: number;
}

export interface InjectedError {
  /** A key of `ERROR_CATEGORIES`, or a further category. */
  category: string;
  /** A key of `ERROR_SUBTYPES`, or the name of a further type. */
  subtype: string;
  difficulty: Difficulty;
  /** The size of the change in percent of the true value, without its sign. */
  magnitude: number;
  /** One cell, or several for a coordinated change. */
  cells: ChangedCell[];
}

/** The real company, for charts of a corpus. Amounts are of the latest period, in whole units of its currency. */
export interface CompanyProfile {
  revenue?: number;
  totalAssets?: number;
  sector?: string;
}

/** The answer key. None of it may reach a system under test. */
export interface InstanceLabel {
  status: LabelStatus;
  /** Instances of one company are not independent: resample by this. */
  company: string;
  /** The document: `10-K 2023-09-30`. */
  filing: string;
  profile?: CompanyProfile;
  /** Empty if clean, and one unless several were asked for. Break scores down by the first. */
  errors: InjectedError[];
  /** Empty unless the status is `error`, and always in an imported corpus, whose authors recorded none. */
  broken: BrokenRelation[];
  /** In an imported corpus, the authors' id, which spells out the error. */
  originalId?: string;
  /** In the drafts suite, what the text has that looks like a mistake and is none: `rounding`, `abridged`. */
  traits?: string[];
  /** In the drafts suite: `@fvb/rules` finds an error in the filing as published, so it may not be clean. */
  flagged?: boolean;
}

/** One line of a corpus. */
export interface Instance {
  version: typeof INSTANCE_FORMAT_VERSION;
  /** Opaque. The same error in the same filing has the same id in every rendering, so that runs can be paired. */
  id: string;
  /** How the text was made: `complete` or `abridged`, either with `-unrounded`, or one of the `TIERS`. */
  rendering: string;
  /** All that a system may see. */
  text: string;
  /** Absent from a copy made for an outside system. */
  label?: InstanceLabel;
}

export type LabelledInstance = Instance & { label: InstanceLabel };

function buildLabelSchema(): z.ZodType<InstanceLabel> {
  const named = z.object({ statement: z.string(), label: z.string(), period: z.string() });
  const changed = named.extend({
    kind: z.enum(STATEMENT_KINDS),
    column: z.string(),
    original: z.number(),
    changed: z.number(),
    visible: z.boolean(),
    field: z.string().optional(),
  });
  const error = z.object({
    category: z.string(),
    subtype: z.string(),
    difficulty: z.enum(DIFFICULTIES),
    magnitude: z.number().min(0),
    cells: z.array(changed).min(1),
  });
  const valued = named.extend({ value: z.number() });
  const terms = z.array(valued.extend({ weight: z.number() }));
  return z
    .object({
      status: z.enum(LABEL_STATUSES),
      company: z.string(),
      filing: z.string(),
      profile: z.object({ revenue: z.number(), totalAssets: z.number(), sector: z.string() }).partial().optional(),
      errors: z.array(error),
      broken: z.array(z.object({ rule: z.string(), total: valued, terms, computed: z.number() })),
      originalId: z.string().optional(),
      traits: z.array(z.string()).optional(),
      flagged: z.boolean().optional(),
    })
    .refine(
      ({ status, errors }) => (status === "clean") === (errors.length === 0),
      "A clean instance has no errors, and any other has at least one",
    );
}

const instanceLabelSchema: z.ZodType<InstanceLabel> = /* @__PURE__ */ z.lazy(buildLabelSchema);

export const instanceSchema: z.ZodType<Instance> = /* @__PURE__ */ z.lazy(() =>
  z.object({
    version: z.literal(
      INSTANCE_FORMAT_VERSION,
      "Expected version 1 of the corpus format; a later one needs a newer fvb",
    ),
    id: z.string().min(1),
    rendering: z.string(),
    text: z.string(),
    label: instanceLabelSchema.optional(),
  }),
);

/** The instance as an outside system may have it. */
export function withoutLabel({ version, id, rendering, text }: Instance): Instance {
  return { version, id, rendering, text };
}
