import { decodeHTML } from "entities/decode";

export interface MarkupHandler {
  /** Each entity is then a piece of text of its own, so that the offsets of all characters are known. */
  readonly verbatim: boolean;
  /** `name` is in lower case. `attributes` is the rest of the tag, unparsed: most are never needed. */
  open(name: string, attributes: string, offset: number): void;
  close(name: string): void;
  /** `offset` is where it starts in the document. */
  text(text: string, offset: number): void;
  /** The content of a `<style>`. */
  style(css: string): void;
}

const ATTRIBUTE = /([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;
const CDATA = "<![CDATA[";
const UNPRINTED = /(?:^|:)(?:script|style|title)$/;
/** The rest of a tag whose quoted values may hold a `>`. */
const QUOTED = /(?:=\s*"[^"]{0,2000}"|=\s*'[^']{0,2000}'|[^>]){0,5000}/y;

/**
 * Reports the tags and text of HTML as they come, and says whether it ends outside a tag. Nine tenths of a filing is
 * style attributes, which this skips at the speed of `indexOf`; general parsers take five times as long.
 */
export function scanMarkup(html: string, handler: MarkupHandler, from: number): boolean {
  const tagName = /\/?[a-zA-Z][^\s/<>]*/y;
  let at = from;
  while (at < html.length) {
    const start = html.indexOf("<", at);
    if (start !== at) giveText(html.slice(at, start < 0 ? undefined : start), at, handler);
    if (start < 0) break;
    tagName.lastIndex = start + 1;
    if (!tagName.test(html)) {
      at = skipOther(html, start, handler);
      if (at < 0) return false;
      continue;
    }
    const end = tagEnd(html, tagName.lastIndex);
    if (end < 0) return false;
    at = end + 1;
    if (html[start + 1] === "/") {
      handler.close(html.slice(start + 2, tagName.lastIndex).toLowerCase());
      continue;
    }
    const name = html.slice(start + 1, tagName.lastIndex).toLowerCase();
    handler.open(name, html.slice(tagName.lastIndex, end), at);
    if (html[end - 1] === "/") handler.close(name);
    else if (name.length > 4 && UNPRINTED.test(name)) {
      at = endOf(name, html, at);
      if (name.endsWith("style")) handler.style(html.slice(end + 1, at));
    }
  }
  return true;
}

function giveText(text: string, offset: number, handler: MarkupHandler): void {
  if (!handler.verbatim) handler.text(decoded(text), offset);
  else for (const piece of text.matchAll(/&#?\w*;?|[^&]+/g)) handler.text(decoded(piece[0]), offset + piece.index);
}

/** Nearly every tag ends straight after its name or a closing quotation mark. */
function tagEnd(html: string, from: number): number {
  const end = html.indexOf(">", from);
  const last = html[end - 1] === "/" ? end - 2 : end - 1;
  if (last < from || (html[last] === '"' && html[last - 1] !== "=")) return end;
  QUOTED.lastIndex = from;
  QUOTED.test(html);
  return html.indexOf(">", QUOTED.lastIndex);
}

/** Passes a comment, a declaration or a bare `<`. Gives -1 if it has no end. */
function skipOther(html: string, start: number, handler: MarkupHandler): number {
  const next = html[start + 1];
  if (next !== "!" && next !== "?") {
    handler.text("<", start);
    return start + 1;
  }
  const closer = html.startsWith("<!--", start) ? "-->" : html.startsWith(CDATA, start) ? "]]>" : ">";
  const end = html.indexOf(closer, start);
  if (closer === "]]>" && end > 0) handler.text(html.slice(start + CDATA.length, end), start + CDATA.length);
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

/** A tag's attributes, by their names in lower case. A namespace's prefix keeps its case. */
export function parseAttributes(attributes: string): Record<string, string> {
  const parsed: Record<string, string> = {};
  ATTRIBUTE.lastIndex = 0;
  for (let match = ATTRIBUTE.exec(attributes); match; match = ATTRIBUTE.exec(attributes)) {
    const name = match[1] as string;
    parsed[name.startsWith("xmlns:") ? name : name.toLowerCase()] = decoded(match[2] ?? match[3] ?? match[4] ?? "");
  }
  return parsed;
}
