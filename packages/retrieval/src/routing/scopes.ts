import { familyOf } from "../knowledge/forms.js";
import type { IndexedFiling } from "./companies.js";
import { filingWeight, type Leaning, OWN_PERIOD } from "./filing-weights.js";
import { type NamedPeriod, periodName } from "./periods.js";
import type { Request } from "./route.js";

/** Filings that are searched together, each by its key with a factor for its scores. */
export interface Scope {
  name: string;
  filings: Map<string, number>;
  /** Nothing in the question asks for it, so it is left out if it matches poorly. */
  optional?: boolean;
  /** The question names its period. */
  dated?: boolean;
}

/** How many recent reports speak when a question names no period. */
const RECENT_REPORTS = 4;
/** Slight, so that age decides only between passages that match alike. */
const YEARLY_DECAY = 0.92;

/** One scope for each period of a request among one company's filings. The first is the likeliest. */
export function scopesOf(request: Request, filings: readonly IndexedFiling[], leaning: Leaning): Scope[] {
  const reports = reportsOf(filings, request);
  if (request.periods.length > 0) {
    const scopes = periodScopes(request.periods, filings, leaning);
    // "Q2 2023 against earlier quarters" names only the last of its periods.
    const namesEarlier =
      /\b(?:previous|prior|earlier|preceding|past|last \w+) (?:quarters|years|periods|ones|reports|filings)/i;
    if (scopes.length > 1 || !namesEarlier.test(request.text)) return scopes;
    const named = reports.findIndex(({ key }) => (scopes[0]?.filings.get(key) ?? 0) >= 0.95);
    return [...scopes, ...reports.slice(named + 1, named + request.history).map((report) => scopeOf(report))];
  }
  const [latest] = reports;
  if (latest && request.history > 0) return reports.slice(0, request.history).map((report) => scopeOf(report));
  const newest = filings.reduce((year, filing) => Math.max(year, filing.year ?? 0), 0);
  const weightOf = (filing: IndexedFiling): number => {
    const age = Math.min(newest - (filing.year ?? newest), 6);
    const share = request.latest && latest && filing !== latest ? 0.5 : 1;
    return filingWeight(filing, undefined, leaning) * YEARLY_DECAY ** age * share;
  };
  const all = { name: request.latest ? "latest" : "any period", filings: weighted(filings, weightOf) };
  const recent = request.latest || filings.length === 1 ? [] : reports.slice(0, RECENT_REPORTS);
  return [all, ...recent.map((report) => ({ ...scopeOf(report), optional: true }))];
}

function weighted(filings: readonly IndexedFiling[], weightOf: (filing: IndexedFiling) => number): Map<string, number> {
  return new Map(filings.map((filing) => [filing.key, weightOf(filing)]));
}

function scopeOf(report: IndexedFiling): Scope {
  const name = [periodName(report), report.form].filter(Boolean).join(" ");
  return { name, filings: new Map([[report.key, 1]]) };
}

/** The filings of the form that the question names or implies, or else the periodic reports, newest first. */
function reportsOf(filings: readonly IndexedFiling[], { forms, text }: Request): IndexedFiling[] {
  const implied = /quarter/i.test(text) ? ["quarterly"] : /\byear|\bannual/i.test(text) ? ["annual"] : [];
  const [reports = filings] = [forms, implied, ["annual", "quarterly"]]
    .map((families: readonly string[]) => filings.filter(({ form }) => families.includes(familyOf(form) ?? "")))
    .filter((found) => found.length > 0);
  // Fiscal quarters and calendar dates do not compare, so all go by whichever all of them have.
  const isDated = reports.every(({ periodEnd, filed }) => periodEnd ?? filed);
  const timeOf = ({ year = 0, quarter, form, periodEnd, filed }: IndexedFiling): number =>
    isDated ? Date.parse(periodEnd ?? filed ?? "") : 5 * year + (quarter ?? (familyOf(form) === "annual" ? 4 : 0));
  return reports.toSorted((first, second) => timeOf(second) - timeOf(first));
}

/** A later report repeats the earlier figures and so leads, except for an outlook, which comes before its period. */
function periodScopes(named: readonly NamedPeriod[], filings: readonly IndexedFiling[], leaning: Leaning): Scope[] {
  const order = ({ year = 0, quarter, date }: NamedPeriod): number =>
    year * 12 + (date ? Number(date.slice(5, 7)) : 3 * (quarter ?? 4));
  const periods = named.flatMap((period) => completed(period, filings)).sort((a, b) => order(b) - order(a));
  const outlook = leaning.forward && periods.length > 1;
  const scopes = (outlook ? periods.reverse() : periods).map((period) => ({
    name: periodName(period),
    dated: true,
    filings: weighted(filings, (filing) =>
      filingWeight(filing, period, outlook ? { ...leaning, forward: false } : leaning),
    ),
  }));
  const own = scopes.filter((scope) => [...scope.filings.values()].some((weight) => weight >= OWN_PERIOD));
  return own.length > 0 ? own : scopes.slice(0, 1);
}

/** Fills in from the filings what a period leaves open: the year of a bare quarter, or the end of "since 2020". */
function completed(period: NamedPeriod, filings: readonly IndexedFiling[]): NamedPeriod[] {
  const years = (list: readonly IndexedFiling[]): number[] => [...new Set(list.flatMap(({ year }) => year ?? []))];
  const { year, onward } = period;
  if (year !== undefined) {
    const later = onward ? years(filings).filter((each) => each > year) : [];
    return [{ ...period, onward: false }, ...later.map((each) => ({ year: each }))];
  }
  const fitting = years(filings.filter(({ quarter }) => (quarter ?? 4) === period.quarter));
  return [fitting.length > 0 ? { ...period, year: Math.max(...fitting) } : period];
}
