import { groupBy } from "@fvb/taxonomy";
import { breakdownsOf, type ConceptFacts, tagSign } from "../facts.js";
import type { Figure, Ledger } from "../ledger.js";
import { evaluate, holds, type Relation, type Rule, type Term } from "../relation.js";

/** A subtotal among the members is looked for only on an axis this short. */
const MOST_SEARCHED = 12;

export const members: Rule = {
  name: "members",
  description: "The members of an XBRL axis, such as segments or products, add up to the figure for the whole.",
  *relations(ledger: Ledger): Iterable<Relation> {
    for (const table of ledger.tables) {
      if (table.statement.kind === "narrative") continue;
      for (const facts of table.facts.values()) {
        const sums = facts.size > 2 ? sumsOf(facts) : [];
        if (sums.length > 0)
          for (const line of groupBy(sums, membersIn).values()) yield* judge(withoutSubtotal(line), facts);
      }
    }
  },
};

function sumsOf(facts: ConceptFacts): Relation[] {
  const sums: Relation[] = [];
  for (const [{ whole }, parts] of breakdownsOf(facts)) {
    const total = facts.get(whole)?.[0];
    if (!total || parts.length < 2 || (total.measure !== "money" && total.measure !== "shares")) continue;
    const terms = parts.map((figure) => ({ figure, weight: tagSign(figure) * tagSign(total) }));
    sums.push({ kind: "foot", basis: "accounting", total, terms, ifBroken: "unchecked", ifVouched: "unchecked" });
  }
  return sums;
}

/** Names a breakdown apart from its period. */
function membersIn({ terms }: Relation): string {
  return terms.map(nameOf).sort().join("|");
}

function nameOf({ figure }: Term): string | undefined {
  return figure.context?.members;
}

/** Members need not cover the whole. That they do is known only from the same members in other periods. */
function judge(periods: Relation[], facts: ConceptFacts): Relation[] {
  const held = periods.filter(holds);
  const broken = periods.find((relation) => !held.includes(relation));
  if (!broken || periods.length > held.length + 1 || !held.some(isTelling)) return periods;
  const sure = (held.length > 1 || broken.total.table.statement.complete) && isMisprint(broken, facts);
  return sure ? [...held, { ...broken, ifBroken: "error" }] : periods;
}

function isTelling({ total }: Relation): boolean {
  return Math.abs(total.amount) > 200 * total.slack;
}

/** Whether a gap is well past rounding, and no other figure of the concept, left out or reversed, accounts for it. */
function isMisprint(relation: Relation, facts: ConceptFacts): boolean {
  const { gap, tolerance } = evaluate(relation);
  const accounts = ({ period, amount }: Figure): boolean =>
    period?.end === relation.total.period?.end &&
    [1, 2].some((times) => Math.abs(Math.abs(gap) - times * Math.abs(amount)) <= tolerance);
  return Math.abs(gap) > 4 * tolerance && ![...facts.values()].flat().some(accounts);
}

/** Leaves out the one member that is a subtotal of others, if the periods foot without it. */
function withoutSubtotal(periods: [Relation, ...Relation[]]): Relation[] {
  const [{ terms }] = periods;
  if (periods.some(holds) || terms.length < 3 || terms.length > MOST_SEARCHED) return periods;
  const attempts = terms
    .filter(({ figure }) => Math.abs(figure.amount) > 1000 * figure.slack)
    .map((left) =>
      periods.map((each) => ({ ...each, terms: each.terms.filter((term) => nameOf(term) !== nameOf(left)) })),
    );
  return attempts.find((attempt) => attempt.some(holds)) ?? periods;
}
