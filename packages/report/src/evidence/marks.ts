import type { Verdict } from "@fvb/taxonomy";
import type { Figure, Item } from "./workpaper.js";

export type Tone = "good" | "bad" | "warn" | "note" | "plain";

/** Auditors' tick marks, in the legend's order. Each has its own sign, so that none depends on colour. */
export const MARKS = {
  footed: { sign: "F", tone: "good", name: "Footed", meaning: "It is in a sum that holds." },
  tied: { sign: "T", tone: "good", name: "Tied", meaning: "It agrees with a figure elsewhere." },
  "footed-tied": { sign: "FT", tone: "good", name: "Footed and tied", meaning: "Both hold." },
  broken: { sign: "×", tone: "bad", name: "Broken", meaning: "It does not foot, or does not tie." },
  suspect: { sign: "!", tone: "bad", name: "Suspect", meaning: "It may be the wrong figure. The likeliest is boxed." },
  warning: { sign: "W", tone: "warn", name: "Warning", meaning: "A warning is about it." },
  unresolved: { sign: "U", tone: "warn", name: "Unresolved", meaning: "It does not foot, but a line may be missing." },
  accepted: { sign: "A", tone: "note", name: "Accepted", meaning: "A reviewer accepted its finding." },
  unchecked: { sign: "○", tone: "plain", name: "Unchecked", meaning: "No sum or tie covers it." },
} as const satisfies Record<string, Look>;

/** A reviewer's own marks, which stand beside the verifier's. */
export const NOTE_MARKS = {
  tick: { sign: "✓", tone: "note", name: "Ticked", meaning: "A reviewer agreed it." },
  query: { sign: "?", tone: "warn", name: "Queried", meaning: "A reviewer has a question about it." },
} as const satisfies Record<string, Look>;

export interface Look {
  sign: string;
  tone: Tone;
  name: string;
  meaning: string;
}

export type Mark = keyof typeof MARKS;

export const LEGEND: readonly Look[] = [...Object.values(MARKS), ...Object.values(NOTE_MARKS)];

export const VERDICTS: Readonly<Record<Verdict, Omit<Look, "sign">>> = {
  consistent: { name: "Consistent", tone: "good", meaning: "No checked figure contradicts another." },
  inconsistent: { name: "Inconsistent", tone: "bad", meaning: "Some figures contradict each other." },
  insufficient: { name: "Insufficient", tone: "warn", meaning: "Too little could be confirmed. This is not a pass." },
  unreadable: { name: "Unreadable", tone: "bad", meaning: "The document could not be read." },
};

export const SCOPE =
  "The checks compare the figures with each other, allowing for rounding. They do not compare them with the books, and say nothing of an unchecked figure.";

/** Doubt outranks assurance: a total that fails is never shown as footed, whatever else it is in. */
export function markOf(figure: Figure, open: readonly Item[]): Mark {
  const errors = open.filter(({ kind }) => kind === "error");
  if (errors.length > 0) return errors.every((error) => isOnlySuspected(figure, error)) ? "suspect" : "broken";
  if (open.length > 0) return open.some(({ kind }) => kind === "warning") ? "warning" : "unresolved";
  if (figure.items.length > 0) return "accepted";
  const kinds = new Set(figure.checks.flatMap(({ holds, kind }) => (holds ? kind : [])));
  if (kinds.size === 0) return "unchecked";
  return kinds.size > 1 ? "footed-tied" : kinds.has("foot") ? "footed" : "tied";
}

function isOnlySuspected(figure: Figure, { checks, subjects, suspects }: Item): boolean {
  const isAt = ({ statement, row, column }: Figure["ref"]): boolean =>
    statement === figure.ref.statement && row === figure.ref.row && column === figure.ref.column;
  if (checks.some(({ kind, total }) => kind === "foot" && isAt(total))) return false;
  if (suspects.some(({ cell }) => isAt(cell))) return true;
  return !subjects.includes(figure) && !figure.checks.some(({ holds }) => holds);
}

/** The likeliest cause of an error. */
export function isPrime(figure: Figure, open: readonly Item[]): boolean {
  return open.some(({ kind, figures }) => kind === "error" && figures[0] === figure);
}
