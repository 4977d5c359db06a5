import type { Document, Element, Node } from "@xmldom/xmldom";

type Attributes = Readonly<Record<string, string | number>>;

const XML_NAMESPACE = "http://www.w3.org/XML/1998/namespace";

export function children(parent: Element | undefined, name?: string): Element[] {
  const found: Element[] = [];
  for (let node = parent?.firstChild; node; node = node.nextSibling) {
    if (node.nodeType === node.ELEMENT_NODE && (!name || node.localName === name)) found.push(node as Element);
  }
  return found;
}

export function child(parent: Element | undefined, name: string): Element | undefined {
  return children(parent, name)[0];
}

/** An attribute by its name without a prefix, since writers choose their own. */
export function attribute(element: Element, name: string): string | undefined {
  return [...element.attributes].find(({ localName }) => localName === name)?.value;
}

/** A new element in the namespace of another. Word puts attributes in that namespace too, and Excel in none. */
export function made(like: Element, name: string, attributes: Attributes = {}, ...content: Node[]): Element {
  const { namespaceURI, prefix } = like;
  const element = (like.ownerDocument as Document).createElementNS(namespaceURI, prefix ? `${prefix}:${name}` : name);
  for (const [key, value] of Object.entries(attributes)) {
    if (namespaceURI?.includes("wordprocessingml"))
      element.setAttributeNS(namespaceURI, `${prefix ?? "w"}:${key}`, `${value}`);
    else element.setAttribute(key, `${value}`);
  }
  for (const node of content) element.appendChild(node);
  return element;
}

export function add(parent: Element, name: string, attributes?: Attributes, ...content: Node[]): Element {
  return parent.appendChild(made(parent, name, attributes, ...content)) as Element;
}

/** A `t`, which holds text in both formats. XML cannot write control characters, lone surrogates, U+FFFE or U+FFFF. */
export function textElement(like: Element, text: string): Element {
  const element = made(like, "t");
  element.textContent = text.replace(/[^\P{Cc}\n\t]|[\p{Cs}\uFFFE\uFFFF]/gu, " ");
  element.setAttributeNS(XML_NAMESPACE, "xml:space", "preserve");
  return element;
}

/** Office refuses elements out of their order, so a new one goes before the first that the schema puts after it. */
export function insertBefore(parent: Element, element: Element, later: RegExp): Element {
  const next = children(parent).find(
    (each) => later.test(each.localName ?? "") || each.namespaceURI !== parent.namespaceURI,
  );
  return parent.insertBefore(element, next ?? null) as Element;
}
