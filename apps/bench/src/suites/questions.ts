import { readFileSync, writeFileSync } from "node:fs";
import { cpuAndMemory } from "../corpora.js";
import { fvb, type Row, scratch, testData } from "../harness.js";

/** Fin-RATE's DR questions with their gold answers as the answers, as many times over as asked. */
function writeAnswers(rounds: number): string {
  const questions: { q_id: string; answer: string }[] = JSON.parse(
    readFileSync(testData("fin-rate/DR-QA.json"), "utf8"),
  );
  const answers = Array.from({ length: rounds }, (_, round) =>
    questions.map((each) => ({ ...each, q_id: `${each.q_id}_${round}`, generated_answer: each.answer })),
  );
  const path = scratch(`answers-${rounds}.json`);
  writeFileSync(path, JSON.stringify(answers.flat()));
  return path;
}

/** The steps of Fin-RATE that wait for no model, at the size of one track and at ten times that. */
export async function* questions(): AsyncGenerator<Row> {
  for (const rounds of [1, 10]) {
    const [answers, judged] = [writeAnswers(rounds), scratch(`judged-${rounds}.jsonl`)];
    const size = (rounds * 2500).toLocaleString("en");
    const judge = fvb("qa", "judge", answers, "--judge", "rough-check", "--out", judged);
    yield* cpuAndMemory(`Judge ${size} answers by the rough check`, judge);
    yield* cpuAndMemory(`Score and pair two runs of ${size} judgements`, fvb("score", judged, judged));
    yield* cpuAndMemory(`Report on ${size} judgements`, fvb("report", judged, "--out", scratch("questions.html")));
  }
}
