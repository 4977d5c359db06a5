import { scanMarkup } from "@fvb/statements/inline";
import { FvbError } from "@fvb/taxonomy";
import { decodeXML } from "entities/decode";
import { LIMITS } from "../limits.js";

export interface XbrlHandler {
  /** `attributes` is the rest of the tag, unparsed. */
  open(name: string, attributes: string): void;
  /** Entities are left as they are, since most text is never looked at; `plainText` decodes them. */
  text(text: string): void;
  close(name: string): void;
}

/** Walks a whole document. Declared entities are never expanded, and nothing outside it is read. */
export function walkXml(xml: string, what: string, handler: XbrlHandler): void {
  const open: string[] = [];
  let hasRoot = false;
  const malformed = (cause: string): FvbError => new FvbError("input", `${what} is not well-formed XML (${cause})`);
  const cutOff = (cause: string): FvbError => new FvbError("input", `${what} is cut off (${cause})`);
  const text = (content: string): void => {
    if (open.length > 0) handler.text(content);
  };
  const endsOutsideTag = scanMarkup(
    xml,
    {
      open(name: string, attributes: string): boolean {
        if (open.push(name) > LIMITS.nesting)
          throw new FvbError("limit", `${what} nests over ${LIMITS.nesting} elements deep`);
        hasRoot = true;
        handler.open(name, attributes);
        return false;
      },
      close(name: string): void {
        if (open.pop() !== name) throw malformed("closing tag mismatch");
        handler.close(name);
      },
      text,
      literal(content: string, offset: number, isSection: boolean): void {
        if (isSection) text(content);
        else if (xml.includes(">", offset)) throw malformed("a < starts no tag");
        else throw cutOff("unclosed tag");
      },
    },
    0,
  );
  if (!endsOutsideTag || open.length > 0) throw cutOff(endsOutsideTag ? "unexpected end of file" : "unclosed tag");
  if (!hasRoot) throw malformed("missing start tag");
}

export function plainText(text: string): string {
  return decodeXML(text)
    .replace(/(?:[\s\u200b]|&nbsp;){2,}|[^\S ]|\u200b|&nbsp;/g, " ")
    .trim();
}
