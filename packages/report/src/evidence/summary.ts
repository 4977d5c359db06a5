import { formatFigure, type Report } from "@fvb/taxonomy";
import type { Reviewed } from "../review/reviewed.js";
import { counted } from "../words.js";

/** "2 errors, 1 unresolved total, 1 accepted.", or nothing where there is none of any. */
export function tallyText({ open, accepted, notes }: Reviewed): string {
  const nouns = { error: "error", warning: "warning", unresolved: "unresolved total" };
  const queried = [...notes.values()].filter(({ mark }) => mark === "query").length;
  const parts = [
    ...Object.entries(nouns).map(([kind, noun]) => {
      const count = open.filter((item) => item.kind === kind).length;
      return count > 0 && counted(count, noun);
    }),
    accepted.size > 0 && `${formatFigure(accepted.size)} accepted`,
    queried > 0 && `${formatFigure(queried)} queried`,
  ].filter(Boolean);
  return parts.length > 0 ? `${parts.join(", ")}.` : "";
}

export function coverageText({ coverage: { cells, checked }, checks, rounded }: Report): string {
  if (cells === 0) return "No table of figures was found.";
  if (checks.length === 0) return `No sum or tie covers any of its ${formatFigure(cells)} figures.`;
  const count = `${formatFigure(checks.length)} ${checks.length === 1 ? "check covers" : "checks cover"}`;
  const within = rounded > 0 ? ` ${formatFigure(rounded)} ${rounded > 1 ? "hold" : "holds"} only within rounding.` : "";
  return `${count} ${formatFigure(checked)} of ${formatFigure(cells)} figures (${Math.floor((100 * checked) / cells)}%).${within}`;
}
