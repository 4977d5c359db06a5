import type { Analysis, AnalysisOptions, OpenedLog, Task } from "../runs/task.js";
import { answersSection } from "./sections/answers.js";
import { breakdownSection } from "./sections/breakdown.js";
import { comparisonSection } from "./sections/comparison.js";
import { corpusSection } from "./sections/corpus.js";
import { draftsSection } from "./sections/drafts.js";
import { instancesSection } from "./sections/instances.js";
import { pairedSection } from "./sections/paired.js";
import { sensitivitySection } from "./sections/sensitivity.js";
import { studyRuns } from "./study.js";

async function analyse(logs: OpenedLog[], options: AnalysisOptions): Promise<Analysis> {
  const study = await studyRuns(logs, options);
  const sections = [
    comparisonSection,
    draftsSection,
    breakdownSection,
    sensitivitySection,
    pairedSection,
    answersSection,
    corpusSection,
    instancesSection,
  ];
  return {
    title: "Financial statement verification",
    scores: study.scores,
    sections: sections.map((build) => build(study)),
  };
}

export const verificationTask: Task = { names: ["verification"], analyse };
