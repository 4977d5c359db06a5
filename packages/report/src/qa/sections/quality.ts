import { mean } from "@fvb/stats";
import { LIKERT_DIMENSIONS, TRACKS } from "@fvb/taxonomy/records";
import { type Chart, type Section, section } from "../../blocks/block.js";
import { heatMap } from "../../blocks/chart-specs.js";
import { type RadarLine, radar } from "../../blocks/radar.js";
import type { QaStudy, QaSubject } from "../study.js";
import { capitalised, columns, rowName, rowsOf } from "./rows.js";

/** The ends of the Likert scale. */
const [LEAST, MOST] = [1, 5];

/** A line for each track on which some of the runs have all five scores: their mean and, for several, their deviation. */
function radarLines(panel: string, runs: readonly QaSubject[]): RadarLine[] {
  return TRACKS.flatMap((track) => {
    const scored = runs
      .map(({ tracks }) => tracks[track]?.likert ?? {})
      .filter((likert) => LIKERT_DIMENSIONS.every((name) => name in likert));
    const scores = LIKERT_DIMENSIONS.map((name) => scored.flatMap((likert) => likert[name] ?? []));
    const deviation = (each: number[]): number => Math.sqrt(mean(each.map((score) => (score - mean(each)) ** 2)));
    const spreads = scored.length > 1 ? scores.map(deviation) : undefined;
    return scored.length > 0 ? { panel, series: track, values: scores.map(mean), spreads } : [];
  });
}

/** Fin-RATE's Figure 4. */
function radarChart(id: string, title: string, caption: string, lines: RadarLine[]): Chart | false {
  const tracks = TRACKS.filter((track) => lines.some(({ series }) => series === track));
  return (
    lines.length > 0 && {
      kind: "chart",
      id,
      title,
      caption,
      spec: radar(lines, LIKERT_DIMENSIONS.map(capitalised), MOST, tracks),
    }
  );
}

export function qualitySection({ subjects, groups }: QaStudy): Section {
  const rows = rowsOf([...subjects, ...groups]).filter(({ likert }) => Object.keys(likert).length > 0);
  const cells = rows.flatMap((row) =>
    LIKERT_DIMENSIONS.map((dimension) => {
      const score = row.likert[dimension] ?? Number.NaN;
      return {
        row: rowName(row),
        column: capitalised(dimension),
        shade: (score - LEAST) / (MOST - LEAST),
        label: score.toFixed(2),
      };
    }),
  );
  return section(
    "Likert scores",
    {
      kind: "table",
      id: "likert",
      title: "Likert scores, from 1 to 5",
      columns: [...columns("text", "Track", "Run"), ...columns("decimal", ...LIKERT_DIMENSIONS.map(capitalised))],
      rows: rows.map(({ track, name, likert }) => [
        track,
        name,
        ...LIKERT_DIMENSIONS.map((dimension) => likert[dimension]),
      ]),
    },
    radarChart(
      "likert-radar-groups",
      "Each group's profile",
      "The mean of the group's runs, shaded one standard deviation to each side.",
      groups.flatMap(({ name, members }) => radarLines(name, members)),
    ),
    radarChart(
      "likert-radar",
      "Each run's profile",
      "Mean scores on each track, with 5 at the rim.",
      subjects.flatMap((run) => radarLines(run.name, [run])),
    ),
    rows.length > 1 && { kind: "chart", id: "likert-map", title: "The five dimensions", spec: heatMap(cells) },
  );
}
