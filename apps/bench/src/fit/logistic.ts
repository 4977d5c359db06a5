import { groupBy, roundTo } from "@fvb/taxonomy";
import type { Case, Example } from "./examples.js";

export type Weights = Record<string, Record<string, number>>;

/** Evidence of this weight or more settles a matter by definition, and is not fitted. */
const DECISIVE = 30;
/** How firmly a weight is held to its first value, so that rare evidence keeps the weight that reason gave it. */
const STIFFNESS = 12;
const ROUNDS = 40;
/** Published reports have real errors that nobody has audited. This share of the failures in them is taken to be. */
const UNAUDITED = 0.002;
/** And this share of planted mistakes leaves no trace that tells it from a table's own ways. */
const HOPELESS = 0.005;

/** A failure, with the log-odds that the weights so far give it. */
interface Row extends Example {
  mistake: boolean;
  weight: number;
  bits: number;
}

interface Feature {
  kind: string;
  name: string;
  prior: number;
  bits: number;
  rows: Row[];
}

export function bitsOf({ kind, evidence }: Example, weights: Weights): number {
  let bits = 0;
  for (const name in evidence) bits += weights[kind]?.[name] ?? evidence[name] ?? 0;
  return bits;
}

/** Logistic regression for each kind of claim, by coordinate descent from the weights that the rules start with. */
export function fitWeights(cases: readonly Case[]): Weights {
  const bags = cases.map(({ mistake, weight, examples }) => ({
    weight,
    rows: examples.map((example): Row => ({ ...example, mistake: !!mistake, weight, bits: bitsOf(example, {}) })),
  }));
  const features = featuresOf(bags.flatMap(({ rows }) => rows));
  for (let round = 0; round < ROUNDS; round++) {
    // One error is enough to catch a mistake, or to raise a false alarm, so a case counts where it is likeliest one.
    for (const { weight, rows } of bags) {
      const all = rows.reduce((sum, { bits }) => sum + chanceOf(bits), 0);
      for (const row of rows) row.weight = (weight * chanceOf(row.bits)) / all;
    }
    for (const feature of features) improve(feature);
  }
  features.sort((a, b) => Number(b.name === "base") - Number(a.name === "base") || b.bits - a.bits);
  const kinds = [...groupBy(features, ({ kind }) => kind)].sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(
    kinds.map(([kind, own]) => [kind, Object.fromEntries(own.map(({ name, bits }) => [name, roundTo(bits, 1)]))]),
  );
}

function chanceOf(bits: number): number {
  return 1 / (1 + 2 ** -bits);
}

function featuresOf(rows: readonly Row[]): Feature[] {
  const open = rows.filter(({ evidence }) => Object.values(evidence).every((bits) => Math.abs(bits) < DECISIVE));
  const uses = open.flatMap((row) => Object.entries(row.evidence).map(([name, prior]) => ({ name, prior, row })));
  return [...groupBy(uses, ({ name, row }) => `${row.kind} ${name}`).values()].map((same) => {
    const [{ name, prior, row }] = same;
    return { kind: row.kind, name, prior, bits: prior, rows: same.map((use) => use.row) };
  });
}

/** One step of Newton's method. Evidence keeps its side, so that no finding gives a reason that speaks the other way. */
function improve(feature: Feature): void {
  let slope = STIFFNESS * (feature.bits - feature.prior);
  let curve = STIFFNESS;
  for (const { mistake, weight, bits } of feature.rows) {
    const chance = chanceOf(bits);
    const [ifMistake, ifNone] = mistake ? [chance, HOPELESS * (1 - chance)] : [UNAUDITED * chance, 1 - chance];
    slope += weight * (chance - ifMistake / (ifMistake + ifNone)) * Math.LN2;
    curve += weight * chance * (1 - chance) * Math.LN2 ** 2;
  }
  const free = feature.bits - Math.max(-1, Math.min(1, slope / curve));
  const next = feature.name !== "base" && free * feature.prior < 0 ? 0 : free;
  for (const row of feature.rows) row.bits += next - feature.bits;
  feature.bits = next;
}
