import { parseAs } from "@fvb/taxonomy";
import {
  type AnswerRecord,
  answerRecordSchema,
  type FusedGrade,
  foldRun,
  type JudgementRecord,
  judgementRecordSchema,
  type QaLabel,
  type RunHeader,
  type RunStatus,
  type Track,
} from "@fvb/taxonomy/records";
import type { RunLog } from "../runs/task.js";

/** How much of a question's gold evidence was retrieved. */
export type GoldRetrieved = "none" | "some" | "all";

/** What scoring keeps of one answer. */
export interface QaItem {
  /** With the question's text, since two sets of questions may use the same ids. */
  key: string;
  repeat: number;
  track: Track;
  status: RunStatus;
  grade?: FusedGrade;
  /** Each judge's label, or `undefined` where it gave none. */
  labels: Map<string, QaLabel | undefined>;
  retrieval: AnswerRecord["retrieval"];
  gold?: GoldRetrieved;
  /** Whether any evidence was cut to fit the window. */
  cut: boolean;
  checkedBy: AnswerRecord["question"]["checkedBy"];
  /** Kept only for the answers that the page lists. */
  record?: AnswerRecord | JudgementRecord;
}

export interface QaRun {
  source: string;
  header: RunHeader;
  items: QaItem[];
}

function goldRetrieved({
  question: { goldIds },
  evidence,
  retrieval,
}: AnswerRecord | JudgementRecord): GoldRetrieved | undefined {
  if (retrieval === undefined) return undefined;
  const found = goldIds.filter((gold) => evidence.some(({ id }) => id === gold)).length;
  if (found === 0) return "none";
  return found < goldIds.length ? "some" : "all";
}

function toItem(record: AnswerRecord | JudgementRecord): QaItem {
  const { id, repeat, status, question, evidence, retrieval } = record;
  const { verdicts = [], fused = undefined } = record.kind === "judgement" ? record : {};
  return {
    ...{ key: `${id} ${question.question}`, repeat, track: question.track, status, retrieval },
    grade: fused,
    labels: new Map(verdicts.map(({ judge, grade }) => [judge, grade?.label])),
    gold: goldRetrieved(record),
    cut: evidence.some(({ length, kept: [start, end] }) => end - start < length),
    checkedBy: question.checkedBy,
  };
}

/** `listed` is how many answers to keep whole. It is shared among the tracks, which a log holds one after another. */
export async function readQaRun({ source, lines }: RunLog, listed: number): Promise<QaRun> {
  const whole: Record<Track, Set<string>> = { DR: new Set(), EC: new Set(), LT: new Set() };
  function keep(value: { kind: string }, where: string): QaItem | undefined {
    if (value.kind === "call") return undefined;
    const record = parseAs(value.kind === "answer" ? answerRecordSchema : judgementRecordSchema, value, where);
    const [kept, place] = [whole[record.question.track], `${record.repeat} ${record.id}`];
    if (kept.size < listed) kept.add(place);
    return { ...toItem(record), record: kept.has(place) ? { ...record, call: undefined } : undefined };
  }
  const { header, records } = await foldRun(lines, keep, source);
  const { compare } = new Intl.Collator("en", { numeric: true });
  const items = records.sort((a, b) => compare(a.key, b.key) || a.repeat - b.repeat);
  dropBeyond(items, listed);
  return { source, header, items };
}

/** Takes from each track in turn until `listed` are left. */
function dropBeyond(items: QaItem[], listed: number): void {
  const seen: Record<Track, number> = { DR: 0, EC: 0, LT: 0 };
  const ranked = items.flatMap((item) => (item.record ? [{ item, rank: seen[item.track]++ }] : []));
  for (const { item } of ranked.sort((a, b) => a.rank - b.rank).slice(listed)) item.record = undefined;
}
