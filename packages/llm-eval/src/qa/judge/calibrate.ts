import { agreement, cohenKappa, createRandom, type Rate, wilson } from "@fvb/stats";
import { FvbError, parseAs } from "@fvb/taxonomy";
import {
  type JudgementRecord,
  judgementRecordSchema,
  QA_TASKS,
  type QaLabel,
  TRACKS,
  type Track,
} from "@fvb/taxonomy/records";
import { readRun } from "../../run/history.js";
import { fuseGrades } from "./fuse.js";
import { type LabelledItem, PAPER_STEP, searchWeights } from "./grid-search.js";
import type { UserLabel } from "./labels.js";
import { WEIGHTS_FORMAT_VERSION, type WeightsFile } from "./weights.js";

export interface JudgedRun {
  name: string;
  records: readonly Pick<JudgementRecord, "question" | "verdicts">[];
}

/** Agreement with the user's labels on one track. */
interface TrackCalibration {
  track: Track;
  /** Found on all the items. */
  weights: number[];
  /** Each item is fused with weights that were searched without it. This is the figure to quote. */
  heldOut: Rate;
  heldOutKappa: number;
  /** On the items that were searched, so it flatters. */
  searched: Rate;
  equalWeights: Rate;
  /** Each judge alone. */
  judges: Rate[];
}

export interface Calibration extends WeightsFile {
  step: number;
  folds: number;
  tracks: TrackCalibration[];
  /** Labels that were not used: they name no judged answer, or a judge gave that answer no grade. */
  leftOut: { unmatched: number; ungraded: number };
}

export interface CalibrationOptions {
  step?: number;
  /** The parts into which the questions are split, each left out of one search. Five by default. */
  folds?: number;
  seed?: number;
}

interface CalibrationItem extends LabelledItem {
  id: string;
  track: Track;
}

/** Finds each track's weights by the grid search of Fin-RATE's appendix I, and cross-validates them. */
export function calibrate(
  runs: readonly JudgedRun[],
  labels: readonly UserLabel[],
  { step = PAPER_STEP, folds = 5, seed = 0 }: CalibrationOptions = {},
): Calibration {
  const judges = judgesOf(runs);
  const matched = matchLabels(runs, labels);
  const items = matched.flatMap(({ record: { question, verdicts }, label }): CalibrationItem[] => {
    const judged = judges.flatMap((name) => verdicts.find(({ judge }) => judge === name)?.grade?.label ?? []);
    return judged.length === judges.length ? [{ id: question.id, track: question.track, judged, label }] : [];
  });
  if (labels.length === 0) throw new FvbError("input", "There are no labels to calibrate against");
  if (items.length === 0) {
    throw new FvbError("input", `None of the ${labels.length} labels is for an answer that every judge graded`);
  }
  const tracks = TRACKS.flatMap((track) => {
    const ofTrack = items.filter((item) => item.track === track);
    return ofTrack.length > 0 ? [{ track, ...calibrateItems(ofTrack, { step, folds, seed }) }] : [];
  });
  return {
    version: WEIGHTS_FORMAT_VERSION,
    judges,
    weights: Object.fromEntries(tracks.map(({ track, weights }) => [track, weights])),
    step,
    folds,
    tracks,
    leftOut: { unmatched: labels.length - matched.length, ungraded: matched.length - items.length },
  };
}

function judgesOf(runs: readonly JudgedRun[]): string[] {
  const verdicts = runs.flatMap(({ records }) => records.flatMap((record) => record.verdicts));
  const judges = [...new Set(verdicts.map(({ judge }) => judge))];
  if (judges.length < 2) throw new FvbError("usage", "Weights need a run that two or more judges graded");
  return judges;
}

function matchLabels(
  runs: readonly JudgedRun[],
  labels: readonly UserLabel[],
): { record: JudgedRun["records"][number]; label: QaLabel }[] {
  const indexed = runs.map(({ name, records }) => ({
    name,
    byId: new Map(records.map((record) => [record.question.id, record])),
  }));
  const seen = new Set<object>();
  return labels.flatMap(({ id, label, run }) => {
    const found = indexed.flatMap(({ name, byId }) => (run === undefined || run === name ? (byId.get(id) ?? []) : []));
    if (found.length > 1) {
      const names = runs.map(({ name }) => name).join(", ");
      throw new FvbError("input", `Several runs answer ${id}: give its label a "run", one of ${names}`);
    }
    if (found.some((record) => seen.size === seen.add(record).size))
      throw new FvbError("input", `${id} has two labels`);
    return found.map((record) => ({ record, label }));
  });
}

function fusedLabels(items: readonly CalibrationItem[], weights?: readonly number[]): QaLabel[] {
  const fuse = ({ judged }: CalibrationItem): QaLabel | undefined =>
    fuseGrades(
      judged.map((label) => ({ label, covered: [], errors: [] })),
      weights,
    )?.label;
  return items.flatMap((item) => fuse(item) ?? []);
}

function calibrateItems(
  items: readonly CalibrationItem[],
  options: Required<CalibrationOptions>,
): Omit<TrackCalibration, "track"> {
  const wanted = items.map(({ label }) => label);
  const weights = searchWeights(items, options.step);
  const held = crossValidate(items, options);
  return {
    weights,
    heldOut: held.fused.length > 0 ? agreement(held.fused, held.wanted) : wilson(0, 0),
    heldOutKappa: cohenKappa(held.fused, held.wanted),
    searched: agreement(fusedLabels(items, weights), wanted),
    equalWeights: agreement(fusedLabels(items), wanted),
    judges: weights.map((_, at) =>
      wilson(items.filter(({ judged, label }) => judged[at] === label).length, items.length),
    ),
  };
}

/** Folds are of questions, so that two systems' answers to one question never fall on both sides. */
function crossValidate(
  items: readonly CalibrationItem[],
  { step, folds, seed }: Required<CalibrationOptions>,
): { fused: QaLabel[]; wanted: QaLabel[] } {
  const ids = createRandom(seed).shuffle([...new Set(items.map(({ id }) => id))].sort());
  const foldOf = new Map(ids.map((id, at) => [id, at % folds]));
  const results = [...new Set(foldOf.values())].flatMap((fold) => {
    const searched = items.filter(({ id }) => foldOf.get(id) !== fold);
    const left = items.filter(({ id }) => foldOf.get(id) === fold);
    return searched.length > 0 ? [{ left, fused: fusedLabels(left, searchWeights(searched, step)) }] : [];
  });
  return {
    fused: results.flatMap(({ fused }) => fused),
    wanted: results.flatMap(({ left }) => left.map(({ label }) => label)),
  };
}

/** Reads from a log of `judgeAnswers` what calibration needs. */
export async function readJudgedRun(path: string): Promise<JudgedRun> {
  const { header, records } = await readRun(path, (record, where, { task }) => {
    if (task !== QA_TASKS.judge)
      throw new FvbError("usage", `Expected judged answers, but ${path} is a run of "${task}"`);
    if (record.kind !== "judgement") return undefined;
    const { question, verdicts, repeat } = parseAs(judgementRecordSchema, record, where);
    return repeat === 0 ? { question, verdicts } : undefined;
  });
  return { name: header.name, records };
}
