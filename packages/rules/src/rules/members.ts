import { addTo, groupBy } from "@fvb/taxonomy";
import { contextKey, factKey, isTagged, membersKey, type Tagged, tagSign } from "../facts.js";
import { figuresOf, type Ledger } from "../ledger.js";
import { evaluate, holds, type Relation, type Rule, type Term } from "../relation.js";

/** A subtotal among the members is looked for only on an axis this short. */
const MOST_SEARCHED = 12;

export const members: Rule = {
  name: "members",
  description: "The members of an XBRL axis, such as segments or products, add up to the figure for the whole.",
  *relations(ledger: Ledger): Iterable<Relation> {
    for (const table of ledger.tables) {
      if (table.statement.kind === "narrative") continue;
      const tagged = figuresOf([table]).filter(isTagged);
      for (const line of groupBy(breakdowns(tagged), lineOf).values()) {
        const periods = withoutSubtotal(line);
        const held = periods.filter(holds);
        // Members need not cover the whole. That they do is known only from the same members in other periods.
        const lone = periods.length - held.length === 1 && held.some(isTelling);
        for (const relation of periods) {
          const sure = lone && (held.length > 1 || table.statement.complete) && isMisprint(relation, tagged);
          yield { ...relation, ifBroken: sure ? "error" : "unchecked", ifVouched: "unchecked" };
        }
      }
    }
  },
};

/** Names a breakdown apart from its period. */
function lineOf({ total, terms }: Relation): string {
  const parts = terms.map(({ figure }) => membersKey(figure.cell.fact?.members));
  return `${total.cell.fact?.concept}|${parts.sort().join("|")}`;
}

function isTelling({ total }: Relation): boolean {
  return Math.abs(total.amount) > 200 * total.slack;
}

/** Whether a gap is well past rounding, and no other figure of the concept, left out or reversed, accounts for it. */
function isMisprint(relation: Relation, tagged: readonly Tagged[]): boolean {
  const { gap, tolerance } = evaluate(relation);
  const { concept, period } = relation.total.cell.fact ?? {};
  const accounts = ({ cell, amount }: Tagged): boolean =>
    cell.fact.concept === concept &&
    cell.fact.period.end === period?.end &&
    [1, 2].some((times) => Math.abs(Math.abs(gap) - times * Math.abs(amount)) <= tolerance);
  return Math.abs(gap) > 4 * tolerance && !tagged.some(accounts);
}

function* breakdowns(tagged: readonly Tagged[]): Iterable<Relation> {
  if (!tagged.some((figure) => figure.cell.fact.members)) return;
  const facts = new Map(tagged.map((figure) => [factKey(figure), figure]));
  const byAxis = new Map<string, Tagged[]>();
  for (const figure of facts.values()) {
    if (figure.measure !== "money" && figure.measure !== "shares") continue;
    for (const axis in figure.cell.fact.members) {
      addTo(byAxis, `${axis} ${figure.cell.fact.concept}|${contextKey(figure, axis)}`, figure);
    }
  }
  for (const [key, parts] of byAxis) {
    const total = facts.get(key.slice(key.indexOf(" ") + 1));
    if (total && parts.length > 1) yield breakdown(total, parts);
  }
}

function breakdown(total: Tagged, parts: Tagged[]): Relation {
  const terms = parts.map((figure) => ({ figure, weight: tagSign(figure) * tagSign(total) }));
  return { kind: "foot", basis: "accounting", total, terms };
}

/** Leaves out the one member that is a subtotal of others, if the periods foot without it. */
function withoutSubtotal(periods: [Relation, ...Relation[]]): Relation[] {
  const [{ terms }] = periods;
  if (periods.some(holds) || terms.length < 3 || terms.length > MOST_SEARCHED) return periods;
  const nameOf = ({ figure }: Term): string => membersKey(figure.cell.fact?.members);
  const attempts = terms
    .filter(({ figure }) => Math.abs(figure.amount) > 1000 * figure.slack)
    .map((left) =>
      periods.map((each) => ({ ...each, terms: each.terms.filter((term) => nameOf(term) !== nameOf(left)) })),
    );
  return attempts.find((attempt) => attempt.some(holds)) ?? periods;
}
