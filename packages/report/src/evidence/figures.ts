import { frequencies } from "@fvb/stats";
import { type Cell, decimalsOf, formatFigure, measureOf, type Statement } from "@fvb/taxonomy";
import { html, type Markup } from "../html/markup.js";

const SCALE_NAMES: Readonly<Record<number, string>> = { 3: "thousands", 6: "millions", 9: "billions", 12: "trillions" };

/** A number in the manner of a cell, with no digit dropped. A closing parenthesis hangs, so that digits line up. */
export function figure(value: number, like: Cell | undefined): Markup {
  const text = formatFigure(value, Math.max(like?.decimals ?? 0, decimalsOf(value)));
  const shown = like?.unit === "percent" ? text.replace(/\)?$/, "%$&") : text;
  return shown.endsWith(")") ? html`${shown}` : html`<span class="unsigned">${shown}</span>`;
}

/** "millions of USD", "thousands", or nothing where a cell is in plain units of no known kind. */
export function denomination({ unit, scale }: Cell): string {
  if (measureOf(unit) === "ratio") return "";
  const power = scale ? (SCALE_NAMES[scale] ?? `10^${scale}s`) : undefined;
  return [power, unit?.replace("/shares", " per share").trim()].filter(Boolean).join(" of ");
}

/** The denomination of most of a statement's figures. */
export function usualDenomination(statement: Statement): string {
  const all = statement.rows.flatMap((row) => row.cells.flatMap((cell) => (cell ? [denomination(cell)] : [])));
  return [...frequencies(all)].sort((first, second) => second[1] - first[1])[0]?.[0] ?? "";
}

export function rowName(statement: Statement | undefined, row: number): string {
  return statement?.rows[row]?.label || "(no label)";
}
