import type { TaggedCell } from "@fvb/statements/inline";
import { addTo, decimalsOf, groupBy, measureOf, parseAs, type Statement, type StatementSet } from "@fvb/taxonomy";
import * as z from "zod";
import { standardConcepts, standardRoles } from "./layout/standard.js";
import { layOutFacts } from "./layout/statements.js";
import { maxBy } from "./max-by.js";

const responseSchema = /* @__PURE__ */ z.lazy(() =>
  z.object({
    cik: z.union([z.number(), z.string()]).optional(),
    entityName: z.string().nullish(),
    facts: z.record(z.string(), z.record(z.string(), z.unknown())),
  }),
);

const conceptSchema = /* @__PURE__ */ z.lazy(() => {
  const date = z.iso.date();
  const value = z.object({
    start: date.optional(),
    end: date,
    val: z.number(),
    accn: z.string(),
    form: z.string(),
    filed: date,
  });
  return z.object({ units: z.record(z.string(), z.array(value)) });
});

/** Proxy statements and prospectuses repeat a few figures, sometimes in the wrong scale. */
const PERIODIC_FORM = /^(?:10-[KQ]T?|20-F|40-F|6-K)(?:\/A)?$/;

/** A few figures come from the notes, which may be more precise than the statements. */
const ROUNDED_SHARE = 0.8;

interface Filing {
  form: string;
  filed: string;
  accession: string;
  cells: TaggedCell[];
}

/**
 * Reads a parsed Company Facts response. Each filing gets its own statements, the latest first, of the values that it
 * reported. They are incomplete, since the response leaves out the filer's own concepts and all members.
 */
export function readCompanyFacts(response: unknown): StatementSet {
  const { cik, entityName, facts } = parseAs(responseSchema, response, "The Company Facts response");
  const filings = filingsIn(facts).sort((a, b) => Number(a.filed < b.filed) - Number(a.filed > b.filed));
  const company = { ...(entityName && { name: entityName }), ...(cik && { cik: String(cik).padStart(10, "0") }) };
  const statements = filings.flatMap(statementsOf);
  if (statements.length > 0) return { company, statements };
  return { company, statements, notices: ["The response has no figures from an annual or quarterly report."] };
}

function filingsIn(facts: Record<string, Record<string, unknown>>): Filing[] {
  const cells = new Map<string, TaggedCell[]>();
  const filings = new Map<string, Omit<Filing, "cells">>();
  let count = 0;
  for (const concept of standardConcepts()) {
    const [prefix = "", name = ""] = concept.split(":");
    const entry = facts[prefix]?.[name];
    if (entry === undefined) continue;
    for (const [unit, values] of Object.entries(parseAs(conceptSchema, entry, `The entry for ${concept}`).units)) {
      for (const { start, end, val, accn, form, filed } of values) {
        if (!PERIODIC_FORM.test(form) || end > filed) continue;
        const fact = { concept, period: start ? { start, end } : { end }, id: `${count++}` };
        addTo(cells, accn, {
          value: val,
          decimals: unit.includes("/") ? Math.max(decimalsOf(val), 2) : decimalsOf(val),
          unit,
          fact,
        });
        filings.set(accn, { form, filed, accession: accn });
      }
    }
  }
  return [...filings.values()].map((filing) => ({
    ...filing,
    cells: inOneCurrency(cells.get(filing.accession) ?? []),
  }));
}

/** Foreign filers add a translation into dollars for the latest year, which would double its column. */
function inOneCurrency(cells: TaggedCell[]): TaggedCell[] {
  const currencyOf = ({ unit }: TaggedCell): string | undefined => /^[A-Z]{3}\b/.exec(unit ?? "")?.[0];
  const [main] = maxBy(groupBy(cells.filter(currencyOf), currencyOf), ([, group]) => group.length) ?? [];
  return cells.filter((cell) => (currencyOf(cell) ?? main) === main);
}

function statementsOf({ form, filed, accession, cells }: Filing): Statement[] {
  inferRounding(cells);
  const { statements } = layOutFacts({ cells, tables: [], sums: [], notes: false, form, ...standardRoles(cells) });
  return statements.map((statement) => ({
    ...statement,
    title: `${statement.title} (${form} filed ${filed})`,
    filing: accession,
  }));
}

/** The response gives no precision, so a filing is taken as rounded to the zeros that most of its figures end in. */
function inferRounding(cells: readonly TaggedCell[]): void {
  for (const [measure, group] of groupBy(cells, (cell) => measureOf(cell.unit))) {
    if (measure !== "money" && measure !== "shares") continue;
    const figures = group.filter((cell) => cell.value !== 0);
    const endsIn = (zeros: number, cell: TaggedCell): boolean => cell.value % 10 ** zeros === 0;
    const zeros = [6, 5, 4, 3].find(
      (each) => figures.filter((cell) => endsIn(each, cell)).length > figures.length * ROUNDED_SHARE,
    );
    if (zeros) for (const cell of group) if (endsIn(zeros, cell)) cell.decimals = -zeros;
  }
}
