import { ROLES, roleOfConcept, type StatementKind } from "@fvb/taxonomy";
import { type FigureEntry, phrasesIn } from "../knowledge/vocabulary.js";
import type { StoredFigure, StoredRow } from "./stored.js";
import { isBalance } from "./time.js";
import { bagOf, isWithin, labelWords, type Spending, spelledOut, withoutSoft } from "./words.js";

/** A figure in its row. */
export interface StoredCell {
  row: StoredRow;
  figure: StoredFigure;
}

/** One filing's figures for one time. */
export interface FiguresAtTime {
  cells: readonly StoredCell[];
  /** The words of its company's name, which a segment's name may repeat. */
  company: readonly string[];
}

/** A phrase's words, and those of them beside the line's name, which must name a part of the company. */
interface Asked {
  words: readonly string[];
  rest: readonly string[];
}

const PRIMARY: readonly StatementKind[] = ["income-statement", "balance-sheet", "cash-flow", "comprehensive-income"];
/** Says only that a segment's figure is before eliminations. */
const NEUTRAL_MEMBER = /:(?:Operating|Reportable)Segments?Member$/;
const HALVES: readonly string[] = [
  "country:US,us-gaap:NonUsMember",
  "us-gaap:ProductMember,us-gaap:ServiceMember",
  "us-gaap:NonrelatedPartyMember,us-gaap:RelatedPartyMember",
];
const OUTLAY =
  /expens|cost|payment|purchas|compensation|research|marketing|selling|administrati|depreciation|dividend|expenditure|paid|additions to|capital spending/i;
const NOT_OUTLAY = /before|proceeds|accrued|payable|prepaid|accumulated|revenue from/i;
/** Two printings of one figure may be rounded differently. */
const TOLERANCE = 0.004;

/** The cells that give a line of the vocabulary. `alias` is what it was called, unless by the entry's own name. */
export function findEntry(
  sheet: FiguresAtTime,
  entry: FigureEntry,
  asked: Asked,
  alias?: readonly string[],
): StoredCell[] {
  const { role, concepts: further = [], except = [], sum } = entry;
  const usual: readonly string[] = role ? [...ROLES[role].usGaap, ...ROLES[role].ifrs] : [];
  const concepts = [...usual, ...further];
  const order = ({ figure }: StoredCell): number => concepts.indexOf(localName(figure));
  const isHome = ({ row }: StoredCell): boolean =>
    role ? row.kind === ROLES[role].statement : PRIMARY.includes(row.kind);
  const names = role ? phrasesIn(entry.asked).map((name) => labelWords(name).join()) : [];
  const isCalled = ({ row }: StoredCell): boolean =>
    names.includes(labelWords(row.label.replace(/^segment /i, "")).join());
  const isLine = (cell: StoredCell): boolean =>
    !except.includes(localName(cell.figure)) &&
    // Net interest is an expense only where the filer calls it one.
    (!localName(cell.figure).startsWith("InterestIncomeExpense") || /^interest expense/i.test(cell.row.label)) &&
    (order(cell) >= 0
      ? !sum || isHome(cell)
      : isHome(cell)
        ? isCalled(cell) || (role !== undefined && cell.row.role === role)
        : isCalled(cell) && isOfSegment(cell));
  const lines = sheet.cells.filter(isLine);
  // "Attributable to shareowners" names no part, where the whole company's line says the same.
  const own = (cell: StoredCell): readonly string[] =>
    isHome(cell) && !cell.figure.members ? bagOf(/attributable to .*/i.exec(cell.row.label)?.[0] ?? "") : [];
  const restOf = (cell: StoredCell): string[] =>
    withoutSoft(asked.rest, spendingOf(cell)).filter((word) => !own(cell).includes(word));
  const cells = ofPart(sheet, lines, restOf, asked.words);
  if (cells.length === 0) {
    const fits = (cell: StoredCell): boolean =>
      (isHome(cell) || restOf(cell).length > 0) && ofPart(sheet, [cell], restOf, asked.words).length > 0;
    return halvesOf(lines, fits);
  }
  if (sum) return [...new Map(cells.map((cell) => [`${cell.row.label} ${cell.figure.value}`, cell])).values()];
  // "Net sales" is that line where the statement goes on to total revenues.
  const isNamed = (cell: StoredCell): boolean =>
    alias !== undefined && usual.includes(localName(cell.figure)) && labelWords(cell.row.label).join() === alias.join();
  return agreed(cells, (cell) => [
    Number(!(isHome(cell) && isNamed(cell))),
    Number(!isHome(cell)),
    partsOf(cell).length,
    Number(isOfSegment(cell) === asked.words.includes("extern")),
    order(cell) < 0 ? concepts.length : order(cell),
    // An untagged statement may print several kinds of revenue above their total.
    Number(!cell.figure.concept && !/^total/i.test(cell.row.label)),
  ]);
}

