import { sum } from "@fvb/stats";
import { formatFigure } from "@fvb/taxonomy";
import { type JudgeVerdict, QA_ERROR_TYPES, type QaErrorCode, type SentEvidence } from "@fvb/taxonomy/records";
import { type ItemDetail, type ItemList, type Section, section } from "../../blocks/block.js";
import { wrapped } from "../../plain-text.js";
import { counted, details } from "../../words.js";
import type { QaItem } from "../read-run.js";
import type { QaStudy } from "../study.js";
import { capitalised } from "./rows.js";

type Whole = NonNullable<QaItem["record"]>;

const QUESTION_OPENING = 110;

function errorNames(codes: readonly QaErrorCode[]): string {
  return codes.map((code) => `${code} ${QA_ERROR_TYPES[code].name.toLowerCase()}`).join(", ");
}

function verdictPane({ judge, status, reason, grade }: JudgeVerdict): ItemDetail {
  if (!grade) return { heading: `${judge}: unscored`, text: details(status, reason) };
  const scores = Object.entries(grade.likert ?? {}).map(([dimension, score]) => `${dimension} ${score}`);
  const lines = [grade.explanation, errorNames(grade.errors), details(...scores)];
  return { heading: `${judge}: ${grade.label}`, text: lines.filter(Boolean).join("\n") };
}

/** The pane keeps a table's rows whole, so a paragraph needs its own line breaks. */
function wrapProse(text: string): string {
  return text.replace(/^[^|\n].{80,}$/gm, (line) => wrapped(line, 80).join("\n"));
}

function evidencePane(
  { id, source, length, kept: [start, end], excerpt }: SentEvidence,
  at: number,
  { question }: Whole,
): ItemDetail {
  const cut = end - start < length && `cut to ${formatFigure(end - start)} of ${counted(length, "character")}`;
  return {
    heading: details(`[${at + 1}] ${source}`, question.goldIds.includes(id) && "gold", cut),
    text: wrapProse(excerpt.length < end - start ? `${excerpt} […]` : excerpt),
    fixed: true,
  };
}

function panes({ grade, gold }: QaItem, record: Whole): ItemDetail[] {
  const { id, repeat, question, answer, reason, evidence } = record;
  const mark = (covered: boolean | null = null): string => (covered === null ? "–" : covered ? "✓" : "✗");
  const missed = question.goldIds.filter((goldId) => !evidence.some((sent) => sent.id === goldId));
  const texts = {
    Question: question.question,
    Answer: answer,
    "Why it is unscored": reason,
    "Gold answer": question.answer,
    "Key points": question.keyPoints.map((point, at) => `${mark(grade?.covered[at])} ${point}`).join("\n"),
    "Gold chunks not retrieved": gold && missed.join(", "),
    "Fused grade": grade && details(grade.label, `score ${grade.score.toFixed(2)}`, errorNames(grade.errors)),
  };
  const checked = question.checkedBy && `checked by ${question.checkedBy === "person" ? "a person" : "models only"}`;
  return [
    ...Object.entries(texts).flatMap(([heading, text]) => (text ? [{ heading, text }] : [])),
    ...(record.kind === "judgement" ? record.verdicts.map(verdictPane) : []),
    { heading: "Record", text: details(id, repeat > 0 && `repeat ${repeat + 1}`, checked) },
    ...evidence.map((sent, at) => evidencePane(sent, at, record)),
  ];
}

function listed(item: QaItem, record: Whole, run: string): ItemList["items"][number] {
  const { track, status, grade, gold } = item;
  const { question } = record.question;
  const ungraded = status === "ok" ? "Not judged" : `Unscored: ${status}`;
  return {
    cells: [
      question.length > QUESTION_OPENING ? `${question.slice(0, QUESTION_OPENING)}…` : question,
      ...[
        track,
        run,
        grade ? capitalised(grade.label) : ungraded,
        capitalised(gold ?? ""),
        grade?.errors.filter((code) => !QA_ERROR_TYPES[code].parent).join(" ") ?? "",
      ],
    ],
    details: panes(item, record),
  };
}

export function questionsSection({ runs }: QaStudy): Section {
  const items = runs.flatMap(({ score, items }) =>
    items.flatMap((item) => (item.record ? [listed(item, item.record, score.name)] : [])),
  );
  const total = sum(runs.map((run) => run.items.length));
  const filters = ["Track", "Run", "Label", "Gold retrieved"].map((label) => ({ label, filter: true }));
  const partial =
    items.length < total &&
    `${formatFigure(items.length)} of ${counted(total, "answer")} are listed; use --listed for more.`;
  return section(
    "Questions",
    items.length > 0 && {
      kind: "list",
      id: "questions",
      title: "Each question with its evidence, answer and verdicts",
      caption: ["Long evidence is shown in part; the log of the answering run holds all that was sent.", partial]
        .filter(Boolean)
        .join(" "),
      columns: [{ label: "Question" }, ...filters, { label: "Errors" }],
      items,
    },
  );
}
