import { type Figure, ledgersOf, quotedFigures, verifySet } from "@fvb/rules";
import { groupBy, type StatementSet } from "@fvb/taxonomy";
import { type RealDocument, realDocuments } from "../fit/documents.js";

// pnpm measure matching [held-out]
// Reads each inline filing without its tags, and holds the ties that the verifier then finds against the tags.

/** Smaller figures recur by chance, and no reviewer ties them. */
const LEAST_STEPS = 10;

/** Names a figure alike in both readings of a file. */
function placeOf({ row, cell }: Figure): string {
  return `${row.quote ? row.label : cell.at?.offset} ${Math.abs(cell.value)}`;
}

/** The fact that each tagged figure of a table or a sentence is, with its date first. */
function factsByPlace(set: StatementSet): Map<string, string> {
  const [ledger] = ledgersOf(set);
  const tagged = ledger?.figures.filter(({ cell }) => cell.fact) ?? [];
  const facts = new Map(
    tagged.map(({ occurrence, cell: { fact } }) => [
      occurrence,
      `${fact?.period.end} ${JSON.stringify([fact?.concept, fact?.period, fact?.members])}`,
    ]),
  );
  const printed = [
    ...tagged.filter(({ table }) => table.statement.kind !== "narrative"),
    ...(ledger ? quotedFigures(ledger) : []),
  ];
  return new Map(
    printed.flatMap((each) =>
      facts.has(each.occurrence) ? [[placeOf(each), facts.get(each.occurrence) as string]] : [],
    ),
  );
}

const counts = {
  Tables: { ties: 0, right: 0, sameDate: 0, repeats: 0, found: 0 },
  Sentences: { ties: 0, right: 0, sameDate: 0, repeats: 0, found: 0 },
};

function score(tagged: StatementSet, print: StatementSet): void {
  const facts = factsByPlace(tagged);
  const [ledger] = ledgersOf(print);
  if (!ledger) return;
  const figures = [...ledger.figures, ...quotedFigures(ledger)].filter(
    (each) =>
      each.measure === "money" && Math.abs(each.amount) >= 2 * LEAST_STEPS * each.slack && facts.has(placeOf(each)),
  );
  const factOf = (figure: Figure): string | undefined => facts.get(placeOf(figure));
  const byRef = new Map(figures.map((each) => [JSON.stringify(each.ref), each]));
  const tied = new Set<Figure>();
  for (const { kind, holds, total, terms } of verifySet(print).checks) {
    const [copy, source] = [total, terms[0]?.cell].map((ref) => byRef.get(JSON.stringify(ref)));
    if (kind !== "tie" || !holds || terms.length > 1 || !copy || !source || copy.table === source.table) continue;
    const count = counts[copy.row.quote ? "Sentences" : "Tables"];
    count.ties++;
    count.right += Number(factOf(copy) === factOf(source));
    count.sameDate += Number(factOf(copy)?.split(" ")[0] === factOf(source)?.split(" ")[0]);
    tied.add(copy);
    if (!copy.row.quote) tied.add(source);
  }
  for (const places of groupBy(figures, factOf).values()) {
    for (const figure of places) {
      if (!places.some(({ table, row }) => table !== figure.table && !row.quote)) continue;
      const count = counts[figure.row.quote ? "Sentences" : "Tables"];
      count.repeats++;
      count.found += Number(tied.has(figure));
    }
  }
}

let before: RealDocument | undefined;
let filings = 0;
for await (const document of realDocuments(process.argv[2] === "held-out", undefined, /^(?:html|reports\/10k)$/)) {
  if (before && document.name.startsWith("print/")) {
    score(before.set, document.set);
    filings++;
  }
  before = document;
}

const percent = (part: number, all: number): string => `${((100 * part) / all).toFixed(1)}%`;
console.log(
  `| ${filings} filings | Figures that a table has too | Tied | Ties of tagged figures | For the same date | With the same tags |`,
);
console.log("|---|--:|--:|--:|--:|--:|");
for (const [name, { repeats, found, ties, sameDate, right }] of Object.entries(counts))
  console.log(
    `| ${name} | ${repeats} | ${percent(found, repeats)} | ${ties} | ${percent(sameDate, ties)} | ${percent(right, ties)} |`,
  );
