import type { SourceFile } from "@fvb/statements";
import { groupBy } from "@fvb/taxonomy";
import { baseName, extractedName, isFilingFile, LINKBASE_NAME, partOf, textOfFile } from "./files.js";

export interface FilingParts {
  inline: SourceFile[];
  instance: SourceFile | undefined;
  /** The schemas, which may embed the linkbases, and those that stand alone. */
  linkbases: SourceFile[];
  /** The files belong to more than one filing. */
  several: boolean;
}

export function isSchema({ name }: SourceFile): boolean {
  return /\.xsd$/i.test(name);
}

/** The address of the schema that an XBRL document names. Of a set of inline documents, only one need name it. */
export async function schemaOf(file: SourceFile): Promise<string | undefined> {
  return /schemaRef\b[^>]*?href\s*=\s*["']([^"']*)/i.exec(await textOfFile(file))?.[1];
}

/** Of some schemas and linkbases, the schema at an address, those named after it, and all that these refer to. */
export async function reachedFrom(address: string, files: readonly SourceFile[]): Promise<SourceFile[]> {
  const stemOf = (name: string): string => name.replace(LINKBASE_NAME, "");
  const stem = stemOf(baseName(address));
  const reached = new Set(files.filter(({ name }) => LINKBASE_NAME.test(name) && stemOf(name) === stem));
  for (const file of reached) {
    const text = isSchema(file) ? await textOfFile(file) : "";
    const references = text.matchAll(/(?:href|schemaLocation)\s*=\s*["']([^"'#]+)["']/g);
    const named = new Set([...references].map(([, reference = ""]) => baseName(reference)));
    for (const other of files) if (named.has(other.name)) reached.add(other);
  }
  return files.filter((file) => reached.has(file));
}

export async function sortFiles(files: readonly SourceFile[]): Promise<FilingParts> {
  const sorted = files.filter((file) => isFilingFile(file.name)).sort((a, b) => (a.name < b.name ? -1 : 1));
  const parts = groupBy(sorted, (file) => (LINKBASE_NAME.test(file.name) ? "linkbase" : partOf(file.head())));
  const [documents = [], instances = [], linkbases = []] = (["inline", "instance", "linkbase"] as const).map((part) =>
    parts.get(part),
  );
  const schemas: (string | undefined)[] = [];
  for (const file of documents.length > 1 ? documents : []) schemas.push(await schemaOf(file));
  // An exhibit such as a table of fees is a report of its own, which names a standard schema and not the filer's.
  const isOwn = (schema: string | undefined): boolean =>
    !schema?.includes("://") || linkbases.length === 0 || linkbases.some(({ name }) => name === baseName(schema));
  const own = new Set(schemas.filter((schema) => schema !== undefined && isOwn(schema)));
  const inline = documents.filter((_, index) => own.size === 0 || isOwn(schemas[index]));
  const [instance, another] = instances.filter(
    ({ name }) => !documents.some((file) => !inline.includes(file) && extractedName(file.name) === name),
  );
  const main = inline[0] ?? instance;
  if (own.size > 1 || another || !main || linkbases.filter(isSchema).length < 2)
    return { inline, instance, linkbases, several: own.size > 1 || another !== undefined };
  const schema = [...own][0] ?? (await schemaOf(main));
  const several = inline.length > 0 && instance !== undefined && (await schemaOf(instance)) !== schema;
  const reached = await reachedFrom(schema ?? "", linkbases);
  return { inline, instance, linkbases: reached.length > 0 ? reached : linkbases, several };
}
