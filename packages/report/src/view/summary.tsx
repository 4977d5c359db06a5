import { formatFigure } from "@fvb/taxonomy";
import type { JSX } from "preact";
import { VERDICTS } from "../evidence/marks.js";
import { coverageText, tallyText } from "../evidence/summary.js";
import type { Reviewed } from "../review/reviewed.js";

/** Work that is under way. Without a share, its length is not known. */
export interface Progress {
  label: string;
  share?: number | undefined;
}

export function Working({ label, share }: Progress): JSX.Element {
  return (
    <div class="summary plain" role="status">
      <h2>Checking</h2>
      <progress value={share} aria-label="Progress" />
      <p class="soft">{label}</p>
    </div>
  );
}

export function Summary({ reviewed }: { reviewed: Reviewed }): JSX.Element {
  const { name, tone, meaning } = VERDICTS[reviewed.verdict];
  const { report } = reviewed.paper;
  const { cells, checked } = report.coverage;
  return (
    <div class={`summary ${tone}`} role="status">
      <h2>{name}</h2>
      <p>{(reviewed.paper.document.set && tallyText(reviewed)) || meaning}</p>
      {reviewed.verdict === "insufficient" && reviewed.paper.items.length > 0 && <p>{meaning}</p>}
      {cells > 0 && (
        <div class="coverage" role="img" aria-label={`${formatFigure(Math.floor((100 * checked) / cells))}% checked`}>
          <span style={{ width: `${(100 * checked) / cells}%` }} />
        </div>
      )}
      {reviewed.paper.document.set && <p class="soft">{coverageText(report)}</p>}
    </div>
  );
}
