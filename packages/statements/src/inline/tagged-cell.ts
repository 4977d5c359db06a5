import { type Cell, type Fact, roundTo } from "@fvb/taxonomy";
import type { Attributes } from "./names.js";
import type { XbrlResources } from "./resources.js";
import { transformNumber } from "./transforms.js";

export type TaggedCell = Cell & { fact: Fact };

/** A nil fact says that there is no value, which is not the same as zero. */
export function isNil(attributes: Attributes): boolean {
  for (const name in attributes) if (name.endsWith(":nil")) return /^(?:true|1)$/.test(attributes[name] ?? "");
  return false;
}

/** The tag and unit of a numeric fact, or `undefined` if the document does not define its context. */
export function tagOf(
  concept: string,
  attributes: Attributes,
  resources: XbrlResources,
): { fact: Fact; unit: string | undefined } | undefined {
  const context = resources.contexts.get(attributes.contextRef ?? attributes.contextref ?? "");
  if (!context) return undefined;
  const fact: Fact = { concept: resources.qualify(concept), period: context.period };
  if (context.members) fact.members = context.members;
  return { fact, unit: resources.units.get(attributes.unitRef ?? attributes.unitref ?? "") };
}

/**
 * An `ix:nonFraction` as a cell in its printed scale, with its tagged sign; `printAs` gives it the printed sign.
 * Call this once the whole document is read, since the header may come last. A fact that is nil, has no context or
 * does not fit its format gives `undefined`. `id` becomes `fact.id`, and must be unique to the occurrence.
 */
export function inlineCell(
  attributes: Attributes,
  text: string,
  resources: XbrlResources,
  id: string,
): TaggedCell | undefined {
  const tag = tagOf(attributes.name ?? "", attributes, resources);
  const shown = isNil(attributes) ? undefined : transformNumber(text, attributes.format);
  const scale = Number(attributes.scale ?? 0);
  if (!tag || !shown || !Number.isInteger(scale) || Math.abs(scale) > MAX_SCALE) return undefined;
  const { size, places } = shown;
  // Print before tags: a figure is no more precise than it is printed, and no less than its digits show.
  const declared = declaredDecimals(attributes, size * 10 ** scale) + scale;
  const coarser = Number.isInteger(declared) && declared < places && declared > -MAX_SCALE;
  const decimals = coarser && roundTo(size, declared) === size ? declared : places;
  tag.fact.id = id;
  const cell: TaggedCell = { value: attributes.sign === "-" ? 0 - size : size, decimals, fact: tag.fact };
  if (scale !== 0) cell.scale = scale;
  if (tag.unit) cell.unit = tag.unit;
  if (declared === Infinity && scale <= 0) cell.exact = true;
  return cell;
}

/** A larger power of ten is a fault of the tag. */
const MAX_SCALE = 30;

/** The decimal places that a fact claims, by its `decimals` or by its `precision` in digits (XBRL 2.1, 4.6.6). */
export function declaredDecimals({ decimals, precision }: Attributes, value: number): number {
  if ((decimals ?? precision) === "INF") return Infinity;
  if (decimals !== undefined || !Number(precision) || value === 0) return Number(decimals);
  return Number(precision) - Math.floor(Math.log10(Math.abs(value))) - 1;
}

/** Gives a cell the sign that it is printed with, and marks its fact if that is opposite to the tagged sign. */
export function printAs(cell: TaggedCell, negative: boolean): TaggedCell {
  if (cell.value === 0 || cell.value < 0 === negative) return cell;
  // Spreads that add or leave out a field give each copy a shape of its own, and slow all the code that reads it.
  const fact = Object.assign({}, cell.fact, { negated: true });
  if (cell.fact.negated) delete (fact as Fact).negated;
  return Object.assign({}, cell, { value: -cell.value, fact });
}

/** One sentence for all the tags that give no figure, each as its concept and its text. */
export function unreadNotices(unread: readonly (readonly [concept: string, text: string])[]): string[] {
  const [concept, text] = unread[0] ?? [];
  if (text === undefined) return [];
  const count = unread.length === 1 ? "A tag was" : `${unread.length} tags were`;
  return [
    `${count} left out for a missing context or an unreadable number, such as "${text.slice(0, 40)}" (${concept}).`,
  ];
}
