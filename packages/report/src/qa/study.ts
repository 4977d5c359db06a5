import { FvbError } from "@fvb/taxonomy";
import { QA_TASKS } from "@fvb/taxonomy/records";
import { type Completeness, completenessOf } from "../runs/completeness.js";
import { distinctNames } from "../runs/names.js";
import type { AnalysisOptions, RunLog } from "../runs/task.js";
import { type JudgeAgreement, judgeAgreement } from "./agreement.js";
import { compareQaRuns, type QaComparison } from "./compare.js";
import { type QaItem, type QaRun, readQaRun } from "./read-run.js";
import { type Scores, scoreItems } from "./score.js";

/** One line of `fvb score --format jsonl`. */
export interface QaScore extends Completeness, Scores {
  source: string;
  task: string;
  /** Distinct among the runs scored together. */
  name: string;
  system: string;
  settings: Record<string, unknown>;
  agreement: JudgeAgreement;
  /** The groups that it is in, each scored on its runs' answers together. */
  groups: (Scores & { name: string })[];
  /** The paired tests that it is in. */
  comparisons: QaComparison[];
}

/** A run or a group of runs: a row of a table. */
export interface QaSubject extends Scores {
  name: string;
}

export interface QaStudy {
  runs: { score: QaScore; items: QaItem[] }[];
  /** Named so that an incomplete run shows as one wherever its rates do. */
  subjects: QaSubject[];
  groups: (QaSubject & { members: QaScore[] })[];
  pairs: QaComparison[];
  common: boolean;
}

function onCommonQuestions(runs: QaRun[]): QaRun[] {
  const keys = runs.map(({ items }) => new Set(items.map(({ key }) => key)));
  const shared = runs.map((run) => ({
    ...run,
    items: run.items.filter(({ key }) => keys.every((each) => each.has(key))),
  }));
  if (shared[0]?.items.length === 0) throw new FvbError("usage", "These runs have no question in common");
  return shared;
}

/** A member is a run's name, its model with or without the provider, or its file. */
function isMember({ source, header: { name, system } }: QaRun, member: string): boolean {
  const file = source.replace(/^.*[\\/]/, "");
  return [name, system, system.replace(/^[^:]*:/, ""), source, file, file.replace(/\.jsonl$/, "")].includes(member);
}

function groupOf(name: string, members: readonly string[], runs: readonly QaRun[], seed: number): [QaSubject, QaRun[]] {
  const unknown = members.find((member) => !runs.some((run) => isMember(run, member)));
  if (unknown !== undefined) {
    const known = runs.map(({ source }) => source).join(", ");
    throw new FvbError(
      "usage",
      `The group "${name}" names ${unknown}, which is no run's name, model or file: ${known}`,
    );
  }
  const inGroup = runs.filter((run) => members.some((member) => isMember(run, member)));
  return [
    {
      name,
      ...scoreItems(
        inGroup.flatMap(({ items }) => items),
        seed,
      ),
    },
    inGroup,
  ];
}

export async function studyQaRuns(logs: readonly RunLog[], options: AnalysisOptions): Promise<QaStudy> {
  const { common = false, listed = 0, seed = 0 } = options;
  const whole: QaRun[] = [];
  for (const log of logs) whole.push(await readQaRun(log, Math.ceil(listed / logs.length)));
  const read = common ? onCommonQuestions(whole) : whole;
  const names = distinctNames(read.map(({ source, header }) => ({ source, name: header.name })));
  const groups = Object.entries(options.groups ?? {}).map(([name, members]) => groupOf(name, members, read, seed));
  const runs = read.map((run, at) => {
    const { source, header, items } = run;
    const score: QaScore = {
      ...{ source, task: header.task, name: names[at] ?? "", system: header.system, settings: header.settings },
      ...completenessOf(header, whole[at]?.items ?? []),
      ...scoreItems(items, seed),
      agreement: judgeAgreement(items),
      groups: groups.filter(([, members]) => members.includes(run)).map(([group]) => group),
      comparisons: [],
    };
    return { score, items };
  });
  const complete = runs.filter(({ score }) => score.complete);
  const pairs = compareQaRuns(
    complete.map(({ score: { name }, items }) => ({ name, items })),
    seed,
  );
  for (const { score } of runs)
    score.comparisons = pairs.filter(({ first, second }) => [first, second].includes(score.name));
  return {
    runs,
    subjects: runs.map(({ score }) => subjectOf(score)),
    groups: groups.map(([group, inGroup]) => ({
      ...group,
      name: `${group.name} (group)`,
      members: runs.filter((_, at) => inGroup.some((run) => run === read[at])).map(({ score }) => score),
    })),
    pairs,
    common,
  };
}

function subjectOf({ name, task, complete, all, tracks }: QaScore): QaSubject {
  if (task === QA_TASKS.answer) return { name: `${name} (not judged)`, all, tracks };
  return { name: complete ? name : `${name} (incomplete)`, all, tracks };
}
