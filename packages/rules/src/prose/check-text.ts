import { type CellRef, groupBy, parseStatements, type StatementsInput } from "@fvb/taxonomy";
import { checkLedger } from "../check.js";
import { describeBreak } from "../findings/wording.js";
import { type Judgement, judge } from "../judge/judge.js";
import { ledgersOf } from "../ledger.js";
import { figuresIn } from "../relation.js";
import { anchored, type Contradiction, isInAnotherPeriod } from "./contradiction.js";
import { prose } from "./index.js";
import { textOf } from "./text.js";

/** An amount or a percentage of a text, and what the statements make of it. */
export interface TextFigure {
  /** As written, with its span of the text. */
  text: string;
  start: number;
  end: number;
  /** `unchecked` if no line is clearly the one meant. */
  verdict: "agrees" | "contradicts" | "unchecked";
  /** The statements' figures that it was compared with. */
  cells: CellRef[];
  /** Why it contradicts them. */
  message?: string;
}

/**
 * Checks a text that is meant to rest on these statements, such as a model's answer, as `verify` checks a report's own
 * prose. A report also speaks of what no table shows and such a text should not, so less makes a contradiction here.
 */
export function checkText(text: string, statements: StatementsInput): TextFigure[] {
  const set = parseStatements(statements);
  const lines = [...withoutName(text, set.company?.name).matchAll(/.+/g)];
  const [ledger] = ledgersOf({
    statements: set.statements.map((statement) => ({ ...statement, filing: undefined })),
    prose: lines.map(([line]) => ({ text: line, after: 0 })),
  });
  if (!ledger) return [];
  const outcomes = checkLedger(ledger, [prose]);
  const failures = groupBy(judge(ledger, outcomes).filter(isAboutItsLine), ({ relation }) => relation.total);
  const ties = groupBy(
    outcomes.filter(({ holds, relation }) => holds && relation.terms.some(({ figure }) => !figure.row.quote)),
    ({ relation }) => relation.total,
  );
  return textOf(ledger).figures.map((figure) => {
    const { paragraph = 0, start: from = 0, end: to = 0 } = figure.row.quote ?? {};
    const [start, end] = [from, to].map((index) => index + (lines[paragraph]?.index ?? 0)) as [number, number];
    const [failure, tie] = [failures.get(figure)?.[0], ties.get(figure)?.[0]];
    const relation = (failure ?? tie)?.relation;
    return {
      text: text.slice(start, end),
      start,
      end,
      verdict: failure ? "contradicts" : tie ? "agrees" : "unchecked",
      cells: [...new Set(relation ? figuresIn(relation) : [])].flatMap(({ row, ref }) => (row.quote ? [] : ref)),
      ...(failure && { message: describeBreak(failure) }),
    };
  });
}

/** The company's name says nothing of which line is meant. Offsets are kept. */
function withoutName(text: string, name: string = ""): string {
  const words = new Set(
    name
      .toLowerCase()
      .match(/\p{L}+/gu)
      ?.slice(0, 1),
  );
  return text.replace(/\p{Lu}\p{L}+(?:['’]s)?/gu, (word) =>
    words.has(word.toLowerCase().replace(/['’]s$/, "")) ? " ".repeat(word.length) : word,
  );
}

function isAboutItsLine({ ruling, relation }: Judgement): boolean {
  const subject = relation.claim?.subject as Contradiction;
  const { named, explained, otherBasis, assertion } = subject.match;
  if (ruling === "error" || subject.match === subject.own) return ruling === "error";
  const isNamed = named > 0.9 && explained > 0.6 && !otherBasis && assertion.qualifiers.size === 0;
  return isNamed || anchored(subject) > 7 || (named > 0.65 && isInAnotherPeriod(subject));
}
