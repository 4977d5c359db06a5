import type { Role } from "@fvb/taxonomy";
import { figuresIn } from "../check.js";
import { isTagged } from "../facts.js";
import type { Figure, Ledger, Table } from "../ledger.js";
import { evaluate, holds, type Relation, type Rule, type Term } from "../relation.js";
import { hasSlip } from "../slips.js";
import { type Formula, IDENTITIES, type Identity } from "./identities.js";
import {
  added,
  CERTAIN,
  type Doubt,
  figuresWith,
  firstRow,
  gapIsALine,
  gapIsALineFrom,
  inColumn,
  isComparison,
  isKey,
  LIKELY,
  MAY_LACK_A_LINE,
  MISTAGGED,
  type Readings,
  rowsOf,
  type Series,
  seriesOf,
  tablesWithLinesOf,
  UNCHECKED,
  withDoubt,
} from "./series.js";

export const subtotal: Rule = {
  name: "subtotal",
  description: "Totals that accounting defines, such as gross profit and closing cash, where no sum covers them.",
  *relations(ledger: Ledger): Iterable<Relation> {
    for (const identity of IDENTITIES) {
      for (const table of tablesWithLinesOf(ledger, identity.statement)) yield* apply(identity, table, ledger);
    }
  },
};

function apply(identity: Identity, table: Table, ledger: Ledger): Relation[] {
  // Closing cash is often reconciled to the balance sheet as well, which says nothing of how it rolls forward.
  const isOpen = ({ total }: Relation): boolean => identity.total === "closingCash" || !ledger.footed.has(total);
  const totals = firstRow(figuresWith(table, identity.total)).filter((total) => !isComparison(total));
  const series = seriesOf(totals.map((total) => readingsOf(identity, total)));
  return withDoubt({ ...series, held: series.held.filter(isOpen) }, (relation) => {
    const doubt = doubtOf(relation, identity, series, ledger);
    if (isOpen(relation)) return doubt;
    // An inferred sum may have found the total in the lines below it, or taken a flipped sign for a subtraction.
    if (table.statement.sums.length > 0 || doubt !== CERTAIN) return UNCHECKED;
    if (hasSlip(relation, "sign")) return CERTAIN;
    return hasOthersBetween(relation, identity, ledger) ? UNCHECKED : LIKELY;
  });
}

function readingsOf({ formulas, eitherSign }: Identity, total: Figure): Readings {
  const usual = formulas.flatMap((formula) => waysOf(formula, total, -1));
  const reading = (terms: Term[]): Relation => ({ kind: "foot", basis: "accounting", total, terms });
  const asGains = formulas.filter(({ less }) => less).flatMap((formula) => waysOf(formula, total, 1));
  // A ledger prints credits negative, so its costs are added to a negative revenue.
  const inLedgerSigns = (terms: Term[]): boolean =>
    terms.every(({ figure }, index) => figure.amount < 0 === (index === 0));
  const unusual = asGains.filter((terms) => eitherSign || inLedgerSigns(terms));
  return [...usual.map(reading), ...unusual.map(reading).filter(holds)];
}

/** A formula's terms in a total's column, with each cost made to count in `direction` however it is printed. */
function waysOf({ add, less = [], optional }: Formula, total: Figure, direction: 1 | -1): Term[][] {
  const find = (role: Role): Figure[] => inColumn(total, role).slice(-1);
  const [parts, costs] = [add.flatMap(find), less.flatMap(find)];
  if (parts.length < add.length || costs.length < less.length) return [];
  const terms = [
    ...added(...parts),
    ...costs.map((figure) => ({ figure, weight: figure.amount < 0 ? -direction : direction })),
  ];
  const extra = optional ? added(...find(optional)) : [];
  return extra.length > 0 ? [[...terms, ...extra], terms] : [terms];
}

