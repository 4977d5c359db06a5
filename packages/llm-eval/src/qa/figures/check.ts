import { shareHeld, termsOf } from "../terms.js";
import { deriveFromEvidence, deriveFromStated, type Operand } from "./arithmetic.js";
import { citationsIn, splitClaims } from "./citations.js";
import { findMentions, type Mention } from "./mentions.js";
import { findPrinted, type Printed, restates } from "./printed.js";

/**
 * - `found`: printed in the cited evidence, or a rounding of what is.
 * - `derived`: simple arithmetic on such figures.
 * - `uncited`: printed only in evidence that the answer does not cite for it.
 * - `unsupported`: none of these.
 */
export type FigureStatus = "found" | "derived" | "uncited" | "unsupported";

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
}

interface Statement {
  mention: Mention;
  claim: string;
  cited: Printed[][];
  figure: CheckedFigure;
  /** The values that it may stand for in a calculation, once it is known to be supported. */
  readings: Operand[];
}

/** The chance of a coincidence that is accepted among the rows that a claim names, and among all cited figures. */
const CHANCE_IN_NAMED_ROWS = 0.25;
const CHANCE_ANYWHERE = 0.03;
const SHARE_OF_LABEL_NAMED = 0.6;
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
  const passages = evidence.map(findPrinted);
  const citing = options.citations ?? true;
  const fallback = citing ? citationsIn(answer) : evidence.map((_, at) => at + 1);
  const claims = splitClaims(answer);
  let at = 0;
  const statements = findMentions(answer).map((mention) => {
    while ((claims[at]?.end ?? answer.length) <= mention.start) at++;
    const { start, end, cites = [] } = claims[at] ?? {};
    return lookUp(mention, answer.slice(start, end), citing && cites.length > 0 ? cites : fallback, passages);
  });
  // The second pass finds a result that is stated before the steps that lead to it.
  for (const withEvidence of [false, true, false]) {
    for (const index of statements.keys()) derive(statements, index, withEvidence);
  }
  return statements.map(({ figure }) => figure);
}

function lookUp(mention: Mention, claim: string, cites: readonly number[], passages: Printed[][]): Statement {
  const matches = passages.map((printed) => printed.filter((figure) => restates(mention, figure)));
  const holders = matches.flatMap((found, at) => (found.length > 0 ? [at + 1] : []));
  const cited = holders.filter((number) => cites.includes(number));
  const status = cited.length > 0 ? "found" : holders.length > 0 ? "uncited" : "unsupported";
  const sources = cited.flatMap((number) => matches[number - 1] ?? []);
  const { text, start, end } = mention;
  return {
    mention,
    claim,
    cited: cites.map((number) => passages[number - 1] ?? []),
    figure: { text, start, end, status, passages: status === "found" ? cited : holders },
    readings: status === "found" ? readingsOf(mention, sources) : [],
  };
}

/** A model may calculate with the figure as it rounded it, or as the filing prints it. */
function readingsOf(mention: Mention, sources: readonly Printed[]): Operand[] {
  const sizes = sources
    .flatMap(({ sizes }) => sizes)
    .filter((size) => mention.kind === "bare" || Math.abs(size - mention.size) <= mention.tolerance * 2);
  return [...new Set([mention.size, ...sizes])].map((size) => operand(mention, size));
}

function operand(mention: Mention, size: number): Operand {
  return { text: mention.text.replace(/(?<=[$€£¥])\s+/, ""), size, percent: mention.kind === "percent" };
}

function derive(statements: readonly Statement[], index: number, withEvidence: boolean): void {
  const statement = statements[index];
  if (!statement || statement.readings.length > 0) return;
  const { mention, figure } = statement;
  const neighbours = statements.slice(Math.max(0, index - OPERAND_REACH), index + OPERAND_REACH + 1);
  const stated = neighbours.map(({ readings }) => readings).filter((readings) => readings.length > 0);
  const calculation = withEvidence ? deriveFromCited(statement) : deriveFromStated(mention, statement.claim, stated);
  if (calculation === undefined) return;
  statement.figure = { ...figure, status: "derived", passages: [], calculation };
  statement.readings = [operand(mention, mention.size)];
}

function deriveFromCited({ mention, claim, cited }: Statement): string | undefined {
  const printed = cited.flat();
  const terms = termsOf(claim);
  const labels = [...new Set(printed.map(({ label }) => label))];
  const named = new Set(labels.filter((label) => shareHeld(termsOf(label), terms) >= SHARE_OF_LABEL_NAMED));
  const inNamedRows = printed.filter(({ label }) => named.has(label));
  return (
    deriveFromEvidence(mention, operandsOf(inNamedRows), CHANCE_IN_NAMED_ROWS) ??
    deriveFromEvidence(mention, operandsOf(printed), CHANCE_ANYWHERE)
  );
}

function operandsOf(printed: readonly Printed[]): Operand[] {
  const operands = printed.flatMap(({ mention, sizes }) => sizes.map((size) => operand(mention, size)));
  return [...new Map(operands.map((each) => [`${each.percent} ${each.size}`, each])).values()];
}
