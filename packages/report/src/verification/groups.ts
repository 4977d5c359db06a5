import { groupBy } from "@fvb/taxonomy";
import {
  DIFFICULTIES,
  ERROR_CATEGORIES,
  ERROR_SUBTYPES,
  type ErrorCategory,
  type ErrorSubtype,
  MAGNITUDE_BANDS,
  magnitudeBand,
} from "@fvb/taxonomy/records";
import type { Observation } from "./read-run.js";

/** A way to divide the injected errors. */
export interface Grouping {
  name: string;
  /** The groups that the taxonomy knows, in its order. */
  order: readonly string[];
  /** What a group's code stands for. */
  meaningOf?(group: string): string | undefined;
  groupOf(observation: Observation): string | undefined;
}

const FURTHER_CATEGORIES: Readonly<Record<string, string>> = {
  TR: "Slips of transcription",
  CO: "Coordinated changes",
  DR: "Mistakes of drafts",
};

export const GROUPINGS: Readonly<Record<"byCategory" | "byMagnitude" | "bySubtype" | "byDifficulty", Grouping>> = {
  byCategory: {
    name: "category",
    order: /* @__PURE__ */ Object.keys(ERROR_CATEGORIES),
    meaningOf: (group: string): string | undefined =>
      ERROR_CATEGORIES[group as ErrorCategory] ?? FURTHER_CATEGORIES[group],
    groupOf: ({ category }: Observation): string | undefined => category,
  },
  byMagnitude: {
    name: "magnitude",
    order: MAGNITUDE_BANDS,
    groupOf: ({ magnitude }: Observation): string | undefined =>
      magnitude === undefined ? undefined : magnitudeBand(magnitude),
  },
  bySubtype: {
    name: "subtype",
    order: /* @__PURE__ */ Object.keys(ERROR_SUBTYPES),
    meaningOf: (group: string): string | undefined => ERROR_SUBTYPES[group as ErrorSubtype]?.description,
    groupOf: ({ subtype }: Observation): string | undefined => subtype,
  },
  byDifficulty: {
    name: "difficulty",
    order: DIFFICULTIES,
    groupOf: ({ difficulty }: Observation): string | undefined => difficulty,
  },
};

export type GroupingKey = keyof typeof GROUPINGS;

/** "AE: arithmetic. CL: cross-statement linkage." Empty where the groups explain themselves. */
export function explained({ meaningOf }: Grouping, groups: readonly string[]): string {
  const meanings = groups
    .map((group) => [group, meaningOf?.(group)])
    .filter(([, meaning]) => typeof meaning === "string");
  return meanings.map(([group, meaning]) => `${group}: ${meaning?.toLowerCase()}.`).join(" ");
}

/** The distinct groups in the taxonomy's order, and then any others by name. */
export function inOrder(groups: Iterable<string>, { order }: Grouping): string[] {
  const present = new Set(groups);
  return [...order.filter((group) => present.delete(group)), ...[...present].sort()];
}

/** The injected errors among `observations`, by group, in that order. */
export function divide(observations: Observation[], grouping: Grouping): [string, Observation[]][] {
  const groups = groupBy(observations, grouping.groupOf);
  const names = [...groups.keys()].filter((name) => name !== undefined);
  return inOrder(names, grouping).map((name) => [name, groups.get(name) ?? []]);
}

/**
 * The nearest of 0.5, 1, 2, 5, 10, 20, 50 and so on, on a logarithmic scale. The paper's six magnitudes are such
 * steps already; swapped digits and wrong scales give magnitudes of any size, which would each be a point of one.
 */
export function magnitudeStep({ magnitude }: Observation): number {
  if (!magnitude) return 0;
  const power = Math.floor(Math.log10(magnitude));
  const squared = (magnitude / 10 ** power) ** 2;
  const step = squared < 2 ? 1 : squared < 10 ? 2 : squared < 50 ? 5 : 10;
  return Number(`${step}e${power}`);
}
