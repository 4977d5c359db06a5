import type { SearchContext } from "../methods/method.js";
import { companiesAsked } from "../methods/plan.js";
import { nameOf } from "../routing/companies.js";
import { type AnsweredFigure, Books } from "./books.js";
import { FigureCalculator } from "./expression.js";
import { type FigureQuestion, figureQuestion } from "./question.js";
import type { Time } from "./time.js";
import { timesAsked } from "./times-asked.js";
import { shown } from "./wording.js";
import { bagOf, withoutSoft } from "./words.js";

export interface FigureAnswer {
  /** One for each company and period that has an answer. */
  figures: AnsweredFigure[];
  /** A sentence for each company or period that has none. */
  declined: string[];
  /** The question asks for nothing but figures, so that passages would not answer what is declined. */
  settled: boolean;
}

/** A longer question is not one of figures alone. */
const LONGEST_PHRASE = 400;

/** A longer list is more likely a sentence than the names of lines. */
const MOST_LINES = 5;

export async function answerWithFigures(question: string, context: SearchContext): Promise<FigureAnswer> {
  const calculator = new FigureCalculator(context.vocabulary);
  const answer: FigureAnswer = { figures: [], declined: [], settled: true };
  for (const request of await context.route(question)) {
    const asked = request.screen || request.text.length > LONGEST_PHRASE ? undefined : figureQuestion(request);
    const missing = request.screen ? [] : request.companies.filter(({ filings }) => filings.length === 0);
    answer.declined.push(...missing.map((company) => `The index has no filing by ${nameOf(company)}.`));
    if (!asked) {
      answer.settled = false;
      continue;
    }
    const [companies, isKnown] = [companiesAsked(request, context), calculator.knows(asked.phrase)];
    const [figures, excuses]: [AnsweredFigure[], string[]] = [[], []];
    for (const company of companies) {
      const books = new Books(company, calculator, context);
      for (const times of timesAsked(asked, request, books.reports)) {
        const found = await linesAsked(books, asked, times);
        figures.push(...found);
        if (found.length === 0) excuses.push(await books.excuse(times));
      }
    }
    answer.figures.push(...(asked.gap ? withGap(figures) : figures));
    // A question that is about something else needs no excuse.
    if (isKnown || figures.length > 0) answer.declined.push(...excuses);
    answer.settled &&= figures.length > 0 || (isKnown && companies.length === 0 && missing.length > 0);
  }
  return answer;
}

/** The figure that the whole phrase names or, failing that, one for each thing that it lists. */
async function linesAsked(books: Books, asked: FigureQuestion, times: readonly Time[]): Promise<AnsweredFigure[]> {
  const answer = (phrase: string): Promise<AnsweredFigure | undefined> => books.answer({ ...asked, phrase }, times);
  const listed = asked.phrase.split(/, (?:and )?| and /).filter((part) => bagOf(part).length > 0);
  const isOfPart = asked.earning && withoutSoft(bagOf(asked.phrase)).length > 0;
  const whole = (await answer(asked.phrase)) ?? (isOfPart ? await answer(`revenue ${asked.phrase}`) : undefined);
  if (whole) return [whole];
  if (asked.definition || listed.length < 2 || listed.length > MOST_LINES) return [];
  if (asked.together) {
    // A line's own name may have an "and" in it.
    const atOneAnd = Array.from(asked.phrase.matchAll(/ and /g), ({ index }) => [
      asked.phrase.slice(0, index),
      asked.phrase.slice(index + 5),
    ]);
    const sums = await Promise.all([...atOneAnd, listed].map((terms) => answer(terms.join(" plus "))));
    return sums.filter((sum) => sum !== undefined).slice(0, 1);
  }
  const each = await Promise.all(listed.map(answer));
  return each.every((figure) => figure !== undefined) ? each : [];
}

/** Two companies' figures as one: how far the greater is ahead. */
function withGap(figures: AnsweredFigure[]): AnsweredFigure[] {
  const [first, second, third] = figures;
  if (!first || !second || third || first.unit !== second.unit || first.company === second.company) return figures;
  const [more, less] = first.value >= second.value ? [first, second] : [second, first];
  const [value, unit] = [
    Number((more.value - less.value).toPrecision(14)),
    first.unit === "percent" ? "percentage points" : first.unit,
  ];
  return [
    {
      company: `${more.company} over ${less.company}`,
      name: `Difference in ${first.name}`,
      period: first.period,
      value,
      unit,
      text: shown(value, unit),
      working: `${more.text} − ${less.text}`,
      cells: [...more.cells, ...less.cells],
    },
  ];
}
