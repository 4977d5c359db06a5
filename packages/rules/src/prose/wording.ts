import { describeFormula, inTermsOf } from "../derived/formula.js";
import { printed } from "../findings/wording.js";
import type { Figure } from "../ledger.js";
import type { Reckoning } from "./compare.js";
import type { LineMatch } from "./match.js";
import { wordsAround } from "./text.js";

/** The characters before and after an assertion's figures that a finding quotes. */
const [LEAD, TAIL] = [110, 70];

function quotation({ assertion: { sentence, said } }: LineMatch): string {
  const span = { start: said[0].quoted.mention.start, end: said.at(-1)?.quoted.mention.end ?? 0 };
  const { place } = sentence.paragraph;
  return `The text${place ? ` (${place})` : ""} says "${wordsAround(sentence.text, span, LEAD, TAIL)}"`;
}

function source({ line: { table } }: LineMatch): string {
  const { title, place } = table.statement;
  return `in "${title}"${place ? ` (${place})` : ""}`;
}

/** Quotes the sentence, and says what the line or the sentence's other figures give instead. */
export function describeMismatch(match: LineMatch, { said, formula }: Reckoning, computed: number): string {
  const { figure, mention } = said.quoted;
  const written = mention.text.replace(/^\((.*)\)$/, "$1");
  const right = written.replace(mention.digits, inTermsOf(figure, Math.abs(computed)));
  const instead = `${right}, not ${written}`;
  if (formula.of.row.quote) return `${quotation(match)}, but its other figures give ${instead}.`;
  const isCopy = !formula.over && right.includes(printed(formula.of).replace(/[()]/g, ""));
  const gives = formula.less ? `which is a change of ${instead}` : isCopy ? `not ${written}` : `which is ${instead}`;
  return `${quotation(match)}, but ${source(match)} ${describeFormula(formula)}, ${gives}.`;
}

export function describeDirection(match: LineMatch, { said, entry }: Reckoning, before: Figure): string {
  const moved = said.direction > 0 ? "a fall" : "a rise";
  if (entry.of.row.quote) return `${quotation(match)}, but its figures show ${moved}.`;
  const told = describeFormula({ of: entry.of, less: before, times: 1 });
  return `${quotation(match)}, but ${source(match)} ${told}, which is ${moved}. Most likely the word in the text is stale.`;
}
