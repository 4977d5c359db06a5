import { QUESTION_FORMAT_VERSION, type Question } from "@fvb/taxonomy/records";
import { digest } from "../../model/cache.js";
import type { Model, ModelQuestion } from "../../model/types.js";
import type { Run } from "../../run/run.js";
import { checkFigures } from "../figures/check.js";
import { citationsIn, withoutCitations } from "../figures/citations.js";
import { checkedTexts, type Fitted } from "../fit.js";
import { AskedQuestions, absenceFault, namesSubject, patternFault, withSubject } from "./filters.js";
import type { Brief } from "./plan.js";
import {
  checkPrompt,
  type DraftQuestion,
  detailAnswerPrompt,
  detailQuestionPrompt,
  keyPointsPrompt,
  pairPrompt,
  summaryPrompt,
} from "./prompts.js";
import { parseCheck, parseDraft, parseGeneratedAnswer, parseKeyPoints, parseQuestion } from "./replies.js";

/** Ends one attempt. Its message is the reason under which the attempt is counted. */
export class Rejection extends Error {}

export interface Panel {
  writer: Model;
  checkers: readonly Model[];
}

function reject(fault: string | false | undefined): void {
  if (fault) throw new Rejection(fault);
}

/** Takes a brief through writing and each check. Checks that cost nothing come before those that call a model. */
export class Workshop {
  readonly #run: Run;
  readonly #panel: Panel;
  readonly #asked = new AskedQuestions();
  readonly #summaries = new Map<string, Promise<string>>();

  constructor(run: Run, panel: Panel, earlier: readonly Question[]) {
    this.#run = run;
    this.#panel = panel;
    for (const { question } of earlier) this.#asked.add(question);
  }

  /** Throws a `Rejection` unless the question passes every check. */
  async make(id: string, brief: Brief, sources: readonly Fitted[]): Promise<Question> {
    const { writer, checkers } = this.#panel;
    const cited =
      brief.track === "DR" ? await this.#draftDetail(id, sources, brief) : await this.#draftPair(id, sources, brief);
    const draft = { question: cited.question, answer: withoutCitations(cited.answer) };
    reject(patternFault(draft));
    reject(brief.partial && absenceFault(`${draft.question}\n${draft.answer}`));
    reject(groundingFault(cited, sources, brief));
    for (const [at, checker] of checkers.entries()) {
      const request = { prompt: checkPrompt(cited, sources, brief.partial), parse: parseCheck };
      const check = await this.#step(`${id} check ${at + 1}`, `check by ${checker.name}`, checker, request);
      reject(check.label !== "correct" && `${checker.name} labelled it ${check.label}`);
      reject(check.hasUnused && `${checker.name} found a chunk that adds nothing`);
    }
    const request = { prompt: keyPointsPrompt(draft), parse: parseKeyPoints };
    const keyPoints = await this.#step(`${id} key points`, "key points", writer, request);
    reject(
      hasUnsupportedFigure(keyPoints.join("\n"), [draft.question, draft.answer]) &&
        "a key point has a figure that the answer lacks",
    );
    reject(brief.partial && absenceFault(keyPoints.join("\n")));
    // Another attempt may have made the same question while this one was being checked.
    this.#screen(draft.question, sources);
    this.#asked.add(draft.question);
    return {
      ...{ version: QUESTION_FORMAT_VERSION, id, track: brief.track, ...draft, keyPoints },
      goldIds: brief.chunkIds,
      checkedBy: "models",
      origin: { writer: writer.name, checkers: checkers.map(({ name }) => name), focus: brief.focus.name },
    };
  }

  async #step<Value>(id: string, what: string, model: Model, request: ModelQuestion<Value>): Promise<Value> {
    const outcome = await this.#run.ask(id, model, request);
    if (outcome.status === "ok") return outcome.value;
    throw new Rejection(`no usable ${what} (${outcome.status}: ${outcome.reason})`);
  }

  /** The question as it will be put. */
  #screen(written: string, sources: readonly Fitted[]): string {
    reject(patternFault({ question: written }));
    const question = withSubject(
      written,
      sources.map(({ evidence }) => evidence),
    );
    reject(this.#asked.has(question) && "the question was asked before");
    return question;
  }

  async #draftDetail(id: string, sources: readonly Fitted[], brief: Brief): Promise<DraftQuestion> {
    const { writer } = this.#panel;
    const asking = { prompt: detailQuestionPrompt(brief, sources), parse: parseQuestion };
    const question = this.#screen(await this.#step(`${id} question`, "question", writer, asking), sources);
    const answering = { prompt: detailAnswerPrompt(question, sources), parse: parseGeneratedAnswer };
    return { question, answer: await this.#step(`${id} answer`, "answer", writer, answering) };
  }

  async #draftPair(id: string, sources: readonly Fitted[], brief: Brief): Promise<DraftQuestion> {
    const summaries = await Promise.all(
      sources.map(async (source) => ({ source: source.source, text: await this.#summarise(brief, source) })),
    );
    const request = { prompt: pairPrompt(brief, summaries), parse: parseDraft };
    const { question, answer } = await this.#step(`${id} question`, "question", this.#panel.writer, request);
    return { question: this.#screen(question, sources), answer };
  }

  /** Attempts share their summaries. */
  #summarise(brief: Brief, source: Fitted): Promise<string> {
    const prompt = summaryPrompt(brief, source);
    const id = `summary ${digest(prompt).slice(0, 16)}`;
    const summary = this.#summaries.get(id) ?? this.#step<string>(id, "summary", this.#panel.writer, { prompt });
    this.#summaries.set(id, summary);
    return summary;
  }
}

function hasUnsupportedFigure(text: string, evidence: readonly string[]): boolean {
  return checkFigures(text, evidence, { citations: false }).some(({ status }) => status === "unsupported");
}

/** Checks against the filings themselves, since a summary may already be wrong. */
function groundingFault(
  { question, answer }: DraftQuestion,
  sources: readonly Fitted[],
  { track }: Brief,
): string | undefined {
  const texts = checkedTexts(sources);
  const figures = checkFigures(answer, texts, { citations: false });
  if (figures.some(({ status }) => status === "unsupported")) return "the answer has a figure that its source lacks";
  if (hasUnsupportedFigure(question, [...texts, answer])) return "the question has a figure that its source lacks";
  if (track === "DR") return undefined;
  const cited = citationsIn(answer);
  const contributes = ({ evidence }: Fitted, at: number): boolean =>
    cited.length > 0
      ? cited.includes(at + 1)
      : figures.some(({ passages }) => passages.includes(at + 1)) || namesSubject(answer, evidence, track);
  return sources.every(contributes) ? undefined : "the answer does not draw on every chunk";
}
