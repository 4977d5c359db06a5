import type { Subject } from "../knowledge/subject.js";
import { itemsOpenedIn, itemTag } from "../store/indexed-form.js";
import type { Match, Unit } from "../store/store.js";
import { headingsAt } from "../text/passages.js";
import { sharedLexicon } from "../text/terms.js";
import { passageOf, type SearchContext } from "./method.js";

/** BM25's constants, with a usual length in terms. */
const PARAGRAPH = { k1: 1, b: 0.6, length: 80 };
const PAGE = { k1: 1.2, b: 0.3, length: 450 };
/** In terms: the span within which words count as one sentence's. */
const SENTENCE_LENGTH = 25;
/** What a match is worth beside one of the question's own terms. */
const WORTH = { otherWording: 0.8, pair: 0.3, secondWording: 0.2, sameSentence: 0.4 };
/** The same for a word that the subject suggests. A page must be about the subject, and a passage about the question. */
const SUGGESTION: Readonly<Record<Unit, number>> = { passage: 0.35, chunk: 0.7 };
/** A chunk is read whole, so it is judged mostly by the page around its passage: this many characters either way. */
const SURROUNDINGS = { reach: 4000, worth: 4 };
/** The store finds candidates by single terms, in which another wording is less sure. */
const CANDIDATE_SHARE = 0.5;
/** Factors for a passage's score. An item's is for each unit of its weight. */
const PRIOR = { item: 0.24, formality: 0.5, table: 0.85, amount: 1.2 };

/** A run of terms that expresses an idea, and what it is worth. */
interface Wording {
  idea: number;
  terms: readonly string[];
  worth: number;
  /** It is one of the question's own terms. These add up, whereas other wordings stand in for them. */
  own: boolean;
}

const AMOUNT = /[$€£]\s?\d|\d\s?(?:%|percent|million|billion)|\d,\d{3}/;
const EXHIBIT_LIST = /^\W*\d{1,3}\.\d+[^\n]*\b(?:incorporated|exhibit|filed|agreement|form)\b/gim;
const CONTENTS = /^\W*item \d[^\n]*\d\W*$/gim;

/** Judges how well passages answer one subject. */
export class Relevance {
  /** The weights for a store's BM25, which finds the passages that are worth judging. */
  readonly terms: Map<string, number> = new Map();
  readonly #subject: Subject;
  readonly #unit: Unit;
  readonly #wordings: Wording[] = [];

  /** A term tells more if it is rare both in the corpus and in the filings at hand, where a product may be everywhere. */
  static async of(subject: Subject, { store, unit }: SearchContext, filings?: ReadonlySet<string>): Promise<Relevance> {
    const terms = [...new Set(subject.ideas.flatMap((idea) => [...idea.terms, ...idea.others.flat()]))];
    const [overall, local] = await Promise.all([store.rarities(terms), store.rarities(terms, filings)]);
    const rarities = terms.map((term, at) => {
      const [wide = 1, near = 1] = [overall[at], local[at]];
      return [term, { wide, blend: (wide + near) / 2 }] as const;
    });
    return new Relevance(subject, unit, new Map(rarities));
  }

  private constructor(subject: Subject, unit: Unit, rarities: ReadonlyMap<string, { wide: number; blend: number }>) {
    this.#unit = unit;
    this.#subject = subject;
    const rarityOf = (terms: readonly string[]): number =>
      terms.reduce((total, term) => total + (rarities.get(term)?.blend ?? 0), 0);
    for (const [idea, { terms, others, weight }] of subject.ideas.entries()) {
      for (const term of terms)
        this.#wordings.push({ idea, terms: [term], worth: weight * rarityOf([term]), own: true });
      // A rare wording of a common idea says no more than the idea does.
      const [share, most] = terms.length > 0 ? [WORTH.otherWording, rarityOf(terms) + 1] : [SUGGESTION[unit], 6];
      for (const run of others) {
        this.#wordings.push({ idea, terms: run, worth: weight * share * Math.min(rarityOf(run), most), own: false });
      }
    }
    for (const [at, pair] of subject.pairs.entries()) {
      const worth = WORTH.pair * Math.min(...pair.map((term) => rarityOf([term]) || 2));
      this.#wordings.push({ idea: subject.ideas.length + at, terms: pair, worth, own: false });
    }
    for (const { idea, terms, worth, own } of this.#wordings) {
      if (idea >= subject.ideas.length) continue;
      const wide = terms.reduce((total, term) => total + (rarities.get(term)?.wide ?? 0), 0);
      const weight = (worth / wide) * (own ? 1 : CANDIDATE_SHARE);
      for (const term of terms) this.terms.set(term, Math.max(this.terms.get(term) ?? 0, weight));
    }
    for (const [item, weight] of subject.items) this.terms.set(itemTag(item), weight);
  }

