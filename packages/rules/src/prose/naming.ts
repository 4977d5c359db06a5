import { says } from "@fvb/taxonomy";
import { type Contradiction, isLarger, namesItsPeriod, type Test } from "./contradiction.js";
import type { Quantity } from "./lines.js";
import { has, nameOf, shareFound } from "./names.js";
import { isNaming, type Said } from "./said.js";
import type { Token } from "./text.js";

// Tests of whether a sentence's words are about a line.

export function qualified(...kinds: ("because" | "part" | "excluding")[]): Test {
  return ({ match }) => kinds.some((kind) => match.assertion.qualifiers.has(kind));
}

export function isPlain(subject: Contradiction): boolean {
  const { named, explained, assertion, otherBasis } = subject.match;
  return named > 0.97 && explained > 0.8 && assertion.qualifiers.size === 0 && !otherBasis && namesItsPeriod(subject);
}

export function opensWithItsLine({ match: { assertion, named, explained, distance } }: Contradiction): boolean {
  return assertion.sentence.start === 0 && assertion.leads && named + explained > 1.95 && distance === 0;
}

export function commentsOnItsLine({
  match: { assertion, line, named, explained, otherBasis },
}: Contradiction): boolean {
  const follows = line.index === assertion.sentence.paragraph.after - 1;
  return follows && named + explained > 1.95 && assertion.leads && assertion.qualifiers.size === 0 && !otherBasis;
}

/** "Total deferred revenue" beside the balance sheet's "Deferred revenue". */
export function isTotalOfPortions(subject: Contradiction): boolean {
  const { sentence, said } = subject.match.assertion;
  const { table, row } = subject.comparison.entry.of;
  const lead = sentence.text.slice(0, said[0].quoted.mention.start);
  return (
    table.statement.kind === "balance-sheet" &&
    /\btotal\b/i.test(lead) &&
    !says(row.label, "total") &&
    isLarger(subject)
  );
}

export function isUnderAnotherHeading({ match: { assertion, line } }: Contradiction): boolean {
  const heading = nameOf(assertion.sentence.headings[0]?.text ?? "");
  return heading.length > 0 && shareFound(heading, line.own, line.section, line.setting) < 0.4;
}

function isForeign(token: Token | undefined, { own, section, setting }: Quantity): boolean {
  return !!token && isNaming(token) && !shareFound([token], own, section, setting);
}

const ENDS_CLAUSE: ReadonlySet<Token["kind"]> = new Set(["figure", "stop", "because", "part", "versus"]);

/** "$5 million of receivables were pledged". Words that lead up to another figure are that figure's. */
export function leavesWordsOver({ match: { assertion, line } }: Contradiction): boolean {
  const after = assertion.sentence.tokens.slice((assertion.said.at(-1) as Said).at + 1);
  const end = after.findIndex(({ kind }) => ENDS_CLAUSE.has(kind));
  const rest = after.slice(0, end < 0 ? undefined : end);
  return after[end]?.kind !== "figure" && rest.some((word) => word.kind === "name" && isForeign(word, line));
}

/** "Cash and marketable securities", "debt, including leases, was". */
export function namesMore({ match: { assertion, line } }: Contradiction): boolean {
  const words = assertion.sentence.tokens.filter(({ kind }) => !["filler", "mark", "period"].includes(kind));
  const isOwn = (token?: Token): boolean => !!token && isNaming(token) && has(line.own, token);
  const joins = (a?: Token, b?: Token): boolean => isOwn(a) && isForeign(b, line);
  const figure = words.indexOf(assertion.said[0].quoted);
  return words.some(({ kind }, at) => {
    const [before, after] = [words[at - 1], words[at + 1]];
    return kind === "and"
      ? joins(before, after) || joins(after, before)
      : kind === "part" && isOwn(before) && at < figure;
  });
}

/** As a liability has in its current and its later part. */
export function hasNamesake({ match: { line }, matches, comparison }: Contradiction): boolean {
  const { of } = comparison.entry;
  const alike = matches.filter(
    (other) => other.line.table === line.table && other.named > 0.9 && other.explained > 0.8,
  );
  return alike
    .flatMap(({ comparisons }) => comparisons)
    .some(({ said, entry }) => said === comparison.said && entry.of.row !== of.row && entry.of.amount !== of.amount);
}
