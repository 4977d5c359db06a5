import { groupBy, type Mention } from "@fvb/taxonomy";
import { shareHeld, termsOf } from "../../terms.js";
import { deriveFromEvidence, type Operand, operandOf } from "./arithmetic.js";
import type { Printed } from "./printed.js";

export interface Passage {
  text: string;
  printed: readonly Printed[];
}

/** The chance of a coincidence that is accepted among the rows that a claim names, and among all cited figures. */
const CHANCE_IN_NAMED_ROWS = 0.25;
const CHANCE_ANYWHERE = 0.03;
/** A sentence names a row if it has most of the label's words. */
const SHARE_OF_LABEL_NAMED = 0.6;
/** A row's label is looked for within this many characters before its figures. */
const LABEL_LENGTH = 200;

/** The words that lead up to a figure: a table row's label, or the start of a sentence. */
function labelTerms(text: string, figures: readonly Printed[]): Set<string> {
  const end = figures[0]?.mention.start ?? 0;
  const parts = text.slice(Math.max(0, end - LABEL_LENGTH), end).split(/\n|\. /);
  return termsOf(parts.findLast((part) => /\p{L}{3}/u.test(part)) ?? "");
}

/** Figures with no word between them are one row. */
function rowsOf({ text, printed }: Passage): Printed[][] {
  let [row, end] = [0, 0];
  const rows = groupBy(printed, ({ mention }) => {
    if (/\p{L}{3}/u.test(text.slice(end, mention.start))) row++;
    end = mention.end;
    return row;
  });
  return [...rows.values()];
}

function operandsOf(printed: readonly Printed[]): Operand[] {
  const operands = printed.flatMap(({ mention, sizes }) => sizes.map((size) => operandOf(mention, size)));
  const distinct = new Map(operands.map((each) => [each.percent ? -each.size : each.size, each]));
  return [...distinct.values()].sort((a, b) => a.size - b.size);
}

/** The figures of the passages that a claim cites, ready to calculate with. */
export class CitedFigures {
  readonly #rows: { terms: Set<string>; figures: Printed[] }[];
  readonly #operands: Operand[];

  constructor(passages: readonly Passage[]) {
    this.#rows = passages.flatMap((passage) =>
      rowsOf(passage).map((figures) => ({ terms: labelTerms(passage.text, figures), figures })),
    );
    this.#operands = operandsOf(passages.flatMap(({ printed }) => printed));
  }

  derive(target: Mention, claim: string): string | undefined {
    const terms = termsOf(claim);
    const named = this.#rows.filter((row) => shareHeld(row.terms, terms) >= SHARE_OF_LABEL_NAMED);
    return (
      deriveFromEvidence(target, operandsOf(named.flatMap(({ figures }) => figures)), CHANCE_IN_NAMED_ROWS) ??
      deriveFromEvidence(target, this.#operands, CHANCE_ANYWHERE)
    );
  }
}
