import type { Cell } from "./statement.js";

const DASH = /^[$€£¥]?\s*[-–—]+$/;
const FIGURE = /^([-−–]?)[$€£¥]?\s*(\(?)\s*[$€£¥]?\s*([-−–]?)(\d{1,3}(?:,\d{3})+|\d*)(?:\.(\d+))?\s*(\)?)\s*(%?)$/;

/** Reads a printed figure such as `$(1,234.50)`. Anything that is not one gives `undefined`. */
export function parseFigure(text: string): Cell | undefined {
  const trimmed = text.trim();
  if (DASH.test(trimmed)) return { value: 0, decimals: 0 };
  const [, minus, open, inner, whole, fraction = "", close, percent] = FIGURE.exec(trimmed) ?? [];
  if (!(whole || fraction) || !open !== !close) return undefined;
  const size = Number(`${whole?.replaceAll(",", "")}.${fraction}`);
  const cell = { value: minus || open || inner ? 0 - size : size, decimals: fraction.length };
  return percent ? { ...cell, unit: "percent" } : cell;
}
