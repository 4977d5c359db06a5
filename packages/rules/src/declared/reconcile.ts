import { measureOf } from "@fvb/taxonomy";
import { membersKey } from "../facts.js";
import { labelOf } from "../findings/wording.js";
import { groupBy } from "../group-by.js";
import { figuresOf, type Table } from "../ledger.js";
import { evaluate, holds, type Relation, type Term } from "../relation.js";
import type { Binding } from "./bind.js";
import { type Repair, repaired, repairsFor } from "./repair.js";

/** A gap of less than this many times the rounding allowed must be closed exactly, or the match could be chance. */
const MIN_SIGNAL = 20;

/**
 * Sets one sum of a linkbase against the print. A linkbase is the filer's claim about a table and may itself be
 * wrong, so a sum that fails is an error only where the print offers no other reading.
 */
export function* reconcile(bindings: readonly Binding[], table: Table): Iterable<Relation> {
  const bound = bindings.filter(({ terms }) => terms.length > 0);
  for (const line of groupBy(bound, ({ total }) => membersKey(total.cell.fact?.members)).values()) {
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
      const caveat = sure ? undefined : "No column foots this way, so the filer's linkbase may be at fault.";
      yield { ...relationOf(binding, terms), ifBroken: sure ? "error" : "warning", caveat };
    } else {
      yield {
        ...relationOf(binding, binding.terms),
        ...(broken.length === 1 ? noteDoubt(binding, intact) : { ifBroken: "unchecked" }),
      };
    }
  }
}

/**
 * A repair must leave the other columns footing. One that takes a line with the opposite of its printed sign could
 * hide a sign that is wrong in print, so it must mend a second column too, or only subtract a cost printed positive.
 */
function suits(repair: Repair, binding: Binding, line: Binding[], intact: Binding[]): boolean {
  const foots = (each: Binding): boolean => holds({ total: each.total, terms: repaired(each, repair) });
  const terms = repaired(binding, repair);
  if (terms.length === 0 || !intact.every(foots)) return false;
  const declared = new Map(binding.terms.map(({ figure, weight }) => [figure, weight]));
  const negates = ({ figure, weight }: Term): boolean =>
    weight < 0 && figure.amount < 0 && declared.get(figure) !== weight;
  const { gap, tolerance } = evaluate(binding);
  const telling = Math.abs(gap) > MIN_SIGNAL * tolerance || evaluate({ total: binding.total, terms }).gap === 0;
  return (
    (telling && !terms.some(negates)) ||
    line.filter((each) => !intact.includes(each) && foots(each)).length > 1 ||
    (telling && intact.length > 0)
  );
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
  return terms.map(({ figure: { cell } }) => `${cell.fact?.concept}|${membersKey(cell.fact?.members)}`).join();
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
  const context = membersKey(total.cell.fact?.members);
  const own = changes.filter(({ figure }) => membersKey(figure.cell.fact?.members) === context);
  if (own.length === 0 || own.length < changes.length) return undefined;
  const faults = [...groupBy(own, ({ fault }) => fault)].map(
    ([fault, group]) => `${fault} ${group.map(({ figure }) => `"${labelOf(figure)}"`).join(", ")}`,
  );
  return `${total.table.statement.title}: ${labelOf(total)} foots as printed, but the filer's tags ${faults.join(" and ")}.`;
}