function doubtOf(relation: Relation, identity: Identity, series: Series, ledger: Ledger): Doubt {
  const { complete, sums } = relation.total.table.statement;
  const mayLack = mayLackIn(relation, identity);
  const lone = series.broken.length === 1;
  const holdsElsewhere = series.held.length > 0;
  if (isAmbiguous(relation) || gapIsALineFrom(relation, firstRowOfParts(relation, identity))) return UNCHECKED;
  if (complete === false)
    return lone && holdsElsewhere && relation.total.period ? abridgedDoubt(relation, identity, series) : UNCHECKED;
  if (sums.length > 0 && isTagged(relation.total) && hasSlip(relation, "sign")) return MISTAGGED;
  if (lone && hasSlip(relation, "scale")) return CERTAIN;
  if (!SELF_CONTAINED.has(identity.total) && hasOthersBetween(relation, identity, ledger)) return UNCHECKED;
  if (!mayLack) return lone || (holdsElsewhere && !series.broken.some(gapIsALine)) ? CERTAIN : UNCHECKED;
  if (!lone) return UNCHECKED;
  if (complete || isSpelledOut(relation, identity, ledger) || hasSlip(relation, "sign")) return CERTAIN;
  return { ifBroken: "warning", caveat: `${mayLack} may have been left out.` };
}

/** The lines of the three activities are no part of closing cash, and one of so many may equal a gap by chance. */
function firstRowOfParts({ total }: Relation, identity: Identity): number {
  if (identity.total !== "closingCash" || isKey(total)) return 0;
  return rowsOf(total.table, "financingCashFlow").findLast((row) => row < total.ref.row) ?? 0;
}

function mayLackIn({ total, terms }: Relation, { formulas }: Identity): string | undefined {
  const first = total.table.roles[terms[0]?.figure.ref.row ?? -1];
  return formulas.find(({ add }) => add[0] === first)?.mayLack;
}

/** A statement that prints the lines of each subtotal does not leave out those that follow them. */
function isSpelledOut({ terms }: Relation, { formulas }: Identity, { footed }: Ledger): boolean {
  const isSubtotal = ({ table, ref }: Figure): boolean =>
    formulas.some(({ add }) => add.some((role) => role === table.roles[ref.row]));
  return terms.every(({ figure }) => !isSubtotal(figure) || (footed.has(figure) && !isKey(figure)));
}

/** Lines are missing, but other periods add up without them. None would imitate a slip, or be a negative asset. */
function abridgedDoubt(relation: Relation, identity: Identity, { held }: Series): Doubt {
  const { total } = identity;
  const exceeded = (total === "totalAssets" || total === "totalLiabilities") && evaluate(relation).gap < 0;
  if (exceeded || hasSlip(relation, "scale")) return CERTAIN;
  return mayLackIn(relation, identity) && held.length < 2 ? UNCHECKED : MAY_LACK_A_LINE;
}

/** Whether several rows claim the role of one of the lines. Closing cash is often repeated in a reconciliation. */
function isAmbiguous(relation: Relation): boolean {
  return figuresIn(relation).some(({ table, ref }) => {
    const role = table.roles[ref.row];
    return role !== undefined && role !== "closingCash" && rowsOf(table, role).length > 1;
  });
}

/** Totals with no room between their parts, whatever else is printed there. */
const SELF_CONTAINED: ReadonlySet<Role> = new Set(["totalAssets", "totalLiabilities", "netAssets", "grossProfit"]);

/** Whether other figures stand where further parts of the total would. A subtotal has its own lines above it. */
function hasOthersBetween(relation: Relation, identity: Identity, { footed }: Ledger): boolean {
  const { total, terms } = relation;
  const own = figuresIn(relation);
  if (own.some(isKey)) return false;
  const ofSubtotals = identity.total === "netChangeInCash" || terms.slice(1).every(({ figure }) => footed.has(figure));
  const parts = terms.map(({ figure }) => figure.ref.row);
  const ends = [total.ref.row, ...(ofSubtotals ? [Math.max(...parts)] : parts)];
  return total.table.figures
    .slice(Math.min(...ends), Math.max(...ends) + 1)
    .flatMap((row) => row[total.ref.column] ?? [])
    .some((figure) => !own.includes(figure) && figure.measure === total.measure);
}
