import { decodeHTML } from "entities/decode";

export interface MarkupHandler {
  /**
   * `name` is as written. `attributes` is the rest of the tag, unparsed: most are never needed. `offset` is where the
   * tag ends. Gives `true` for an element whose content is no markup, such as a script.
   */
  open(name: string, attributes: string, offset: number): boolean;
  close(name: string): void;
  /** With its entities as they are. `offset` is where it starts in the document. */
  text(text: string, offset: number): void;
  /** Text that stands for itself: a CDATA section, or a `<` that starts no tag. */
  literal(text: string, offset: number, isSection: boolean): void;
  /** The content of an element for which `open` gave `true`. */
  content?(name: string, content: string): void;
}

const ATTRIBUTE = /([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;
const CDATA = "<![CDATA[";
const TAG_NAME = /\/?(?:[a-zA-Z]|_+[a-zA-Z\d])[^\s/<>]*/y;
/** The rest of a tag whose quoted values may hold a `>`. */
const QUOTED = /(?:=\s*"[^"]{0,2000}"|=\s*'[^']{0,2000}'|[^>]){0,5000}/y;
const SLASH = 0x2f;
const QUOTE = 0x22;
const EQUALS = 0x3d;
const SPACE = 0x20;

/**
 * Reports the tags and text of HTML or XML as they come, and says whether it ends outside a tag. Nine tenths of a
 * filing is attributes, which this skips at the speed of `indexOf`; general parsers take five times as long.
 */
export function scanMarkup(markup: string, handler: MarkupHandler, from: number): boolean {
  let at = from;
  while (at < markup.length) {
    const start = markup.indexOf("<", at);
    if (start !== at) handler.text(markup.slice(at, start < 0 ? undefined : start), at);
    if (start < 0) break;
    TAG_NAME.lastIndex = start + 1;
    if (!TAG_NAME.test(markup)) {
      at = skipOther(markup, start, handler);
      if (at < 0) return false;
      continue;
    }
    const nameEnd = TAG_NAME.lastIndex;
    const end = tagEnd(markup, nameEnd);
    if (end < 0) return false;
    at = end + 1;
    if (markup.charCodeAt(start + 1) === SLASH) {
      handler.close(markup.slice(start + 2, nameEnd));
      continue;
    }
    const name = markup.slice(start + 1, nameEnd);
    const holdsNoMarkup = handler.open(name, markup.slice(nameEnd, end), at);
    if (markup.charCodeAt(end - 1) === SLASH) handler.close(name);
    else if (holdsNoMarkup) {
      at = endOf(name, markup, at);
      handler.content?.(name, markup.slice(end + 1, at));
    }
  }
  return true;
}

/** Nearly every tag ends straight after its name or a closing quotation mark. */
function tagEnd(markup: string, from: number): number {
  const end = markup.indexOf(">", from);
  if (end <= from) return end;
  let last = markup.charCodeAt(end - 1) === SLASH ? end - 2 : end - 1;
  if (markup.charCodeAt(last) === SPACE) last--;
  if (last < from || (markup.charCodeAt(last) === QUOTE && markup.charCodeAt(last - 1) !== EQUALS)) return end;
  QUOTED.lastIndex = from;
  QUOTED.test(markup);
  return markup.indexOf(">", QUOTED.lastIndex);
}

/** Passes a comment, a declaration or a bare `<`. Gives -1 if it has no end. */
function skipOther(markup: string, start: number, handler: MarkupHandler): number {
  const next = markup[start + 1];
  if (next !== "!" && next !== "?") {
    handler.literal("<", start, false);
    return start + 1;
  }
  const closer = markup.startsWith("<!--", start) ? "-->" : markup.startsWith(CDATA, start) ? "]]>" : ">";
  const end = markup.indexOf(closer, start);
  if (closer === "]]>" && end > 0) handler.literal(markup.slice(start + CDATA.length, end), start + CDATA.length, true);
  return end < 0 ? -1 : end + closer.length;
}

function endOf(name: string, markup: string, from: number): number {
  const closer = new RegExp(`</${name.replace(/\W/g, ".")}`, "gi");
  closer.lastIndex = from;
  return closer.exec(markup)?.index ?? markup.length;
}

/** A tag's attributes, by their names in lower case. A namespace's prefix keeps its case. */
export function parseAttributes(attributes: string): Record<string, string> {
  const parsed: Record<string, string> = {};
  const hasEntities = attributes.includes("&");
  ATTRIBUTE.lastIndex = 0;
  for (let match = ATTRIBUTE.exec(attributes); match; match = ATTRIBUTE.exec(attributes)) {
    const name = match[1] as string;
    const value = match[2] ?? match[3] ?? match[4] ?? "";
    parsed[name.startsWith("xmlns:") ? name : name.toLowerCase()] = hasEntities ? decoded(value) : value;
  }
  return parsed;
}

/** One attribute of an XML tag, by its name as written. */
export function attributeOf(attributes: string, name: string): string | undefined {
  for (let at = attributes.indexOf(name); at > 0; at = attributes.indexOf(name, at + 1)) {
    if (attributes.charCodeAt(at - 1) > SPACE) continue;
    const end = at + name.length;
    if (attributes.charCodeAt(end) === EQUALS && attributes.charCodeAt(end + 1) === QUOTE)
      return attributes.slice(end + 2, attributes.indexOf('"', end + 2));
    const value = /^\s*=\s*(["'])(.*?)\1/s.exec(attributes.slice(end))?.[2];
    if (value !== undefined) return value;
  }
  return undefined;
}

export function decoded(text: string): string {
  if (!text.includes("&")) return text;
  return text === "&#160;" || text === "&nbsp;" ? "\u00a0" : decodeHTML(text);
}
