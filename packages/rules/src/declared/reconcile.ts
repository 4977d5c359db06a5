import { groupBy, measureOf } from "@fvb/taxonomy";
import { labelOf } from "../findings/wording.js";
import { type Figure, figuresOf, type Table } from "../ledger.js";
import { evaluate, holds, type Relation, type Term } from "../relation.js";
import type { Binding } from "./bind.js";
import { type Repair, repaired, repairsFor } from "./repair.js";

/** A repair that shrinks a gap by less than this factor could be chance. */
const MIN_SIGNAL = 400;
const NEVER_FOOTS = "No column foots this way, so the filer's linkbase may be at fault.";

/**
 * Sets one sum of a linkbase against the print. A linkbase is the filer's claim about a table and may itself be
 * wrong, so a sum that fails is an error only where the print offers no other reading.
 */
export function* reconcile(bindings: readonly Binding[], table: Table): Iterable<Relation> {
  const bound = bindings.filter(({ terms }) => terms.length > 0);
  for (const line of groupBy(bound, ({ total }) => total.context?.members).values()) {
    const intact = line.filter(holds);
    for (const binding of intact) yield relationOf(binding, binding.terms);
    if (intact.length < line.length) yield* failures(line, intact, table);
  }
}

function relationOf({ total }: Binding, terms: Term[]): Relation {
  return { kind: "foot", basis: "declared", total, terms };
}

function* failures(line: Binding[], intact: Binding[], table: Table): Iterable<Relation> {
  const broken = line.filter((binding) => !intact.includes(binding));
  const repairs = broken.map((binding) =>
    repairsFor(binding, intact).find((each) => suits(each, binding, line, intact)),
  );
  const shared = repairs.find((repair) => repair !== undefined);
  const unexplained = repairs.filter((repair) => !repair).length;
  for (const [index, binding] of broken.entries()) {
    const repair = repairs[index];
    if (repair) {
      yield { ...relationOf(binding, repaired(binding, repair)), remark: describeRepair(binding, repair) };
    } else if (isFace(binding, table)) {
      const sure = intact.length > 0 || shared !== undefined || unexplained === 1;
      const terms = shared ? repaired(binding, shared) : binding.terms;
      const told = index === 0 && binding.absent.length === 0;
      const doubt = { ifBroken: told ? "warning" : "unchecked", caveat: NEVER_FOOTS } as const;
      yield { ...relationOf(binding, terms), ...(!sure && doubt) };
    } else {
      yield {
        ...relationOf(binding, binding.terms),
        ...(broken.length === 1 ? noteDoubt(binding, intact) : { ifBroken: "unchecked" }),
      };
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

/** Whether this is a column of a primary statement with all its lines, where a blank can be read as nothing. */
function isFace({ total, terms, blank }: Binding, { statement }: Table): boolean {
  const primary = statement.kind !== "other" && statement.kind !== "equity";
  return primary && statement.complete === true && !total.cell.fact?.members && terms.length > blank.length;
}

/**
 * A note's sum often lacks a line or spans several tables. It is held against one period only where the same facts
 * foot in others, and the difference is no figure of the table, left out or reversed.
 */
function noteDoubt(binding: Binding, intact: readonly Binding[]): Pick<Relation, "ifBroken" | "caveat"> {
  const { table, cell } = binding.total;
  const witnesses = intact.filter((other) => other.total.amount !== 0 && shapeOf(other) === shapeOf(binding)).length;
  const { gap, tolerance } = evaluate(binding);
  const accounted = figuresOf([table]).some(({ amount, period }) => {
    const near = (size: number): boolean => Math.abs(Math.abs(gap) - Math.abs(size)) <= tolerance;
    return amount !== 0 && period?.end === binding.total.period?.end && (near(amount) || near(2 * amount));
  });
  const slight = Math.abs(gap) <= 2 * tolerance;
  if (witnesses === 0 || accounted || slight || measureOf(cell.unit) !== "money") return { ifBroken: "unchecked" };
  if (witnesses > 1 || table.statement.complete) return {};
  return { ifBroken: "warning", caveat: "The printed note may have a line that is not tagged." };
}

function shapeOf({ terms }: Binding): string {
  return terms.map(({ figure }) => `${figure.cell.fact?.concept}|${figure.context?.members}`).join();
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
  return `${total.table.statement.title}: ${labelOf(total)} foots as printed, but the filer's tags ${faults.join(" and ")}.`;
}
