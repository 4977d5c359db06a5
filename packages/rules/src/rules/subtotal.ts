import type { Role } from "@fvb/taxonomy";
import { isTagged } from "../facts.js";
import { type ClaimKind, type Clue, claimOf, type Failure } from "../judge/claim.js";
import { hasSlip } from "../judge/common.js";
import { type Figure, isKey, type Ledger } from "../ledger.js";
import { figuresIn, holds, type Relation, type Rule, type Term } from "../relation.js";
import { type Formula, IDENTITIES, type Identity } from "./identities.js";
import {
  added,
  claimed,
  figuresWith,
  firstRow,
  inColumn,
  isComparison,
  type Readings,
  rowsOf,
  seriesOf,
  tablesWithLinesOf,
} from "./series.js";

export const subtotal: Rule = {
  name: "subtotal",
  description: "Totals that accounting defines, such as gross profit and closing cash, in any order of lines.",
  *relations(ledger: Ledger): Iterable<Relation> {
    for (const identity of IDENTITIES) {
      for (const table of tablesWithLinesOf(ledger, identity.statement)) {
        const totals = firstRow(figuresWith(table, identity.total)).filter((total) => !isComparison(total));
        const { held, broken } = seriesOf(totals.map((total) => readingsOf(identity, total)));
        // Where other lines stand between, the formula is no account of the total, and the layout must give one.
        const apply = broken.filter((relation) => !hasOthersBetween(relation, identity, ledger));
        const claim = claimOf(DEFINITION, identity, true);
        yield* claimed({ held, broken: apply.map((relation) => withCaveat(relation, identity)) }, claim);
      }
    }
  },
};

// biome-ignore format: a table reads best with a row to a line
const CLUES: Readonly<Record<string, Clue<Identity>>> = {
  mayLack: [-4, "lists of key figures often leave out one of this total's lines", ({ relation }, identity) => !!mayLackIn(relation, identity)],
  spelledOut: [2, "the statement prints the lines of each subtotal", isSpelledOut],
  ambiguous: [-8, "several rows could be one of its lines", ({ relation }) => isAmbiguous(relation)],
  exceeded: [9, "its parts come to more than the total", ({ gap }, { total }) => gap < 0 && (total === "totalAssets" || total === "totalLiabilities")],
  mistagged: [-6, "one of its figures may be tagged with the wrong sign", (failure) => isTagged(failure.relation.total) && hasSlip(failure, "sign")],
};

const DEFINITION: ClaimKind<Identity> = {
  name: "definition",
  bits: 1,
  clues: CLUES,
  common: { far: -0.5, veryFar: -0.5, otherSign: -0.5, flippedSign: 6, incomplete: -7, failsAgain: -1 },
};

function withCaveat(relation: Relation, identity: Identity): Relation {
  const mayLack = relation.total.table.statement.complete ? undefined : mayLackIn(relation, identity);
  return mayLack ? { ...relation, caveat: `${mayLack} may have been left out.` } : relation;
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
function waysOf({ add, less = [], lessAny = [], optional }: Formula, total: Figure, direction: 1 | -1): Term[][] {
  const find = (role: Role): Figure[] => inColumn(total, role).slice(-1);
  const [parts, costs] = [add.flatMap(find), less.flatMap(find)];
  if (parts.length < add.length || costs.length < less.length) return [];
  const terms = [
    ...added(...parts),
    ...[...costs, ...lessAny.flatMap(find)].map((figure) => ({
      figure,
      weight: figure.amount < 0 ? -direction : direction,
    })),
  ];
  const extra = optional ? added(...find(optional)) : [];
  return extra.length > 0 ? [[...terms, ...extra], terms] : [terms];
}

function mayLackIn({ total, terms }: Relation, { formulas }: Identity): string | undefined {
  const first = total.table.roles[terms[0]?.figure.ref.row ?? -1];
  return formulas.find(({ add }) => add[0] === first)?.mayLack;
}

/** A statement that prints the lines of each subtotal does not leave out those that follow them. */
function isSpelledOut({ relation: { terms }, ledger: { footed } }: Failure, { formulas }: Identity): boolean {
  const isSubtotal = ({ table, ref }: Figure): boolean =>
    formulas.some(({ add }) => add.some((role) => role === table.roles[ref.row]));
  return terms.every(({ figure }) => !isSubtotal(figure) || (footed.has(figure) && !isKey(figure)));
}

/** Whether several rows claim the role of one of the lines. Closing cash is often repeated in a reconciliation. */
function isAmbiguous(relation: Relation): boolean {
  return figuresIn(relation).some(({ table, ref }) => {
    const role = table.roles[ref.row];
    return role !== undefined && role !== "closingCash" && rowsOf(table, role).length > 1;
  });
}

/** Whether other figures stand where further parts of the total would. A subtotal has its own lines above it. */
function hasOthersBetween(relation: Relation, identity: Identity, { footed }: Ledger): boolean {
  const { total, terms } = relation;
  const own = figuresIn(relation);
  if (own.some(isKey) || identity.closed) return false;
  const ofSubtotals = identity.total === "netChangeInCash" || terms.slice(1).every(({ figure }) => footed.has(figure));
  const parts = terms.map(({ figure }) => figure.ref.row);
  const ends = [total.ref.row, ...(ofSubtotals ? [Math.max(...parts)] : parts)];
  return total.table.figures
    .slice(Math.min(...ends), Math.max(...ends) + 1)
    .flatMap((row) => row[total.ref.column] ?? [])
    .some((figure) => !own.includes(figure) && figure.measure === total.measure);
}
