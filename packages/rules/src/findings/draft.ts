import type { Evidence, Finding } from "@fvb/taxonomy";
import type { Judgement } from "../judge/judge.js";
import type { Figure } from "../ledger.js";
import type { Outcome } from "../relation.js";
import { suspectOf } from "./suspects.js";

/** A finding whose relations have no place in the report yet. */
export type Draft = Omit<Finding, "checks"> & { outcomes: readonly Outcome[] };

export function warning(
  rule: string,
  message: string,
  outcomes: readonly Outcome[] = [],
  figures: readonly Figure[] = [],
): Draft {
  return { rule, severity: "warning", message, suspects: figures.map((figure) => suspectOf(figure)), outcomes };
}

/** Lighter evidence decides nothing. */
const LEAST_SHOWN_BITS = 0.5;

export function evidenceOf({ evidence }: Judgement): Evidence[] {
  return evidence
    .slice(1)
    .filter(({ bits }) => Math.abs(bits) >= LEAST_SHOWN_BITS)
    .map(({ name, says, bits }) => ({ name, says, bits }))
    .sort((a, b) => Math.abs(b.bits) - Math.abs(a.bits));
}

/** The weightiest reason why a failure may be no mistake, as a sentence. */
export function describeDoubt(judgement: Judgement): string {
  const doubt = evidenceOf(judgement).find(({ bits }) => bits < 0);
  return doubt ? ` It may be no mistake, since ${doubt.says}.` : "";
}
