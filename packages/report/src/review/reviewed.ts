import { exactSum, type Verdict } from "@fvb/taxonomy";
import { isPrime, type Mark, markOf } from "../evidence/marks.js";
import { type Figure, type Item, refsOf, type Workpaper } from "../evidence/workpaper.js";
import { type Acceptance, type Decision, NO_REVIEW, type Note, type Review } from "./file.js";
import { namesOf, sameValue } from "./names.js";

/** How a figure stands, once decisions are taken into account. */
export interface Standing {
  mark: Mark;
  prime: boolean;
  note: Note | undefined;
}

/** A workpaper under a review: which decisions hold in this draft, and which have lapsed. */
export class Reviewed {
  readonly paper: Workpaper;
  readonly review: Review;
  readonly accepted: Map<Item, Acceptance> = new Map();
  readonly notes: Map<Figure, Note> = new Map();
  /** Decisions on the same items and figures, whose values have changed since. */
  readonly lapsedAcceptances: Map<Item, Acceptance> = new Map();
  readonly lapsedNotes: Map<Figure, Note> = new Map();

  constructor(paper: Workpaper, review: Review = NO_REVIEW) {
    this.paper = paper;
    this.review = review;
    // No decision makes a pass of a document that was not read.
    for (const acceptance of paper.document.set ? review.accepted : []) this.#apply(acceptance);
    for (const note of review.notes) {
      const figure = namesOf(paper).find(note.figure);
      if (figure) (sameValue(namesOf(paper).of(figure), note.figure) ? this.notes : this.lapsedNotes).set(figure, note);
    }
    for (const item of this.accepted.keys()) this.lapsedAcceptances.delete(item);
    for (const figure of this.notes.keys()) this.lapsedNotes.delete(figure);
  }

  get open(): Item[] {
    return this.#openAmong(this.paper.items);
  }

  /** An accepted difference counts as a check that holds. */
  get verdict(): Verdict {
    const { verdict, findings, checks } = this.paper.report;
    const isOpen = (index: number): boolean => !this.accepted.has(this.paper.items[index] as Item);
    const decisive = findings.flatMap(({ severity, blocks }, index) => (severity === "error" || blocks ? index : []));
    if (decisive.every(isOpen)) return verdict;
    const left = decisive.filter(isOpen);
    if (left.some((index) => findings[index]?.severity === "error")) return "inconsistent";
    return left.length === 0 && checks.length > 0 ? "consistent" : "insufficient";
  }

  standing(figure: Figure): Standing {
    const open = this.#openAmong(figure.items);
    return { mark: markOf(figure, open), prime: isPrime(figure, open), note: this.notes.get(figure) };
  }

  /** The review with an item accepted or, with no decision, open again. */
  accepting(item: Item, decision?: Decision): Review {
    const others = this.review.accepted.filter((each) => !this.#covers(each, item));
    if (!decision) return { ...this.review, accepted: others };
    const named = (figures: Figure[]) => figures.map((figure) => namesOf(this.paper).of(figure));
    const acceptance = {
      ...decision,
      message: item.message,
      subjects: named(item.subjects),
      others: named(this.#groundsOf(item).filter((figure) => !item.subjects.includes(figure))),
      differences: this.#differencesOf(item),
    };
    return { ...this.review, accepted: [...others, acceptance] };
  }

  /** The review with a figure ticked or queried or, with no note, neither. */
  noting(figure: Figure, note?: Omit<Note, "figure">): Review {
    const names = namesOf(this.paper);
    // A lapsed note may be on the same line of another document, so it goes only when it is itself cleared.
    const cleared = note || this.notes.has(figure) ? undefined : this.lapsedNotes.get(figure);
    const others = this.review.notes.filter(
      (each) => each !== cleared && !(names.find(each.figure) === figure && sameValue(each.figure, names.of(figure))),
    );
    return { ...this.review, notes: note ? [...others, { ...note, figure: names.of(figure) }] : others };
  }

  #openAmong(items: readonly Item[]): Item[] {
    return items.filter((item) => !this.accepted.has(item));
  }

  #apply(acceptance: Acceptance): void {
    const subjects = acceptance.subjects.flatMap((name) => namesOf(this.paper).find(name) ?? []);
    const related = acceptance.subjects.length > 0 ? subjects.flatMap((figure) => figure.items) : this.paper.items;
    for (const item of new Set(related)) {
      if (this.#covers(acceptance, item)) this.accepted.set(item, acceptance);
      else if (item.subjects.some((figure) => subjects.includes(figure))) this.lapsedAcceptances.set(item, acceptance);
    }
  }

  /** It may cover more than the item: of a difference in two columns, one may have been mended. */
  #covers({ subjects, others, differences, message }: Acceptance, item: Item): boolean {
    const names = namesOf(this.paper);
    const agreed = new Set(
      [...subjects, ...others].flatMap((name) => {
        const figure = names.find(name);
        return figure && sameValue(names.of(figure), name) ? figure : [];
      }),
    );
    if (!this.#groundsOf(item).every((figure) => agreed.has(figure))) return false;
    const gaps = this.#differencesOf(item);
    // Without a failed check, only its message says what was found.
    return gaps.length > 0 ? gaps.every((gap) => differences.includes(gap)) : message === item.message;
  }

  #groundsOf({ subjects, checks }: Item): Figure[] {
    return [...new Set([...subjects, ...this.paper.figuresAt(checks.flatMap(refsOf))])];
  }

  #differencesOf({ checks }: Item): number[] {
    return checks
      .map(({ total, computed }) => exactSum([this.paper.figure(total)?.cell.value ?? 0, -computed]))
      .filter((gap) => gap !== 0);
  }
}
