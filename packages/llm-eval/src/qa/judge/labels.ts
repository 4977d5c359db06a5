import { type Located, parseJsonLines, readText } from "@fvb/io";
import { FvbError, parseAs } from "@fvb/taxonomy";
import { QA_LABELS, type QaLabel } from "@fvb/taxonomy/records";
import Papa from "papaparse";
import * as z from "zod";

/** The label that a user gives one answer. */
export interface UserLabel {
  id: string;
  label: QaLabel;
  /** The name of the run that gave the answer, where several runs answered the question. */
  run?: string;
}

const ID_NAMES: readonly string[] = ["id", "q_id", "qid", "question_id"];
const LABEL_NAMES: readonly string[] = ["label", "human_label"];

function nameOf(heading: string): string {
  return heading.trim().toLowerCase().replace(/\s+/g, "_");
}

/** The header is the first row that names an id and a label, so a title may stand above it. */
function parseTable(text: string, source: string): Located[] {
  const lines = text.split(/\r\n?|\n/);
  for (const [top, line] of lines.entries()) {
    const {
      data: [cells = []],
      meta,
    } = Papa.parse<string[]>(line);
    const names = cells.map(nameOf);
    if (!names.some((name) => ID_NAMES.includes(name)) || !names.some((name) => LABEL_NAMES.includes(name))) continue;
    const rows = Papa.parse<string[]>(lines.slice(top + 1).join("\n"), { delimiter: meta.delimiter }).data;
    return rows.map((row, at) => ({
      value: Object.fromEntries(names.map((name, column) => [name, row[column]])),
      where: `Row ${top + at + 2} of ${source}`,
    }));
  }
  throw new FvbError("input", `There is no header with the columns "id" and "label" in ${source}`);
}

/** Reads labels from CSV, a JSON array or JSON Lines. A row whose label is still empty is passed over. */
export function parseLabels(text: string, source: string = "the labels"): UserLabel[] {
  const records = /^\s*[[{]/.test(text) ? parseJsonLines(text, source) : parseTable(text, source);
  const schema = z.object({ id: z.string("It has no id"), label: z.enum(QA_LABELS), run: z.string().optional() });
  return records.flatMap(({ value, where }) => {
    const fields = parseAs(z.record(z.string(), z.unknown()), value, where);
    const first = (names: readonly string[]): string | undefined =>
      names.map((name) => String(fields[name] ?? "").trim()).find(Boolean);
    const label = first(LABEL_NAMES)?.toLowerCase();
    return label === undefined ? [] : [parseAs(schema, { id: first(ID_NAMES), label, run: first(["run"]) }, where)];
  });
}

export async function readLabels(path: string): Promise<UserLabel[]> {
  return parseLabels(await readText(path), path);
}
