import { groupBy } from "@fvb/taxonomy";

/** A file that is read only as far as it is needed. */
export interface SourceFile {
  /** Without its folder. */
  name: string;
  /** At least the first `HEAD_BYTES`. */
  head(): Uint8Array;
  /** At least as many from its end. */
  tail(): Uint8Array;
  bytes(): Uint8Array;
}

export interface FilingParts {
  inline: SourceFile[];
  instance: SourceFile | undefined;
  /** The schema, which may embed the linkbases, and those that stand alone. */
  linkbases: SourceFile[];
  /** The files belong to more than one filing. */
  several: boolean;
}

/** Room for a root element that declares many namespaces, after a long comment. */
export const HEAD_BYTES = 16_384;

export const LINKBASE_NAME = /\.xsd$|[_-](?:cal|def|lab|pre|ref)(?:[_-][a-z]{2})?\.xml$/i;
const DEFINITION_NAME = /[_-](?:def|ref)\.xml$/i;
/** The SEC's viewer pages and indexes, which stand beside a filing on EDGAR. */
const VIEWER_NAME = /^(?:R\d+\.(?:htm|xml)|FilingSummary\.xml|.*-index(?:-headers)?\.html?)$/;

export function isFilingFile(name: string): boolean {
  return (
    /\.(?:xsd|xml|xbrl|x?html?)$/i.test(name) &&
    !name.startsWith(".") &&
    !VIEWER_NAME.test(name) &&
    !DEFINITION_NAME.test(name)
  );
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

export function inMemory(name: string, bytes: Uint8Array): SourceFile {
  return { name: baseName(name), head: () => bytes, tail: () => bytes, bytes: () => bytes };
}

export function headText(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes.subarray(0, HEAD_BYTES));
}

export function textOf(file: SourceFile): string {
  return new TextDecoder().decode(file.bytes());
}

export function endsAsHtml(bytes: Uint8Array): boolean {
  return /<\/(?:html|body|document|sec-document)>/i.test(headText(bytes.subarray(-2000)));
}

/** Whether an instance or a linkbase has its closing tag, found without reading the rest. */
export function endsAsXbrl(file: SourceFile): boolean {
  return /<\/(?:[\w.-]+:)?(?:xbrl|linkbase)\s*>|<(?:[\w.-]+:)?linkbase\b[^>]*\/>/.test(
    headText(file.tail().subarray(-HEAD_BYTES)),
  );
}

/** The address of the schema that an XBRL document names. Of a set of inline documents, only one need name it. */
export function schemaOf(bytes: Uint8Array): string | undefined {
  const at = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).indexOf("schemaRef");
  return at < 0 ? undefined : /href\s*=\s*["']([^"']*)/.exec(headText(bytes.subarray(at, at + 1000)))?.[1];
}

/** Which part of a filing a file is, by its root element. */
export function partOf(bytes: Uint8Array): "inline" | "instance" | "linkbase" | undefined {
  const head = headText(bytes).replace(/<!--.*?(?:-->|$)/gs, "");
  // A file cut from a full submission is still wrapped in <XBRL>.
  const root = /^\s*</.test(head) ? /<(?!XBRL>)(?:[\w.-]+:)?(\w+)/.exec(head)?.[1] : undefined;
  if (root === "xbrl") return "instance";
  if (root === "schema" || root === "linkbase") return "linkbase";
  return root === "html" && head.includes("/inlineXBRL") ? "inline" : undefined;
}

export function sortFiles(files: readonly SourceFile[]): FilingParts {
  const sorted = files.filter((file) => isFilingFile(file.name)).sort((a, b) => (a.name < b.name ? -1 : 1));
  const parts = groupBy(sorted, (file) => (LINKBASE_NAME.test(file.name) ? "linkbase" : partOf(file.head())));
  const [documents = [], instances = [], linkbases = []] = (["inline", "instance", "linkbase"] as const).map((part) =>
    parts.get(part),
  );
  const schemas = documents.length > 1 ? documents.map((file) => schemaOf(file.bytes())) : [];
  // An exhibit such as a table of fees is a report of its own, which names a standard schema and not the filer's.
  const isOwn = (schema: string | undefined): boolean => linkbases.length === 0 || !schema?.includes("://");
  const own = new Set(schemas.filter((schema) => schema !== undefined && isOwn(schema)));
  const inline = documents.filter((_, index) => own.size === 0 || isOwn(schemas[index]));
  const ownInstances = instances.filter(
    ({ name }) => !documents.some((file) => !inline.includes(file) && extractedName(file.name) === name),
  );
  const several =
    own.size > 1 || ownInstances.length > 1 || linkbases.filter(({ name }) => /\.xsd$/i.test(name)).length > 1;
  return { inline, instance: ownInstances[0], linkbases, several };
}

/** The name of the instance that the SEC extracts from an inline document. */
export function extractedName(name: string): string {
  return name.replace(/\.(html?)$/, "_$1.xml");
}
