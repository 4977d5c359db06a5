import { says, shortTitle } from "@fvb/taxonomy";
import { type Figure, type Ledger, type Notice, stepsOf } from "../ledger.js";
import { has, type Name, nameOf } from "../prose/names.js";
import type { Rule } from "../relation.js";
import { type Note, type Notes, notesIn } from "./notes.js";

/** More references than this that lead nowhere mean that the notes were not read rightly, or are in another file. */
const MOST_ASTRAY = 3;

interface Fault extends Notice {
  /** The note that it names is not there at all. */
  lacking: boolean;
}

/**
 * A number, the word before it and what follows. A heading starts its paragraph, and so is none. The pattern starts at
 * the number, which is far quicker to find than a word.
 */
const NUMBERED = / (\d{1,2})(?<=[ (](\p{L}{4,5}) \d+)\b(?![.,]?\d|%)(?=[ ,(“"'–—-]*(.{0,80}))/gu;

export const references: Rule = {
  name: "references",
  description: "A reference to a note leads to one that exists, and is about the line. A fault is a warning.",
  relations(ledger: Ledger): [] {
    const notes = notesIn(ledger);
    const faults = notes.all.length > 0 ? [...ofLines(ledger, notes), ...ofSentences(ledger, notes)] : [];
    const [first, ...others] = faults.filter(({ lacking }) => !lacking);
    if (faults.length <= MOST_ASTRAY) ledger.notices.push(...faults);
    else if (first && others.length > 0) {
      const message = `${first.message} ${others.length} more lead to another note's subject, as when notes are renumbered.`;
      ledger.notices.push({ ...first, message, figures: [first, ...others].flatMap(({ figures = [] }) => figures) });
    }
    return [];
  },
};

function* ofLines(ledger: Ledger, notes: Notes): Iterable<Fault> {
  for (const { statement, figures } of ledger.tables.filter(({ primary }) => primary)) {
    for (const [index, { label, notes: cited = [] }] of statement.rows.entries()) {
      const [figure, numbers] = [figures[index]?.find(Boolean), cited.map((each) => Number.parseInt(each, 10))];
      if (!figure || numbers.length === 0 || numbers.some(Number.isNaN)) continue;
      const name = nameOf(label);
      const homes = notesPrinting(figure, ledger, notes);
      const home = homes.find(({ title }) => isAbout(title, name));
      const named = notes.all.filter(({ number }) => numbers.includes(number));
      const missing = numbers.find((number) => notes.lack(number));
      const isAstray =
        named.length === numbers.length &&
        named.every((note) => !homes.includes(note) && !mentions(note, name, ledger, notes));
      if (missing === undefined && !(home && isAstray)) continue;
      const fault =
        missing === undefined
          ? `${nameOfNote(named[0] as Note)}, which is about something else`
          : `note ${missing}, and there is none`;
      const hint = home ? ` Its figure is in ${nameOfNote(home)}.` : "";
      yield {
        rule: "references",
        message: `${shortTitle(statement.title)}: "${label}" refers to ${fault}.${hint}`,
        figures: [figure],
        lacking: missing !== undefined,
      };
    }
  }
}

/** "See Note 12", and "see Note 12, Leases" where that is another note's title. */
function* ofSentences(ledger: Ledger, notes: Notes): Iterable<Fault> {
  const told = new Set<string>();
  const cited = ledger.prose.flatMap(({ text, place }) =>
    [...text.matchAll(NUMBERED)].filter(([, , word = ""]) => says(word, "note")).map((match) => ({ match, place })),
  );
  for (const { match, place } of cited) {
    const [, digits = "", , words = ""] = match;
    const number = Number(digits);
    const startsWords = ({ title }: Note): boolean =>
      /^[^,.)”"]*/.exec(words)?.[0].toLowerCase() === title.toLowerCase().replace(/\W+$/, "");
    const [own, meant] = [notes.all.find((note) => note.number === number), notes.all.findLast(startsWords)];
    const isAstray = own && meant && own !== meant && !mentions(own, nameOf(meant.title), ledger, notes);
    if (!notes.lack(number) && !isAstray) continue;
    const fault = isAstray ? `as "${meant.title}", which is note ${meant.number}` : "and there is none";
    if (!told.has(digits + fault))
      yield {
        rule: "references",
        message: `The text${place ? ` (${place})` : ""} refers to note ${number}${isAstray ? " " : ", "}${fault}.`,
        lacking: !isAstray,
      };
    told.add(digits + fault);
  }
}

function nameOfNote({ number, title }: Note): string {
  return `note ${number}, "${shortTitle(title)}"`;
}

function isAbout(text: string, name: Name): boolean {
  return nameOf(text).some((word) => word.kind === "name" && has(name, word));
}

function notesPrinting(figure: Figure, ledger: Ledger, notes: Notes): Note[] {
  return stepsOf(figure) < 100 ? [] : ledger.printedAs(figure.amount).flatMap(({ table }) => notes.of(table) ?? []);
}

/** Whether a note has a word of the name in its title, a heading or a line. */
function mentions(note: Note, name: Name, { prose, tables }: Ledger, notes: Notes): boolean {
  const paragraphs = prose.slice(note.paragraph, notes.all[notes.all.indexOf(note) + 1]?.paragraph);
  const rows = tables.filter((table) => notes.of(table) === note).flatMap(({ statement }) => statement.rows);
  return paragraphs.some(({ text }) => isAbout(text, name)) || rows.some(({ label }) => isAbout(label, name));
}
