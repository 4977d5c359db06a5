import { readFileSync } from "node:fs";
import {
  askWithEvidence,
  type CheckedFigure,
  checkFigures,
  createModel,
  parseQuestions,
  roughGrade,
} from "@fvb/llm-eval";
import { addToIndex, openIndex, readCorpus } from "@fvb/retrieval";
import { readStatements } from "@fvb/statements";
import { createRandom, frequencies } from "@fvb/stats";
import { QA_LABELS, type Question } from "@fvb/taxonomy/records";
import { scratch, testData } from "../harness.js";

const random = createRandom(0);

function share(count: number, total: number): string {
  return `${count} of ${total} (${((100 * count) / total).toFixed(1)}%)`;
}

function questionsIn(...path: string[]): Question[] {
  return parseQuestions(readFileSync(testData(...path), "utf8"));
}

/** The rough check on Fin-RATE's DR questions. No question keeps its own answer in the shuffle. */
function measureRoughCheck(): void {
  const questions = random.shuffle(questionsIn("fin-rate/DR-QA.json"));
  const answers: Record<string, string[]> = {
    "Gold answers": questions.map(({ answer }) => answer),
    "Answers shuffled between questions": questions.map((_, at) => questions.at(at - 1)?.answer ?? ""),
    "The question, repeated": questions.map(({ question }) => question),
  };
  for (const [name, texts] of Object.entries(answers)) {
    const counts = frequencies(questions.map((question, at) => roughGrade(question, texts[at] ?? "").label));
    console.log(
      `${name}: ${QA_LABELS.map((label) => `${label} ${share(counts.get(label) ?? 0, texts.length)}`).join(", ")}`,
    );
  }
}

/** Whether the figure is marked once one of its digits, drawn at random, is another. */
function isCaught(answer: string, { start, text }: CheckedFigure, evidence: readonly string[]): boolean {
  const at = start + random.pick([...text.matchAll(/\d/g)]).index;
  const digit = random.pick([..."123456789"].filter((other) => other !== answer[at]));
  const changed = checkFigures(answer.slice(0, at) + digit + answer.slice(at + 1), evidence, { citations: false });
  return changed.some((figure) => figure.start === start && figure.status === "unsupported");
}

/** The figures of Docugami's gold answers, against the eight passages that `fvb ask` would send. */
async function measureFigureCheck(): Promise<void> {
  const location = scratch("index");
  await addToIndex(location, readCorpus([testData("docugami-10q/corpus.jsonl")]));
  const index = await openIndex(location);
  const [long, short, contradicted]: [boolean[], boolean[], boolean[]] = [[], [], []];
  for (const { question, answer } of questionsIn("docugami-10q/queries.jsonl")) {
    const hits = await index.passages(question, { k: 8 });
    const evidence = hits.map(({ passage }) => passage);
    const model = createModel(async () => `${answer}\n[1-8]`, { name: "gold" });
    const checked = hits.length > 0 ? (await askWithEvidence(question, hits, model)).figures : [];
    contradicted.push(...checked.map(({ status }) => status === "contradicted"));
    for (const { reason } of process.argv.includes("--list") ? checked : []) if (reason) console.log(reason);
    const found = checkFigures(answer, evidence, { citations: false }).filter(({ status }) => status === "found");
    for (const figure of found) {
      (figure.text.replace(/\D/g, "").length >= 3 ? long : short).push(isCaught(answer, figure, evidence));
    }
  }
  await index.close();
  console.log(
    `Unchanged, and said to contradict a table: ${share(contradicted.filter(Boolean).length, contradicted.length)}`,
  );
  console.log(`One digit changed, of three or more: marked ${share(long.filter(Boolean).length, long.length)}`);
  console.log(`One digit changed, of one or two: marked ${share(short.filter(Boolean).length, short.length)}`);
}

/** The ways in which a model gives a line's amount. */
const WORDINGS: readonly ((line: string, amount: string, year: number) => string)[] = [
  (line, amount, year) => `${line} was ${amount} in ${year} [1].`,
  (line, amount, year) => `It had ${amount} of ${line.toLowerCase()} in ${year} [1].`,
  (line, amount) => `According to the filing, the company's ${line.toLowerCase()} came to about ${amount} [1].`,
  (line, amount) => `- **${line}:** ${amount} [1]`,
  (line, amount, year) => `| Line | ${year} |\n|---|---|\n| ${line} | ${amount} [1] |`,
];

/** A line of each 10-K's statements, given with its own amount and with another line's. */
async function measureLineCheck(): Promise<void> {
  await addToIndex(scratch("10-Ks"), readCorpus([testData("reports/10k")]));
  const index = await openIndex(scratch("10-Ks"));
  const marked = { own: 0, other: 0, all: 0 };
  for (const { ticker, year = 0 } of index.filings()) {
    for (const kind of ["income statement", "balance sheet", "cash flow statement"]) {
      const hits = await index.passages(`${ticker} ${kind} ${year}`, { k: 1 });
      const text = hits.flatMap(({ headings, passage }) => [...headings, passage]).join("\n\n");
      const read = await readStatements(text, { name: "passage.md" }).catch(() => undefined);
      const { columns = [], rows = [] } = read?.statements[0] ?? {};
      const column = columns.findIndex(({ period }) => period?.end.startsWith(String(year)));
      const lines = rows.flatMap(({ label, cells: { [column]: cell } }) =>
        label && cell?.scale === 6 && cell.value >= 100 && cell.unit !== "shares" ? { label, value: cell.value } : [],
      );
      for (const wording of WORDINGS) {
        const [own, other] = random.shuffle(lines);
        if (!own || !other || own.label === other.label || own.value === other.value) continue;
        for (const [whose, { value }] of [["own", own] as const, ["other", other] as const]) {
          const answer = wording(own.label, `$${value.toLocaleString("en")} million`, year);
          const { figures } = await askWithEvidence(
            "?",
            hits,
            createModel(async () => answer),
          );
          marked[whose] += Number(figures.at(-1)?.status !== "found");
        }
        marked.all++;
      }
    }
  }
  await index.close();
  console.log(`A line with another's amount: marked ${share(marked.other, marked.all)}`);
  console.log(`A line with its own: marked ${share(marked.own, marked.all)}`);
}

measureRoughCheck();
await measureFigureCheck();
await measureLineCheck();
