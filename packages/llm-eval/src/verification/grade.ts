import { findMentions, type Mention, plainLabel } from "@fvb/taxonomy";
import type { BrokenRelation, ExplanationGrade, InstanceLabel } from "@fvb/taxonomy/records";
import { COMPLAINT, sentencesOf } from "./false-positive.js";

/** The figures of one explanation, to be compared with printed values. */
class Citations {
  readonly #mentions: Mention[];
  readonly #unit: number;

  /** `scale` is the power of ten that the statements are printed in. */
  constructor(explanation: string, scale: number) {
    this.#mentions = findMentions(explanation).filter(({ kind }) => kind !== "percent");
    this.#unit = 10 ** scale;
  }

  has(value: number): boolean {
    return this.#mentions.some((mention) => this.#states(mention, value));
  }

  /** How many different figures are cited beside these. */
  countBeside(values: readonly number[]): number {
    const others = this.#mentions.filter((mention) => !values.some((value) => this.#states(mention, value)));
    return new Set(others.map(({ size }) => size)).size;
  }

  /** Whether both are cited, precisely enough to tell them apart. */
  contrasts(one: number, other: number): boolean {
    if (Math.abs(one) === Math.abs(other)) return this.has(one);
    const only = (wanted: number, unwanted: number): boolean =>
      this.#mentions.some((mention) => this.#states(mention, wanted) && !this.#states(mention, unwanted));
    return only(one, other) && only(other, one);
  }

  /** Whether the gap is cited, or two figures that are this far apart. */
  spans(gap: number): boolean {
    const sizes = this.#mentions.map(({ size, kind }) => (kind === "scaled" ? size / this.#unit : size));
    const isGap = (difference: number): boolean => Math.abs(difference - Math.abs(gap)) < 0.011;
    return sizes.some((size) => isGap(size) || sizes.some((other) => isGap(size - other)));
  }

  #states({ size, tolerance, kind }: Mention, value: number): boolean {
    const units = kind === "scaled" ? [this.#unit] : [1, this.#unit];
    return units.some((unit) => Math.abs(size - Math.abs(value) * unit) <= tolerance);
  }
}

/** Bounds the work on a runaway answer, whose conclusion is at its end. */
const LONGEST_EXPLANATION = 20_000;
/** Room for another sum's figures. A set of statements has from forty to several hundred. */
const MOST_STRAY_FIGURES = 12;
const AGREES = /\b(?:match|agree|consistent|reconcile|tie|foot|correct|holds?|checks? out|ok\b)|[✓✔]/i;

/**
 * The paper's scale (section 3.6), made mechanical. Correct: it cites both sides of a relation that the change broke.
 * Partial: it names the changed line or such a relation's total, or cites the changed figure. Else incorrect. A list of
 * every figure does all of these, so what an explanation says outside its passing checks must keep to the point.
 */
export function gradeExplanation(
  explanation: string,
  label: InstanceLabel,
  context: { scale: number; locatedRank: number },
): ExplanationGrade {
  const text = explanation.slice(-LONGEST_EXPLANATION);
  const cited = new Citations(text, context.scale);
  const cells = label.errors.flatMap((error) => error.cells).filter(({ visible }) => visible);
  const telling = [
    ...cells.flatMap(({ original, changed }) => [original, changed, changed - original]),
    ...label.broken.flatMap(({ total, computed }) => [total.value, computed, total.value - computed]),
  ];
  const terms = label.broken.flatMap((relation) => relation.terms.map(({ value }) => value));
  const alleged = sentencesOf(text).filter((sentence) => COMPLAINT.test(sentence) || !AGREES.test(sentence));
  const claims = new Citations(alleged.join("\n"), context.scale);
  if (claims.countBeside([...telling, ...terms]) > MOST_STRAY_FIGURES) {
    return context.locatedRank === 1 ? "partial" : "incorrect";
  }
  // An imported corpus records no relations, but any that the change breaks is out by as much as the change.
  const showsChange = cells.some(
    ({ original, changed }) =>
      original !== changed &&
      (cited.contrasts(changed, original) || (cited.has(changed) && cited.spans(changed - original))),
  );
  const showsFault = showsChange || label.broken.some((relation) => showsBreak(relation, cited));
  if (showsFault && telling.some((value) => claims.has(value))) return "correct";
  const words = ` ${plainLabel(` ${text.replace(/[()]/g, " ")}`)} `;
  const names = [...cells, ...label.broken.map(({ total }) => total)].map((cell) => plainLabel(cell.label));
  const isNear =
    context.locatedRank > 0 ||
    cells.some(({ changed }) => cited.has(changed)) ||
    names.some((name) => words.includes(` ${name} `));
  return isNear ? "partial" : "incorrect";
}

function showsBreak({ total, terms, computed }: BrokenRelation, cited: Citations): boolean {
  if (cited.contrasts(total.value, computed)) return true;
  return cited.has(total.value) && (cited.has(total.value - computed) || terms.every(({ value }) => cited.has(value)));
}
