import { familyOf } from "../knowledge/forms.js";
import type { SearchContext } from "../methods/method.js";
import { type Company, type IndexedFiling, nameOf } from "../routing/companies.js";
import {
  type Amount,
  added,
  divided,
  type FigureCalculator,
  type Ground,
  inUnit,
  type UsedCell,
} from "./expression.js";
import { rowsOfFiling } from "./filing-rows.js";
import { type FiguresAtTime, nameOfCell } from "./lines.js";
import type { FigureQuestion } from "./question.js";
import type { StoredRow } from "./stored.js";
import { isFor, ownTime, type Time, timeName } from "./time.js";
import { SOME_MONEY, shown } from "./wording.js";
import { bagOf, withoutSoft } from "./words.js";

interface CitedCell {
  /** "Alder Marine 2024 10-K". */
  filing: string;
  /** The filing's id, and its file. */
  doc?: string | undefined;
  source?: string | undefined;
  table: string;
  /** The row's label, and the segment or product that the figure is tagged with. */
  label: string;
  /** The last day of its period, as precisely as the filing gives it. */
  period: string;
  value: number;
  /** The value as people write it. */
  text: string;
  concept?: string | undefined;
  /** A page, or a table's number. */
  place?: string | undefined;
}

export interface AnsweredFigure {
  company: string;
  name: string;
  /** `FY2024`, `Q2 FY2025`, `FY2023 to FY2024`. */
  period: string;
  /** In whole units. */
  value: number;
  /** A currency, `percent`, `percentage points`, `ratio`, `days`, `shares`, or one such as `USD/share`. */
  unit: string;
  /** The value as people write it. */
  text: string;
  /** The arithmetic, unless the figure is printed as it is. */
  working?: string | undefined;
  cells: CitedCell[];
}

/** Words for the kind of a measure that a question goes on to define. */
const KINDS_OF_MEASURE = "ratio margin rate return yield leverage intensity coverage cover turnover multiple";

/** One company's figures. */
export class Books {
  /** Its filings that print statements, the latest first. */
  readonly reports: IndexedFiling[];
  readonly #company: Company;
  readonly #calculator: FigureCalculator;
  readonly #context: SearchContext;
  readonly #rows: Map<IndexedFiling, StoredRow[]> = new Map();
  readonly #filingOf: Map<StoredRow, IndexedFiling> = new Map();

  constructor(company: Company, calculator: FigureCalculator, context: SearchContext) {
    const isReport = ({ form }: IndexedFiling): boolean =>
      ["annual", "quarterly", "earnings", undefined].includes(familyOf(form));
    const rank = (filing: IndexedFiling): number =>
      (ownTime(filing)?.end ?? 0) - (/^\d/.test(filing.form ?? "") ? 0 : 0.5);
    this.reports = company.filings
      .filter((filing) => isReport(filing) && ownTime(filing))
      .map((filing) => ({ ...filing }))
      .sort((first, second) => rank(second) - rank(first) || (second.filed ?? "").localeCompare(first.filed ?? ""));
    this.#company = company;
    this.#calculator = calculator;
    this.#context = context;
  }

