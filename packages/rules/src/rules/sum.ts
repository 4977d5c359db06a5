import type { Sum } from "@fvb/taxonomy";
import { Binder, type Binding } from "../declared/bind.js";
import { type Repair, repaired, repairsFor } from "../declared/repair.js";
import { labelOf } from "../findings/wording.js";
import type { Ledger, Table } from "../ledger.js";
import { holds, type Relation, type Rule, type Term } from "../relation.js";

export const sum: Rule = {
  name: "sum",
  description: "The sums that the source declares, bound to the columns and members that each table presents.",
  *relations(ledger: Ledger): Iterable<Relation> {
    for (const table of ledger.tables) {
      if (table.statement.sums.length === 0) continue;
      const binder = new Binder(table);
      for (const declared of table.statement.sums) {
        const bindings = binder.bind(declared);
        yield* binder.tagged ? fromLinkbase(bindings, table) : fromAuthor(bindings, declared, table, ledger);
      }
    }
  },
};

function relationOf({ total }: Binding, terms: Term[]): Relation {
  return { kind: "foot", basis: "declared", total, terms };
}

/** A sum written beside the figures means what it says. A line that is not given is not taken as zero. */
function* fromAuthor(bindings: Binding[], declared: Sum, table: Table, ledger: Ledger): Iterable<Relation> {
  const { title, complete } = table.statement;
  const unknown = bindings[0]?.absent ?? [declared.total];
  for (const line of unknown)
    ledger.notices.push(`${title}: the sum for "${declared.total}" names "${line}", which has no figures.`);
  for (const binding of bindings) {
    const whole = complete || binding.blank.length + binding.absent.length === 0;
    yield { ...relationOf(binding, binding.terms), ifBroken: whole ? "error" : "unchecked" };
  }
}

/** A linkbase is a claim about the print, and may itself be wrong. */
function* fromLinkbase(all: Binding[], table: Table): Iterable<Relation> {
  const bindings = all.filter(({ terms }) => terms.length > 0);
  const intact = bindings.filter(holds);
  for (const binding of intact) yield relationOf(binding, binding.terms);
  const broken = bindings.filter((binding) => !intact.includes(binding));
  const repairs = broken.map((binding) =>
    repairsFor(binding, intact).find((repair) => suits(repair, binding, bindings, intact)),
  );
  const shared = repairs.find((repair) => repair !== undefined);
  const failures = repairs.filter((repair) => !repair).length;
  for (const [index, binding] of broken.entries()) {
    const repair = repairs[index];
    if (repair) {
      yield { ...relationOf(binding, repaired(binding, repair)), remark: describeRepair(binding, repair) };
      continue;
    }
    const terms = shared ? repaired(binding, shared) : binding.terms;
    const sure = isWhole(binding, intact, table) && (intact.length > 0 || shared || failures === 1);
    yield { ...relationOf(binding, terms), ifBroken: sure ? "error" : "unchecked" };
  }
}

/**
 * A repair must leave the other columns footing. One that takes a line with the opposite of its printed sign could
 * hide a sign that is wrong in print, so it must mend a second column too, or only subtract a cost printed positive.
 */
function suits(repair: Repair, binding: Binding, all: Binding[], intact: Binding[]): boolean {
  const foots = (each: Binding): boolean => holds({ total: each.total, terms: repaired(each, repair) });
  const terms = repaired(binding, repair);
  if (terms.length === 0 || !intact.every(foots)) return false;
  const declared = new Map(binding.terms.map(({ figure, weight }) => [figure, weight]));
  const negatesNegative = terms.some(
    ({ figure, weight }) => weight < 0 && figure.amount < 0 && declared.get(figure) !== weight,
  );
  return !negatesNegative || all.filter(foots).length > 1;
}

/** Whether every line of the sum is known to be here, so that a blank can be read as nothing. */
function isWhole(binding: Binding, intact: Binding[], table: Table): boolean {
  const { complete } = table.statement;
  if (complete === false) return false;
  const missing = [...binding.blank, ...binding.absent];
  if (complete && !binding.total.cell.fact?.members) return binding.terms.length > binding.blank.length;
  if (missing.length === 0) return true;
  return intact.some(({ blank, absent }) => [...blank, ...absent].join() === missing.join());
}

function describeRepair({ total, terms }: Binding, repair: Repair): string {
  const declared = new Map(terms.map(({ figure, weight }) => [figure.ref.row, weight]));
  const faults = [...repair].flatMap(([row, weight]) => {
    const figure = total.table.figures[row]?.[total.ref.column];
    if (!figure || figure.amount === 0 || declared.get(row) === weight) return [];
    const fault = weight === 0 ? "wrongly include" : declared.has(row) ? "reverse the sign of" : "leave out";
    return [`${fault} "${labelOf(figure)}"`];
  });
  return `${total.table.statement.title}: ${labelOf(total)} foots as printed, but the filer's tags ${faults.join(" and ")}.`;
}
