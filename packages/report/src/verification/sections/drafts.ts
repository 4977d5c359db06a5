import { type Section, section, type Table } from "../../blocks/block.js";
import type { Study } from "../study.js";
import { shownName } from "../study.js";
import { DETECTION_COLUMNS, detectionCells, HEADLINE } from "./comparison.js";

const TABLES = {
  byTier: [
    "Tier",
    "tier",
    "statements: the three statements. notes: every tagged table. report: all tables and the prose.",
  ],
  byTrait: [
    "Trait",
    "hard negative",
    "Instances that have something which looks like a mistake and is none. flagged: filings in which fvb's verifier finds an error as they were published, so that a false alarm there may be a true one.",
  ],
} as const;

function partTable({ ranked }: Study, key: keyof typeof TABLES): Table | false {
  const [label, name, caption] = TABLES[key];
  const metrics = HEADLINE.map(({ metric }) => metric);
  const rows = ranked.flatMap((score) =>
    Object.entries(score[key] ?? {}).map(([part, detection]) => [
      shownName(score),
      part,
      ...detectionCells(detection, metrics),
    ]),
  );
  const columns = [{ label: "Run" }, { label }, ...DETECTION_COLUMNS.slice(0, 2), ...HEADLINE];
  return (
    rows.length > 0 && {
      kind: "table",
      id: `by-${label.toLowerCase()}`,
      title: `Detection by ${name}`,
      caption,
      columns,
      rows,
    }
  );
}

/** Empty unless a run is of the drafts suite. */
export function draftsSection(study: Study): Section {
  return section("The drafts suite", partTable(study, "byTier"), partTable(study, "byTrait"));
}
