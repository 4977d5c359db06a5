import { readText } from "@fvb/io";
import { FvbError } from "@fvb/taxonomy";

const HEADINGS: readonly RegExp[] = [
  /^q(?:uery)?[\W_]?id$/i,
  /^(?:corpus|doc(?:ument)?|chunk)[\W_]?id$/i,
  /^(?:score|rel(?:evance)?|grade)$/i,
];
/** Without a header, these fit both BEIR's three columns and TREC's four. */
const USUAL_COLUMNS: readonly number[] = [0, -2, -1];

/** Each query's gold chunks, with their grades. */
export async function readQrels(path: string): Promise<Map<string, Map<string, number>>> {
  const text = await readText(path);
  const separator = [/\t/, /[,;]/].find((each) => each.test(text)) ?? /\s+/;
  const rows = text
    .split(/\r\n?|\n/)
    .map((line) =>
      (separator.test(" ") ? line.trim() : line)
        .split(separator)
        .map((field) => field.trim().replace(/^"(.*)"$/, "$1")),
    );
  const columnsOf = (row: readonly string[]): number[] =>
    HEADINGS.map((heading) => row.findIndex((field) => heading.test(field)));
  const header = rows.slice(0, 10).findIndex((row) => !columnsOf(row).includes(-1));
  const columns = header < 0 ? USUAL_COLUMNS : columnsOf(rows[header] ?? []);
  const qrels = new Map<string, Map<string, number>>();
  for (const [index, row] of rows.entries()) {
    if (index <= header || row.join("") === "") continue;
    const [query, chunk, grade = ""] = columns.map((column) => row.at(column));
    if (!query || !chunk || row.length < HEADINGS.length || !/^-?\d+(?:\.\d+)?$/.test(grade)) {
      throw new FvbError("input", `Line ${index + 1} of ${path} is not a query-id, a corpus-id and a score.`);
    }
    if (Number(grade) > 0) qrels.set(query, (qrels.get(query) ?? new Map()).set(chunk, Number(grade)));
  }
  return qrels;
}
