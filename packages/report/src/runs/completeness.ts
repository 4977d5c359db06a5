import { formatFigure } from "@fvb/taxonomy";
import type { RunHeader, RunStatus } from "@fvb/taxonomy/records";

/** A run is incomplete when more than this share of its answers is unscored. */
const UNSCORED_LIMIT = 0.05;

export interface Completeness {
  /** Every item was asked, and at most 5% of the answers are unscored. */
  complete: boolean;
  expected: number;
  /** The items that the run has not reached. */
  missing: number;
  statuses: Record<RunStatus, number>;
}

export function completenessOf({ expected }: RunHeader, records: readonly { status: RunStatus }[]): Completeness {
  const statuses = { ok: 0, failed: 0, truncated: 0, refused: 0, unparsable: 0 };
  for (const { status } of records) statuses[status]++;
  const missing = Math.max(0, expected - records.length);
  const complete = missing === 0 && records.length - statuses.ok <= UNSCORED_LIMIT * records.length;
  return { complete, expected, missing, statuses };
}

/** "40 failed and 2 not run, of 108". */
export function describeShortfall({ expected, missing, statuses: { ok: _, ...unscored } }: Completeness): string {
  const parts = Object.entries({ ...unscored, "not run": missing })
    .filter(([, count]) => count > 0)
    .map(([status, count]) => `${formatFigure(count)} ${status}`);
  return `${new Intl.ListFormat("en").format(parts)}, of ${formatFigure(expected)}`;
}