  async answer(asked: FigureQuestion, times: readonly Time[]): Promise<AnsweredFigure | undefined> {
    const [from, to = from] = times as [Time, Time?];
    const now = await this.#amount(asked, to, to);
    if (!now || times.length === 1) return this.#figure(now, now?.measure ?? now?.formula ?? "", timeName(to));
    // The later report's comparative is on the same footing, if it has one.
    const then = (await this.#amount(asked, from, to)) ?? (await this.#amount(asked, from, from));
    const change = then && changeOf(then, now, asked, (to.end - from.end) / 12);
    const name = `${asked.change === "yearly" ? "Compound annual growth" : "Change"} in ${now.measure ?? now.formula}`;
    return this.#figure(change, name, `${timeName(from)} to ${timeName(to)}`);
  }

  async excuse(times: readonly Time[]): Promise<string> {
    const name = nameOf(this.#company);
    for (const time of times) {
      const filings = await this.#filingsFor(time);
      if (
        filings.some((filing) =>
          this.#sheet(filing, time).cells.some(({ row }) => row.role && row.kind !== "narrative"),
        )
      )
        continue;
      return `The index has no statements of ${name} for ${time.end > 0 ? timeName(time) : "that date"}.`;
    }
    return `The statements of ${name} give no one figure for that in ${times.map(timeName).join(" and ")}.`;
  }

  /** The reports that may print a time, its own first. */
  async #filingsFor({ end }: Time): Promise<IndexedFiling[]> {
    const later = (filing: IndexedFiling): number => (ownTime(filing)?.end ?? 0) - end;
    const filings = this.reports
      .filter((filing) => later(filing) >= 0 && later(filing) <= 48 && (later(filing) < 12 || later(filing) % 12 === 0))
      .sort((first, second) => later(first) - later(second));
    for (const filing of filings.filter((each) => !this.#rows.has(each))) {
      const rows = await rowsOfFiling(filing, this.#context);
      this.#rows.set(filing, rows);
      // Where a corpus does not give the date, the statements do.
      filing.periodEnd ??= rows
        .flatMap(({ figures }) => figures.map(({ period }) => period.end))
        .filter((end) => end.length > 4)
        .sort()
        .at(-1);
      for (const row of rows) this.#filingOf.set(row, filing);
    }
    return filings;
  }

  #sheet(filing: IndexedFiling, time: Time): FiguresAtTime {
    const cells = (this.#rows.get(filing) ?? []).flatMap((row) =>
      row.figures.filter((figure) => isFor(time, figure, row, filing)).map((figure) => ({ row, figure })),
    );
    return { cells, company: this.#company.names.flatMap((name) => bagOf(name).slice(0, 1)) };
  }

  /** From the first report on `reported` that gives it, so that its lines are of one filing. */
  async #amount(
    { phrase, definition, form, change, closing }: FigureQuestion,
    time: Time,
    reported: Time,
  ): Promise<Amount | undefined> {
    const words = bagOf(phrase);
    const [named] = this.#calculator.entriesIn(words);
    const explained = [...(named?.words ?? []), ...bagOf(`${definition} ${KINDS_OF_MEASURE}`)];
    const part = definition ? withoutSoft(words).filter((word) => !explained.includes(word)) : [];
    for (const filing of await this.#filingsFor(reported)) {
      const sheets: FiguresAtTime[] = [];
      const ground: Ground = {
        sheet: (back) => (sheets[back] ??= this.#sheet(filing, { ...time, end: time.end - back * time.months })),
        currency: /^10-/.test(filing.form ?? "") ? "USD" : SOME_MONEY,
        part,
        closing: closing && !definition,
      };
      const amount = this.#calculator.evaluate(definition ?? phrase, ground);
      if (!amount || amount.cells.length === 0) continue;
      const isPercent =
        (form === "percent" && !change) || (definition && /\b(?:margin|rate|return|yield)\b/.test(phrase));
      const unit = isPercent ? "percent" : definition ? named?.entry.unit : undefined;
      const given = /[*×] *100\b|\b100 *[*×]/.test(definition ?? "")
        ? { ...amount, unit: "percent" }
        : inUnit(amount, unit);
      if ((form === "money" && given?.unit === "percent") || (form === "count" && given?.unit !== "shares"))
        return undefined;
      return given && { ...given, measure: definition ? named?.name : given.measure };
    }
    return undefined;
  }

  #figure(amount: Amount | undefined, name: string, period: string): AnsweredFigure | undefined {
    if (!amount || amount.unit.startsWith(SOME_MONEY)) return undefined;
    const { value, unit, formula, working, cells } = amount;
    const company = nameOf(this.#company);
    const cite = (cell: UsedCell): CitedCell => {
      const { year, quarter, form, doc, source } = this.#filingOf.get(cell.row) ?? {};
      const { period, concept, place } = cell.figure;
      const filing = [company, year, quarter && `Q${quarter}`, form].filter(Boolean).join(" ");
      return {
        filing,
        doc,
        source,
        table: cell.row.table,
        label: nameOfCell(cell),
        period: period.end,
        value: cell.value,
        text: shown(cell.value, cell.unit),
        concept,
        place,
      };
    };
    return {
      company,
      name: name.charAt(0).toUpperCase() + name.slice(1),
      period,
      value: Number(value.toPrecision(14)),
      unit,
      text: shown(value, unit),
      working: cells.length > 1 ? [name === formula ? "" : formula, working].filter(Boolean).join(" = ") : undefined,
      cells: [...new Map(cells.map((cell) => [cell.figure, cite(cell)])).values()],
    };
  }
}

/** A percentage moves by points. Growth from nothing or from a loss has no meaning. */
function changeOf(then: Amount, now: Amount, { change }: FigureQuestion, years: number): Amount | undefined {
  const ends = [then, now].map((amount) => ({ ...amount, working: shown(amount.value, amount.unit) })) as [
    Amount,
    Amount,
  ];
  const difference = added(ends[1], ends[0], -1);
  if (!difference) return undefined;
  const plain = { ...difference, formula: "" };
  if (now.unit === "percent") return change === "yearly" ? undefined : { ...plain, unit: "percentage points" };
  const growth = then.value > 0 ? inUnit(divided(plain, ends[0]), "percent") : undefined;
  if (change === "amount")
    return growth ? { ...plain, working: `${plain.working}, or ${shown(growth.value, "percent")}` } : plain;
  if (!growth || change === "percent") return growth && { ...growth, formula: "" };
  const working = `(${ends[1].working} / ${ends[0].working})^(1/${years}) − 1`;
  return now.value > 0
    ? { ...growth, formula: "", working, value: 100 * ((now.value / then.value) ** (1 / years) - 1) }
    : undefined;
}
