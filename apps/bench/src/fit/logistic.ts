import { groupBy, roundTo } from "@fvb/taxonomy";
import type { Case, Example } from "./examples.js";

export type Weights = Record<string, Record<string, number>>;

/** Evidence of this weight or more settles a matter by definition, and is not fitted. */
const DECISIVE = 30;
/** How firmly a weight is held to its first value, so that rare evidence keeps the weight that reason gave it. */
const STIFFNESS = 0.6;
const ROUNDS = 60;
/** Evidence keeps its side, so that a finding never gives a reason that speaks the other way. */
const LEAST_BITS = 0;
/** Published reports have real errors that nobody has audited. This share of the failures in them is taken to be. */
const UNAUDITED = 0.002;

interface Row {
  mistake: boolean;
  weight: number;
  evidence: Example["evidence"];
  bits: number;
}

export function bitsOf({ kind, evidence }: Example, weights: Weights): number {
  let bits = 0;
  for (const name in evidence) bits += weights[kind]?.[name] ?? evidence[name] ?? 0;
  return bits;
}

/** Logistic regression for each kind of claim, by coordinate descent from the weights that the rules start with. */
export function fitWeights(cases: readonly Case[]): Weights {
  const rows = cases.flatMap(({ mistake, weight, examples }) =>
    examples.map((example) => ({
      ...example,
      mistake: !!mistake,
      weight: weight / examples.length,
      bits: bitsOf(example, {}),
    })),
  );
  const open = rows.filter(({ evidence }) => Object.values(evidence).every((bits) => Math.abs(bits) < DECISIVE));
  const kinds = [...groupBy(open, ({ kind }) => kind)].sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(kinds.map(([kind, own]) => [kind, fitKind(own)]));
}

function fitKind(rows: readonly Row[]): Record<string, number> {
  const seen = rows.flatMap((row) => Object.entries(row.evidence).map(([name, prior]) => ({ name, prior, row })));
  const features = [...groupBy(seen, ({ name }) => name)].map(([name, uses]) => ({
    name,
    prior: uses[0].prior,
    bits: uses[0].prior,
    rows: uses.map(({ row }) => row),
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const feature of features) {
      let slope = STIFFNESS * (feature.bits - feature.prior);
      let curve = STIFFNESS;
      for (const { mistake, weight, bits } of feature.rows) {
        const odds = 1 / (1 + 2 ** -bits);
        const truth = mistake ? 1 : (UNAUDITED * odds) / (UNAUDITED * odds + 1 - odds);
        slope += weight * (odds - truth) * Math.LN2;
        curve += weight * odds * (1 - odds) * Math.LN2 ** 2;
      }
      const free = feature.bits - Math.max(-1, Math.min(1, slope / curve));
      const side = feature.name === "base" ? 0 : Math.sign(feature.prior);
      const next = side * free < LEAST_BITS ? 0 : free;
      for (const row of feature.rows) row.bits += next - feature.bits;
      feature.bits = next;
    }
  }
  const fitted = features.map(({ name, bits }) => [name, roundTo(bits, 1)] as const);
  return Object.fromEntries(fitted.sort(([a, x], [b, y]) => Number(b === "base") - Number(a === "base") || y - x));
}
