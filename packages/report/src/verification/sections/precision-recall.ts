import type { TopLevelSpec } from "vega-lite";
import { PALETTE, SHARE } from "../../blocks/chart-specs.js";

const SIDE = 300;

/** In pixels: points closer than this would have their labels collide. */
const LABEL_ROOM = 10;

interface Point {
  recall: number;
  precision: number;
}

/** "1, 3–5, 9" for ascending numbers. */
function ranges(numbers: number[]): string {
  const starts = numbers.filter((number) => !numbers.includes(number - 1));
  const ends = numbers.filter((number) => !numbers.includes(number + 1));
  return starts.map((start, index) => (start === ends[index] ? `${start}` : `${start}–${ends[index]}`)).join(", ");
}

/** Many systems flag nearly everything and land on one spot, so points that are close share a label. */
function sharedLabels(points: (Point & { number: number })[], floor: number): (Point & { label: string })[] {
  const apart = (a: Point, b: Point): number =>
    SIDE * Math.hypot(a.recall - b.recall, (a.precision - b.precision) / (1 - floor));
  const spots: (Point & { numbers: number[] })[] = [];
  for (const { number, ...point } of points) {
    const near = spots.find((spot) => apart(spot, point) < LABEL_ROOM);
    if (near) near.numbers.push(number);
    else spots.push({ ...point, numbers: [number] });
  }
  return spots.map(({ numbers, ...spot }) => ({ ...spot, label: ranges(numbers) }));
}

/** Numbered points with a key beside them, as in the paper's Figure 2. */
export function precisionRecall(runs: (Point & { name: string })[]): TopLevelSpec {
  const points = runs
    .map(({ recall, precision }, index) => ({ recall, precision, number: index + 1 }))
    .filter(({ recall, precision }) => !Number.isNaN(recall + precision));
  // Precision is seldom below the share of errors, so an axis from 0 would crowd every point at the top.
  const floor = Math.floor(Math.min(0.5, ...points.map(({ precision }) => precision)) * 10) / 10;
  const encoding = {
    x: { ...SHARE, field: "recall", title: "Recall" },
    y: { ...SHARE, field: "precision", title: "Precision", scale: { domain: [floor, 1] } },
  };
  return {
    hconcat: [
      {
        width: SIDE,
        height: SIDE,
        layer: [
          { data: { values: points }, mark: { type: "circle", size: 60, color: PALETTE[0], opacity: 0.8 }, encoding },
          {
            data: { values: sharedLabels(points, floor) },
            mark: { type: "text", align: "left", dx: 6, dy: -4 },
            encoding: { ...encoding, text: { field: "label" } },
          },
        ],
      },
      {
        data: { values: runs.map(({ name }, index) => ({ key: `${index + 1}. ${name}` })) },
        width: 1,
        height: { step: 17 },
        mark: { type: "text", align: "left" },
        encoding: { y: { field: "key", type: "nominal", sort: null, axis: null }, text: { field: "key" } },
      },
    ],
  };
}
