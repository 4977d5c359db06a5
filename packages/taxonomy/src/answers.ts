/** Past this many states, new labels start from a fresh one, and the old ones go with their labels. */
const MOST_STATES = 20_000;

/**
 * The answers to some numbered questions. Labels are asked the same questions in the same order and mostly answer
 * alike, so they share these states and need no table each.
 */
export class Answers {
  static #first = new Answers("");
  static #count = 0;
  /** A character for each question: `y`, `n`, or a space if it was not asked. */
  readonly #given: string;
  #next: Map<number, Answers> | undefined;

  private constructor(given: string) {
    this.#given = given;
  }

  static none(): Answers {
    if (Answers.#count > MOST_STATES) [Answers.#first, Answers.#count] = [new Answers(""), 0];
    return Answers.#first;
  }

  to(question: number): boolean | undefined {
    const answer = question < this.#given.length ? this.#given[question] : " ";
    return answer === " " ? undefined : answer === "y";
  }

  with(question: number, answer: boolean): Answers {
    const step = 2 * question + Number(answer);
    this.#next ??= new Map();
    let next = this.#next.get(step);
    if (!next) {
      const given = this.#given.padEnd(question);
      next = new Answers([given.slice(0, question), answer ? "y" : "n", given.slice(question + 1)].join(""));
      this.#next.set(step, next);
      Answers.#count++;
    }
    return next;
  }
}