/** The one line of a primary statement whose label is these words, whatever its tags. */
export function findVerbatim({ cells }: FiguresAtTime, words: readonly string[]): StoredCell[] {
  const isVerbatim = (cell: StoredCell): boolean => {
    const label = labelWords(cell.row.label);
    const isSame = label.length > 1 && label.length === words.length && isWithin(label, words);
    return isSame && PRIMARY.includes(cell.row.kind) && !isMovement(cell);
  };
  return agreed(cells.filter(isVerbatim), ({ row }) => [Number(row.kind === "cash-flow")]);
}

/** Among the cash flows, "Inventories" is their change. */
function isMovement({ row, figure }: StoredCell): boolean {
  return figure.concept ? localName(figure).startsWith("IncreaseDecrease") : /^changes? in/i.test(row.heading ?? "");
}

/** A line that is printed only as two parts which leave nothing out. `fits` tells whether a cell is what is asked. */
function halvesOf(cells: readonly StoredCell[], fits: (cell: StoredCell) => boolean): StoredCell[] {
  const parts = cells.flatMap((cell) =>
    partsOf(cell).flatMap((member) => {
      const others = partsOf(cell).filter((other) => other !== member);
      return fits({
        row: { ...cell.row, label: "" },
        figure: { ...cell.figure, members: others.length > 0 ? others : undefined },
      })
        ? [{ cell, member }]
        : [];
    }),
  );
  const members = parts.map(({ member }) => member).sort();
  return HALVES.includes(members.join()) ? parts.map(({ cell }) => cell) : [];
}

/** The cells whose label or tag says what is asked, and no more. `part` names a part of the company. */
export function findLabelled(sheet: FiguresAtTime, asked: readonly string[], part: readonly string[]): StoredCell[] {
  const rests = new Map<StoredCell, string[]>();
  for (const cell of sheet.cells) {
    const { row, figure } = cell;
    // People "pay" wages and rent, whereas interest and tax that are paid have lines of their own.
    const spending = spendingOf(cell) && (/interest|tax/i.test(row.label) ? spendingOf(cell) : "payment");
    const core = (words: readonly string[]): string[] => withoutSoft(words, spending);
    const [words, label] = [core(asked), core(labelWords(row.label))];
    const tag = core(bagOf(spelledOut(figure.concept ?? "").replace(/ Loss\b/, "")));
    const isSaid = (name: readonly string[]): boolean => name.length > 0 && isWithin(name, words);
    // In a note, a label leans on its table's title.
    const isPrimary = PRIMARY.includes(row.kind);
    const trusted =
      isPrimary && !figure.members ? !isMovement(cell) : isWithin(label, tag) && tag.length <= label.length + 1;
    if (!isSaid(tag) && !(trusted && isSaid(label))) continue;
    const printed = figure.members ? [] : [...label, ...(isPrimary ? labelWords(row.heading ?? "") : [])];
    rests.set(cell, [...words.filter((word) => !isWithin([word], printed, tag)), ...part]);
  }
  const cells = ofPart(sheet, [...rests.keys()], (cell) => rests.get(cell) ?? [], [...asked, ...part]);
  const [found] = agreed(cells, ({ row }) => [Number(!PRIMARY.includes(row.kind))]);
  if (!found) return [];
  // A balance sheet may print a balance in two parts under one name.
  const [, balance] = /^(.+)Current$/.exec(localName(found.figure)) ?? [];
  const isLater = ({ row, figure }: StoredCell): boolean =>
    row.kind === "balance-sheet" &&
    !figure.members &&
    localName(figure) === `${balance}Noncurrent` &&
    labelWords(row.label).join() === labelWords(found.row.label).join();
  return [found, ...(asked.includes("current") ? [] : sheet.cells.filter(isLater).slice(0, 1))];
}

/** The cells that are for the part of the company that their `rest` names, or for all of it if that is empty. */
function ofPart(
  { company }: FiguresAtTime,
  cells: readonly StoredCell[],
  restOf: (cell: StoredCell) => readonly string[],
  words: readonly string[],
): StoredCell[] {
  const readings = cells.flatMap((cell) => {
    const rest = restOf(cell).filter((word) => !company.includes(word));
    const members = partsOf(cell);
    if (rest.length === 0) return cell.figure.members ? [] : [{ cell, members, unnamed: [] }];
    const saidOf = (names: readonly (readonly string[])[]): string[] =>
      names
        .map((name) => withoutSoft(name))
        .filter((name) => name.some((word) => rest.includes(word)) && isWithin(name, words, company))
        .flat();
    const tagged = members.map((member) => saidOf(namesOf(member)));
    const printed =
      members.length > 0
        ? saidOf([...cell.row.label.split("/"), cell.row.label.replace(/,.*/, "")].map(labelWords))
        : [];
    const unnamed = members.filter((_, at) => tagged[at]?.length === 0);
    if (isWithin(rest, ...tagged)) return [{ cell, members, unnamed }];
    // The row's label stands for one of the members.
    return isWithin(rest, printed, ...tagged)
      ? unnamed.map((one) => ({ cell, members, unnamed: unnamed.filter((other) => other !== one) }))
      : [];
  });
  const exact = readings.filter(({ unnamed }) => unnamed.length === 0);
  // A product is often tagged with its family too. A member that all its figures have takes nothing away.
  const isFamily = (member: string): boolean =>
    !/^(?:country|srt|us-gaap):/.test(member) && readings.every(({ members }) => members.includes(member));
  return (exact.length > 0 ? exact : readings.filter(({ unnamed }) => unnamed.every(isFamily))).map(({ cell }) => cell);
}

