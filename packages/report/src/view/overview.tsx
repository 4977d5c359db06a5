import { formatFigure } from "@fvb/taxonomy";
import type { JSX } from "preact";
import { VERDICTS } from "../evidence/marks.js";
import { tallyText } from "../evidence/summary.js";
import type { Reviewed } from "../review/reviewed.js";

export function Overview({ all, onOpen }: { all: readonly Reviewed[]; onOpen?(index: number): void }): JSX.Element {
  return (
    <table class="overview">
      <thead>
        <tr>
          <th>Document</th>
          <th>Verdict</th>
          <th>Findings</th>
          <th>Figures checked</th>
        </tr>
      </thead>
      <tbody>
        {all.map((reviewed, index) => {
          const { source, set, report } = reviewed.paper.document;
          const { name, tone } = VERDICTS[reviewed.verdict];
          return (
            <tr key={index}>
              <td>
                <button type="button" class="link" onClick={() => onOpen?.(index)}>
                  {source}
                </button>
              </td>
              <td>
                <span class={`tag ${tone}`}>{name}</span>
              </td>
              <td>{set ? tallyText(reviewed) : report.findings[0]?.message}</td>
              <td>{set && `${formatFigure(report.coverage.checked)} of ${formatFigure(report.coverage.cells)}`}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
