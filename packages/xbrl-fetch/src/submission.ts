import { type Found, type ReadOptions, readLayout, statementsOf } from "@fvb/statements";
import { type NamedText, openSubmission, readHtmlDocuments } from "@fvb/statements/inline";
import type { Statement } from "@fvb/taxonomy";
import { isFilingFile, LINKBASE_NAME } from "./files.js";
import { readBest } from "./filing.js";

/** The viewer's pages start with the cover and the primary statements. */
const FIRST_PAGES = 12;

/** An EDGAR submission: inline XBRL with its linkbases, or else as it is printed, or else its XBRL exhibit. */
export async function readSubmitted(text: string, options: ReadOptions): Promise<Found> {
  const { printed, xbrl, rendered, cutOff, details } = openSubmission(text);
  const linkbases = xbrl.filter(({ name }) => isFilingFile(name) && LINKBASE_NAME.test(name));
  const instance = xbrl.find(({ name }) => !LINKBASE_NAME.test(name));
  const asPrinted = (): Promise<Found> => readLayout(text, { ...options, formats: [] });
  if (cutOff || linkbases.length === 0) return asPrinted();
  if (!instance) {
    const pages = printed.filter(({ isHtml }) => isHtml);
    const inline = readHtmlDocuments(pages, options);
    if (inline.cells.length === 0) return asPrinted();
    return { ...details, ...(await readBest(inline, undefined, linkbases, options)) };
  }
  const print = statementsOf(await asPrinted());
  const primary = print.statements.filter(({ kind }) => kind !== "other");
  if (primary.length === 0) return readBest(undefined, async () => instance.text, linkbases, options);
  if (options.notes === false) return print;
  return { ...print, statements: [...print.statements, ...retyped(rendered, primary)] };
}

/**
 * Before inline XBRL, the exhibit was typed apart from the form, and it is what data vendors take. Gives those of its
 * statements whose figures are not the form's. They are tied to no others.
 */
function retyped(pages: readonly NamedText[], printed: readonly Statement[]): Statement[] {
  return statementsOf(readHtmlDocuments(pages.slice(0, FIRST_PAGES)).layout).statements.flatMap((statement) => {
    const { kind, title } = statement;
    const [own, form] = [sizesIn([statement]), sizesIn(printed.filter((each) => each.kind === kind))];
    if (kind === "other" || kind === "equity" || (own.size === form.size && [...own].every((size) => form.has(size))))
      return [];
    return { ...statement, title: `${title} (XBRL)`, kind: "other", filing: "XBRL" };
  });
}

function sizesIn(statements: readonly Statement[]): Set<number> {
  const cells = statements.flatMap(({ rows }) => rows.flatMap((row) => row.cells));
  return new Set(cells.flatMap((cell) => Math.abs(cell?.value ?? 0) || []));
}
