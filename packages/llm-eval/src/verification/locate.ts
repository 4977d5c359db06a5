import {
  currentColumn,
  plainLabel,
  type Role,
  type Row,
  roleOfLabel,
  rolesOf,
  type Statement,
  type StatementKind,
  type StatementSet,
} from "@fvb/taxonomy";
import { shareHeld, termsOf } from "../terms.js";

/** A cell, or a whole line where the words name no column. */
export interface LocatedPlace {
  statement: number;
  row: number;
  column?: number;
}

interface LineNames {
  row: number;
  /** Its label, alone and with its heading: "Products" is under both sales and cost of sales. */
  names: string[];
  role: Role | undefined;
}

interface NamedLine extends Omit<LineNames, "row"> {
  place: LocatedPlace;
  statement: Statement;
}

/** These bound the time and memory of matching a runaway location. No label is as long. */
export const LONGEST_LOCATION = 1000;
const LONGEST_NAME_WORDS = 24;
const MOST_KNOWN_STATEMENTS = 1000;

const STATEMENT_NAMES: readonly (readonly [StatementKind, RegExp])[] = [
  ["comprehensive-income", /statements? of comprehensive (?:income|loss)/gi],
  ["income-statement", /income statements?|statements? of (?:income|operations|earnings)|\bP&L\b/gi],
  ["income-statement", /\bIS\b/g],
  ["balance-sheet", /balance sheets?|statements? of financial (?:position|condition)|\bBS\b/gi],
  ["cash-flow", /cash flows? statements?|statements? of cash flows?|^cash flows?(?= ?[:.,>/-])|\bCFS\b/gi],
  ["equity", /statements? of (?:\S+ ){0,3}equity/gi],
];

const ABBREVIATIONS: Readonly<Record<string, Role>> = {
  cogs: "costOfRevenue",
  opex: "operatingExpenses",
  ibt: "pretaxIncome",
  ni: "netIncome",
  ar: "receivables",
  ap: "payables",
  "pp and e": "propertyPlantEquipment",
  ppe: "propertyPlantEquipment",
  "d and a": "depreciation",
};

const PRIOR = /\b(?:prior|previous|comparative)\b(?: year| period)?/i;
/** Not the "current" of "current assets". */
const CURRENT = /\bcurrent(?: (?:year|period|column)|(?= ?(?:[).,:]|$)))/i;
const YEAR = /(?<![\d,.])(?:19|20)\d\d(?![\d,]\d)/g;

/** The places that a location in free text names, in the order that it names them. */
export function locate(location: string, set: StatementSet): LocatedPlace[] {
  const lines = linesOf(set);
  const text = location.slice(0, LONGEST_LOCATION).replaceAll("_", " ");
  let kinds: StatementKind[] = [];
  const places = text.split(/[;\n|]|\b(?:vs\.?|versus)\s/).flatMap((part) => {
    const { named, rest } = takeStatements(part.trim());
    if (named.length > 0) kinds = named;
    const within = kinds.flatMap((kind) => lines.filter(({ statement }) => statement.kind === kind));
    const found = findLines(rest, within);
    return (found.length > 0 ? found : findLines(rest, lines)).flatMap((line) => inColumns(line, rest));
  });
  return [...new Map(places.map((place) => [JSON.stringify(place), place])).values()];
}

/** Words that can be compared. "And" goes, since paths such as `depreciation_amortization` leave it out. */
function wordsOf(text: string): string {
  return plainLabel(text).replace(/\band /g, "");
}

function linesOf(set: StatementSet): NamedLine[] {
  return set.statements.flatMap((statement, index) =>
    namesOf(statement).map(({ row, names, role }) => ({ place: { statement: index, row }, statement, names, role })),
  );
}

/** The instances of one filing differ only in their figures, and naming their lines is most of the work here. */
const known = new Map<string, LineNames[]>();

function namesOf(statement: Statement): LineNames[] {
  const key = `${statement.kind}\n${statement.rows.map((row) => `${isHeading(row)} ${row.label}`).join("\n")}`;
  const names = known.get(key) ?? nameLines(statement);
  if (known.size >= MOST_KNOWN_STATEMENTS) known.clear();
  known.set(key, names);
  return names;
}

