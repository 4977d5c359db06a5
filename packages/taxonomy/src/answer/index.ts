import { roleOfLabel } from "../assign-roles.js";
import { FvbError } from "../errors.js";
import { type DecimalMark, decimalMarkOf, parseFigure } from "../figure-text.js";
import { groupBy } from "../group-by.js";
import { says } from "../meaning.js";
import { storedFigure } from "../precision.js";
import { type Cell, measureOf, type Row } from "../statement.js";
import { kindOfTitle } from "../title-text.js";
import { type Entry, entriesOf } from "./entries.js";
import { NOT_KNOWN } from "./fields.js";

/** A statement whose figures have their values, and may still lack their units and precision. */
interface Answered {
  title?: string;
  columns: string[];
  rows: Row[];
  company?: string;
  complete?: boolean;
}

/** A row, with the sections that it stands in. */
interface AnswerLine {
  names: readonly string[];
  entries: Map<string, Entry>;
  next?: AnswerLine;
}

/** The statements in JSON of any shape, as a model or another program writes it. */
export function statementsIn(answer: unknown): Answered[] {
  const entries = entriesOf(answer).filter(({ names }) => names.length > 0 && !isTitle(names.at(-1) ?? ""));
  const mark = decimalMarkOf(entries.flatMap(({ value }) => (typeof value === "string" ? value : [])));
  const groups = groupBy(entries, ({ company, names }) => JSON.stringify([company, titleNames(names)]));
  return [...groups.values()]
    .filter((group) => group.some(isLineItem))
    .map((group) => toStatement(group, mark))
    .filter(({ rows }) => rows.some(({ cells }) => cells.some(Boolean)));
}

/** Numbers under arbitrary keys, as in any program's settings, are no statement. */
function isLineItem({ listed, total, names }: Entry): boolean {
  return !!listed || !!total || names.some((name) => isTitle(name) || roleOfLabel(name) || /^total\b/i.test(name));
}

function isTitle(name: string): boolean {
  return (
    (kindOfTitle(name) !== undefined && roleOfLabel(name) === undefined && !/^(?:free|net|total)\b/i.test(name)) ||
    /^(?:annual|quarterly)(?: reports)?$/i.test(name)
  );
}

/** The names up to the statement's own. What comes before it, such as "Consolidated", sets it apart from others. */
function titleNames(names: readonly string[]): readonly string[] {
  const first = names.findIndex(isTitle);
  return names.slice(0, first >= 0 && isTitle(names[first + 1] ?? "") ? first + 2 : first + 1);
}

function toStatement(entries: readonly Entry[], mark: DecimalMark): Answered {
  const { names, company, complete } = entries[0] as Entry;
  const titles = titleNames(names);
  const columns = [...new Set(entries.map(({ column }) => column))];
  const rows: Row[] = [];
  let open: readonly string[] = [];
  for (const line of linesOf(entries)) {
    const path = line.names.slice(titles.length);
    const sections = path.slice(0, -1);
    const shared = sections.findIndex((name, depth) => name !== open[depth]);
    for (let depth = shared; depth >= 0 && depth < sections.length; depth++)
      rows.push({ label: sections[depth] ?? "", cells: columns.map(() => null), depth });
    open = sections;
    rows.push(toRow(line, path, columns, mark));
  }
  return { title: titles.join(": ") || undefined, columns, rows, company, complete };
}

/** Joins the entries of each line. One that only a later column has goes after the line that it follows there. */
function linesOf(entries: readonly Entry[]): AnswerLine[] {
  const head: AnswerLine = { names: [], entries: new Map() };
  const byName = new Map<string, AnswerLine[]>();
  const counts = new Map<string, number>();
  let [last, tail] = [head, head];
  const lastIn = new Map<string, AnswerLine>();
  for (const entry of entries) {
    const name = JSON.stringify(entry.names);
    const namesakes = byName.get(name) ?? [];
    const count = counts.get(name + entry.column) ?? 0;
    const twin = namesakes[0]?.entries.get(entry.column);
    if (twin && !entry.listed) {
      throw new FvbError(
        "input",
        `"${entry.names.at(-1)}" is given twice, at ${twin.place} and ${entry.place}. Give each record a "period" or a "company" of its own.`,
      );
    }
    let line = namesakes[count];
    if (!line) {
      const after = entry.listed && last.entries.size > 1 ? last : (lastIn.get(entry.column) ?? tail);
      line = { names: entry.names, entries: new Map(), next: after.next };
      after.next = line;
      if (!line.next) tail = line;
      namesakes.push(line);
      byName.set(name, namesakes);
    }
    counts.set(name + entry.column, count + 1);
    line.entries.set(entry.column, entry);
    lastIn.set(entry.column, line);
    last = line;
  }
  const lines: AnswerLine[] = [];
  for (let line = head.next; line; line = line.next) lines.push(line);
  return lines;
}

function toRow({ entries }: AnswerLine, path: readonly string[], columns: readonly string[], mark: DecimalMark): Row {
  const row: Row = { label: labelIn(path), cells: [], depth: path.length - 1 };
  row.cells = columns.map((heading, column) => {
    const entry = entries.get(heading);
    if (!entry) return null;
    const { value, place, total } = entry;
    if (total) row.total = true;
    const text = String(value).trim();
    const cell = typeof value === "number" ? storedFigure(value) : parseFigure(text, mark);
    if (cell) return inUnits({ ...cell, place }, entry, row.label);
    const placeholder = NOT_KNOWN.test(text);
    if (text) row.unread = [...(row.unread ?? []), { column, text, ...(placeholder && { placeholder }), place }];
    return null;
  });
  return row;
}

/** A key such as `total` or `current` leans on the keys around it. */
function labelIn(path: readonly string[]): string {
  const [label = "", section, outer] = path.toReversed();
  if (section === undefined || roleOfLabel(label) || label.split(" ").length > 2) return label;
  const [inner, whole] = [section, `${section} ${outer}`].map((name) => `${label} ${name.toLowerCase()}`);
  const known = /^(?:total|net|(?:total )?(?:non[ -]?)?current)$/i.test(label)
    ? [inner, whole].find((each) => roleOfLabel(each ?? ""))
    : undefined;
  return known ?? (/^(?:sub)?total$/i.test(label) ? `Total ${section.toLowerCase().replace(/^total /, "")}` : label);
}

function inUnits(cell: Cell, { unit, scale }: Entry, label: string): Cell {
  if (cell.unit) return cell;
  // "Gross margin" may be an amount, and "Treasury shares" and "Interest rate swaps" are.
  const isRate = Math.abs(cell.value) <= 100 && (says(label, "ratio") || /\b(?:margin|rate|pct)$/i.test(label));
  if (measureOf(unit) === "money" && (isRate || says(label, "perShare") || says(label, "shareCount"))) return cell;
  const scaled = scale && cell.scale === undefined && measureOf(unit) === "money";
  return { ...cell, ...(unit && { unit }), ...(scaled && { scale }) };
}
