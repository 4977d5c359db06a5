import { addTo, plainLabel, type Sum } from "@fvb/taxonomy";
import type { Context } from "../contexts.js";
import { breakdownsOf, factsOf, type Tagged, tagSign } from "../facts.js";
import type { Figure, Table } from "../ledger.js";
import { holds, type Term } from "../relation.js";

/** A declared sum, bound to one of its total's figures. */
export interface Binding {
  total: Figure;
  terms: Term[];
  /** The lines that the table presents but leaves blank here. */
  blank: string[];
  /** The lines that the table does not present at all. */
  absent: string[];
}

/** The most combinations of options that are tried for one total. */
const MOST_COMBINATIONS = 64;

/** Binds a table's declared sums to the columns and members that it presents. */
export class Binder {
  readonly #table: Table;
  readonly #members: Map<string, Map<Context, Tagged[][]>> = new Map();
  #byLabel: Map<string, number[]> | undefined;

  constructor(table: Table) {
    this.#table = table;
  }

  bind(sum: Sum): Binding[] {
    const totals = factsOf(this.#table).get(sum.total);
    if (totals) return [...totals.values()].flat().map((total) => this.#bindFacts(sum, total));
    if (factsOf(this.#table).size > 0 && sum.total.includes(":")) return [];
    const row = this.#rowsNamed(sum.total).at(-1) ?? -1;
    return (this.#table.figures[row] ?? []).flatMap((total) => (total ? this.#bindLabels(sum, total) : []));
  }

  #rowsNamed(line: string): number[] {
    if (!this.#byLabel) {
      const byLabel = new Map<string, number[]>();
      this.#table.statement.rows.forEach((row, index) => {
        const names = new Set([row.label, row.concept, row.role, this.#table.labels[index]]);
        for (const name of names) if (name) addTo(byLabel, name, index);
      });
      this.#byLabel = byLabel;
    }
    return this.#byLabel.get(line) ?? this.#byLabel.get(plainLabel(line)) ?? [];
  }

  #bindLabels(sum: Sum, total: Figure): Binding {
    const binding: Binding = { total, terms: [], blank: [], absent: [] };
    const taken = new Set([total.ref.row]);
    for (const { line, weight } of sum.parts) {
      // A label such as "Other" may repeat: the one meant is the nearest above the total.
      const rows = this.#rowsNamed(line).filter((row) => !taken.has(row));
      const row = rows.findLast((each) => each < total.ref.row) ?? rows[0];
      const figure = row === undefined ? undefined : this.#table.figures[row]?.[total.ref.column];
      if (row !== undefined) taken.add(row);
      if (figure) binding.terms.push({ figure, weight });
      else (row === undefined ? binding.absent : binding.blank).push(line);
    }
    return binding;
  }

  #bindFacts(sum: Sum, total: Tagged): Binding {
    const binding: Binding = { total, terms: [], blank: [], absent: [] };
    const termsOf = (figures: readonly Figure[], weight: number): Term[] =>
      figures.map((figure) => ({ figure, weight: weight * tagSign(figure) * tagSign(total) }));
    for (const { line, weight } of sum.parts) {
      const facts = factsOf(this.#table).get(line);
      const own = facts?.get(total.context)?.[0];
      const figures = own
        ? [own]
        : this.#membersOf(line, total).find((parts) => parts.some(({ ref }) => ref.column === total.ref.column));
      if (figures) binding.terms.push(...termsOf(figures, weight));
      else (facts ? binding.blank : binding.absent).push(line);
    }
    if (holds(binding)) return binding;
    const lines = sum.parts.map(({ line, weight }) =>
      this.#optionsOf(line, total).map((option) => termsOf(option, weight)),
    );
    return { ...binding, terms: combinations(lines).find((terms) => holds({ total, terms })) ?? binding.terms };
  }

  /** A line may exist only with a dimension: these are its members in the total's context, an axis at a time. */
  #membersOf(concept: string, total: Tagged): Tagged[][] {
    let byWhole = this.#members.get(concept);
    if (!byWhole) {
      byWhole = new Map();
      for (const [{ whole }, parts] of breakdownsOf(factsOf(this.#table).get(concept) ?? new Map()))
        addTo(byWhole, whole, parts);
      this.#members.set(concept, byWhole);
    }
    return byWhole.get(total.context) ?? [];
  }

  /** A note may hold a part of a line under the concept of the whole, or print the members beside the line itself. */
  #optionsOf(concept: string, total: Tagged): Figure[][] {
    const own = factsOf(this.#table).get(concept)?.get(total.context) ?? [];
    const members = this.#membersOf(concept, total);
    if (own.length === 0) return [...members, []];
    return [...own.map((figure) => [figure]), ...members, ...members.map((parts) => [...own.slice(0, 1), ...parts])];
  }
}

function combinations(lines: Term[][][]): Term[][] {
  return lines.reduce<Term[][]>(
    (partials, options) =>
      options.flatMap((option) => partials.map((partial) => [...partial, ...option])).slice(0, MOST_COMBINATIONS),
    [[]],
  );
}
