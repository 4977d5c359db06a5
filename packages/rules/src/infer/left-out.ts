import { exactSum } from "@fvb/taxonomy";
import { type ClaimKind, claimOf } from "../judge/claim.js";
import type { Relation } from "../relation.js";
import { SETTING } from "./claims.js";
import { mustAdd, tryIn } from "./fit.js";
import { type GridLine, isCued } from "./grid.js";
import { opensBlockOf } from "./odds.js";
import type { Sum } from "./sum.js";
import type { Footing, Survey } from "./survey.js";

/** A longer run of lines has a total that the search finds. */
const LONGEST_RESTATED = 6;

/** A sum that holds, with the one line among its parts that nothing adds up. */
interface Omission extends Footing {
  line: GridLine;
  /** How many such lines the table has. */
  strays: number;
}

/** A line was added and its total was not, as happens to a draft, or to a formula whose range ends too soon. */
export function omissionsIn({ footings }: Survey): Relation[] {
  // Where sums are declared, they say which lines belong.
  const down = footings.filter(({ grid }) => grid.direction === "down" && grid.table.statement.sums.length === 0);
  const used = new Set<GridLine>();
  for (const { sum } of down) {
    used.add(sum.total);
    for (const { line } of sum.parts) used.add(line);
  }
  const found = down.map((footing) => ({ footing, lines: straysOf(footing, used) }));
  const strays = new Set(found.flatMap(({ lines }) => lines)).size;
  const told = new Set<GridLine>();
  return found.flatMap(({ footing, lines: [line, ...more] }) => {
    // The innermost sum comes first.
    if (!line || more.length > 0 || told.has(line)) return [];
    told.add(line);
    const { grid, sum, held } = footing;
    const parts = [...sum.parts, { line, weight: weightOf(line, footing) }].sort((a, b) => a.line.index - b.line.index);
    const claim = claimOf(OMISSION, { ...footing, line, strays });
    const caveat = `It leaves out "${line.figures.find(Boolean)?.row.label}".`;
    return held.flatMap(({ lane }): Relation[] => {
      const trial = tryIn(sum.total, parts, lane);
      if (!trial || trial.holds || !mustAdd(grid, lane, trial.total)) return [];
      return [{ kind: "foot", basis: "inferred", total: trial.total, terms: trial.terms, claim, caveat }];
    });
  });
}

function straysOf(
  { grid, sum: { total, parts, fit, demanded, length } }: Footing,
  used: ReadonlySet<GridLine>,
): GridLine[] {
  const first = parts[0]?.line;
  if (!first || first.index > total.index || fit.proofs === 0 || fit.missed.length > 0 || !isCued(total)) return [];
  const before = grid.lines[first.index - 1];
  const opener = before && !demanded && opensBlockOf(total, before) ? [before] : [];
  const passed = length > parts.length ? grid.lines.slice(first.index, total.index) : [];
  return [...opener, ...passed].filter(
    (line) =>
      !used.has(line) &&
      !restates(line, parts) &&
      (line.cue === "item" || line.cue === "result") &&
      !line.label.says("unaddable") &&
      line.figures.some((figure, lane) => figure?.amount && figure.measure === total.figures[lane]?.measure),
  );
}

/** Whether a line is one of the parts again, the sum of those just above it, or the difference of two below it. */
function restates({ figures, index }: GridLine, parts: Sum["parts"]): boolean {
  const comesTo = (some: Sum["parts"]): boolean =>
    figures.every((figure, lane) => {
      const sum = exactSum(some.map(({ line, weight }) => weight * (line.figures[lane]?.amount ?? 0)));
      return Math.abs(sum) === Math.abs(figure?.amount ?? 0);
    });
  const above = parts.filter(({ line }) => line.index < index).slice(-LONGEST_RESTATED);
  const below = parts.filter(({ line }) => line.index > index).slice(0, LONGEST_RESTATED);
  return (
    parts.some((part) => comesTo([part])) ||
    above.some((_, from) => comesTo(above.slice(from))) ||
    below.some((a, at) => below.slice(at + 1).some((b) => comesTo([a, { ...b, weight: -b.weight }])))
  );
}

/** It would count as its nearest neighbour does. */
function weightOf(line: GridLine, { sum }: Footing): number {
  return sum.parts.findLast((part, at) => at > 0 && part.line.index <= line.index + 1)?.weight ?? 1;
}

function lineAbove({ grid, line }: Omission): GridLine | undefined {
  return grid.lines[line.index - 1];
}

// biome-ignore format: a table reads best with a row to a line
const OMISSION: ClaimKind<Omission> = {
  name: "omission",
  bits: -4,
  only: ["incomplete", "guessed", "slight", "gapIsAFigure"],
  clues: {
    ...SETTING,
    demanded: [1, "the labels say which lines it adds up", (_, { sum }) => sum.demanded],
    otherStrays: [-5, "other lines of the table are in no sum either", (_, { strays }) => strays > 1],
    indented: [-5, "the line is set apart from the one above", (_, each) => each.line.depth > (lineAbove(each)?.depth ?? 0) && each.line.headings.length === 0],
    headed: [-3, "the line has a heading of its own", (_, { line, sum }) => line.headings.length > 0 && !opensBlockOf(sum.total, line)],
    computed: [-1, "the line may be worked out from others", (_, { line }) => line.cue === "result"],
    larger: [-3, "the line is larger than the total", ({ relation, gap }) => Math.abs(gap) > Math.abs(relation.total.amount)],
    lone: [-3, "only one column shows what the total adds up", (_, { sum }) => sum.fit.proofs < 2],
  },
};
