import { decodeText, gunzipped, type SourceFile } from "@fvb/statements";

export const LINKBASE_NAME = /\.xsd$|[_-](?:cal|def|lab|pre|ref|gla|gen)(?:[_-][a-z]{2}(?:-[a-z]{2})?)?\.xml$/i;
/** These say nothing about figures or their sums. */
const UNUSED_LINKBASE = /[_-](?:def|ref|gla|gen)(?:[_-][a-z-]{2,5})?\.xml$/i;
/** The SEC's viewer pages and indexes, which stand beside a filing on EDGAR, and the lists of a package's files. */
export const INDEX_NAME =
  /^(?:R\d+\.(?:htm|xml)|(?:FilingSummary|manifest|catalog|taxonomyPackage)\.xml|(?:MetaLinks|reportPackage)\.json|.*-index(?:-headers)?\.html?)$/;

export function isLinkbase({ name }: SourceFile): boolean {
  return LINKBASE_NAME.test(unzippedName(name));
}

function unzippedName(name: string): string {
  return name.replace(/\.gz$/i, "");
}

/** The files, with those that are `wanted` unpacked if they are gzipped parts of a filing. */
export async function withPartsUnpacked(
  files: readonly SourceFile[],
  wanted: (file: SourceFile) => boolean,
): Promise<SourceFile[]> {
  const names = new Set(files.map(({ name }) => name));
  const isPacked = ({ name }: SourceFile): boolean =>
    !names.has(unzippedName(name)) && isFilingFile(unzippedName(name));
  return Promise.all(files.map((file) => (isPacked(file) && wanted(file) ? gunzipped(file) : file)));
}

export function isFilingFile(name: string): boolean {
  return (
    /\.(?:xsd|xml|xbrl|x?html?)$/i.test(name) &&
    !name.startsWith(".") &&
    !INDEX_NAME.test(name) &&
    !UNUSED_LINKBASE.test(name)
  );
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

/** The name of the instance that the SEC extracts from an inline document. */
export function extractedName(name: string): string {
  return name.replace(/\.(html?)$/, "_$1.xml");
}

/** Room for a root element that declares many namespaces, after a long comment. */
const HEAD_BYTES = 16_384;

/** The markup at the start of some bytes, whichever encoding they are in. What is not ASCII may be garbled. */
export function headText(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes.subarray(0, HEAD_BYTES)).replaceAll("\0", "");
}

export function textOfFile(file: SourceFile): Promise<string> {
  return decodeText(file.bytes());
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

/** Which part of a filing a file is, by its root element. */
export function partOf(bytes: Uint8Array): "inline" | "instance" | "linkbase" | undefined {
  const head = headText(bytes).replace(/<!--.*?(?:-->|$)/gs, "");
  // A file cut from a full submission is still wrapped in <XBRL>.
  const root = /^[\s\ufffd]*</.test(head) ? /<(?!XBRL>)(?:[\w.-]+:)?(\w+)/.exec(head)?.[1] : undefined;
  if (root === "xbrl") return "instance";
  if (root === "schema" || root === "linkbase") return "linkbase";
  return root === "html" && head.includes("/inlineXBRL") ? "inline" : undefined;
}
