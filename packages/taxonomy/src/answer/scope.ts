import { roleOfLabel } from "../assign-roles.js";
import { parseFigure } from "../figure-text.js";
import { parsePeriod } from "../period-text.js";
import { type AnswerField, isField, labelOfKey, RELATIVE_PERIOD, wordsOfKey } from "./fields.js";

/** What holds for everything below some point of an answer. */
export interface AnswerScope {
  /** From the outermost: the statement, its sections, the line. */
  names: readonly string[];
  column: string;
  /** The headings of figures that are given by position. */
  columns?: readonly string[];
  /** The labels of figures that are given by position. */
  lines?: readonly string[];
  company?: string;
  unit?: string;
  scale?: number;
  complete?: boolean;
  /** The figure is the total of the lines that its record holds. */
  total?: boolean;
  /** It stands in a list, where a label may come twice. */
  listed?: boolean;
  /** The keys that lead to it: `balance_sheet.assets.cash`. */
  place: string;
  depth: number;
}

type Pair = [key: string, value: unknown];

/** Takes from an object the fields that describe its figures. A record is an object that is one line. */
export function scopeOf(node: object, outer: AnswerScope): { scope: AnswerScope; rest: Pair[]; isRecord: boolean } {
  const scope = { ...outer };
  const names: Partial<Record<AnswerField, string[]>> = {};
  const dates: string[] = [];
  const describes = ([key, value]: Pair): boolean => {
    if (typeof value === "boolean") {
      if (key === "complete") scope.complete = value;
      else if (/^(?:is )?(?:sub)?total$/.test(wordsOfKey(key))) scope.total = value;
      else if (value) setUnit(scope, wordsOfKey(key));
      return true;
    }
    if (Array.isArray(value)) return takeList(scope, key, value);
    if (typeof value === "object" && value !== null) {
      if (!/^(?:meta ?data|meta|company|entity|period|units?)$/.test(wordsOfKey(key))) return isField(key, "remark");
      // "company" may as well hold the parent's own statements.
      const inner = Object.entries(value).map(([name, each]): Pair => [name === "name" ? key : name, each]);
      if (key === "company" && inner.some(([name, each]) => roleOfLabel(name) || typeof each === "object"))
        return false;
      for (const pair of inner) describes(pair);
      return true;
    }
    const text = String(value ?? "").trim();
    const isText = text !== "" && parseFigure(text) === undefined;
    const naming = (["title", "section", "label"] as const).find((field) => isField(key, field));
    if (isField(key, "period")) dates.push(/quarter/i.test(key) && /^[1-4]$/.test(text) ? `Q${text}` : text);
    else if (isField(key, "unit")) setUnit(scope, text);
    else if (isField(key, "company") && (isText || !text)) scope.company = text || scope.company;
    else if (naming && isText) names[naming] = [...(names[naming] ?? []), key, text];
    else return isField(key, "remark") || (naming !== undefined && !/^group$/i.test(key));
    return true;
  };
  const rest = Object.entries(node).filter((pair) => pair[1] !== undefined && !describes(pair));
  scope.column = columnOf(dates, outer.column);

  const [labelKey, label] = bestLabel(names.label ?? []);
  const valued = rest.some(([key]) => isField(key, "value"));
  const holdsLines = labelKey === "name" && rest.some(([key]) => roleOfLabel(wordsOfKey(key)));
  const isRecord = label !== undefined && (valued || (outer.listed === true && !holdsLines));
  const sections = (names.section ?? []).filter((_, index) => index % 2 === 1);
  // Under a key of its own, a description is a remark.
  const own = isRecord || labelKey === "name" || labelKey === "label" ? label : undefined;
  const given = [names.title?.[1], ...sections, own].flatMap((name) => (name ? labelOfKey(name) : []));
  const keyed = !outer.listed && valued && own !== undefined;
  scope.names = [...outer.names.slice(0, keyed ? -1 : undefined), ...given].filter(
    (name, index, all) => wordsOfKey(name) !== wordsOfKey(all[index + 1] ?? ""),
  );
  scope.listed = outer.listed && (isRecord || given.length > 0) && (isRecord || valued);
  return { scope, rest, isRecord };
}

/** Of several fields that could be the label, the one that says so, or else the first. */
function bestLabel(keysAndTexts: readonly string[]): (string | undefined)[] {
  const at = keysAndTexts.findIndex((key, index) => index % 2 === 0 && /label|name|item/i.test(key));
  return keysAndTexts.slice(Math.max(at, 0));
}

/** A list of headings or of labels, for figures that are given by position. */
function takeList(scope: AnswerScope, key: string, items: readonly unknown[]): boolean {
  if (isField(key, "remark") || (key === "index" && items.every((item, index) => item === index))) return true;
  const texts = items.map((item) => {
    const values = typeof item === "object" && item !== null ? Object.values(item) : [item];
    return values.length === 1 && /^(?:string|number)$/.test(typeof values[0]) ? String(values[0]) : undefined;
  });
  if (!texts.every((text) => text !== undefined)) return false;
  if (isField(key, "period")) scope.columns = texts;
  else if (isField(key, "label") && items.every((item) => typeof item === "string")) scope.lines = texts;
  else return false;
  return true;
}

/** Joins fields such as `year` and `quarter` into one heading. */
function columnOf(texts: readonly string[], outer: string): string {
  const dated = texts.filter((text) => parsePeriod(text));
  const fullest = dated.reduce((best, text) => (endOf(text) > endOf(best) ? text : best), dated[0] ?? "");
  const part = texts.find((text) => RELATIVE_PERIOD.test(wordsOfKey(text)));
  return part ? `${part} ${fullest || outer}`.trim() : fullest || outer;
}

/** A whole date outranks a year, and the later of two dates is the period's end. */
function endOf(text: string): string {
  const end = parsePeriod(text)?.end ?? "";
  return `${String(end.length).padStart(2, "0")}${end}`;
}

/** Reads "USD millions", "in thousands", "000s", a factor such as 1000, or a power such as 6. */
function setUnit(scope: AnswerScope, text: string): void {
  const currency = /\b(?:USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|NZD|HKD|SGD|SEK|NOK|DKK|BRL|MXN|ZAR)\b/.exec(text)?.[0];
  if (currency) scope.unit = currency;
  const [words = ""] = text.toLowerCase().split(/\bexcept\b/);
  const size = /^[1-9]\d*$/.test(words) ? Number(words) : undefined;
  const suffix = /thousand|[mb]illion|\b(?:k|mm?|bn)\b/.exec(words.replace(/(?<!\d)000/, " k "))?.[0];
  const scale = size ? (size > 1 && size < 10 ? size : Math.log10(size)) : suffix && parseFigure(`1${suffix}`)?.scale;
  if (Number.isInteger(scale)) scope.scale = scale as number;
  if (/^(?:percent(?:age)?|%)$/.test(words)) scope.unit = "percent";
  else if (/^shares$/.test(words)) scope.unit = "shares";
  else if (/^(?:\S+ )?per share$|\/shares?$/.test(words)) scope.unit = `${currency ?? ""}/shares`;
}
