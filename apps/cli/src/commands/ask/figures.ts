import type { Evidence } from "@fvb/llm-eval";
import type { AnsweredFigure, FigureAnswer } from "@fvb/retrieval";

export function figuresText({ figures, declined }: FigureAnswer): string {
  return [...figures.map(figureText), ...declined].map((part) => `${part}\n`).join("\n");
}

function figureText({ company, name, period, text, working, cells }: AnsweredFigure): string {
  const cited = cells.map(
    ({ label, period, text, filing, table, place }) =>
      `  ${label}, ${period}: ${text} [${[filing, table, place].filter(Boolean).join(", ")}]`,
  );
  return [`${company}, ${period}. ${name}: ${text}`, ...(working ? [`  = ${working}`] : []), ...cited].join("\n");
}

/** Figures that were looked up, as passages for a model to cite. */
export function figureEvidence({ figures }: FigureAnswer): Evidence[] {
  return figures.map((figure, at) => ({
    id: `figure-${at + 1}`,
    title: `${figure.cells[0]?.filing}, ${figure.name}`,
    text: figureText(figure),
    metadata: { doc: figure.cells[0]?.doc, company: figure.company },
  }));
}
