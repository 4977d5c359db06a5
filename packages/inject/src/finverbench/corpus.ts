import { FvbError, roundTo } from "@fvb/taxonomy";
import {
  ERROR_SUBTYPES,
  INSTANCE_FORMAT_VERSION,
  type InjectedError,
  type LabelledInstance,
} from "@fvb/taxonomy/records";
import * as z from "zod";
import { byId, digest } from "../chance.js";
import { sectorOf } from "../companies.js";
import { type PaperStatements, placeOf, renderAsPaper } from "./layout.js";
import { originalIdSchema, pathsLike, type Release, readReleaseFile, SUBTYPES } from "./release.js";

/** The authors' baseline results, which are also their only list of all the labels. */
const RULE_RESULTS = "results/rule_based_results.json";

const statementsSchema = /* @__PURE__ */ z.lazy(() => {
  const fields = z.record(z.string(), z.number());
  return z.object({
    company: z.string(),
    ticker: z.string(),
    period: z.string(),
    currency: z.string(),
    unit: z.string(),
    income_statement: fields,
    balance_sheet: z.object({ current_year: fields, prior_year: fields }),
    cash_flow_statement: fields,
  });
});

const labelsSchema = /* @__PURE__ */ z.lazy(() => {
  const error = z.object({
    has_error: z.literal(true),
    error_type: z.enum(Object.keys(SUBTYPES) as (keyof typeof SUBTYPES)[]),
    error_location: z.string(),
    error_magnitude_pct: z.number(),
    original_value: z.number(),
    modified_value: z.number(),
  });
  const truth = z.discriminatedUnion("has_error", [error, z.object({ has_error: z.literal(false) })]);
  const detail = z.object({ instance_id: originalIdSchema, company: z.string(), ground_truth: truth });
  return z.object({ instance_details: z.array(detail) });
});

type Detail = z.output<typeof labelsSchema>["instance_details"][number];

const textsSchema = /* @__PURE__ */ z.lazy(() =>
  z.array(z.object({ instance_id: originalIdSchema, formatted_statements: z.string() })),
);

export function idOf(originalId: string): string {
  return digest("finverbench", originalId);
}

/** Every instance: its company's clean statements, with the labelled field set to the labelled value. */
export function readReleasedCorpus(release: Release): LabelledInstance[] {
  const { instance_details: details } = readReleaseFile(release, RULE_RESULTS, labelsSchema);
  const sets = pathsLike(release, /^data\/converted\/[^/]+\.json$/).map((path) => readStatements(release, path));
  const companies = new Map(sets.map((statements) => [statements.company, statements]));
  const instances = details.map((detail) => {
    const clean = companies.get(detail.company);
    if (!clean) throw new FvbError("input", `data/converted has no statements of ${detail.company}`);
    return toInstance(detail, clean);
  });
  return instances.sort(byId);
}

function readStatements(release: Release, path: string): PaperStatements {
  const { income_statement, balance_sheet, cash_flow_statement, ...heading } = readReleaseFile(
    release,
    path,
    statementsSchema,
  );
  const parts = Object.entries({
    income_statement,
    "balance_sheet.current_year": balance_sheet.current_year,
    "balance_sheet.prior_year": balance_sheet.prior_year,
    cash_flow_statement,
  });
  const figures = parts.flatMap(([part, fields]) =>
    Object.entries(fields).map(([name, value]) => [`${part}.${name}`, value] as const),
  );
  return { ...heading, figures: new Map(figures) };
}

function toInstance(
  { instance_id: originalId, ground_truth: truth }: Detail,
  clean: PaperStatements,
): LabelledInstance {
  const figures = new Map(clean.figures);
  const errors: InjectedError[] = [];
  if (truth.has_error) {
    const { error_location: field, original_value: original, modified_value: changed } = truth;
    const place = placeOf(field, clean);
    if (!place) throw new FvbError("input", `${originalId} changes ${field}, which is in no statement`);
    const subtype = SUBTYPES[truth.error_type];
    const { category, difficulty } = ERROR_SUBTYPES[subtype];
    const cells = [{ ...place, period: place.column, original, changed, field }];
    errors.push({ category, subtype, difficulty, magnitude: Math.abs(truth.error_magnitude_pct), cells });
    figures.set(field, changed);
  }
  const hidden = errors.some(({ cells }) => cells.some((cell) => !cell.visible));
  const status = hidden ? "not-enough-information" : truth.has_error ? "error" : "clean";
  // The release is in millions throughout.
  const [revenue, totalAssets] = ["income_statement.revenue", "balance_sheet.current_year.total_assets"]
    .map((field) => clean.figures.get(field))
    .map((amount) => amount && amount * 1e6);
  const profile = { revenue, totalAssets, sector: sectorOf(clean.ticker) };
  return {
    version: INSTANCE_FORMAT_VERSION,
    id: idOf(originalId),
    rendering: "abridged-unrounded",
    text: renderAsPaper({ ...clean, figures }),
    label: { status, company: clean.company, filing: `10-K ${clean.period}`, profile, errors, broken: [], originalId },
  };
}

/** The instances whose text the files hold, with that text. */
export function readSample(release: Release, pattern: RegExp, corpus: readonly LabelledInstance[]): LabelledInstance[] {
  const instances = new Map(corpus.map((instance) => [instance.id, instance]));
  const texts = pathsLike(release, pattern).flatMap((path) => readReleaseFile(release, path, textsSchema));
  const sample = texts.map(({ instance_id, formatted_statements: text }) => {
    const instance = instances.get(idOf(instance_id));
    if (!instance) throw new FvbError("input", `The sample holds ${instance_id}, which ${RULE_RESULTS} lacks`);
    return { ...instance, text };
  });
  return sample.sort(byId);
}

/** The rounded sample's file keeps the unrounded values in its labels, although its text no longer shows them. */
export function asRounded(instance: LabelledInstance): LabelledInstance {
  const errors = instance.label.errors.map((error) => ({
    ...error,
    cells: error.cells.map((cell) => (cell.visible ? { ...cell, changed: roundTo(cell.changed, 0) } : cell)),
  }));
  return { ...instance, rendering: "abridged", label: { ...instance.label, errors } };
}
