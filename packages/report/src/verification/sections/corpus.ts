import { LABEL_STATUSES, type LabelStatus } from "@fvb/taxonomy/records";
import { type Chart, type Section, section, type Table, type TableCell, type TableColumn } from "../../blocks/block.js";
import { PALETTE, SHARE, stackedBars } from "../../blocks/chart-specs.js";
import { counted } from "../../words.js";
import { divide, explained, GROUPINGS, type Grouping } from "../groups.js";
import type { Observation, ObservedRun } from "../read-run.js";
import type { Study } from "../study.js";

const LABEL_NAMES: Readonly<Record<LabelStatus, string>> = {
  clean: "Clean",
  error: "Observable error",
  "not-enough-information": "Not enough information",
};

/** Each instance once. Where renderings label it differently, the first run's label stands. */
function instancesOf(runs: ObservedRun[]): Observation[] {
  const instances = new Map<string, Observation>();
  for (const { observations } of runs) {
    for (const each of observations) if (!instances.has(each.id)) instances.set(each.id, each);
  }
  return [...instances.values()];
}

function countOf(instances: Observation[], status: LabelStatus): number {
  return instances.filter(({ label }) => label === status).length;
}

function bars(instances: Observation[], grouping: Grouping): Chart {
  const parts = divide(instances, grouping).flatMap(([name, group]) =>
    LABEL_STATUSES.slice(1).map((status) => ({ name, part: LABEL_NAMES[status], count: countOf(group, status) })),
  );
  return {
    kind: "chart",
    id: `corpus-by-${grouping.name}`,
    title: `Injected errors by ${grouping.name}`,
    spec: stackedBars(parts, "Instances"),
  };
}

/** The left of the paper's Figure 4. */
function sizes(instances: Observation[]): Chart | false {
  const profiles = [...new Map(instances.map((each) => [filingOf(each), each.profile ?? {}])).values()];
  const values = profiles.filter(({ revenue = 0, totalAssets = 0 }) => revenue > 0 && totalAssets > 0);
  const axis = (field: "revenue" | "totalAssets", title: string): object => {
    const powers = values.map((profile) => Math.log10(profile[field] ?? 1));
    const ticks = [...new Set(powers.flatMap((power) => [10 ** Math.floor(power), 10 ** Math.ceil(power)]))];
    const labelExpr = "replace(format(datum.value, '~s'), 'G', 'B')";
    return { field, title, type: "quantitative", scale: { type: "log" }, axis: { values: ticks, labelExpr } };
  };
  const bySector = { field: "sector", type: "nominal" } as const;
  return (
    values.length > 1 && {
      kind: "chart",
      id: "corpus-companies",
      title: "Revenue against total assets",
      caption: "A point for each filing, in its own currency, on logarithmic scales.",
      spec: {
        data: { values },
        width: 300,
        height: 250,
        mark: { type: "point", filled: true, size: 60, opacity: 0.85, color: PALETTE[0] },
        encoding: {
          x: axis("revenue", "Revenue"),
          y: axis("totalAssets", "Total assets"),
          ...(values.every(({ sector }) => sector) && { color: bySector, shape: bySector }),
        },
      },
    }
  );
}

function filingOf({ company, filing }: Observation): string {
  return `${company}\n${filing}`;
}

/** The right of it. */
function coverage(instances: Observation[]): Chart {
  const filings = (group: Observation[]): number => new Set(group.map(filingOf)).size;
  const all = filings(instances);
  const values = divide(instances, GROUPINGS.bySubtype).map(([name, group]) => ({ name, share: filings(group) / all }));
  return {
    kind: "chart",
    id: "corpus-coverage",
    title: "Filings with an error of each subtype",
    caption: `Of the ${counted(all, "filing")} in these runs. A sample has fewer than its corpus.`,
    spec: {
      data: { values },
      width: 280,
      height: { step: 21 },
      mark: { type: "bar", color: PALETTE[0] },
      encoding: {
        y: { field: "name", type: "nominal", sort: null, title: null, axis: { ticks: false, labelPadding: 6 } },
        x: { ...SHARE, field: "share", title: "Coverage" },
      },
    },
  };
}

function compositionTable(instances: Observation[]): Table {
  const row = (by: string, name: string, group: Observation[]): TableCell[] => [
    by,
    name,
    group.length,
    ...LABEL_STATUSES.map((status) => countOf(group, status)),
  ];
  const counts = ["Instances", ...Object.values(LABEL_NAMES)].map((label): TableColumn => ({ label, format: "count" }));
  const companies = new Set(instances.map(({ company }) => company)).size;
  return {
    kind: "table",
    id: "corpus",
    title: `Composition of ${counted(instances.length, "instance")}`,
    caption: `Companies: ${companies}. ${explained(GROUPINGS.byCategory, [...new Set(instances.flatMap(({ category }) => category ?? []))].sort())}`,
    columns: [{ label: "By" }, { label: "Group" }, ...counts],
    rows: [
      row("", "All", instances),
      ...Object.values(GROUPINGS).flatMap((grouping) =>
        divide(instances, grouping).map(([name, group]) => row(grouping.name, name, group)),
      ),
    ],
    secondary: true,
  };
}

export function corpusSection({ runs }: Study): Section {
  const instances = instancesOf(runs);
  const injected = instances.some(({ label }) => label !== "clean");
  return section(
    "Corpus",
    injected && bars(instances, GROUPINGS.bySubtype),
    injected && bars(instances, GROUPINGS.byMagnitude),
    sizes(instances),
    injected && coverage(instances),
    compositionTable(instances),
  );
}
