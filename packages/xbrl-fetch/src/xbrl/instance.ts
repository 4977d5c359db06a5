import {
  type Attributes,
  Cover,
  declaredDecimals,
  isNil,
  parseAttributes,
  type TaggedCell,
  tagOf,
  unreadNotices,
  XbrlResources,
} from "@fvb/statements/inline";
import { decimalsOf, roundTo, type StatementSet } from "@fvb/taxonomy";
import { plainText, walkXml } from "./xml.js";

export interface InstanceFacts {
  /** Every occurrence, in the order of the document. */
  cells: TaggedCell[];
  details: Omit<StatementSet, "statements">;
  resources: XbrlResources;
}

interface Element {
  name: string;
  attributes: Attributes;
  text: string;
}

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d{1,2})?$/i;
/** More places are a fault of the tag. */
const MAX_DECIMALS = 30;

/** Reads the numeric facts of an XBRL instance, in whole units. */
export function readInstance(xml: string): InstanceFacts {
  const resources = new XbrlResources();
  const cover = new Cover(resources);
  const elements: Element[] = [];
  let current: { text: string } | undefined;
  walkXml(xml, "The XBRL instance", {
    open(name: string, unparsed: string): void {
      resources.open(name, () => parseAttributes(unparsed));
      if (resources.collecting) return;
      const attributes = parseAttributes(unparsed);
      if (unparsed.includes("xmlns")) resources.declare(attributes);
      if (attributes.unitref === undefined) current = cover.open(attributes, name);
      else if (!isNil(attributes)) {
        const element = { name: resources.qualify(name), attributes, text: "" };
        elements.push(element);
        current = element;
      }
    },
    text(text: string): void {
      if (current) current.text += text.includes("&") ? plainText(text) : text;
      else resources.text(text);
    },
    close(name: string): void {
      current = undefined;
      resources.close(name);
    },
  });

  const cells: TaggedCell[] = [];
  const unread: [string, string][] = [];
  for (const element of elements) {
    const cell = toCell(element, resources, `${cells.length}`);
    if (cell) cells.push(cell);
    else unread.push([element.name, element.text.trim()]);
  }
  return { cells, details: { ...cover.describe(), notices: unreadNotices(unread) }, resources };
}

function toCell({ name, attributes, text }: Element, resources: XbrlResources, id: string): TaggedCell | undefined {
  const tag = tagOf(name, attributes, resources);
  const value = Number(text) + 0;
  if (!tag || !NUMBER.test(text.trim()) || !Number.isFinite(value)) return undefined;
  // A figure is as precise as its digits show, even where its tag claims less.
  const declared = declaredDecimals(attributes, value);
  const fits = Number.isInteger(declared) && Math.abs(declared) <= MAX_DECIMALS && roundTo(value, declared) === value;
  tag.fact.id = id;
  const cell: TaggedCell = { value, decimals: fits ? declared : decimalsOf(value), fact: tag.fact };
  if (tag.unit) cell.unit = tag.unit;
  if (declared === Infinity) cell.exact = true;
  return cell;
}
