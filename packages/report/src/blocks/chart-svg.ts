import type { Config } from "vega-lite";
import type { Chart } from "./block.js";
import { PALETTE } from "./chart-specs.js";

const INK = "#1b2430";

const THEME: Config = {
  font: "Helvetica, Arial, sans-serif",
  background: "#fff",
  view: { stroke: null },
  range: { category: [...PALETTE] },
  axis: {
    labelFontSize: 11,
    labelColor: INK,
    labelLimit: 320,
    titleFontSize: 11,
    titleFontWeight: "normal",
    titleColor: INK,
    gridColor: "#e8ebef",
    domainColor: "#aab2bd",
    tickColor: "#aab2bd",
  },
  header: { labelFontSize: 11, labelColor: INK, labelPadding: 4, title: null },
  legend: { labelFontSize: 11, labelLimit: 320, title: null },
  text: { fontSize: 11, color: INK },
};

/** Helvetica's mean advance is about 0.55 em. With no canvas to measure on, Vega assumes 0.8 and leaves wide gaps. */
function textWidth(item: { fontSize?: number }, text: unknown): number {
  const ems = [...String(text ?? "")].reduce((sum, character) => {
    if (/[ .,:;()/'|ilIjtfr-]/.test(character)) return sum + 0.34;
    return sum + (/[a-ln-vx-z\d]/.test(character) ? 0.58 : 0.85);
  }, 0);
  return ems * (item.fontSize ?? 11);
}

/** A chart as an SVG document that stands alone. The charting library loads on the first call. */
export async function chartToSvg(chart: Chart): Promise<string> {
  const [vega, { compile }] = await Promise.all([import("vega"), import("vega-lite")]);
  // Vega exports `textMetrics` for this purpose, but leaves it out of its types.
  (vega as unknown as { textMetrics: { width: typeof textWidth } }).textMetrics.width = textWidth;
  const view = new vega.View(vega.parse(compile(chart.spec, { config: THEME }).spec), { renderer: "none" });
  try {
    // XML has no way to write most control characters.
    return (await view.toSVG()).replace(/\p{Cc}/gu, " ");
  } finally {
    view.finalize();
  }
}
