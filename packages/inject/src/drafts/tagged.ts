import { evaluate, type Figure, type Ledger, type Table } from "@fvb/rules";
import { groupBy } from "@fvb/taxonomy";
import type { Constraint } from "../filing.js";
import { isSelected } from "./abridge.js";

/**
 * What the filer's tags say of its figures, as far as that holds. Labels rest on this, so it uses none of the
 * verifier's rules: it infers no sum and repairs none.
 */
export function taggedRelations({ tables, figures }: Ledger): Constraint[] {
  const whole = tables.filter(({ statement }) => !isSelected(statement));
  const relations = [...whole.flatMap(declaredSums), ...whole.flatMap(memberSums), ...repeatedFacts(figures)];
  return relations.filter((relation) => evaluate(relation).holds);
}

function signOf({ cell }: Figure): number {
  return cell.fact?.negated ? -1 : 1;
}

function sumOf(rule: string, total: Figure, parts: readonly (readonly [Figure, number])[]): Constraint[] {
  const terms = parts.map(([figure, weight]) => ({ figure, weight: weight * signOf(figure) * signOf(total) }));
  return terms.filter(({ figure }) => figure.amount).length > 1
    ? [{ rule, kind: "foot", basis: "declared", total, terms }]
    : [];
}

/** The sums of the calculation linkbase, in each period and for each member. */
function declaredSums({ statement, figures }: Table): Constraint[] {
  const byConcept = groupBy(figures.flat().filter(isTagged), ({ cell }) => cell.fact?.concept);
  return statement.sums.flatMap((sum) =>
    (byConcept.get(sum.total) ?? []).flatMap((total) => {
      const parts = sum.parts.flatMap(({ line, weight }) => {
        const figure = byConcept.get(line)?.find(({ context }) => context === total.context);
        return figure ? [[figure, weight] as const] : [];
      });
      return sumOf("sum", total, parts);
    }),
  );
}

function isTagged(figure: Figure | undefined): figure is Figure {
  return figure?.cell.fact !== undefined;
}

function factOf({ cell: { fact }, measure }: Figure, withoutAxis?: string): string {
  const members = Object.entries(fact?.members ?? {}).filter(([axis]) => axis !== withoutAxis);
  return [fact?.concept, fact?.period.start, fact?.period.end, measure, members.sort()].join();
}

/** A table's members of one axis, where it also prints their whole. */
function memberSums({ figures }: Table): Constraint[] {
  const tagged = figures
    .flat()
    .filter(isTagged)
    .filter(({ measure }) => measure === "money");
  const byFact = new Map(tagged.map((figure) => [factOf(figure), figure]));
  const members = [...byFact.values()].flatMap((figure) =>
    Object.keys(figure.cell.fact?.members ?? {}).map((axis) => ({ figure, axis, whole: factOf(figure, axis) })),
  );
  return [...groupBy(members, ({ axis, whole }) => `${axis} ${whole}`).values()].flatMap((group) => {
    const total = byFact.get(group[0].whole);
    return total
      ? sumOf(
          "members",
          total,
          group.map(({ figure }) => [figure, 1]),
        )
      : [];
  });
}

/** A sentence prints no sign, so only sizes are tied. */
export function tieOf(rule: string, total: Figure, figure: Figure): Constraint {
  return {
    rule,
    kind: "tie",
    basis: "declared",
    total,
    terms: [{ figure, weight: total.amount * figure.amount < 0 ? -1 : 1 }],
  };
}

/** Each further printing of a fact, against its first in a table. */
function repeatedFacts(figures: readonly Figure[]): Constraint[] {
  const tagged = figures.filter(({ cell, amount }) => cell.fact && amount);
  return [...groupBy(tagged, (figure) => factOf(figure)).values()].flatMap(([first, ...others]) =>
    first.row.quote ? [] : others.map((figure) => tieOf("same-fact", figure, first)),
  );
}
