import { tapeOf, tapeText } from "../evidence/arithmetic.js";
import { amountLike, documentDetails, documentTitle, placeOf, rowName, whereIs } from "../evidence/figures.js";
import { type Look, MARKS, NOTE_MARKS, SCOPE, type Tone, VERDICTS } from "../evidence/marks.js";
import { coverageText, tallyText } from "../evidence/summary.js";
import type { Figure, Item } from "../evidence/workpaper.js";
import type { Reviewed } from "../review/reviewed.js";
import { decisionText } from "../review/wording.js";
import { details } from "../words.js";

/** What goes on one figure of an original. */
export interface Annotation {
  figure: Figure;
  look: Look;
  /** A reviewer's tick or query. */
  own: Look | undefined;
  /** Of its background: a finding's, or else the reviewer's, or else the mark's. */
  tone: Tone;
  prime: boolean;
  /** A finding or a reviewer has something to say of it. */
  remarked: boolean;
  /** Worked out on demand, since an Office file shows it only for a remark. */
  text(): string;
}

export interface SummaryLine {
  style: "title" | "heading" | "text";
  text: string;
  tone?: Tone;
}

/** All that is added to an original. */
export interface Marking {
  annotations: Annotation[];
  summary: SummaryLine[];
}

export const AUTHOR = "fvb";

/** As RRGGBB. */
export const COLOURS: Readonly<Record<Tone, { ink: string; wash: string }>> = {
  good: { ink: "14734E", wash: "DFF3E8" },
  bad: { ink: "BD2A20", wash: "FFC7C2" },
  warn: { ink: "8A5600", wash: "FFE5A3" },
  note: { ink: "2450C8", wash: "D6E0FF" },
  plain: { ink: "5A6577", wash: "FFFFFF" },
};

/** For formats in which a figure gets a background and no sign. */
export const COLOUR_LEGEND: readonly SummaryLine[] = [
  { style: "heading", text: "Legend" },
  {
    style: "text",
    tone: "good",
    text: "Green: footed or tied. It is in a sum that holds, or agrees with a figure elsewhere.",
  },
  {
    style: "text",
    tone: "bad",
    text: "Red: a total that is broken, or a figure that may be the cause. See its comment.",
  },
  {
    style: "text",
    tone: "warn",
    text: "Amber: a warning, an unresolved total or a reviewer’s query. See its comment.",
  },
  { style: "text", tone: "note", text: "Blue: accepted or ticked by a reviewer. See its comment." },
  { style: "text", text: "Any other figure is unchecked, or keeps a background of its own." },
];

/** A figure's comment sets out no more checks than this. */
const MOST_CHECKS = 4;

export function markingOf(reviewed: Reviewed, producedBy: string = AUTHOR): Marking {
  const own = reviewed.paper.figures.filter(({ table, cell }) => !table.earlier && cell.at);
  return { annotations: own.map((figure) => annotationOf(figure, reviewed)), summary: summaryOf(reviewed, producedBy) };
}

function annotationOf(figure: Figure, reviewed: Reviewed): Annotation {
  const { mark, prime, note } = reviewed.standing(figure);
  const look = MARKS[mark];
  const own = note && NOTE_MARKS[note.mark];
  const found = figure.items.length > 0;
  const text = (): string => {
    const tapes = figure.checks
      .slice(0, found ? 0 : MOST_CHECKS)
      .flatMap((check) => tapeOf(reviewed.paper, check) ?? []);
    const lines = [
      ...figure.items.map((item) => `${suspicionOf(figure, item, reviewed) ?? item.name}: ${itemText(item, reviewed)}`),
      ...(note && own ? [`${own.name}. ${decisionText(note)}`.trim()] : []),
      ...tapes.map(tapeText),
      ...(mark === "unchecked" ? [`${look.name}. ${look.meaning}`] : []),
    ];
    return lines.join("\n");
  };
  const tone = own && (!found || mark === "accepted") ? own.tone : look.tone;
  return { figure, look, own, tone, prime, remarked: found || !!note, text };
}

function suspicionOf(figure: Figure, item: Item, { paper }: Reviewed): string | undefined {
  const suggested = item.suspects.find(({ cell }) => paper.figure(cell) === figure)?.suggested;
  if (item.kind !== "error" || suggested === undefined) return undefined;
  const rank = item.figures[0] === figure ? "The likeliest suspect" : "A suspect";
  return `${rank}: ${amountLike(suggested, figure.cell, figure.cell.decimals)} here would mend it.\n${item.name}`;
}

function itemText(item: Item, { accepted }: Reviewed): string {
  const acceptance = accepted.get(item);
  return acceptance ? `${item.message}\nAccepted: ${decisionText(acceptance)}` : item.message;
}

function summaryOf(reviewed: Reviewed, producedBy: string): SummaryLine[] {
  const { paper, accepted, notes } = reviewed;
  const verdict = VERDICTS[reviewed.verdict];
  const text = (words: string): SummaryLine[] => words.split("\n").map((line) => ({ style: "text", text: line }));
  return [
    { style: "title", text: `Verification of ${documentTitle(paper.document)}` },
    ...text(details(documentDetails(paper.document), `Marked by ${producedBy}`)),
    { style: "heading", tone: verdict.tone, text: `${verdict.name}. ${tallyText(reviewed) || verdict.meaning}` },
    ...text(`${coverageText(paper.report)} ${SCOPE}`),
    ...paper.items.flatMap((item): SummaryLine[] => [
      {
        style: "heading",
        tone: accepted.has(item) ? "note" : item.kind === "error" ? "bad" : "warn",
        text: details(item.name, accepted.has(item) && "accepted", item.subjects[0] && placeOf(item.subjects[0])),
      },
      ...text(itemText(item, reviewed)),
    ]),
    ...[...notes]
      .filter(([, { mark }]) => mark === "query")
      .flatMap(([figure, note]): SummaryLine[] => [
        { style: "heading", tone: "warn", text: details("Query", rowName(figure), whereIs(figure)) },
        ...text(decisionText(note)),
      ]),
  ];
}
