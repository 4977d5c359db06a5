import { addTo, groupBy, plainLabel, type Sum } from "@fvb/taxonomy";
import { contextKey, isTagged, membersKey, type Tagged, tagSign } from "../facts.js";
import { type Figure, figuresOf, type Table } from "../ledger.js";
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

/** The ways to read one line of a sum, the likeliest first. Each is the figures that make the line up. */
type Options = Figure[][];

/** The most combinations of options that are tried for one total. */
const MOST_COMBINATIONS = 64;

/** Binds a table's declared sums to the columns and members that it presents. */
export class Binder {
  readonly #table: Table;
  readonly #byConcept: Map<string, Tagged[]>;
  readonly #contexts: Map<string, Map<string, Options>> = new Map();
  #byLabel: Map<string, number[]> | undefined;

  constructor(table: Table) {
    this.#table = table;
    this.#byConcept = groupBy(figuresOf([table]).filter(isTagged), (figure) => figure.cell.fact.concept);
  }

  get tagged(): boolean {
    return this.#byConcept.size > 0;
  }

  bind(sum: Sum): Binding[] {
    const totals = this.#byConcept.get(sum.total);
    if (totals) return totals.map((total) => this.#bindFacts(sum, total));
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
    const context = contextKey(total);
    const blank: string[] = [];
    const absent: string[] = [];
    const lines: Term[][][] = [];
    for (const { line, weight } of sum.parts) {
      const options = this.#optionsOf(line).get(context);
      const termOf = (figure: Figure): Term => ({ figure, weight: weight * tagSign(figure) * tagSign(total) });
      // Members that head other columns, such as a subsidiary's, stand in for a blank only if the sum then holds.
      const elsewhere = options?.[0]?.every(
        (figure) =>
          figure.ref.column !== total.ref.column &&
          membersKey(figure.cell.fact?.members) !== membersKey(total.cell.fact.members),
      );
      if (options) lines.push([...(elsewhere ? [[]] : []), ...options.map((figures) => figures.map(termOf))]);
      if (!options || elsewhere) (this.#byConcept.has(line) ? blank : absent).push(line);
    }
    const usual = lines.flatMap((options) => options[0] ?? []);
    const fits = (terms: Term[]): boolean => holds({ total, terms });
    return { total, terms: fits(usual) ? usual : (combinations(lines).find(fits) ?? usual), blank, absent };
  }

  /**
   * By context, a concept's own figure and then its members on each further axis. A line may exist only with a
   * dimension, and a note may hold a part of a line under the concept of the whole.
   */
  #optionsOf(concept: string): Map<string, Options> {
    let contexts = this.#contexts.get(concept);
    if (contexts) return contexts;
    contexts = new Map();
    const byAxis = new Map<string, Figure[]>();
    for (const [context, [figure, ...repeats]] of groupBy(this.#byConcept.get(concept) ?? [], (each) =>
      contextKey(each),
    )) {
      contexts.set(context, [[figure], ...repeats.map((repeat) => [repeat])]);
      for (const axis in figure.cell.fact.members) addTo(byAxis, `${axis} ${contextKey(figure, axis)}`, figure);
    }
    for (const [key, figures] of byAxis) addTo(contexts, key.slice(key.indexOf(" ") + 1), figures);
    for (const options of contexts.values()) {
      const [own, ...others] = options;
      // The whole of a concept may be one line, and its members further lines beside it.
      if (own?.length === 1) options.push(...others.map((figures) => [...own, ...figures]));
    }
    this.#contexts.set(concept, contexts);
    return contexts;
  }
}

function combinations(lines: Term[][][]): Term[][] {
  return lines.reduce<Term[][]>(
    (partials, options) =>
      options.flatMap((option) => partials.map((partial) => [...partial, ...option])).slice(0, MOST_COMBINATIONS),
    [[]],
  );
}
