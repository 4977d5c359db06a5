import { roleOfLabel } from "../assign-roles.js";
import { FvbError } from "../errors.js";
import { parseFigure } from "../figure-text.js";
import { parsePeriod } from "../period-text.js";
import { isField, labelOfKey, NOT_KNOWN, RELATIVE_PERIOD, wordsOfKey } from "./fields.js";
import { type AnswerScope, scopeOf } from "./scope.js";

type Scalar = number | string | null;

/** One figure of an answer, with all that the keys and fields on the way to it say. */
export interface Entry extends AnswerScope {
  value: Scalar;
}

/** Far deeper than statements nest, and well within the call stack. */
const MAX_DEPTH = 40;

/** Every figure of an answer, in the order of print. Whatever its shape, a figure has some names and a column. */
export function entriesOf(answer: unknown): Entry[] {
  const entries: Entry[] = [];
  visit(answer, { names: [], column: "", place: "", depth: 0 }, entries);
  return entries;
}

function visit(node: unknown, scope: AnswerScope, entries: Entry[]): void {
  if (scope.depth > MAX_DEPTH) throw new FvbError("limit", `The input is nested more than ${MAX_DEPTH} deep.`);
  if (typeof node === "number" && !Number.isFinite(node))
    throw new FvbError("input", `The input is not valid at ${scope.place}: ${node} is not a figure.`);
  if (Array.isArray(node)) visitList(node, scope, entries);
  else if (isScalar(node)) entries.push({ ...scope, value: node });
  else if (typeof node === "object") visitObject(node as object, scope, entries);
}

function below(scope: AnswerScope, key: string | number): AnswerScope {
  return { ...scope, place: scope.place ? `${scope.place}.${key}` : `${key}`, depth: scope.depth + 1 };
}

function named(scope: AnswerScope, name: string): AnswerScope {
  return { ...scope, names: [...scope.names, name], total: false };
}

function visitList(items: readonly unknown[], outer: AnswerScope, entries: Entry[]): void {
  if (items.every(isScalar)) {
    if (items.some(isFigure)) visitFigures(items, 0, outer, entries);
    return;
  }
  let scope: AnswerScope = { ...outer, listed: true };
  items.forEach((item, index) => {
    if (!Array.isArray(item) || !item.every(isScalar)) {
      if (!isScalar(item)) visit(item, below(scope, index), entries);
    } else if (index === 0 && !scope.columns && headsColumns(item)) scope = { ...scope, columns: item.map(String) };
    else if (typeof item[0] === "string" && !isFigure(item[0])) {
      const row = named(below(scope, index), item[0]);
      if (item.length > 1) visitFigures(item, 1, row, entries);
      else entries.push({ ...row, column: scope.columns?.at(-1) ?? "", value: "" });
    } else if (scope.lines?.[index]) {
      visitFigures(item, 0, { ...named(below(scope, index), scope.lines[index]), lines: undefined }, entries);
    }
  });
}

function headsColumns([, ...headings]: readonly Scalar[]): boolean {
  return headings.length > 0 && headings.every((each) => isWord(each) || parsePeriod(`${each}`));
}

/** Figures by position: one for each column, or else for each line that a list of labels names. */
function visitFigures(items: readonly Scalar[], from: number, scope: AnswerScope, entries: Entry[]): void {
  const { lines, columns = [] } = scope;
  const count = items.length - from;
  // A row of headings often has one for the labels too.
  const headings = columns.length > count && !parsePeriod(columns[0] ?? "") ? columns.slice(1) : columns;
  if (headings.length > 0 && count > headings.length && !lines) {
    throw new FvbError("input", `${scope.place} has ${count} figures, but there are ${headings.length} columns.`);
  }
  items.slice(from).forEach((item, index) => {
    const own = below(scope, from + index);
    const column = headings[index] ?? (count > 1 ? `Column ${index + 1}` : scope.column);
    if (lines) visit(item, named(own, lines[index] ?? ""), entries);
    else if (!isField(column, "remark")) visit(item, { ...own, column }, entries);
  });
}

