/// <reference path="../../saxen.d.ts" />

import { FvbError } from "@fvb/taxonomy";
import { decodeXML } from "entities/decode";
import { strFromU8, unzipSync } from "fflate";
import { Parser } from "saxen";
import { checkLimit } from "../../limits.js";

const DAMAGED = "The workbook is damaged or cut off. Download or save it again.";

/** The parts of a workbook that hold its cells, by their paths in lower case. */
export function unpack(bytes: Uint8Array): Map<string, Uint8Array> {
  let size = 0;
  try {
    const parts = unzipSync(bytes, {
      filter: ({ name, originalSize }) => {
        const wanted =
          /^\/?xl[/\\].*\.(?:xml|rels)$/i.test(name) &&
          !/[/\\](?:drawings|charts|theme|pivot\w+|externalLinks|calcChain)\b/i.test(name);
        size += wanted ? originalSize : 0;
        checkLimit("unpackedBytes", size);
        return wanted;
      },
    });
    return new Map(
      Object.entries(parts).map(([name, part]) => [name.replaceAll("\\", "/").replace(/^\//, "").toLowerCase(), part]),
    );
  } catch (cause) {
    throw cause instanceof FvbError ? cause : new FvbError("input", DAMAGED, { cause });
  }
}

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface XmlHandler {
  /** Names come without their prefixes. Attribute values are not decoded. */
  open?(name: string, attributes: () => Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

/** Walks a part's XML. Only the predefined entities are known, so none can read a file. */
export function walk(part: Uint8Array | undefined, handler: XmlHandler): void {
  if (!part) return;
  const local = (name: string): string => name.slice(name.indexOf(":") + 1);
  const parser = new Parser();
  parser.on("openTag", (name: string, attributes: () => Attributes) => handler.open?.(local(name), attributes));
  parser.on("closeTag", (name: string) => handler.close?.(local(name)));
  parser.on("text", (text: string) => handler.text?.(text.includes("&") ? decodeXML(text) : text));
  parser.on("error", (cause: unknown) => {
    throw new FvbError("input", DAMAGED, { cause });
  });
  parser.parse(strFromU8(part));
}
