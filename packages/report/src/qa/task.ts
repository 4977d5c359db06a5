import { QA_TASKS } from "@fvb/taxonomy/records";
import type { Analysis, AnalysisOptions, RunLog, Task } from "../runs/task.js";
import { accuracySection } from "./sections/accuracy.js";
import { errorsSection } from "./sections/errors.js";
import { judgesSection } from "./sections/judges.js";
import { pairedSection } from "./sections/paired.js";
import { qualitySection } from "./sections/quality.js";
import { questionsSection } from "./sections/questions.js";
import { retrievalSection } from "./sections/retrieval.js";
import { type QaScore, studyQaRuns } from "./study.js";

async function analyse(logs: readonly RunLog[], options: AnalysisOptions): Promise<Analysis<QaScore>> {
  const study = await studyQaRuns(logs, options);
  const sections = [
    accuracySection,
    qualitySection,
    errorsSection,
    retrievalSection,
    judgesSection,
    pairedSection,
    questionsSection,
  ];
  return {
    title: "Questions over SEC filings",
    scores: study.runs.map(({ score }) => score),
    sections: sections.map((build) => build(study)),
  };
}

export const qaTask: Task = { names: [QA_TASKS.judge, QA_TASKS.answer], analyse };
