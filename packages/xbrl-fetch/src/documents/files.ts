/** A file that is read only as far as it is needed. */
export interface SourceFile {
  /** Without its folder. */
  name: string;
  /** At least the first `HEAD_BYTES`. */
  head(): Uint8Array;
  bytes(): Uint8Array;
}

export interface FilingParts {
  inline: SourceFile[];
  instances: SourceFile[];
  /** The schema, which may embed the linkbases, and those that stand alone. */
  linkbases: SourceFile[];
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
  return { name: baseName(name), head: () => bytes, bytes: () => bytes };
}

export function headText(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes.subarray(0, HEAD_BYTES));
}

/** Which part of a filing a file is, by its root element. */
export function partOf(bytes: Uint8Array): keyof FilingParts | undefined {
  const head = headText(bytes).replace(/<!--.*?(?:-->|$)/gs, "");
  const root = /^\s*(?:<[?!][^>]*>\s*)*<(?:[\w.-]+:)?(\w+)/.exec(head)?.[1];
  if (root === "xbrl") return "instances";
  if (root === "schema" || root === "linkbase") return "linkbases";
  return root === "html" && head.includes("/inlineXBRL") ? "inline" : undefined;
}

export function sortFiles(files: readonly SourceFile[]): FilingParts {
  const parts: FilingParts = { inline: [], instances: [], linkbases: [] };
  for (const file of files.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
    const part = isFilingFile(file.name) && (LINKBASE_NAME.test(file.name) ? "linkbases" : partOf(file.head()));
    if (part) parts[part].push(file);
  }
  return parts;
}
