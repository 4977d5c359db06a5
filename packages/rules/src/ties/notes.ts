import { says } from "@fvb/taxonomy";
import type { Ledger, Table } from "../ledger.js";
import type { Quantity } from "../prose/lines.js";

/** One of the numbered notes to the statements. */
export interface Note {
  number: number;
  title: string;
  /** The number of tables that come before it, and its place among the paragraphs. */
  after: number;
  paragraph: number;
}

/** "Note 5. Accrued liabilities", "5 Debtors", "(5) Leases". */
const HEADING = /^(?:(\p{L}{3,9})\.? )?\(?(\d{1,2})(?:[.):]?[ –—-]+|[.):])(\p{Lu}.*)/u;
/** A longer paragraph that starts with a number is an item of a list. */
const LONGEST_TITLE = 100;
/** A reader may miss this many headings in a row. */
const MOST_MISSED = 2;
/** Any numbered list gives a shorter run. */
const LEAST_NOTES = 4;
/** A number further past the last note is another document's. */
const MOST_PAST = 10;

/** The notes of a document: the longest run of headings after the statements that count up from the first. */
export class Notes {
  readonly all: readonly Note[];
  /** Every number that anything in the document may be a note's heading with. */
  readonly #numbers: ReadonlySet<number>;
  readonly #byTable: Map<Table, Note> = new Map();

  constructor({ prose, tables }: Ledger) {
    const first = tables.findIndex(({ primary }) => primary);
    const found = prose.flatMap(({ text, after, heading }, paragraph): Note[] => {
      const note = noteHeaded(text);
      const isHeading = heading !== undefined || text.length <= LONGEST_TITLE;
      return note && isHeading && after > first ? [{ ...note, after, paragraph }] : [];
    });
    const texts = [
      ...prose.map(({ text }) => text),
      ...tables.flatMap(({ statement }) => [statement.title, ...statement.rows.map(({ label }) => label)]),
    ];
    this.#numbers = new Set(texts.flatMap((text) => noteHeaded(text)?.number ?? []));
    const run = longestRun(found);
    this.all = run.length >= LEAST_NOTES ? run : [];
    this.all.forEach((note, at) => {
      for (const table of tables.slice(note.after, this.all[at + 1]?.after)) this.#byTable.set(table, note);
    });
  }

  /** Whether the notes surely have none of this number. One far past the last is another document's. */
  lack(number: number): boolean {
    const last = this.all.length;
    return this.all.at(-1)?.number === last && !this.#numbers.has(number) && number <= last + MOST_PAST;
  }

  /** The note that a table stands in. */
  of(table: Table): Note | undefined {
    return this.#byTable.get(table);
  }
}

function noteHeaded(text: string): Pick<Note, "number" | "title"> | undefined {
  const [, word, number, title] = HEADING.exec(text.slice(0, 2 * LONGEST_TITLE)) ?? [];
  return title && (!word || says(word, "note")) ? { number: Number(number), title } : undefined;
}

function longestRun(found: readonly Note[]): Note[] {
  const byLast = new Map<number, Note[]>([[0, []]]);
  for (const note of found) {
    const before = Array.from({ length: MOST_MISSED + 1 }, (_, missed) => byLast.get(note.number - 1 - missed));
    const [best] = before.filter((run) => run !== undefined).sort((a, b) => b.length - a.length);
    if (best && best.length >= (byLast.get(note.number)?.length ?? 0)) byLast.set(note.number, [...best, note]);
  }
  return [...byLast.values()].reduce((best, run) => (run.length > best.length ? run : best));
}

const known: WeakMap<Ledger, Notes> = new WeakMap();

export function notesIn(ledger: Ledger): Notes {
  const notes = known.get(ledger) ?? new Notes(ledger);
  known.set(ledger, notes);
  return notes;
}

export function refersTo({ entries }: Quantity, note: Note | undefined): boolean {
  return !!entries[0]?.of.row.notes?.some((each) => Number.parseInt(each, 10) === note?.number);
}
