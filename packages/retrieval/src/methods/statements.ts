import { ROLES, type StatementKind } from "@fvb/taxonomy";
import { familyOf } from "../knowledge/forms.js";
import type { IndexedFiling } from "../routing/companies.js";
import type { Scope } from "../routing/scopes.js";
import { filingKey, statementTag } from "../store/indexed-form.js";
import type { Match, Store } from "../store/store.js";
import { termsOf } from "../text/terms.js";

/** Statements differ little in their words, so their filings' weights are raised to this power to decide. */
const SHARPNESS = 8;
/** Pages that score this well beside the best are as likely to be the statement. */
const LEAST_SHARE = 0.6;
/** A filing prints a statement's title in only a few passages. */
const CANDIDATES = 5;

/** A statement from the scope's likeliest filing that prints it, and perhaps a page that continues or repeats it. */
export async function searchStatement(
  kind: StatementKind,
  scope: Scope,
  filings: readonly IndexedFiling[],
  store: Store,
): Promise<Match[]> {
  const terms = termsOfStatement(kind);
  const weights = new Map([...scope.filings].map(([key, weight]) => [key, weight ** SHARPNESS]));
  const tagged = await store.match({ terms, required: [statementTag(kind)], filings: weights, limit: CANDIDATES });
  const found = inPrintedOrder(tagged.filter(({ score }) => score >= LEAST_SHARE * (tagged[0]?.score ?? 0))).slice(
    0,
    2,
  );
  const weightFound = found[0] ? (weights.get(filingKey(found[0].chunk.metadata)) ?? 0) : 0;
  // Every periodic report has the statement. If a likelier one showed no title for it, its lines must do.
  const likelier = filings
    .filter(({ form }) => ["annual", "quarterly"].includes(familyOf(form) ?? ""))
    .map(({ key }) => [key, weights.get(key) ?? 0] as const)
    .filter(([, weight]) => weight * LEAST_SHARE > weightFound);
  if (likelier.length === 0) return found;
  return [...(await store.match({ terms, filings: new Map(likelier), limit: 1 })), ...found.slice(0, 1)];
}

/** Within a filing, the group's statements come before those of subsidiaries and investees. */
function inPrintedOrder(matches: readonly Match[]): Match[] {
  const keyOf = ({ chunk }: Match): string => filingKey(chunk.metadata);
  const filings = matches.map(keyOf);
  const place = (match: Match): number => filings.indexOf(keyOf(match));
  const page = ({ chunk }: Match): number => chunk.metadata.page ?? 0;
  return matches.toSorted((first, second) => place(first) - place(second) || page(first) - page(second));
}

/** The page that prints most of a statement's lines is the statement, and not an extract of it. */
function termsOfStatement(kind: StatementKind): Map<string, number> {
  const lines = Object.values(ROLES).filter(({ statement, core }) => core && statement === kind);
  const terms = termsOf(`consolidated accompanying notes ${kind} ${lines.map(({ name }) => name).join(" ")}`);
  return new Map([statementTag(kind), ...terms].map((term) => [term, 1]));
}
