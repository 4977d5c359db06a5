import { unreadableDocument, type VerifiedDocument } from "@fvb/report";
import type { Progress } from "@fvb/report/view";
import { verifySet } from "@fvb/rules";
import { checkLimit, type ListOptions, type PackedDocument, unpackDocuments } from "@fvb/statements";
import { FvbError, joinSets, type StatementSet } from "@fvb/taxonomy";
import { XBRL_FORMATS } from "@fvb/xbrl-fetch/browser";
import { zipSync } from "fflate";

export interface Settings {
  /** Several files are one set of statements. The documents in a zip never are. */
  together: boolean;
  exact: boolean;
  hidden: boolean;
}

export interface Checked {
  documents: VerifiedDocument[];
  /** What was given and not read, as sentences. */
  leftOut: string[];
}

/** A file's name is its path within what was dropped. */
export async function check(
  files: readonly File[],
  priorFiles: readonly File[],
  { together, exact, hidden }: Settings,
  tell: (progress: Progress) => void,
): Promise<Checked> {
  const leftOut: string[] = [];
  const options = (what: string): ListOptions => ({
    formats: XBRL_FORMATS,
    hidden,
    onPage: (done, pages) => tell({ label: `Reading page ${done + 1} of ${pages}${what}`, share: done / pages }),
    onSkip: (_, names, reason) => leftOut.push(`Left out ${names.join(", ")}: ${reason}.`),
  });
  let prior: StatementSet | undefined;
  try {
    if (priorFiles.length > 0) prior = await joined(await documentsIn(priorFiles, options(" of last year’s"))).read();
  } catch (error) {
    leftOut.push(`Last year’s document was left out. ${messageOf(error)}`);
  }
  const found = await documentsIn(files, options(""));
  const documents: VerifiedDocument[] = [];
  for (const { source, read } of together && files.length > 1 ? [joined(found)] : found) {
    try {
      tell({ label: `Reading ${source}` });
      const set = await read();
      tell({ label: "Footing and tying" });
      documents.push({ source, set, prior, report: verifySet(set, { prior, exact }) });
    } catch (error) {
      documents.push(unreadableDocument(source, messageOf(error)));
    }
  }
  return { documents, leftOut };
}

/** Several files go into a zip, which the readers take as a folder: one filing, or the documents in it. */
async function documentsIn(files: readonly File[], options: ListOptions): Promise<PackedDocument[]> {
  checkLimit(
    "bytes",
    files.reduce((sum, { size }) => sum + size, 0),
  );
  const entries = await Promise.all(
    files.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())] as const),
  );
  const [only, other] = entries;
  if (only && !other) return unpackDocuments(only[1], { ...options, name: only[0] });
  const found = await unpackDocuments(zipSync(Object.fromEntries(entries), { level: 0 }), { ...options, name: "" });
  const main = files.reduce((largest, file) => (file.size > largest.size ? file : largest));
  return found.map((each) => ({ ...each, source: each.source || main.name }));
}

function joined(documents: readonly PackedDocument[]): PackedDocument {
  const [only, other] = documents;
  if (only && !other) return only;
  const names = documents.map(({ source }) => source);
  async function read(): Promise<StatementSet> {
    const sets: StatementSet[] = [];
    for (const { source, read } of documents)
      sets.push(await read().catch((error) => Promise.reject(new FvbError("input", `${source}: ${messageOf(error)}`))));
    return joinSets(sets, names);
  }
  return { source: names.join(" + "), read };
}

function messageOf(error: unknown): string {
  return error instanceof FvbError ? error.message : `It could not be checked: ${error}`;
}
