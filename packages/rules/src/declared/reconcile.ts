import { groupBy } from "@fvb/taxonomy";
import { labelOf, tableOf } from "../findings/wording.js";
import type { Figure, Table } from "../ledger.js";
import { evaluate, holds, type Relation, type Term } from "../relation.js";
import type { Binding } from "./bind.js";
import { declaredClaim } from "./claims.js";
import { type Repair, repaired, repairsFor } from "./repair.js";

/** A repair that shrinks a gap by less than this factor could be chance. */
const MIN_SIGNAL = 400;

/**
 * Sets one sum of a linkbase against the print. A linkbase is the filer's claim about a table and may itself be
 * wrong, so a column that fails is read as the print foots, if it does.
 */
export function* reconcile(bindings: readonly Binding[], table: Table): Iterable<Relation> {
  const bound = bindings.filter(({ terms }) => terms.length > 0);
  for (const line of groupBy(bound, ({ total }) => total.context?.members).values()) {
    const intact = line.filter(holds);
    const broken = line.filter((binding) => !intact.includes(binding));
    const claim = broken.length > 0 ? declaredClaim(line, table) : undefined;
    const relationOf = ({ total }: Binding, terms: Term[]): Relation => ({
      kind: "foot",
      basis: "declared",
      total,
      terms,
      claim,
    });
    for (const binding of intact) yield relationOf(binding, binding.terms);
    const repairs = broken.map((binding) =>
      repairsFor(binding, intact).find((each) => suits(each, binding, line, intact)),
    );
    const shared = table.primary ? repairs.find((repair) => repair !== undefined) : undefined;
    for (const [index, binding] of broken.entries()) {
      const repair = repairs[index];
      if (repair) yield { ...relationOf(binding, repaired(binding, repair)), remark: describeRepair(binding, repair) };
      else yield relationOf(binding, shared ? repaired(binding, shared) : binding.terms);
    }
  }
}

/**
 * A repair must leave the other columns footing, and be no accident: it mends a second column too, or only adds the
 * lines as they are printed, or closes a large gap closely without hiding a sign that is wrong in print.
 */
function suits(repair: Repair, binding: Binding, line: Binding[], intact: Binding[]): boolean {
  const foots = (each: Binding): boolean => holds({ total: each.total, terms: repaired(each, repair) });
  const terms = repaired(binding, repair);
  if (terms.length === 0 || !intact.every(foots)) return false;
  if (line.filter(foots).length > intact.length + 1) return true;
  if (intact.some((each) => dropsAFigure(repair, each))) return false;
  const left = Math.abs(evaluate({ total: binding.total, terms }).gap);
  const declared = new Map(binding.terms.map(({ figure, weight }) => [figure, weight]));
  const changed = terms.filter(({ figure, weight }) => declared.get(figure) !== weight);
  const dropped = [...repair.values()].includes(0);
  if (left === 0 && !dropped && changed.every(({ weight }) => weight > 0) && isContiguous(terms, binding.total))
    return true;
  const telling = Math.abs(evaluate(binding).gap) > MIN_SIGNAL * (left + binding.total.slack);
  return telling && !changed.some(({ figure, weight }) => weight < 0 && figure.amount < 0);
}

/** Lines that cancel out, such as a loan drawn and repaid, can be taken out of a column that foots without a trace. */
function dropsAFigure(repair: Repair, { terms }: Binding): boolean {
  return terms.some(({ figure }) => figure.amount !== 0 && repair.get(figure.ref.row) === 0);
}

function isContiguous(terms: readonly Term[], { table, ref }: Figure): boolean {
  const rows = terms.map(({ figure }) => figure.ref.row);
  const span = table.figures.slice(Math.min(...rows), Math.max(...rows) + 1);
  return span.filter((row) => row[ref.column]).length === terms.length;
}

function describeRepair({ total, terms }: Binding, repair: Repair): string | undefined {
  const declared = new Map(terms.map(({ figure, weight }) => [figure.ref.row, weight]));
  const changes = [...repair].flatMap(([row, weight]) => {
    const figure = total.table.figures[row]?.[total.ref.column];
    if (!figure || figure.amount === 0 || (declared.get(row) ?? 0) === weight) return [];
    return [
      { figure, fault: weight === 0 ? "wrongly include" : declared.has(row) ? "reverse the sign of" : "leave out" },
    ];
  });
  // A linkbase cannot name a member, so a line that differs only by its members is not its fault.
  const context = total.context?.members;
  const own = changes.filter(({ figure }) => figure.context?.members === context);
  if (total.measure === "ratio" || own.length === 0 || own.length < changes.length) return undefined;
  const faults = [...groupBy(own, ({ fault }) => fault)].map(
    ([fault, group]) => `${fault} ${group.map(({ figure }) => `"${labelOf(figure)}"`).join(", ")}`,
  );
  return `${tableOf(total)}: ${labelOf(total)} foots as printed, but the filer's tags ${faults.join(" and ")}.`;
}
