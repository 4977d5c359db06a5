import { FvbError, parseAs, parseJson } from "@fvb/taxonomy";
import type { ErrorSubtype } from "@fvb/taxonomy/records";
import * as z from "zod";

/** The authors' repository, wherever it is kept. */
export interface Release {
  /** From its root, with forward slashes: `data/converted/AAPL.json`. */
  paths: readonly string[];
  read(path: string): string;
}

export const SUBTYPES = {
  AE_ROW_SUM: "AE-Row",
  AE_COLUMN_SUM: "AE-Col",
  CL_NET_INCOME_TO_RE: "CL-NI/RE",
  CL_NET_INCOME_TO_CFS: "CL-NI/CFS",
  CL_ENDING_CASH: "CL-Cash",
  YOY_OPENING_BALANCE: "YoY-Open",
  YOY_COMPUTED_CHANGE: "YoY-Chg",
  MR_MINOR: "MR-Minor",
  MR_MODERATE: "MR-Mod",
  MR_SIGNIFICANT: "MR-Sig",
  MR_EXTREME: "MR-Ext",
} as const satisfies Record<string, ErrorSubtype>;

export function readReleaseFile<Schema extends z.ZodType>(
  release: Release,
  path: string,
  schema: Schema,
): z.output<Schema> {
  if (!release.paths.includes(path)) throw new FvbError("input", `FinVerBench's release lacks ${path}`);
  return parseAs(schema, parseJson(release.read(path), path), path);
}

export function pathsLike(release: Release, pattern: RegExp): string[] {
  return release.paths.filter((path) => pattern.test(path)).sort();
}

/** One file spells an id with a plain apostrophe and space, and the others with typographic ones. */
export const originalIdSchema = /* @__PURE__ */ z.lazy(() =>
  z.string().transform((id) => id.normalize("NFKC").replaceAll("’", "'")),
);
