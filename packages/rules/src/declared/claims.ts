import { type ClaimKind, type Clue, claimOf, type Failure } from "../judge/claim.js";
import { isGap } from "../judge/gaps.js";
import { figuresOf, type Table } from "../ledger.js";
import type { Claim, Equality } from "../relation.js";
import type { Binding } from "./bind.js";

type Columns = readonly Binding[];

function bindingOf({ relation }: Failure, columns: Columns): Binding | undefined {
  return columns.find(({ total }) => total === relation.total);
}

// biome-ignore format: a table reads best with a row to a line
const CLUES: Readonly<Record<string, Clue<Columns>>> = {
  whole: [2, "every line of the table is tagged", ({ relation }) => relation.total.table.statement.complete === true],
  absent: [-1, "the linkbase names a line that the table does not have", (failure, columns) => !!bindingOf(failure, columns)?.absent.length],
  mostlyBlank: [-8, "most of its lines are blank here", (failure, columns) => failure.relation.terms.length <= (bindingOf(failure, columns)?.blank.length ?? 0)],
  ofAMember: [-3, "the figures are of one member, which need not have every line", ({ relation }) => !!relation.total.cell.fact?.members],
  sameFacts: [3, "the same facts foot in another period", ({ held, relation }) => held.some((other) => other.relation.total.amount !== 0 && shapeOf(other.relation) === shapeOf(relation))],
  notMoney: [-8, "its figures are not amounts of money", ({ relation }) => relation.total.measure !== "money"],
};

const ON_FACE: ClaimKind<Columns> = {
  name: "linkbase-statement",
  bits: 0,
  clues: CLUES,
  common: { far: -0.5, veryFar: -0.5, vouched: -1, otherSign: -0.5, failsAgain: -3 },
};

/** A note's sum often lacks a line, or spans several tables. */
const IN_NOTE: ClaimKind<Columns> = {
  name: "linkbase-note",
  bits: -8,
  common: { failsAgain: -5, slight: -6 },
  clues: { ...CLUES, otherFact: [-8, "the difference is another figure of the table", isAccountedFor] },
};

export function declaredClaim(columns: Columns, { primary, statement }: Table): Claim {
  const onFace = primary && statement.kind !== "equity" && statement.complete === true;
  return claimOf(onFace ? ON_FACE : IN_NOTE, columns, onFace && !columns[0]?.total.cell.fact?.members);
}

function shapeOf({ terms }: Equality): string {
  return terms.map(({ figure }) => `${figure.cell.fact?.concept}|${figure.context?.members}`).join();
}

function isAccountedFor(failure: Failure): boolean {
  const { table, period } = failure.relation.total;
  return figuresOf([table]).some(
    (figure) =>
      figure.period?.end === period?.end && (isGap(figure.amount, failure) || isGap(2 * figure.amount, failure)),
  );
}
