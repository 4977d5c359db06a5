import { frequencies } from "@fvb/stats";
import { type Cell, decimalsOf, formatFigure, measureOf, roundTo, shortTitle } from "@fvb/taxonomy";
import { details, fileName } from "../words.js";
import type { VerifiedDocument } from "./document.js";
import type { Figure, Table } from "./workpaper.js";

const SCALE_NAMES: Readonly<Record<number, string>> = { 3: "thousands", 6: "millions", 9: "billions", 12: "trillions" };

/** A number in the manner of a cell. */
export function amountLike(value: number, cell: Cell | undefined, places?: number): string {
  const decimals = Math.max(places ?? Math.max(cell?.decimals ?? 0, decimalsOf(value)), 0);
  const text = formatFigure(roundTo(value, decimals), decimals);
  return cell?.unit === "percent" ? text.replace(/\)?$/, "%$&") : text;
}

/** A figure as its document shows it. */
export function shown(cell: Cell): string {
  return amountLike(cell.value, cell, cell.shown ?? cell.decimals);
}

/** A figure as it was checked, which in a workbook may be to more places than it shows. */
export function exact(cell: Cell): string {
  return amountLike(cell.value, cell, cell.decimals);
}

/** "millions of USD", "thousands", "USD per share", or nothing where a cell is in plain units of no known kind. */
export function denomination({ unit, scale }: Cell): string {
  const measure = measureOf(unit);
  if (measure === "ratio") return "";
  const power = scale && measure !== "per-share" ? (SCALE_NAMES[scale] ?? `10^${scale}s`) : undefined;
  return [power, unit?.replace("/shares", " per share").trim()].filter(Boolean).join(" of ");
}

/** The denomination of most of a table's figures. */
export function usualDenomination({ figures }: Table): string {
  const counts = frequencies(figures.map(({ cell }) => denomination(cell)));
  return [...counts].sort((first, second) => second[1] - first[1])[0]?.[0] ?? "";
}

export function tableName({ statement, earlier }: Table): string {
  return `${earlier ? "Earlier filing: " : ""}${shortTitle(statement.title) || "Untitled table"}`;
}

export function rowName({ row }: Figure): string {
  return row.label || "(no label)";
}

export function columnName({ table, ref }: Figure): string {
  return table.statement.columns[ref.column]?.label ?? "";
}

/** Its file, if the document has several, and its page, cell or line. */
export function placeOf({ cell }: Figure): string {
  return details(cell.at?.file, cell.place);
}

export function whereIs(figure: Figure): string {
  return details(tableName(figure.table), columnName(figure), placeOf(figure));
}

/** The file's name, or the names of all that were checked together. */
export function documentName({ source }: VerifiedDocument): string {
  return source.split(" + ").map(fileName).join(" + ");
}

export function documentTitle(document: VerifiedDocument): string {
  return document.set?.company?.name ?? documentName(document);
}

/** What the title leaves out. */
export function documentDetails(document: VerifiedDocument): string {
  const { form, periodEnd, company } = document.set ?? {};
  return details(company?.name && documentName(document), form, periodEnd && `Period ended ${periodEnd}`);
}