function visitObject(node: object, outer: AnswerScope, entries: Entry[]): void {
  const { scope, rest, isRecord } = scopeOf(node, outer);
  const fields = rest.filter(([key, value]) => !isScalar(value) || statesFigure(key, value));
  const keys = fields.map(([key]) => key);
  const byPeriod = periodKeys(keys);
  const valued = keys.some((key) => isField(key, "value"));
  const hasLines = fields.some(([key, value]) => isField(key, "list") && holdsAny(value));
  const isOwnTotal = (key: string): boolean => {
    const words = wordsOfKey(key);
    if (isField(key, "value")) return hasLines;
    return /^(?:sub)?total$/.test(words) || words === `total ${wordsOfKey(scope.names.at(-1) ?? "")}`;
  };
  // Print has a total below its parts, wherever the answer puts it.
  const first = fields.findIndex(([key]) => isOwnTotal(key));
  if (first === 0 || (first > 0 && hasLines)) fields.push(...fields.splice(first, 1));

  for (const [key, value] of fields) {
    const own = below(scope, key);
    const [words, period] = [wordsOfKey(key), byPeriod.get(key)];
    const isColumn = isRecord && !hasLines && (isScalar(value) || !valued);
    if (period) {
      const dated = { ...own, column: within(scope.column, period.column) };
      visit(value, period.name ? named(dated, period.name) : dated, entries);
    } else if (isField(key, "value")) visit(value, { ...own, total: scope.total || hasLines }, entries);
    else if (isField(key, "list") && !isScalar(value)) visit(value, own, entries);
    else if (isScalar(value) && valued && !roleOfLabel(words)) continue;
    else if (isScalar(value) && (isColumn || (byPeriod.size > 0 && !roleOfLabel(words)))) {
      visit(value, { ...own, column: `${scope.column} ${labelOfKey(key)}`.trim() }, entries);
    } else visit(value, named(own, labelOfKey(key)), entries);
  }
}

/** A quarter under a year is that year's. Any other period stands for itself. */
function within(outer: string, inner: string): string {
  return /^[qh]\d$/i.test(inner) ? `${inner.toUpperCase()} ${outer}`.trim() : inner;
}

/** The keys that name a column, and any line's name that they have beside it, as `revenue_2024` does. */
function periodKeys(keys: readonly string[]): Map<string, { column: string; name?: string }> {
  const found = new Map<string, { column: string; name?: string }>();
  // "Notes due 2027" is a line among lines, and "Year ended 2024" a column among columns.
  const allDated = keys.every((key) => parsePeriod(key));
  const hasPrior = keys.some((key) => /^(?:prior|previous)$/i.test(key));
  for (const key of keys) {
    const words = wordsOfKey(key);
    const [, name, year] = (key.includes(" ") ? undefined : /^(\D{3,}?) (?:fy ?)?(\d{4})$/.exec(words)) ?? [];
    const isValue = name !== undefined && (isField(name, "value") || isField(name, "period"));
    if (RELATIVE_PERIOD.test(words) || (hasPrior && words === "current")) found.set(key, { column: labelOfKey(key) });
    else if (!parsePeriod(key)) continue;
    else if (year && isValue) found.set(key, { column: year });
    else if (year && name && allDated && !parsePeriod(words)?.end.includes("-"))
      found.set(key, { column: year, name: labelOfKey(name.replaceAll(" ", "_")) });
    else if (allDated || !/\p{L}{4}/u.test(words)) found.set(key, { column: key.replaceAll("_", " ") });
  }
  return found;
}

/** Text is a remark, unless it stands where a figure must or is nearly all digits. */
function statesFigure(key: string, value: Scalar): boolean {
  if (!isWord(value)) return true;
  if (isField(key, "value") || roleOfLabel(wordsOfKey(key)) || parsePeriod(key)) return true;
  return /^[^\p{L}]*\d[^\p{L}]*\p{L}?[^\p{L}]*$/u.test(value) && !parsePeriod(value);
}

function holdsAny(value: unknown): boolean {
  return !isScalar(value) && Object.keys(value ?? {}).length > 0;
}

function isScalar(value: unknown): value is Scalar {
  return value === null || typeof value === "number" || typeof value === "string";
}

function isFigure(value: Scalar): boolean {
  return typeof value === "number" || (value !== null && parseFigure(value.trim()) !== undefined);
}

function isWord(value: Scalar): value is string {
  return typeof value === "string" && value.trim() !== "" && !isFigure(value) && !NOT_KNOWN.test(value.trim());
}
