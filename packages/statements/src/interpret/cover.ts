import { type StatementKind, type StatementSet, says } from "@fvb/taxonomy";

/** The form and company that the cover page of an SEC filing names. */
export function readCover(cover: readonly string[]): Pick<StatementSet, "company" | "form"> {
  const lines = cover.filter((line) => /\p{L}/u.test(line));
  const form = lines
    .map((line) => /^form (\d{1,2}-[KQF](?:\/A)?)$/i.exec(line)?.[1])
    .find(Boolean)
    ?.toUpperCase();
  const name = lines[lines.findIndex((line) => says(line, "registrant")) - 1];
  const named = name !== undefined && name.length < 80 && !/commission|\d{4}/i.test(name);
  return { ...(named && { company: { name } }), ...(form && { form }) };
}

const REQUIRED: readonly (readonly [name: string, ...kinds: StatementKind[]])[] = [
  ["balance sheet", "balance-sheet"],
  ["income statement", "income-statement", "comprehensive-income"],
  ["cash flow statement", "cash-flow"],
];

/** Says which statements a periodic report lacks. In a text file, nothing else shows that it was cut off. */
export function missingStatements(form: string | undefined, found: readonly StatementKind[]): string[] {
  const missing = REQUIRED.filter(([, ...kinds]) => !kinds.some((kind) => found.includes(kind))).map(([name]) => name);
  if (!/^(?:10-[KQ]|20-F)$/.test(form ?? "") || missing.length === 0) return [];
  return [`No ${missing.join(" or ")} was found in this ${form}. It may be in an exhibit, or the file may be cut off.`];
}
