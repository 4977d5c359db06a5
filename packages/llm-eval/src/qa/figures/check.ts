import { findMentions, type Mention } from "@fvb/taxonomy";
import { deriveFromStated, type Operand, operandOf } from "./arithmetic.js";
import { citationsIn, splitClaims } from "./citations.js";
import { CitedFigures, type Passage } from "./cited.js";
import { findPrinted, type Printed, restates } from "./printed.js";

/**
 * - `found`: printed in the cited evidence, or a rounding of what is.
 * - `derived`: simple arithmetic on such figures.
 * - `uncited`: printed only in evidence that the answer does not cite for it.
 * - `unsupported`: none of these.
 * - `contradicted`: a cited filing's table gives another figure for its line and period. Only `askWithEvidence` tells.
 */
type FigureStatus = "found" | "derived" | "uncited" | "unsupported" | "contradicted";

export interface CheckedFigure {
  text: string;
  /** Offsets in the answer. */
  start: number;
  end: number;
  status: FigureStatus;
  /** The passages that print it, counted from 1. */
  passages: number[];
  /** For a derived figure: "117,154 − 82,959". */
  calculation?: string;
  /** For a contradicted figure: what the table says. */
  reason?: string;
}

interface Statement {
  mention: Mention;
  claim: string;
  cites: readonly number[];
  figure: CheckedFigure;
  /** The values that it may stand for in a calculation, once it is known to be supported. */
  readings: Operand[];
}

/** A calculation's operands stand near it: this many figures before or after. */
const OPERAND_REACH = 12;

/**
 * Looks up every figure of an answer in the evidence that its sentence cites as `[1]`. A sentence without a citation
 * rests on all that the answer cites. With `citations: false` every figure rests on all the evidence.
 */
export function checkFigures(
  answer: string,
  evidence: readonly string[],
  options: { citations?: boolean } = {},
): CheckedFigure[] {
  const passages = evidence.map((text) => ({ text, printed: findPrinted(text) }));
  const citing = options.citations ?? true;
  const fallback = citing ? citationsIn(answer) : evidence.map((_, at) => at + 1);
  const claims = splitClaims(answer);
  let at = 0;
  const statements = findMentions(answer).map((mention) => {
    while ((claims[at]?.end ?? answer.length) <= mention.start) at++;
    const { start, end, cites = [] } = claims[at] ?? {};
    return lookUp(mention, answer.slice(start, end), citing && cites.length > 0 ? cites : fallback, passages);
  });
  const fromStated: Derivation = ({ mention, claim }, stated) => deriveFromStated(mention, claim, stated);
  // The last pass finds a result that is stated before the steps that lead to it.
  for (const derivation of [fromStated, fromEvidence(passages), fromStated]) {
    for (const index of statements.keys()) derive(statements, index, derivation);
  }
  return statements.map(({ figure }) => figure);
}

function lookUp(mention: Mention, claim: string, cites: readonly number[], passages: readonly Passage[]): Statement {
  const matches = passages.map(({ printed }) => printed.filter((figure) => restates(mention, figure)));
  const holders = matches.flatMap((found, at) => (found.length > 0 ? [at + 1] : []));
  const cited = holders.filter((number) => cites.includes(number));
  const status = cited.length > 0 ? "found" : holders.length > 0 ? "uncited" : "unsupported";
  const sources = cited.flatMap((number) => matches[number - 1] ?? []);
  const { text, start, end } = mention;
  return {
    mention,
    claim,
    cites,
    figure: { text, start, end, status, passages: status === "found" ? cited : holders },
    readings: status === "found" ? readingsOf(mention, sources) : [],
  };
}

/** A model may calculate with the figure as it rounded it, or as the filing prints it. */
function readingsOf(mention: Mention, sources: readonly Printed[]): Operand[] {
  const sizes = sources
    .flatMap(({ sizes }) => sizes)
    .filter((size) => mention.kind === "bare" || Math.abs(size - mention.size) <= mention.tolerance * 2);
  return [...new Set([mention.size, ...sizes])].map((size) => operandOf(mention, size));
}

/** Finds the calculation behind a figure. `stated` holds the readings of the supported figures near it. */
type Derivation = (statement: Statement, stated: Operand[][]) => string | undefined;

function fromEvidence(passages: readonly Passage[]): Derivation {
  const known = new Map<string, CitedFigures>();
  return ({ mention, claim, cites }) => {
    const cited = known.get(cites.join()) ?? new CitedFigures(cites.flatMap((number) => passages[number - 1] ?? []));
    known.set(cites.join(), cited);
    return cited.derive(mention, claim);
  };
}

function derive(statements: readonly Statement[], index: number, derivation: Derivation): void {
  const statement = statements[index];
  if (!statement || statement.readings.length > 0) return;
  const neighbours = statements.slice(Math.max(0, index - OPERAND_REACH), index + OPERAND_REACH + 1);
  const stated = neighbours.map(({ readings }) => readings).filter(({ length }) => length > 0);
  const calculation = derivation(statement, stated);
  if (calculation === undefined) return;
  statement.figure = { ...statement.figure, status: "derived", passages: [], calculation };
  statement.readings = [operandOf(statement.mention, statement.mention.size)];
}
