import { contextKey, factKey, isTagged, membersKey, type Tagged, tagSign } from "../facts.js";
import { addTo, groupBy } from "../group-by.js";
import { figuresOf, type Ledger, type Table } from "../ledger.js";
import { holds, type Relation, type Rule } from "../relation.js";

/** A subtotal among the members is looked for only on an axis this short. */
const MOST_SEARCHED = 12;

export const members: Rule = {
  name: "members",
  description: "The members of an XBRL axis, such as segments or products, add up to the figure for the whole.",
  *relations(ledger: Ledger): Iterable<Relation> {
    for (const table of ledger.tables) {
      if (table.statement.kind === "narrative") continue;
      for (const periods of groupBy(breakdowns(table), lineOf).values()) {
        const held = periods.filter(holds);
        // Members need not cover the whole. That they do is known only from the same members in other periods.
        const sure = held.length > 0 && periods.length - held.length === 1;
        for (const relation of periods) {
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

function* breakdowns(table: Table): Iterable<Relation> {
  const tagged = figuresOf([table]).filter(isTagged);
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
  const whole: Relation = { kind: "foot", basis: "accounting", total, terms };
  if (holds(whole) || terms.length < 3 || terms.length > MOST_SEARCHED) return whole;
  const withoutSubtotal = terms
    .filter(({ figure }) => Math.abs(figure.amount) > 1000 * figure.slack)
    .map((left) => ({ ...whole, terms: terms.filter((term) => term !== left) }));
  return withoutSubtotal.find(holds) ?? whole;
}
