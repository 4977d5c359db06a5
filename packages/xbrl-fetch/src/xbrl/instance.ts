import { type Attributes, isNil, type TaggedCell, tagOf, XbrlResources } from "@fvb/statements/inline";
import { decimalsOf, roundTo } from "@fvb/taxonomy";
import { Cover, type Report, unreadNotices } from "./report.js";
import { walkXml } from "./xml.js";

interface Element {
  name: string;
  attributes: Attributes;
  text: string;
}

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d{1,2})?$/i;
const MAX_DECIMALS = 30;

/** Reads the numeric facts of an XBRL instance, in whole units. */
export function readInstance(xml: string): Report {
  const resources = new XbrlResources();
  const cover = new Cover(resources);
  const elements: Element[] = [];
  let current: { text: string } | undefined;
  let started = false;
  walkXml(xml, "The XBRL instance", {
    open(name: string, attributesOf: () => Attributes): void {
      if (!started) resources.declare(attributesOf());
      started = true;
      resources.open(name, attributesOf);
      if (resources.collecting) return;
      const attributes = attributesOf();
      if (attributes.unitRef === undefined) current = cover.open(name, attributes);
      else if (!isNil(attributes)) {
        const element = { name, attributes, text: "" };
        elements.push(element);
        current = element;
      }
    },
    text(text: string): void {
      if (current) current.text += text;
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
  return { cells, tables: [], cover, notices: unreadNotices(unread) };
}

function toCell({ name, attributes, text }: Element, resources: XbrlResources, id: string): TaggedCell | undefined {
  const tag = tagOf(name, attributes, resources);
  const value = Number(text) + 0;
  if (!tag || !NUMBER.test(text.trim()) || !Number.isFinite(value)) return undefined;
  // A figure is as precise as its digits show, even where its tag claims less.
  const declared = Number(attributes.decimals);
  const fits = Number.isInteger(declared) && Math.abs(declared) <= MAX_DECIMALS && roundTo(value, declared) === value;
  tag.fact.id = id;
  const cell: TaggedCell = { value, decimals: fits ? declared : decimalsOf(value), fact: tag.fact };
  if (tag.unit) cell.unit = tag.unit;
  if (attributes.decimals === "INF") cell.exact = true;
  return cell;
}
