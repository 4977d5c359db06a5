import { FvbError } from "@fvb/taxonomy";
import { DOMParser, type Document, type Element, onErrorStopParsing, XMLSerializer } from "@xmldom/xmldom";
import { strFromU8, strToU8, unzipSync, type Zippable, zipSync } from "fflate";
import { add, children } from "./xml.js";

/** Every part is held unpacked at once. */
const MOST_BYTES: number = 2 ** 30;
/** A part is edited as one string, and a string may have twice this. */
const MOST_EDITED_BYTES: number = 2 ** 28;
const EXCERPT = "<!--excerpt-->";
const TYPES = "[Content_Types].xml";
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>';
/** A zip's extra field, by which fvb knows its own output. An office program that saves the file leaves it out. */
const OWN_FIELD = { 30310: strToU8("Marked by fvb") };

export interface Link {
  id: string;
  type: string;
  path: string;
}

/** The XML within one element of a part, as it is to be written. */
export interface Excerpt {
  xml: string;
}

export function officeKind(bytes: Uint8Array): "xlsx" | "docx" | undefined {
  const names: string[] = [];
  try {
    unzipSync(bytes, { filter: ({ name }) => !names.push(name) });
  } catch {
    return undefined;
  }
  if (names.some((name) => /^xl[/\\][^/]+\.xml$/i.test(name))) return "xlsx";
  return names.some((name) => /^word[/\\][^/]+\.xml$/i.test(name)) ? "docx" : undefined;
}

/** The parts of a workbook or a Word file, to be edited. One that is never asked for keeps its bytes. */
export class Parts {
  readonly main: string;
  /** Of relationships, in the transitional or the strict format, whichever the file is in. */
  readonly linkNamespace: string;
  readonly #files: Map<string, Uint8Array>;
  readonly #roots = new Map<string, Element>();
  readonly #excerpts = new Map<string, Excerpt>();

  constructor(bytes: Uint8Array) {
    let size = 0;
    const filter = ({ originalSize }: { originalSize: number }): boolean => {
      size += originalSize;
      if (size > MOST_BYTES) throw tooLarge();
      return true;
    };
    this.#files = new Map(Object.entries(unzipSync(bytes, { filter })));
    const main = this.links("").find(({ type }) => type.endsWith("/officeDocument"));
    if (!main) throw damaged();
    this.main = main.path;
    this.linkNamespace = main.type.replace(/\/\w+$/, "");
  }

  text(path: string): string | undefined {
    const bytes = this.#files.get(this.#spelled(path));
    if (bytes && bytes.length > MOST_EDITED_BYTES) throw tooLarge();
    return bytes && strFromU8(bytes);
  }

  write(path: string, text: string): void {
    this.#files.set(this.#spelled(path), strToU8(text));
  }

  root(path: string): Element {
    const root = this.#roots.get(this.#spelled(path)) ?? parsed(this.text(path) ?? "");
    this.#roots.set(this.#spelled(path), root);
    return root;
  }

  /** Keeps the bulk of a part out of its tree, to be edited as text. Ask for it before the part's root. */
  excerpt(path: string, element: string): Excerpt {
    const text = this.text(path) ?? "";
    const tag = new RegExp(`<((?:\\w+:)?${element})\\b[^>]*>`).exec(text);
    const [start, end] = tag ? [tag.index + tag[0].length, text.lastIndexOf(`</${tag[1]}>`)] : [0, -1];
    if (end < start) return { xml: "" };
    const excerpt = { xml: text.slice(start, end) };
    this.#roots.set(this.#spelled(path), parsed(text.slice(0, start) + EXCERPT + text.slice(end)));
    this.#excerpts.set(this.#spelled(path), excerpt);
    return excerpt;
  }

