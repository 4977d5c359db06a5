import { kindOfTitle, ROLES, type Role, roleOfLabel, type StatementKind } from "@fvb/taxonomy";

/** With a capital, which spares most sentences a closer look. */
const TITLE_WORDS = /Statem|STATEM|Balance [Ss]|BALANCE S|Consolidated [bs]|Income stat/g;
const LONGEST_TITLE = 130;
/** The text this far above a title may say that what follows is a summary. */
const INTRODUCTION_LENGTH = 800;
/** Extracts from a statement, statements of a part of the group, and sentences that mention one. */
const NOT_THE_STATEMENT =
  /consolidating|parent|guarantor|selected|average|pro forma|summar|supplement|\b(?:data|information|analysis|components?|items|location|classification|impact|effects?|see|our|in the|on the|to the)\b|[a-z][.:]$/i;
/** The same, said above the title. */
const NOT_THE_GROUP =
  /selected (?:consolidated )?financial data|condensed consolidating|parent company only|\(parent|schedule I\b|non-?guarantor/i;
const ROW = /^[\s|*]*([A-Za-z(][^|\n]{2,140}?)[\s|*$(.]+[\d—–][\d,.]*\)?[\s|]+[$(\d—–-]/gm;
/** Known lines that must follow a title. A contents page or a passing mention has none. */
const LEAST_LINES = 3;

/** The financial statements that a passage prints: each has its title, and under it lines that belong to it. */
export function statementsIn(passage: string): StatementKind[] {
  const titles = titlesIn(passage);

  const printed = titles.filter(({ kind, end }, index) => {
    const next = titles.slice(index + 1).find((title) => title.kind !== kind);
    const above = passage.slice(Math.max(0, end - INTRODUCTION_LENGTH), end);
    return !NOT_THE_GROUP.test(above) && holdsLinesOf(kind, passage.slice(end, next?.end));
  });
  return [...new Set(printed.map(({ kind }) => kind))];
}

function titlesIn(passage: string): { kind: StatementKind; end: number }[] {
  const titles: { kind: StatementKind; end: number }[] = [];
  for (const { index } of passage.matchAll(TITLE_WORDS)) {
    const end = passage.indexOf("\n", index);
    const line = passage.slice(passage.lastIndexOf("\n", index) + 1, end).trim();
    if (end < 0 || line.length > LONGEST_TITLE || /^[a-z]/.test(line) || NOT_THE_STATEMENT.test(line)) continue;
    const kind = kindOfTitle(line) ?? kindOfTitle(mended(line));
    if (kind && kind !== "other" && titles.at(-1)?.end !== end) titles.push({ kind, end });
  }
  return titles;
}

/** A PDF's link anchors split words, and an aside may interrupt a title: "Statem ents of (Loss) Income". */
function mended(title: string): string {
  return title.replace(/\s|\(.*?\)/g, "").replace(/(statements?)of(?:consolidated)?/i, "$1 of ");
}

function holdsLinesOf(kind: StatementKind, text: string): boolean {
  const labels = Array.from(text.matchAll(ROW), ([, label = ""]) => label);
  // These two have few lines with a role of their own.
  if (kind === "equity") return labels.filter((label) => /^balances?\b/i.test(label)).length >= 2;
  if (kind === "comprehensive-income") return labels.some((label) => /comprehensive/i.test(label));
  const roles = new Set<Role>();
  for (const label of labels) {
    const role = roleOfLabel(label, kind);
    if (role && ROLES[role].statement === kind && roles.add(role).size >= LEAST_LINES) return true;
  }
  return false;
}
