import { addTo, type Fact } from "@fvb/taxonomy";
import type { Breakdown, Context } from "./contexts.js";
import { type Figure, figuresOf, type Table } from "./ledger.js";

export type Tagged = Figure & { readonly cell: { readonly fact: Fact }; readonly context: Context };

export function isTagged(figure: Figure): figure is Tagged {
  return figure.context !== undefined;
}

/** Turns the printed value into the tagged one, and back. */
export function tagSign(figure: Figure): 1 | -1 {
  return figure.cell.fact?.negated ? -1 : 1;
}

/** The figures of one concept, by context. */
export type ConceptFacts = Map<Context, [Tagged, ...Tagged[]]>;

export function byConcept(figures: readonly Figure[]): Map<string, ConceptFacts> {
  const concepts = new Map<string, ConceptFacts>();
  for (const figure of figures) {
    if (!isTagged(figure)) continue;
    const facts = concepts.get(figure.cell.fact.concept);
    if (facts) addTo(facts, figure.context, figure);
    else concepts.set(figure.cell.fact.concept, new Map().set(figure.context, [figure]));
  }
  return concepts;
}

/** The members that each breakdown of a concept has figures for. */
export function breakdownsOf(facts: ConceptFacts): Map<Breakdown, Tagged[]> {
  const breakdowns = new Map<Breakdown, Tagged[]>();
  for (const [context, [figure]] of facts) {
    if (context.members) for (const breakdown of context.partOf) addTo(breakdowns, breakdown, figure);
  }
  return breakdowns;
}

const known: WeakMap<Table, ReadonlyMap<string, ConceptFacts>> = new WeakMap();

/** A table's tagged figures, by concept and then context. */
export function factsOf(table: Table): ReadonlyMap<string, ConceptFacts> {
  const facts = known.get(table) ?? byConcept(figuresOf([table], isTagged));
  known.set(table, facts);
  return facts;
}