  links(from: string): Link[] {
    if (!this.#files.has(this.#spelled(linksPath(from)))) return [];
    return children(this.root(linksPath(from))).map((link) => ({
      id: link.getAttribute("Id") ?? "",
      type: link.getAttribute("Type") ?? "",
      path: decodeURI(new URL(link.getAttribute("Target") ?? "", `file:///${from}`).pathname.slice(1)),
    }));
  }

  /** The part of a type, such as `comments`, that another links to. */
  linked(from: string, type: string): Link | undefined {
    return this.links(from).find((link) => link.type.endsWith(`/${type}`));
  }

  /** Adds a part beside the main one, under a free name. `contentType` is what follows `officedocument.`. */
  add(from: string, type: string, contentType: string, text: string): Link {
    const folder = this.main.replace(/[^/]*$/, "");
    const ending = type === "vmlDrawing" ? "vml" : "xml";
    let number = 1;
    const path = (): string => `${folder}${type === "worksheet" ? "worksheets/sheet" : type}${number}.${ending}`;
    while (this.#files.has(this.#spelled(path()))) number++;
    this.write(path(), ending === "xml" ? DECLARATION + text : text);
    add(this.root(TYPES), "Override", {
      PartName: `/${path()}`,
      ContentType: `application/vnd.openxmlformats-officedocument.${contentType}`,
    });
    const taken = new Set(this.links(from).map(({ id }) => id));
    if (taken.size === 0)
      this.write(linksPath(from), `${DECLARATION}<Relationships xmlns="${this.root(linksPath("")).namespaceURI}"/>`);
    let count = taken.size + 1;
    while (taken.has(`rId${count}`)) count++;
    const link = { id: `rId${count}`, type: `${this.linkNamespace}/${type}`, path: path() };
    add(this.root(linksPath(from)), "Relationship", {
      Id: link.id,
      Type: link.type,
      Target: relative(from, link.path),
    });
    return link;
  }

  zipped(): Uint8Array {
    for (const [path, root] of this.#roots) {
      const text = new XMLSerializer().serializeToString(root.ownerDocument as Document);
      this.write(
        path,
        text.replace(EXCERPT, () => this.#excerpts.get(path)?.xml ?? EXCERPT),
      );
    }
    const types = this.#spelled(TYPES);
    const files: Zippable = { [types]: [this.#files.get(types) as Uint8Array, { extra: OWN_FIELD }] };
    for (const [path, bytes] of this.#files) files[path] ??= bytes;
    return zipSync(files, { level: 4 });
  }

  /** Names of parts ignore case. */
  #spelled(path: string): string {
    const wanted = path.toLowerCase();
    return [...this.#files.keys()].find((name) => name.replaceAll("\\", "/").toLowerCase() === wanted) ?? path;
  }
}

function linksPath(from: string): string {
  return from.replace(/[^/]*$/, "_rels/$&.rels");
}

function relative(from: string, to: string): string {
  const [folders, steps] = [from.split("/").slice(0, -1), to.split("/")];
  while (folders[0] !== undefined && folders[0] === steps[0]) for (const list of [folders, steps]) list.shift();
  return [...folders.map(() => ".."), ...steps].join("/");
}

/** The characters that an element's content stands for. */
export function textOfXml(xml: string): string {
  return /[&<]/.test(xml) ? (parsed(`<t>${xml}</t>`).textContent ?? "") : xml;
}

function parsed(text: string): Element {
  try {
    // Line ends stay, since a figure's offset counts them.
    const parser = new DOMParser({ onError: onErrorStopParsing, locator: false, normalizeLineEndings: (same) => same });
    return parser.parseFromString(text.replace(/^\ufeff/, ""), "text/xml").documentElement as Element;
  } catch (cause) {
    throw damaged(cause);
  }
}

function damaged(cause?: unknown): FvbError {
  return new FvbError("input", "A part of the file is damaged, so it cannot be marked up. Save it again", { cause });
}

function tooLarge(): FvbError {
  return new FvbError("limit", "The file is too large to mark up: one part may unpack to 256 MB, and all to 1 GB");
}