function isOfSegment({ figure }: StoredCell): boolean {
  return figure.members?.some((member) => NEUTRAL_MEMBER.test(member)) ?? false;
}

function partsOf({ figure }: StoredCell): string[] {
  return figure.members?.filter((member) => !NEUTRAL_MEMBER.test(member)) ?? [];
}

/** A member's words, those words run together, and its initials. */
function namesOf(member: string): (readonly string[])[] {
  const name = spelledOut(member).replace(/(?: Reportable| Operating| Business)? Segments?$/, "");
  const initials = name.replace(/\B\w|\W/g, "");
  return [name, name.replace(" ", ""), initials.length > 1 ? initials : ""].map(bagOf);
}

/** What a cell is, in words that stand without its table: "Revenue (Services)". */
export function nameOfCell(cell: StoredCell): string {
  const { row, figure } = cell;
  const [role, parts] = [roleOfConcept(figure.concept ?? ""), partsOf(cell).map(spelledOut)];
  const label = row.label.replace(/[\s:]+$/, "");
  const line = role ? ROLES[role].name : spelledOut(figure.concept ?? label);
  const squeezed = (text: string): string => text.toLowerCase().replace(/&/g, "and").replace(/\W/g, "");
  const names = parts
    .map((part) => part.replace(/(?: Reportable)? Segment\b/, ""))
    .map((part) => (squeezed(part) === squeezed(label) ? label : part));
  if (names.length > 0) return `${line} (${names.join(", ")})`;
  return role && (!PRIMARY.includes(row.kind) || /^(?:basic|diluted|total)$/i.test(label)) ? line : label;
}

/** The first of the cells that rank best, the least first, unless they disagree. */
function agreed(cells: readonly StoredCell[], rankOf: (cell: StoredCell) => number[]): StoredCell[] {
  const ranked = cells.map((cell) => ({ cell, rank: rankOf(cell).reduce((total, part) => 100 * total + part, 0) }));
  const least = Math.min(...ranked.map(({ rank }) => rank));
  const best = ranked.filter(({ rank }) => rank === least).map(({ cell }) => cell);
  const [first] = best.toSorted(
    (one, other) => Number(one.row.kind === "narrative") - Number(other.row.kind === "narrative"),
  );
  if (!first) return [];
  const { value, unit } = first.figure;
  const isSame = ({ figure }: StoredCell): boolean =>
    figure.unit === unit && Math.abs(figure.value - value) <= TOLERANCE * Math.abs(value);
  return best.every(isSame) ? [first] : [];
}

function localName({ concept = "" }: StoredFigure): string {
  return concept.slice(concept.indexOf(":") + 1);
}

function spendingOf({ row, figure }: StoredCell): Spending | undefined {
  const name = figure.concept ? spelledOut(figure.concept) : row.label;
  if (isBalance(figure, row) || !(OUTLAY.test(name) || row.role === "incomeTax") || NOT_OUTLAY.test(name))
    return undefined;
  return (figure.concept ? /Payment|Paid/.test(name) : row.kind === "cash-flow") ? "payment" : "cost";
}

/** A cell's value as people say it: costs and payments are positive, however the statement prints them. */
export function spokenValue(cell: StoredCell, { cells }: FiguresAtTime): number {
  const { row, figure } = cell;
  if (figure.concept)
    return localName(figure).startsWith("InterestIncomeExpense") && /^interest expense/i.test(row.label)
      ? -figure.value
      : figure.value;
  if (row.role !== "incomeTax") return spendingOf(cell) ? Math.abs(figure.value) : figure.value;
  // Tax may be a benefit. What it does to the profit tells which.
  const lineOf = (...roles: string[]): number | undefined =>
    cells.find((other) => other.row.table === row.table && roles.includes(other.row.role ?? ""))?.figure.value;
  const [before, after] = [lineOf("pretaxIncome"), lineOf("consolidatedNetIncome", "netIncome")];
  return before === undefined || after === undefined
    ? figure.value
    : Math.sign(before - after) * Math.abs(figure.value);
}
