import { type Cell, decimalsOf, type Period, type Row, STATEMENT_KINDS, type StatementKind } from "@fvb/taxonomy";

/** What a figure's digits leave unsaid. `decimals` is given only where the digits show another. */
export type PrintedUnit = Partial<Pick<Cell, "unit" | "scale" | "decimals" | "exact">>;

/** What the brackets after a title, heading, label or figure say. */
export interface Annotation {
  measure?: PrintedUnit;
  /** `null` says that a heading's date is not its period. */
  period?: Period | null;
  balance?: Row["balance"];
  kind?: StatementKind;
}

const SCALE_NAMES: Readonly<Record<number, string>> = { 0: "units", 3: "thousands", 6: "millions", 9: "billions" };
const UNIT_NAMES: Readonly<Record<string, string>> = {
  shares: "shares",
  percent: "percent",
  pure: "ratio",
  "/shares": "per share",
};

/** "in millions of USD", "USD per share", "in units; rounded to 1,000". Equal measures give equal text. */
export function measureText({ unit, scale = 0, decimals, exact, value }: Cell): string {
  const name = unit === undefined ? undefined : unitName(unit);
  const size = `in ${SCALE_NAMES[scale] ?? `units of 1e${scale}`}`;
  const what = name === undefined ? size : scale === 0 ? name : `${size} of ${name}`;
  const shown = decimals >= decimalsOf(value);
  return `${what}${shown ? "" : `; rounded to ${stepText(decimals)}`}${exact ? "; exact" : ""}`;
}

function unitName(unit: string): string {
  if (Object.hasOwn(UNIT_NAMES, unit)) return UNIT_NAMES[unit] as string;
  return /^[A-Z]{3}(?:\/shares)?$/.test(unit)
    ? unit.replace("/shares", " per share")
    : `unit ${encodeURI(unit).replaceAll(";", "%3B")}`;
}

function stepText(decimals: number): string {
  return decimals > 0
    ? `0.${"1".padStart(decimals, "0")}`
    : `1${"0".repeat(-decimals)}`.replace(/\B(?=(\d{3})+$)/g, ",");
}

export function periodText(period: Period | undefined): string {
  if (!period) return "no period";
  const length = period.months ? `${period.months} months ` : "";
  return `${length}${period.start ? `${period.start} ` : ""}${length || period.start ? "to " : ""}${period.end}`;
}

/** Text with its note. Text that happens to end like a note gets an empty one, so that it is kept whole. */
export function withNote(text: string, parts: readonly (string | false | undefined)[]): string {
  const note = parts.filter(Boolean).join("; ");
  return note || splitNote(text).text !== text ? `${text} [${note}]`.trimStart() : text;
}

export function splitNote(text: string): { text: string; note: Annotation } {
  const open = text.endsWith("]") ? text.lastIndexOf("[") : -1;
  const note = open < 0 ? undefined : parseNote(text.slice(open + 1, -1));
  return note ? { text: text.slice(0, open).trimEnd(), note } : { text, note: {} };
}

const PERIOD = /^(?:([\d.]+) months )?(?:([\d-]+) )?(?:to )?(\d{4}(?:-\d\d){0,2})$/;
const SIZE_AND_UNIT =
  /^(?:[Ii]n (?:units of 1e(-?\d+)|(units|thousands|millions|billions))(?: of |$))?(?:([A-Z]{3})|(?:([A-Z]{3}) )?(per share)|(shares|percent|ratio)|unit (\S*))?$/;

/** Gives `undefined` unless every part is understood. */
export function parseNote(text: string): Annotation | undefined {
  const note: Annotation = {};
  for (const part of text === "" ? [] : text.split("; ")) {
    const [, months, start, end] = PERIOD.exec(part) ?? [];
    const kind = STATEMENT_KINDS.find((each) => each === part);
    if (end) note.period = { ...(start && { start }), end, ...(months && { months: Number(months) }) };
    else if (part === "no period") note.period = null;
    else if (part === "opening" || part === "closing") note.balance = part;
    else if (kind) note.kind = kind;
    else {
      const measure = parseMeasure(part);
      if (!measure) return undefined;
      note.measure = { ...note.measure, ...measure };
    }
  }
  return note;
}

function parseMeasure(part: string): PrintedUnit | undefined {
  if (part === "exact") return { exact: true };
  const step = /^rounded to (0\.0*1|1[0,]*)$/.exec(part)?.[1]?.replaceAll(",", "");
  if (step) return { decimals: step.startsWith("0") ? step.length - 2 : 1 - step.length };
  const [whole, power, size, currency, shareCurrency = "", perShare, named, other] = SIZE_AND_UNIT.exec(part) ?? [];
  if (!whole) return undefined;
  const scale = Number(power ?? Object.entries(SCALE_NAMES).find(([, name]) => name === size)?.[0] ?? 0);
  const unit =
    currency ?? (perShare && `${shareCurrency}/shares`) ?? (named === "ratio" ? "pure" : named) ?? decodedUnit(other);
  return { ...(scale !== 0 && { scale }), ...(unit !== undefined && { unit }) };
}

function decodedUnit(encoded: string | undefined): string | undefined {
  try {
    return encoded && decodeURIComponent(encoded);
  } catch {
    return encoded;
  }
}