function nameLines(statement: Statement): LineNames[] {
  const roles = rolesOf(statement);
  let heading = "";
  return statement.rows.flatMap((line, row) => {
    const name = wordsOf(line.label);
    if (isHeading(line)) {
      heading = name;
      return [];
    }
    const names = [name, wordsOf(line.label.replace(/[()]/g, " ")), `${heading} ${name}`, `${name} ${heading}`];
    return { row, names, role: roles[row] };
  });
}

function isHeading({ cells }: Row): boolean {
  return cells.every((cell) => cell === null);
}

/** The statements that a text names, in its order, and the text without their names. */
function takeStatements(text: string): { named: StatementKind[]; rest: string } {
  const found: { kind: StatementKind; at: number }[] = [];
  let rest = text.replace(/\bconsolidated (?=statement|balance|income st|cash flow)/gi, "");
  for (const [kind, pattern] of STATEMENT_NAMES) {
    rest = rest.replace(pattern, (name: string, at: number) => {
      found.push({ kind, at });
      return " ".repeat(name.length);
    });
  }
  return { named: [...new Set(found.sort((one, other) => one.at - other.at).map(({ kind }) => kind))], rest };
}

function findLines(text: string, lines: readonly NamedLine[]): NamedLine[] {
  if (lines.length === 0) return [];
  const bare = text.replace(PRIOR, " ").replace(CURRENT, " ").replace(YEAR, " ");
  const words = plainLabel(` ${bare.replace(/[()[\]]/g, " ")}`).split(" ");
  const whole = linesNamed(words.join(" "), lines);
  if (whole.length > 0) return whole;
  const shortened = lineShortenedTo(words.join(" "), lines);
  return shortened ? [shortened] : linesAmong(words, lines);
}

function linesNamed(phrase: string, lines: readonly NamedLine[]): NamedLine[] {
  if (phrase === "" || /^and\b|\band$/.test(phrase)) return [];
  const name = phrase.replace(/\band /g, "");
  const byName = lines.filter(({ names }) => names.includes(name));
  if (byName.length > 0) return byName;
  const role = Object.hasOwn(ABBREVIATIONS, phrase) ? ABBREVIATIONS[phrase] : roleOfLabel(phrase);
  return role ? lines.filter((line) => line.role === role) : [];
}

/** The one line whose label holds every word: "vendor receivables" for "Vendor non-trade receivables". */
function lineShortenedTo(phrase: string, lines: readonly NamedLine[]): NamedLine | undefined {
  const terms = termsOf(phrase);
  const holders = terms.size < 2 ? [] : lines.filter(({ names }) => shareHeld(terms, termsOf(names[1] ?? "")) === 1);
  return holders.length === 1 ? holders[0] : undefined;
}

/** From left to right, the longest run of words that names a line. */
function linesAmong(words: readonly string[], lines: readonly NamedLine[]): NamedLine[] {
  const found: NamedLine[] = [];
  for (let start = 0; start < words.length; start += 1) {
    for (let end = Math.min(words.length, start + LONGEST_NAME_WORDS); end > start; end -= 1) {
      const named = linesNamed(words.slice(start, end).join(" "), lines);
      if (named.length === 0) continue;
      found.push(...named);
      start = end - 1;
      break;
    }
  }
  return found;
}

function inColumns({ place, statement }: NamedLine, text: string): LocatedPlace[] {
  const years: readonly string[] = text.match(YEAR) ?? [];
  const current = currentColumn(statement);
  const prior = current === 0 ? 1 : current - 1;
  const columns = statement.columns.flatMap(({ label, period }, column) => {
    const named =
      years.length > 0
        ? years.some((year) => label.includes(year) || period?.end.startsWith(year))
        : (column === prior && PRIOR.test(text)) || (column === current && CURRENT.test(text));
    return named ? [{ ...place, column }] : [];
  });
  return columns.length > 0 ? columns : [place];
}
