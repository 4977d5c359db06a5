import { createInterface, type Interface } from "node:readline";
import { type Question, REVIEW_CRITERIA, type Review } from "@fvb/taxonomy/records";
import { commaList } from "../../../support/options.js";

type Decision = { review: Review; edits?: Partial<Question> } | "skip" | "quit";

/** Asks the reviewer, a line at a time. */
export class Dialogue {
  readonly #terminal: Interface = createInterface({
    input: process.stdin,
    output: process.stderr,
    crlfDelay: Infinity,
  });
  readonly #lines: AsyncIterator<string> = this.#terminal[Symbol.asyncIterator]();
  #closed: boolean = false;

  constructor() {
    this.#terminal.once("close", () => {
      this.#closed = true;
    });
  }

  close(): void {
    this.#terminal.close();
  }

  /** `view` prints the evidence whole. Input that ends in the middle of a decision makes none. */
  async decide(question: Question, view: () => Promise<void>): Promise<Decision> {
    for (;;) {
      const reply = (await this.#ask("[a]ccept, [e]dit, [r]eject, [v]iew, [s]kip or [q]uit? "))?.toLowerCase() ?? "q";
      const chose = (word: string): boolean => reply === word || reply === word[0];
      if (chose("accept")) return { review: { decision: "accepted" } };
      if (chose("edit")) return this.#edit(question);
      if (chose("reject")) return this.#reject();
      if (chose("skip")) return "skip";
      if (chose("quit")) return "quit";
      if (chose("view")) await view();
    }
  }

  /** On a terminal, `draft` is put on the line to be edited. Gives `undefined` once the input has ended. */
  async #ask(prompt: string, draft: string = ""): Promise<string | undefined> {
    if (!this.#closed) {
      this.#terminal.setPrompt(prompt);
      this.#terminal.prompt();
      if (process.stdin.isTTY && !/\p{Cc}/u.test(draft)) this.#terminal.write(draft);
    }
    const { done, value } = await this.#lines.next();
    return done ? undefined : value.trim();
  }

  async #reject(): Promise<Decision> {
    const reply = (await this.#ask("Which criteria fail (1, 2, 3), and why? ")) ?? "";
    const [, numbers = "", note] = /^((?:[1-3](?:[ ,.:]+|$))*)(.*)$/.exec(reply) ?? [];
    const failed = REVIEW_CRITERIA.filter((_, at) => numbers.includes(String(at + 1)));
    return { review: { decision: "rejected", failed, note: note || undefined } };
  }

  async #edit(old: Question): Promise<Decision> {
    const question = await this.#ask("Question (empty keeps it): ", old.question);
    const answer = await this.#ask("Answer (empty keeps it): ", old.answer);
    const gold = await this.#ask("Gold chunks, with commas (empty keeps them): ");
    const keyPoints: string[] = [];
    let point = await this.#ask("New key points, one on a line (empty keeps them): ");
    for (; point; point = await this.#ask("Next key point (empty ends): ")) keyPoints.push(point);
    if (point === undefined) return "quit";
    const edits = {
      question: question || old.question,
      answer: answer || old.answer,
      goldIds: gold ? commaList(gold) : old.goldIds,
      keyPoints: keyPoints.length > 0 ? keyPoints : old.keyPoints,
    };
    return { review: { decision: "edited" }, edits };
  }
}
