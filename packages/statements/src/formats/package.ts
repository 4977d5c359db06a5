/// <reference path="../saxen.d.ts" />

import { FvbError } from "@fvb/taxonomy";
import { decodeXML } from "entities/decode";
import { unzipSync } from "fflate";
import { Parser } from "saxen";
import { checkerOf } from "../documents/checksums.js";
import { checkLimit } from "../limits.js";

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface XmlHandler {
  /** Names come without their prefixes, and text and attribute values decoded. */
  open?(name: string, attributes: () => Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

/** A link from one part to another. `type` is the last word of its URI: `worksheet`, `styles`. */
export interface Relationship {
  id: string;
  type: string;
  path: string;
}

/** A part's last tag is within this many characters of its end. */
const LAST_TAG = 4096;

/** The zip of XML parts that a workbook or a Word file is. A part is unpacked only when it is asked for. */
export class OfficePackage {
  readonly #bytes: Uint8Array;
  readonly #what: string;
  readonly #checked: (part: Uint8Array) => Uint8Array;
  #unpacked = 0;

  /** `what` names the file in errors. */
  constructor(bytes: Uint8Array, what: "workbook" | "Word file") {
    this.#bytes = bytes;
    this.#what = what;
    this.#checked = checkerOf(bytes);
  }

  text(path: string | undefined): string | undefined {
    if (path === undefined) return undefined;
    try {
      const wanted = normal(path);
      const [part] = Object.values(
        unzipSync(this.#bytes, {
          filter: ({ name, originalSize }) => {
            if (normal(name) !== wanted) return false;
            this.#unpacked += originalSize;
            checkLimit("unpackedBytes", this.#unpacked);
            return true;
          },
        }),
      );
      const xml = part && new TextDecoder().decode(this.#checked(part));
      if (xml !== undefined && !isClosed(xml)) throw this.damaged();
      return xml;
    } catch (cause) {
      throw cause instanceof FvbError ? cause : this.damaged(cause);
    }
  }

  /** Walks a part's XML, if the part is there. Only the predefined entities are known, so none can read a file. */
  walk(path: string | undefined, handler: XmlHandler): void {
    const xml = this.text(path);
    if (!xml) return;
    const parser = new Parser();
    parser.on("openTag", (name, attributes) => handler.open?.(local(name), () => plain(attributes())));
    parser.on("closeTag", (name) => handler.close?.(local(name)));
    parser.on("text", (text) => handler.text?.(decoded(text)));
    parser.on("cdata", (text) => handler.text?.(text));
    parser.on("error", (cause) => {
      throw this.damaged(cause);
    });
    parser.parse(xml);
  }

  /** The parts that a part links to. Writers name their parts freely, so only these links find them. */
  related(path: string): Relationship[] {
    const folder = path.replace(/[^/]*$/, "");
    const found: Relationship[] = [];
    this.walk(`${folder}_rels/${path.slice(folder.length)}.rels`, {
      open(_, attributes) {
        const { Id = "", Type = "", Target } = attributes();
        if (Target) found.push({ id: Id, type: Type.replace(/.*\//, ""), path: resolved(folder, Target) });
      },
    });
    return found;
  }

  /** The path of the workbook or the document itself. */
  main(usual: string): string {
    return this.related("").find(({ type }) => type === "officeDocument")?.path ?? usual;
  }

  damaged(cause?: unknown): FvbError {
    return new FvbError("input", `The ${this.#what} is damaged or cut off. Download or save it again.`, { cause });
  }
}

/** Whether XML has the end of its root element. */
function isClosed(xml: string): boolean {
  const [tag = "", root] = /<([\w:.-]+)[^<>]*>/.exec(xml) ?? [];
  return tag.endsWith("/>") || xml.slice(-LAST_TAG).replace(/\s/g, "").includes(`</${root}>`);
}

export function decoded(text: string): string {
  return text.includes("&") ? decodeXML(text) : text;
}

/** Whether an XML boolean is true. */
export function isOn(value: string | undefined): boolean {
  return value === "1" || value === "true" || value === "on";
}

function local(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

function plain(attributes: Readonly<Record<string, string>>): Attributes {
  const result: Record<string, string> = {};
  for (const name in attributes) result[local(name)] ??= decoded(attributes[name] ?? "");
  return result;
}

function normal(path: string): string {
  return path.replaceAll("\\", "/").replace(/^\//, "").toLowerCase();
}

function resolved(folder: string, target: string): string {
  const path: string[] = [];
  for (const step of (target.startsWith("/") ? target : folder + target).split(/[/\\]/)) {
    if (step === "..") path.pop();
    else if (step !== "" && step !== ".") path.push(step);
  }
  return path.join("/");
}
