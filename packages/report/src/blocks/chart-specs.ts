import type { Estimate } from "@fvb/stats";
import type { TopLevelSpec } from "vega-lite";

/** Okabe and Ito's colours, which readers with any common colour blindness can tell apart. */
export const PALETTE = ["#0072b2", "#e69f00", "#009e73", "#d55e00", "#cc79a7", "#56b4e9", "#767676"] as const;

/** An axis from 0 to 100%. */
export const SHARE = {
  type: "quantitative",
  scale: { domain: [0, 1] as number[] },
  axis: { format: ".0%", tickCount: 5 },
} as const;

/** Rows and columns keep the order of the data. */
const AS_GIVEN = { type: "nominal", sort: null, title: null } as const;

export interface HeatCell {
  row: string;
  column: string;
  /** From 0 to 1, or from -1 to 1 on a diverging map. NaN leaves the cell empty. */
  shade: number;
  label: string;
}

/** Each cell prints its figure, so the map needs no legend and reads without colour. */
export function heatMap(cells: HeatCell[], options: { diverging?: boolean } = {}): TopLevelSpec {
  const columns = [...new Set(cells.map(({ column }) => column))];
  const rows = [...new Set(cells.map(({ row }) => row))];
  const slanted = columns.some((column) => column.length > 8);
  const values = cells.filter(({ shade }) => !Number.isNaN(shade));
  const scale = options.diverging
    ? { domain: [-1, 0, 1], range: ["#a63f00", "#f7f8fa", "#08519c"], interpolate: "rgb" as const }
    : { domain: [0, 1], range: ["#f2f6fb", "#08519c"], interpolate: "rgb" as const };
  const axis = { domain: false, ticks: false, labelPadding: 6 };
  return {
    data: { values },
    width: { step: columns.length > 10 ? 46 : 56 },
    height: { step: 23 },
    encoding: {
      x: {
        ...AS_GIVEN,
        field: "column",
        scale: { domain: columns },
        axis: { ...axis, orient: "top", labelAngle: slanted ? -40 : 0, labelAlign: slanted ? "left" : "center" },
      },
      y: { ...AS_GIVEN, field: "row", scale: { domain: rows }, axis },
    },
    layer: [
      {
        mark: { type: "rect", stroke: "#fff" },
        encoding: { fill: { field: "shade", type: "quantitative", scale, legend: null } },
      },
      {
        mark: "text",
        encoding: {
          text: { field: "label" },
          color: { condition: { test: "abs(datum.shade) > 0.7", value: "#fff" }, value: "#111" },
        },
      },
    ],
  };
}

/** A dot for each share, on a line that spans its interval. Each `group` gets a panel. */
export function intervalPlot(points: (Estimate & { name: string; group?: string })[], title: string): TopLevelSpec {
  const y = { ...AS_GIVEN, field: "name", axis: { ticks: false, domain: false, grid: true, labelPadding: 8 } };
  const grouped = points.some(({ group }) => group !== undefined);
  return {
    data: { values: points.filter(({ value }) => !Number.isNaN(value)) },
    facet: { column: { ...AS_GIVEN, field: "group", header: { labels: grouped } } },
    spec: {
      width: grouped ? 220 : 280,
      height: { step: 21 },
      layer: [
        {
          mark: { type: "rule", color: PALETTE[0], strokeWidth: 2, opacity: 0.5 },
          encoding: { y, x: { ...SHARE, field: "low", title }, x2: { field: "high" } },
        },
        {
          mark: { type: "circle", color: PALETTE[0], size: 60, opacity: 1 },
          encoding: { y, x: { ...SHARE, field: "value", title } },
        },
      ],
    },
  };
}

/** A bar for each name, in parts that add up to its count, or with `shares` to 100%. */
export function stackedBars(
  parts: { name: string; part: string; count: number }[],
  title: string,
  options: { shares?: boolean; colours?: readonly string[] } = {},
): TopLevelSpec {
  const order = [...new Set(parts.map(({ part }) => part))];
  return {
    data: { values: parts.map((each) => ({ ...each, order: order.indexOf(each.part) })) },
    width: 320,
    height: { step: 21 },
    mark: { type: "bar", stroke: "#fff", strokeWidth: 0.5 },
    encoding: {
      y: { ...AS_GIVEN, field: "name", axis: { ticks: false, labelPadding: 6 } },
      x: { field: "count", type: "quantitative", title, stack: options.shares ? "normalize" : "zero" },
      fill: {
        field: "part",
        type: "nominal",
        scale: { domain: order, ...(options.colours && { range: [...options.colours] }) },
        legend: { orient: "top" },
      },
      order: { field: "order", type: "quantitative" },
    },
  };
}
