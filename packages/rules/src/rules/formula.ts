import { addressOf, formatFigure, says } from "@fvb/taxonomy";
import { labelOf, tableOf } from "../findings/wording.js";
import { type ClaimKind, claimOf } from "../judge/claim.js";
import { type Figure, figuresOf, type Ledger, type Table } from "../ledger.js";
import type { Relation, Rule } from "../relation.js";
import { added } from "./series.js";

const SHORT_RANGE: ClaimKind<boolean> = {
  name: "formula-range",
  bits: 2,
  common: { far: -0.5, veryFar: -0.5, failsAgain: -0.5, vouched: 0, footsOtherwise: 0, extraLine: 0 },
  clues: {
    unnamed: [-4, "the line is not named as a total", ({ relation }) => !says(relation.total.row.label, "total")],
    takenElsewhere: [-4, "another formula takes that line in", (_, taken) => taken],
  },
};

export const formula: Rule = {
  name: "formula",
  description: "A workbook's totals take in all their lines, and no typed number or hidden row.",
  *relations(ledger: Ledger): Iterable<Relation> {
    for (const table of ledger.tables) {
      const sums = figuresOf([table], ({ cell }) => cell.formula?.terms !== undefined);
      if (sums.length === 0) continue;
      const figures = figuresOf([table]);
      yield* shortRanges(sums, figures);
      const warn = (found: Figure[], fault: (figure: Figure) => string): void => {
        const [first] = found;
        if (!first) return;
        const more = found.length > 1 ? ` So it is in ${found.length - 1} more of its totals.` : "";
        const where = `${tableOf(first)}: ${labelOf(first)} (${first.cell.place ?? addressOf(first.cell)})`;
        ledger.notices.push({ rule: "formula", message: `${where} ${fault(first)}.${more}`, figures: found });
      };
      warn(
        sums.filter(hasPlug),
        ({ cell }) => `has ${formatFigure(cell.formula?.typed ?? 0)} typed into its formula, =${cell.formula?.text}`,
      );
      warn(
        sums.filter((sum) => hiddenIn(sum).length > 0),
        (sum) => `adds hidden cells: ${hiddenIn(sum).slice(0, 5).join(", ")}`,
      );
      warn(typedAmongFormulas(table), () => "is a typed value, where the cells on both sides add up their lines");
    }
  },
};

function hasPlug({ cell, row }: Figure): boolean {
  return !!cell.formula?.typed && ((cell.formula.terms?.length ?? 0) > 1 || says(row.label, "total"));
}

function hiddenIn({ cell }: Figure): string[] {
  return cell.formula?.terms?.flatMap((term) => (term.hidden ? term.cell : [])) ?? [];
}

function typedAmongFormulas({ figures }: Table): Figure[] {
  const addsUp = (figure: Figure | undefined): boolean => (figure?.cell.formula?.terms?.length ?? 0) > 1;
  return figures.flatMap((row) =>
    row.filter(
      (figure, at): figure is Figure => !!figure && !figure.cell.formula && addsUp(row[at - 1]) && addsUp(row[at + 1]),
    ),
  );
}

/** Totals of a range of lines that stops short of the block which it closes. */
function* shortRanges(sums: readonly Figure[], figures: readonly Figure[]): Iterable<Relation> {
  const byName = new Map(figures.map((figure) => [addressOf(figure.cell), figure]));
  const taken = new Set(sums.flatMap(({ cell }) => cell.formula?.terms?.map((term) => byName.get(term.cell)) ?? []));
  const claims = new Map<string, Relation["claim"]>();
  for (const total of sums) {
    const terms = total.cell.formula?.terms ?? [];
    const own = new Set(terms.map((term) => byName.get(term.cell)));
    const block = blockAbove(total);
    const left = block.filter((figure) => !own.has(figure) && figure.amount !== 0);
    const isRange =
      terms.every(({ weight }) => weight === 1) && block.filter((each) => own.has(each)).length === own.size;
    if (!isRange || own.size < 2 || left.length === 0 || left.length >= own.size) continue;
    const isTaken = left.some((figure) => taken.has(figure));
    const key = `${total.ref.row} ${isTaken}`;
    claims.set(key, claims.get(key) ?? claimOf(SHORT_RANGE, isTaken));
    const caveat = `Its formula, =${total.cell.formula?.text}, leaves out ${left.map(labelOf).slice(0, 5).join(", ")}.`;
    yield { kind: "foot", basis: "inferred", total, terms: added(...block), caveat, claim: claims.get(key) };
  }
}

/** The amounts above a total, back to a heading or another sum. */
function blockAbove({ table, ref, measure }: Figure): Figure[] {
  const block: Figure[] = [];
  for (let row = ref.row - 1; table.figures[row]?.some(Boolean); row--) {
    const figure = table.figures[row]?.[ref.column];
    if (!figure || figure.measure !== measure || says(figure.row.label, "memo")) continue;
    if (figure.row.total || says(figure.row.label, "total")) break;
    block.push(figure);
  }
  return block.reverse();
}
