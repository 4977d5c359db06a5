import { decodeHTML } from "entities/decode";

export interface MarkupHandler {
  /** `name` is in lower case. `attributes` is the rest of the tag, unparsed: most are never needed. */
  open(name: string, attributes: string): void;
  close(name: string): void;
  /** `offset` is where it starts in the document. */
  text(text: string, offset: number): void;
}

const UNPRINTED = /^(?:script|style|title)$/;

/**
 * Reports the tags and text of HTML as they come, and says whether it ends outside a tag. Nine tenths of a filing is
 * style attributes, which this skips at the speed of `indexOf`; general parsers take five times as long.
 */
export function scanMarkup(html: string, handler: MarkupHandler): boolean {
  const tagName = /\/?[a-zA-Z][^\s/<>]*/y;
  let at = 0;
  while (at < html.length) {
    const start = html.indexOf("<", at);
    if (start !== at) handler.text(decoded(html.slice(at, start < 0 ? undefined : start)), at);
    if (start < 0) break;
    tagName.lastIndex = start + 1;
    if (!tagName.test(html)) {
      at = skipOther(html, start, handler);
      if (at < 0) return false;
      continue;
    }
    const end = html.indexOf(">", tagName.lastIndex);
    if (end < 0) return false;
    at = end + 1;
    if (html[start + 1] === "/") {
      handler.close(html.slice(start + 2, tagName.lastIndex).toLowerCase());
      continue;
    }
    const name = html.slice(start + 1, tagName.lastIndex).toLowerCase();
    handler.open(name, html.slice(tagName.lastIndex, end));
    if (html[end - 1] === "/") handler.close(name);
    else if (name.length > 4 && UNPRINTED.test(name)) at = endOf(name, html, at);
  }
  return true;
}

/** Passes a comment, a declaration or a bare `<`. Gives -1 if it has no end. */
function skipOther(html: string, start: number, handler: MarkupHandler): number {
  const next = html[start + 1];
  if (next !== "!" && next !== "?") {
    handler.text("<", start);
    return start + 1;
  }
  const closer = html.startsWith("<!--", start) ? "-->" : ">";
  const end = html.indexOf(closer, start);
  return end < 0 ? -1 : end + closer.length;
}

function endOf(name: string, html: string, from: number): number {
  const closer = new RegExp(`</${name}`, "gi");
  closer.lastIndex = from;
  return closer.exec(html)?.index ?? html.length;
}

function decoded(text: string): string {
  if (text === "&#160;" || text === "&nbsp;") return "\u00a0";
  return text.includes("&") ? decodeHTML(text) : text;
}

/** A tag's attributes, by their names in lower case. */
export function parseAttributes(attributes: string): Record<string, string> {
  const parsed: Record<string, string> = {};
  for (const [, name = "", double, single, bare] of attributes.matchAll(
    /([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g,
  )) {
    parsed[name.toLowerCase()] = decoded(double ?? single ?? bare ?? "");
  }
  return parsed;
}
