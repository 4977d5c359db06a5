import { groupBy } from "@fvb/taxonomy";
import { breakdownsOf, type ConceptFacts, factsOf, tagSign } from "../facts.js";
import { type ClaimKind, claimOf, type Failure } from "../judge/claim.js";
import { isGap } from "../judge/gaps.js";
import type { Figure, Ledger } from "../ledger.js";
import { holds, type Relation, type Rule, type Term } from "../relation.js";

/** A subtotal among the members is looked for only on an axis this short. */
const MOST_SEARCHED = 12;

export const members: Rule = {
  name: "members",
  description: "The members of an XBRL axis, such as segments or products, add up to the figure for the whole.",
  *relations(ledger: Ledger): Iterable<Relation> {
    for (const table of ledger.tables) {
      if (table.statement.kind === "narrative") continue;
      for (const facts of factsOf(table).values()) {
        const sums = facts.size > 2 ? sumsOf(facts) : [];
        for (const line of sums.length > 0 ? groupBy(sums, membersIn).values() : []) {
          const periods = withoutSubtotal(line);
          const claim = claimOf(MEMBERS, facts);
          // Members need not cover the whole. That they do is known only from the same members in other periods.
          if (periods.some(holds)) yield* periods.map((relation) => Object.assign(relation, { claim }));
        }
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
    sums.push({ kind: "foot", basis: "accounting", total, terms });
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

const MEMBERS: ClaimKind<ConceptFacts> = {
  name: "members",
  bits: -7,
  common: { holdsOften: 3, failsAgain: -5, vouched: -8, slight: -6 },
  clues: {
    whole: [3, "every line of the table is tagged", ({ relation }) => relation.total.table.statement.complete === true],
    otherMember: [-9, "the difference is another figure of the same concept", isAccountedFor],
  },
};

/** Whether another figure of the concept, left out or reversed, accounts for the gap. */
function isAccountedFor(failure: Failure, facts: ConceptFacts): boolean {
  const accounts = ({ period, amount }: Figure): boolean =>
    period?.end === failure.relation.total.period?.end && (isGap(amount, failure) || isGap(2 * amount, failure));
  return [...facts.values()].flat().some(accounts);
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
