import { OUTSIDE_DIMENSIONS } from "@fvb/statements/inline";
import { type Fact, FvbError, groupBy, type StatementKind, type Sum } from "@fvb/taxonomy";
import { LIMITS } from "../limits.js";
import type { Arc, Linkbases } from "./linkbases.js";

export interface PresentedLine {
  concept: string;
  /** The role of its label: `totalLabel`, `negatedTerseLabel`, `periodStartLabel`. */
  preferred: string;
  depth: number;
}

/** One role of a presentation linkbase: a statement or a note as the filer lays it out. */
export interface Presentation {
  title: string;
  /** The filer's category for it, if the schema is at hand: `Statement`, `Disclosure`, `Document`. */
  category?: string;
  /** Given where it needs no working out. */
  kind?: StatementKind;
  lines: PresentedLine[];
  /** Each concept's first line. */
  concepts: Map<string, PresentedLine>;
  /** Each axis with the position of its members. A typed axis has none. */
  axes: Map<string, Map<string, number>>;
  sums: Sum[];
}

/** The roles in the filer's order. */
export function presentationsOf({ definitions, presentation, calculation }: Linkbases): Presentation[] {
  const position = (role: string): number => Number.parseFloat(definitions.get(role) ?? "") || 0;
  return [...presentation]
    .sort(([a], [b]) => position(a) - position(b))
    .map(([role, arcs]) => ({
      ...describeRole(role, definitions.get(role)),
      ...flatten(arcs),
      sums: sumsOfArcs(calculation.get(role) ?? []),
    }));
}

/** Where the presentation is missing, each role's calculations stand in for it: the parts, and then their total. */
export function calculatedRoles(linkbases: Linkbases): Presentation[] {
  return presentationsOf({ ...linkbases, presentation: linkbases.calculation }).map((role) => {
    const totals = new Set(role.sums.map(({ total }) => total));
    const lines = new Map<string, PresentedLine>();
    const open: PresentedLine[] = [];
    const closeTo = (depth: number): void => {
      for (const { concept } of open.splice(depth).reverse())
        lines.set(concept, { concept, preferred: totals.has(concept) ? "totalLabel" : "terseLabel", depth: 0 });
    };
    for (const line of role.lines) {
      closeTo(line.depth);
      open.push(line);
    }
    closeTo(0);
    return { ...role, lines: [...lines.values()], concepts: lines };
  });
}

export function sumsOfArcs(arcs: readonly Arc[]): Sum[] {
  return [...childrenOf(arcs)].map(([total, children]) => {
    const weights = new Map(children.filter((arc) => Number.isFinite(arc.weight)).map((arc) => [arc.to, arc.weight]));
    return { total, parts: [...weights].map(([line, weight]) => ({ line, weight })) };
  });
}

export function isHeading({ concept }: PresentedLine): boolean {
  return /(?:Abstract|RollForward)$/.test(concept);
}

/** Whether the role has a place for the fact: its concept is a line, and each of its members is listed. */
export function admits({ concepts, axes }: Presentation, { concept, members }: Fact): boolean {
  if (!concepts.has(concept)) return false;
  for (const axis in members) {
    const listed = axes.get(axis);
    if (!listed && OUTSIDE_DIMENSIONS.includes(axis)) continue;
    if (!listed || (listed.size > 0 && !listed.has(members[axis] ?? ""))) return false;
  }
  return true;
}

function describeRole(role: string, definition: string | undefined): Pick<Presentation, "title" | "category"> {
  const [, category, title] = /^[\d.]+ *- *(\w+) *- *(.+)$/.exec(definition ?? "") ?? [];
  if (category && title) return { title, category };
  const name = role
    .slice(role.lastIndexOf("/") + 1)
    .replace(/^(?:Role?_)?(?:statement-|Statement(?!s?Of))?/i, "")
    .replace(/([a-z])([A-Z])|[-_]+/g, "$1 $2")
    .replace(/^./, (first) => first.toUpperCase());
  return { title: definition?.replace(/^[\d\s.[\]-]+/, "") || name };
}

function childrenOf(arcs: readonly Arc[]): Map<string, Arc[]> {
  return groupBy(
    arcs.toSorted((a, b) => a.order - b.order),
    (arc) => arc.from,
  );
}

/** These only hold a table's parts together, and are not printed. */
const SCAFFOLDING = /(?:Table|LineItems)$/;

function flatten(arcs: readonly Arc[]): Pick<Presentation, "lines" | "concepts" | "axes"> {
  const children = childrenOf(arcs);
  const lines: PresentedLine[] = [];
  const axes: Presentation["axes"] = new Map();
  const ancestors = new Set<string>();
  let visits = 0;

  const visit = (concept: string, preferred: string, depth: number, axis?: Map<string, number>): void => {
    if (ancestors.has(concept)) return;
    if (++visits > LIMITS.lines || ancestors.size > LIMITS.nesting) {
      throw new FvbError("limit", "A statement in the presentation linkbase has too many lines or levels");
    }
    const members = axis ?? (concept.endsWith("Axis") ? (axes.get(concept) ?? new Map<string, number>()) : undefined);
    const isTitle = ancestors.size === 0 && concept.endsWith("Abstract");
    const printed = !members && !isTitle && !SCAFFOLDING.test(concept);
    if (printed) lines.push({ concept, preferred, depth });
    else if (members && !axis) axes.set(concept, members);
    ancestors.add(concept);
    for (const arc of children.get(concept) ?? []) visit(arc.to, arc.preferred, printed ? depth + 1 : depth, members);
    ancestors.delete(concept);
    // A member comes after those that it is the subtotal of.
    axis?.set(concept, axis.get(concept) ?? axis.size);
  };

  const below = new Set(arcs.map((arc) => arc.to));
  for (const root of children.keys()) if (!below.has(root)) visit(root, "label", 0);
  return { lines, concepts: new Map(lines.toReversed().map((line) => [line.concept, line])), axes };
}
