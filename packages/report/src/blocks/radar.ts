import type { TopLevelSpec } from "vega-lite";
import { PALETTE } from "./chart-specs.js";

/** A closed line in one panel. It has a value for each spoke, and perhaps a band around it. */
export interface RadarLine {
  panel: string;
  series: string;
  values: readonly number[];
  spreads?: readonly number[];
}

/** Half the side of a panel, in radii, which leaves room for the spokes' names. */
const REACH = { x: 1.8, y: 1.25 };
const RADIUS = 72;

/** Vega-Lite has no polar lines, so the points are placed here. The scale runs from 0 at the centre to `most`. */
export function radar(
  lines: readonly RadarLine[],
  spokes: readonly string[],
  most: number,
  series: readonly string[],
): TopLevelSpec {
  const at = (spoke: number, value: number): { x: number; y: number } => {
    const angle = (2 * Math.PI * spoke) / spokes.length;
    return { x: (Math.sin(angle) * value) / most, y: (Math.cos(angle) * value) / most };
  };
  const loop = (values: readonly number[]): object[] =>
    [...values, values[0] ?? 0].map((value, spoke) => at(spoke, Math.min(Math.max(value, 0), most)));
  const path = (points: object[], fields: object): object[] =>
    points.map((point, order) => ({ ...point, ...fields, order }));
  const frame = (panel: string, rank: number): object[] => [
    ...Array.from({ length: most }, (_, ring) => ring + 1).flatMap((ring) => [
      ...path(loop(spokes.map(() => ring)), { panel, part: "grid", series: `ring ${ring}` }),
      { ...at(spokes.length / 2, ring * Math.cos(Math.PI / spokes.length)), panel, part: "tick", text: ring },
    ]),
    ...spokes.flatMap((text, spoke) => [
      ...path([at(spoke, 0), at(spoke, most)], { panel, part: "grid", series: text }),
      { x: at(spoke, most).x * 1.42, y: at(spoke, most).y * 1.14, panel, rank, part: "name", text },
    ]),
  ];
  const drawn = lines.flatMap(({ values, spreads, ...line }) => {
    const edge = (sign: number): object[] => loop(values.map((value, spoke) => value + sign * (spreads?.[spoke] ?? 0)));
    const band = spreads ? [...edge(1), ...edge(-1).reverse()] : [];
    return [...path(band, { ...line, part: "band" }), ...path(edge(0), { ...line, part: "line" })];
  });
  const panels = [...new Set(lines.map(({ panel }) => panel))];
  const scale = (reach: number): object => ({
    type: "quantitative",
    axis: null,
    scale: { domain: [-reach, reach], nice: false },
  });
  const place = { x: { ...scale(REACH.x), field: "x" }, y: { ...scale(REACH.y), field: "y" } };
  const along = { ...place, order: { field: "order" }, detail: { field: "series" } };
  const colour = {
    field: "series",
    scale: { domain: [...series], range: [...PALETTE] },
    legend: { orient: "top" as const },
  };
  const only = (part: string): { transform: { filter: { field: string; equal: string } }[] } => ({
    transform: [{ filter: { field: "part", equal: part } }],
  });
  return {
    data: { values: [...panels.flatMap(frame), ...drawn] },
    facet: {
      field: "panel",
      type: "nominal",
      sort: { field: "rank", op: "max" },
      header: { labelLimit: 2 * REACH.x * RADIUS },
    },
    columns: 4,
    spec: {
      width: 2 * REACH.x * RADIUS,
      height: 2 * REACH.y * RADIUS,
      layer: [
        { ...only("grid"), mark: { type: "line", color: "#d9dee5", strokeWidth: 1 }, encoding: along },
        {
          ...only("band"),
          mark: { type: "line", strokeWidth: 0, fillOpacity: 0.18 },
          encoding: { ...along, fill: colour },
        },
        { ...only("line"), mark: "line", encoding: { ...along, stroke: colour } },
        {
          ...only("tick"),
          mark: { type: "text", fontSize: 9, color: "#566170" },
          encoding: { ...place, text: { field: "text" } },
        },
        { ...only("name"), mark: "text", encoding: { ...place, text: { field: "text" } } },
      ],
    },
  };
}
