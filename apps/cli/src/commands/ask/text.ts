import type { CheckedAnswer, CheckedFigure } from "@fvb/llm-eval";

function cite(numbers: readonly number[]): string {
  return numbers.map((number) => `[${number}]`).join("");
}

const MARKS: Partial<Record<CheckedFigure["status"], string>> = {
  unsupported: "not in the evidence",
  uncited: "not in the cited evidence",
  contradicted: "the tables say otherwise",
};

function isMarked({ status }: CheckedFigure): boolean {
  return status in MARKS;
}

/** The answer with a mark after each figure that its evidence does not bear out. */
export function markFigures(answer: string, figures: readonly CheckedFigure[]): string {
  const marked = figures.filter(isMarked);
  const parts = marked.map(({ end, status }, at) => `${answer.slice(marked[at - 1]?.end, end)} [⚠ ${MARKS[status]}]`);
  return parts.join("") + answer.slice(marked.at(-1)?.end);
}

function figureLine({ text, status, passages, calculation, reason }: CheckedFigure): string[] {
  if (status === "found") return [];
  if (status === "contradicted") return [`  ⚠ ${reason}`];
  if (status === "derived") return [`  ${text} is ${calculation}`];
  return [
    status === "uncited"
      ? `  ⚠ ${text} is in ${cite(passages)}, which is not cited for it`
      : `  ⚠ ${text} is unsupported`,
  ];
}

function figuresText(figures: readonly CheckedFigure[]): string {
  const count = (status: string): number => figures.filter((figure) => figure.status === status).length;
  const marked = figures.filter(isMarked).length;
  const counts = [
    count("found") > 0 && `${count("found")} found in the cited evidence`,
    count("derived") > 0 && `${count("derived")} calculated from it`,
    marked > 0 && `${marked} marked`,
  ];
  return [
    `Figures: ${counts.filter(Boolean).join(", ") || "none to check"}.`,
    ...new Set(figures.flatMap(figureLine)),
  ].join("\n");
}

function sourcesText(heading: string, passages: CheckedAnswer["evidence"]): string | false {
  const lines = passages.map(
    ({ number, source, id, cut }) => `  [${number}] ${source} (${id}${cut ? ", cut to fit" : ""})`,
  );
  return lines.length > 0 && [heading, ...lines].join("\n");
}

export function answerText({
  answer,
  figures,
  evidence,
  unknownCitations,
  reason,
}: Omit<CheckedAnswer, "call">): string {
  const cited = evidence.filter((passage) => passage.cited);
  const warnings = [
    reason && `⚠ ${reason}. Raise --max-tokens for the rest.`,
    cited.length === 0 && "⚠ The answer cites none of the evidence.",
    unknownCitations.length > 0 && `⚠ The answer cites ${cite(unknownCitations)}, and no such passage was sent.`,
  ];
  const blocks = [
    markFigures(answer, figures),
    warnings.filter(Boolean).join("\n"),
    figuresText(figures),
    sourcesText("Sources:", cited),
    sourcesText(
      "Sent but not cited:",
      evidence.filter((passage) => !passage.cited),
    ),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
