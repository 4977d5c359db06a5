import type { Row, Unread } from "@fvb/taxonomy";
import type { Judgement } from "../judge/judge.js";
import type { Ledger, Table } from "../ledger.js";
import { type Draft, warning } from "./draft.js";

/** More cells than this are counted in the warning. */
const MOST_NAMED = 5;

interface Gap extends Unread {
  table: Table;
  row: Row;
}

/** Names what stands in a figure's place in the statements, or keeps a total from being checked, and is no figure. */
export function unreadWarnings({ tables }: Ledger, judgements: readonly Judgement[]): Draft[] {
  const blocked = judgements.filter(
    ({ relation, evidence }) => relation.claim?.named && evidence.some(({ name }) => name === "unread"),
  );
  const telling = new Set(blocked.map(({ relation }) => relation.total.table));
  const gaps = tables.flatMap((table) =>
    table.statement.rows.flatMap((row) => row.unread?.map((each): Gap => ({ ...each, table, row })) ?? []),
  );
  const unread = gaps.filter(({ table, placeholder }) => !placeholder && (table.primary || telling.has(table)));
  return [
    ...named(unread, ["is not a figure and was not read", "are not figures and were not read"]),
    ...named(
      // A model that fills in a schema says "null" or "N/A" of every line that a company does not have.
      gaps.filter(({ placeholder, text, table }) => placeholder && (telling.has(table) || !/^n/i.test(text))),
      ["is a placeholder, with no figure yet", "are placeholders, with no figures yet"],
    ),
  ];
}

function named(gaps: readonly Gap[], [one, several]: readonly [string, string]): Draft[] {
  if (gaps.length === 0) return [];
  const names = gaps
    .slice(0, MOST_NAMED)
    .map(({ text, row, place }) => `"${text}" in the row "${row.label}"${place ? ` (${place})` : ""}`);
  if (gaps.length > names.length) names.push(`and ${gaps.length - names.length} more`);
  return [warning("source", `${names.join(", ")} ${gaps.length > 1 ? several : one}.`)];
}
