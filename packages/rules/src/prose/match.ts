import type { Word } from "@fvb/taxonomy";
import { isRatio, resultOf } from "../derived/formula.js";
import { stepsOf } from "../ledger.js";
import type { Assertion } from "./assertions.js";
import { bitsIn, compare, type Reckoning } from "./compare.js";
import type { Lines, Quantity } from "./lines.js";
import { has, isCostOf, type Name, nameOfHeadings, shareFound, weightOf } from "./names.js";
import type { Token } from "./text.js";

/** An assertion, taken to be about one line. */
export interface LineMatch {
  assertion: Assertion;
  line: Quantity;
  /** The share of the line's name that the sentence has, and the share of the subject that the line has. */
  named: number;
  explained: number;
  /** One of them has a word such as "average" or "adjusted" that the other lacks. */
  otherBasis: boolean;
  /** How many tables stand between the sentence and the line. */
  distance: number;
  /** What its words and its place speak for it, in bits. */
  likeness: number;
  comparisons: Reckoning[];
  /** With what its figures speak for it. */
  worth: number;
}

/** What it is worth that either name is wholly in the other. */
const NAME_BITS = 6;
/** What a word of a line's name counts for if it is not in the subject, but elsewhere in the sentence or above it. */
const [IN_SENTENCE, IN_HEADING] = [0.85, 0.7];
/** A line that has no figure of the sentence is compared with it only if more of its name is there. */
const LEAST_NAMED = 0.45;
const USUAL_WORDS = 4;
/** Figures of fewer digits are like too many others to find a line by. */
const LEAST_BITS = 6;
const LEAST_WORTH = 7;
/** Comparing is the costly step, so only the likeliest lines get it. */
const MOST_COMPARED = 8;

/** What each word counts for in the sentence at hand, by the low bits of its stem. A map would take most of the time. */
const worths = /* @__PURE__ */ new Float32Array(2 ** 16);

function worthOf({ stem }: Word): number {
  return worths[stem & 0xffff] ?? 0;
}

/** The lines that an assertion may be about, the likeliest first. */
export function matchesOf(assertion: Assertion, lines: Lines): LineMatch[] {
  const { sentence } = assertion;
  const headings = nameOfHeadings(sentence.headings);
  const subject = assertion.subject.length > 0 ? assertion.subject : headings;
  const mark = (words: readonly Token[], worth: number): void => {
    for (const word of words) if (word.kind !== "figure") worths[word.stem & 0xffff] = worth;
  };
  mark(headings, IN_HEADING);
  mark(sentence.tokens, IN_SENTENCE);
  mark(subject, 1);
  const compared = candidatesOf(assertion, subject, lines).sort(likelierFirst).slice(0, MOST_COMPARED);
  mark(headings, 0);
  mark(sentence.tokens, 0);
  mark(subject, 0);
  for (const match of compared) {
    match.comparisons = compare(assertion, match.line);
    match.worth = match.likeness + bitsIn(match.comparisons) + nearness(match.comparisons);
  }
  return compared.filter(({ comparisons }) => comparisons.length > 0).sort(likelierFirst);
}

/** The lines that have the assertion's name or some of its figures, in whatever period. */
function candidatesOf(assertion: Assertion, subject: Name, lines: Lines): LineMatch[] {
  const { said, sentence } = assertion;
  const { after } = sentence.paragraph;
  const hits = new Map<Quantity, number>();
  for (const { role, quoted } of said) {
    const bits = Math.log2(stepsOf(quoted.figure));
    if (role === "rate" || bits * said.length < LEAST_BITS) continue;
    for (const line of lines.having(quoted.figure, after)) hits.set(line, (hits.get(line) ?? 0) + bits);
  }
  for (const line of lines.named(subject, after))
    if (namedShare(line) > LEAST_NAMED && !hits.has(line)) hits.set(line, 0);
  const matches: LineMatch[] = [];
  hits.forEach((bits, line) => {
    const named = namedShare(line);
    if (named === 0 && bits < LEAST_WORTH) return;
    const match = likenessOf(assertion, line, subject, named);
    match.worth += bits;
    if (match.worth >= LEAST_WORTH) matches.push(match);
  });
  return matches;
}

function likelierFirst(a: LineMatch, b: LineMatch): number {
  return b.worth - a.worth;
}

function namedShare({ own, titled }: Quantity): number {
  return Math.min(1, shareIn(own) * (titled ? Math.max(1, own.length / USUAL_WORDS) : 1));
}

function shareIn(name: Name): number {
  let found = 0;
  let all = 0;
  for (let at = 0; at < name.length; at++) {
    const word = name[at] as Word;
    const weight = weightOf(word);
    all += weight;
    found += weight * worthOf(word);
  }
  return all > 0 ? found / all : 0;
}

function likenessOf(assertion: Assertion, line: Quantity, subject: Name, named: number): LineMatch {
  const { own, section, setting, table } = line;
  const explained = shareFound(
    named === 1 ? subject.filter(({ kind }) => kind !== "expense") : subject,
    own,
    section,
    setting,
  );
  const otherBasis =
    isCostOf(own, subject) ||
    isCostOf(subject, own) ||
    subject.some((word) => word.kind === "basis" && !has(own, word) && !has(section, word) && !has(setting, word)) ||
    (!line.titled && own.some((word) => word.kind === "basis" && worthOf(word) === 0));
  const offset = line.index - assertion.sentence.paragraph.after;
  const distance = offset < 0 ? -1 - offset : offset;
  const place = distance === 0 ? (offset < 0 ? 3 : 2.5) : distance <= 2 ? 1.5 : table.primary || distance <= 6 ? 1 : 0;
  const inSection = shareIn(section);
  const apart = section.length > 0 && inSection < 0.3 ? 0.5 : inSection > 0.65 ? -0.5 : 0;
  const likeness =
    NAME_BITS * (named ** 2 + explained ** 2) -
    2 * Number(otherBasis) +
    place -
    apart +
    Number(isUnderOneHeading(assertion, line));
  return { assertion, line, named, explained, otherBasis, distance, likeness, comparisons: [], worth: likeness };
}

export function isUnderOneHeading({ sentence }: Assertion, { heading }: Quantity): boolean {
  return !!heading && (sentence.headings[0] === heading || sentence.headings[1] === heading);
}

/** A wrong figure is mostly near the right one, and a right one of few digits may agree by chance. */
function nearness(comparisons: readonly Reckoning[]): number {
  let bits = 0;
  for (const each of comparisons) {
    bits += each.agrees ? Math.min(0, each.bits - 5) / 2 : Math.max(-3, 2 - 6 * distanceOf(each) || 0);
    if (each.before && each.entry.of.amount > 0 && each.said.direction * resultOf(each.formula) < 0) bits -= 1.5;
  }
  return bits;
}

/** So many percentage points are as far off as an amount that is wrong by its own size. */
const POINTS = 40;

/** How far a figure is from what the line makes of it: about the share by which it is off. */
export function distanceOf({ said: { quoted }, formula }: Reckoning): number {
  const [written, right] = [quoted.figure.amount, Math.abs(resultOf(formula))];
  return isRatio(quoted.figure) ? Math.abs(written - right) / POINTS : Math.abs(Math.log(written / right));
}