  /** BM25 over ideas rather than words, with more for ideas that stand close together. */
  scores(matches: readonly Match[]): number[] {
    const lexicon = sharedLexicon();
    const runs = this.#wordings.map(({ terms }) => terms.map((term) => lexicon.numberOf(term)));
    const starts: (number[] | undefined)[] = new Array(lexicon.terms.length);
    for (const [wording, [first]] of runs.entries())
      if (first !== undefined) starts[first] = [...(starts[first] ?? []), wording];
    const read = (text: string, { k1, b, length: usual }: typeof PAGE): { found: Occurrence[]; score: number } => {
      const { items, length } = lexicon.read(text);
      const found: Occurrence[] = [];
      for (let at = 0; at < length; at++) {
        for (const wording of starts[items[at] as number] ?? NONE) {
          const run = runs[wording] as number[];
          if (at + run.length <= length && run.every((term, step) => items[at + step] === term))
            found.push({ at, wording });
        }
      }
      const norm = k1 * (1 - b + (b * length) / usual);
      return { found, score: this.#total(found, (count) => (count * (1 + k1)) / (count + norm)) };
    };
    const pages = new Map<string, number>();
    const around = ({ chunk: { id, text }, start, end }: Match): number => {
      const [from, to] = [Math.max(0, start - SURROUNDINGS.reach), Math.min(text.length, end + SURROUNDINGS.reach)];
      const key = `${from} ${to} ${id}`;
      const score = pages.get(key) ?? read(text.slice(from, to), PAGE).score;
      pages.set(key, score);
      return score;
    };
    return matches.map((match) => {
      const passage = passageOf(match);
      const { found, score } = read(`${headingsAt(match.chunk.text, match.start).join(" ")} ${passage}`, PARAGRAPH);
      const page = this.#unit === "chunk" ? SURROUNDINGS.worth * around(match) : 0;
      return (score + page + WORTH.sameSentence * this.#closest(found)) * this.#prior(match, passage);
    });
  }

  #total(found: readonly Occurrence[], saturate: (count: number) => number): number {
    const counts = new Map<number, number>();
    for (const { wording } of found) counts.set(wording, (counts.get(wording) ?? 0) + 1);
    const ideas = new Map<number, { own: number; best: number; others: number }>();
    for (const [wording, count] of counts) {
      const { idea, worth, own } = this.#wordings[wording] as Wording;
      const [score, sums] = [worth * saturate(count), ideas.get(idea) ?? { own: 0, best: 0, others: 0 }];
      if (own) sums.own += score;
      else [sums.best, sums.others] = [Math.max(sums.best, score), sums.others + score];
      ideas.set(idea, sums);
    }
    let total = 0;
    for (const { own, best, others } of ideas.values()) {
      total += (1 - WORTH.secondWording) * Math.max(own, best) + WORTH.secondWording * (own + others);
    }
    return total;
  }

  /** The most that is said within about a sentence. */
  #closest(found: readonly Occurrence[]): number {
    let [best, end] = [0, 0];
    for (const [start, { at }] of found.entries()) {
      const before = end;
      while (end < found.length && (found[end] as Occurrence).at < at + SENTENCE_LENGTH) end++;
      if (end > before)
        best = Math.max(
          best,
          this.#total(found.slice(start, end), () => 1),
        );
    }
    return best;
  }

  /** What speaks for or against a passage, whatever its words. */
  #prior({ chunk: { metadata, text } }: Match, passage: string): number {
    const { items, quantity, statements } = this.#subject;
    const part = metadata.item ?? /^(?:cover|signatures)/i.exec(metadata.section ?? "")?.[0].toLowerCase();
    const asked = part
      ? items.get(part)
      : items.size > 0 &&
        itemsOpenedIn(text)
          .map((item) => items.get(item))
          .find(Boolean);
    // A document that has no items starts with what it has to say.
    const isFormality =
      part === "signatures" ||
      (part === "cover" && /^(?:10-|20-F)/.test(metadata.form ?? "")) ||
      [EXHIBIT_LIST, CONTENTS].some((pattern) => (passage.match(pattern)?.length ?? 0) > 2);
    const isTable = passage.includes("\n|");
    return (
      (asked ? 1 + PRIOR.item * asked : isFormality ? PRIOR.formality : 1) *
      (isTable && statements.length === 0 ? PRIOR.table : 1) *
      (quantity && AMOUNT.test(passage) ? PRIOR.amount : 1)
    );
  }
}

const NONE: readonly number[] = [];

/** A wording, at a place among a passage's terms. */
interface Occurrence {
  at: number;
  wording: number;
}
