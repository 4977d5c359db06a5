/// <reference path="../../../statements/src/saxen.d.ts" />
import type { Attributes } from "@fvb/statements/inline";
import { FvbError } from "@fvb/taxonomy";
import { decode, Parser } from "saxen";
import { LIMITS } from "../limits.js";

export interface XbrlHandler {
  /** Attributes are parsed only if asked for. */
  open(name: string, attributes: () => Attributes): void;
  /** Entities are left as they are, since most text is never looked at; `plainText` decodes them. */
  text(text: string): void;
  close(name: string): void;
}

/** Walks a whole document. Declared entities are never expanded, and nothing outside it is read. */
export function walkXml(xml: string, what: string, handler: XbrlHandler): void {
  let depth = 0;
  new Parser()
    .on("openTag", (name, attributes) => {
      if (++depth > LIMITS.nesting) throw new FvbError("limit", `${what} nests over ${LIMITS.nesting} elements deep`);
      handler.open(name, attributes);
    })
    .on("closeTag", (name) => {
      depth--;
      handler.close(name);
    })
    .on("text", (text) => handler.text(text))
    .on("cdata", (text) => handler.text(text))
    .on("error", (cause) => {
      const fault = /^(?:unclosed|unexpected end)/.test(cause.message) ? "is cut off" : "is not well-formed XML";
      throw new FvbError("input", `${what} ${fault} (${cause.message})`, { cause });
    })
    // The parser takes no space around an attribute's equals sign.
    .parse(/\s=\s*["']|=\s+["']/.test(xml.slice(0, 50_000)) ? xml.replace(/(?<=\w)\s*=\s*(?=["'])/g, "=") : xml);
}

export function plainText(text: string): string {
  return decode(text)
    .replace(/(?:[\s\u200b]|&nbsp;)+/g, " ")
    .trim();
}
