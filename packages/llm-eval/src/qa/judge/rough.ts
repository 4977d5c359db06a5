import { findMentions, type Mention } from "@fvb/taxonomy";
import type { Grade, QaLabel, Question } from "@fvb/taxonomy/records";
import { shareHeld, termsOf } from "../../terms.js";
import { findPrinted, type Printed, restates } from "../figures/printed.js";

/** Key points are often written as instructions to a marker. These words instruct; they state no fact. */
const RUBRIC_WORDS =
  "answer response state stated statement mention specify specific specifically explicit explicitly identify " +
  "identification correct correctly accurate accurately include including provide provided present note noting " +
  "acknowledge address explain explanation describe description indicate interpret interpretation conclude " +
  "conclusion connect connection link compare comparison calculate calculation clear clearly exact approximately " +
  "figure amount value number numerical percentage information document filing source based reference cite " +
  "question context given made drawn insight regarding related relevant key primary overall company year period " +
  "least one two three four five first second third fourth show demonstrate confirm attribute list name fact " +
  "data date time timeframe dollar direction magnitude trend analysis assessment quantify quantitative basis " +
  "pertain apply clarify entity direct implication result relationship type support consistent nature occurred";

/** A paraphrase keeps only some of a point's words, and a short answer only some of the gold one's figures. */
const SHARE_OF_TERMS = 0.5;
const SHARE_OF_REFERENCE_FIGURES = 0.5;
/** Words miss a paraphrase, so a correct answer may seem to lack a point; it may not lack a figure. */
const SHARE_OF_POINTS_FOR_CORRECT = 2 / 3;
const SHARE_OF_POINTS_FOR_PARTIAL = 0.5;

interface Answer {
  terms: ReadonlySet<string>;
  figures: readonly Printed[];
}

/** What an answer must hold to cover a key point, beyond what the question gives away. */
interface Needs {
  terms: Set<string>;
  figures: Mention[];
}

interface PointCheck {
  met: boolean;
  ofFigures: boolean;
}

let rubricTerms: ReadonlySet<string> | undefined;

/**
 * A rough check that needs no model: does the answer hold each key point's figures or, where a point has none, half
 * of its words? It cannot see a paraphrase, a negation or a figure set against the wrong year.
 */
export function roughGrade(question: Pick<Question, "question" | "answer" | "keyPoints">, text: string): Grade {
  const answer = read(text);
  const asked = read(question.question);
  const points = question.keyPoints.map((point) => needsOf(point, asked));
  const checks = points.map((needs) => (isCheckable(needs) ? check(answer, needs) : undefined));
  const made = checks.filter((each) => each !== undefined);
  const reference = needsOf(question.answer, asked);
  // Points such as "the margin for 2020 must be given" leave the figures to the reference answer.
  if (made.length === 0 || (reference.figures.length > 0 && !made.some(({ ofFigures }) => ofFigures))) {
    const needs = isCheckable(reference) ? reference : needsOf(question.answer, read(""));
    made.push(check(answer, needs, SHARE_OF_REFERENCE_FIGURES));
  }
  const met = made.filter((each) => each.met).length;
  const onTopic = met > 0 || shareHeld(asked.terms, answer.terms) > 0 || answer.figures.length > 0;
  return {
    label: onTopic ? labelOf(made) : "failure",
    covered: checks.map((each) => each?.met ?? null),
    errors: [],
    explanation: `A rough check of figures and words: ${met} of ${made.length} met.`,
  };
}

function labelOf(checks: readonly PointCheck[]): QaLabel {
  const share = checks.filter(({ met }) => met).length / checks.length;
  if (share >= SHARE_OF_POINTS_FOR_CORRECT && checks.every(({ met, ofFigures }) => met || !ofFigures)) return "correct";
  return share >= SHARE_OF_POINTS_FOR_PARTIAL ? "partial" : "incorrect";
}

function read(text: string): Answer {
  return { terms: termsOf(text), figures: findPrinted(text) };
}

function needsOf(point: string, asked: Answer): Needs {
  rubricTerms ??= termsOf(RUBRIC_WORDS);
  const terms = [...termsOf(point)].filter((term) => !rubricTerms?.has(term) && !asked.terms.has(term));
  return { terms: new Set(terms), figures: findMentions(point).filter((figure) => !holds(asked, figure)) };
}

function isCheckable({ terms, figures }: Needs): boolean {
  return terms.size > 0 || figures.length > 0;
}

/** The answer may be more exact than the key point, or round it to three digits or more. */
function holds(answer: Answer, figure: Mention): boolean {
  const [wanted] = findPrinted(figure.text);
  return answer.figures.some(
    (given) => restates(figure, given) || (wanted && given.mention.significant >= 3 && restates(given.mention, wanted)),
  );
}

function check(answer: Answer, { terms, figures }: Needs, shareOfFigures: number = 1): PointCheck {
  if (figures.length === 0) return { ofFigures: false, met: shareHeld(terms, answer.terms) >= SHARE_OF_TERMS };
  const held = figures.filter((figure) => holds(answer, figure));
  return { ofFigures: true, met: held.length >= figures.length * shareOfFigures };
}
