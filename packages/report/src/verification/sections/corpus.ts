import { LABEL_STATUSES, type LabelStatus } from "@fvb/taxonomy/records";
import { type Chart, type Section, section, type Table, type TableCell, type TableColumn } from "../../blocks/block.js";
import { stackedBars } from "../../blocks/chart-specs.js";
import { counted } from "../../words.js";
import { divide, GROUPINGS, type Grouping } from "../groups.js";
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
    caption: `Companies: ${companies}.`,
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
    compositionTable(instances),
  );
}
