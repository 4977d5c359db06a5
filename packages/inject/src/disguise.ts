import { FvbError, formatFigure, type Statement, type StatementSet } from "@fvb/taxonomy";
import { chance } from "./chance.js";
import { withChanges } from "./edit.js";
import { type CleanFiling, prepareFiling } from "./filing.js";
import { brokenBy } from "./label.js";
import { rescaler } from "./rescale.js";

const SYLLABLES: readonly string[] =
  /* @__PURE__ */ "bra cor del fen gal hes jor kel lum mar nov pel quin ros tav vel".split(" ");
/** Words that begin companies' names and also ordinary labels, so that alone they name no company. */
const COMMON_WORD =
  /^(?:.|general|international|national|united|first|new|capital|bank|federal|foreign|other|total|service|equity|digital|advanced|automatic|best|home|public|realty|union|energy)$/i;
/** A factor now and then rounds a share count so that earnings per share no longer holds. */
const ATTEMPTS = 20;

/** The filing under an invented name and at another size, so that a model cannot check it against its memory. */
export function disguise(filing: CleanFiling, seed: string): CleanFiling {
  const rescale = rescaler(filing.figures, filing.relations);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    // From 1.3 to 4: shrinking would lose small lines, and a whole factor would leave every clean figure its multiple.
    const factor = 1.3 + 2.7 * chance(seed, "factor", attempt);
    const changes = rescale(factor);
    const keepsSigns = changes.every(({ figure, value }) => value * figure.cell.value > 0);
    if (!keepsSigns || brokenBy(changes, filing.relations).length > 0) continue;
    return prepareFiling(rename(withChanges(filing.set, changes), inventName(seed), factor));
  }
  throw new FvbError("input", "Its figures cannot be rescaled so that every relation still holds");
}

export function inventName(seed: string): string {
  const name = [0, 1, 2].map((at) => SYLLABLES[Math.floor(chance(seed, "name", at) * SYLLABLES.length)]).join("");
  return `${name.charAt(0).toUpperCase()}${name.slice(1)}`;
}

function rename(set: StatementSet, name: string, factor: number): StatementSet {
  const mentions = mentionsOf(set.company);
  // Labels quote share counts and allowances, which would be the only figures left at their true size.
  return renamed(set, name, (text) =>
    (mentions ? text.replace(mentions, name) : text).replace(/\b\d{1,3}(?:,\d{3})+\b/g, (figure) =>
      formatFigure(Number(figure.replaceAll(",", "")) * factor, 0),
    ),
  );
}

/** The set under another name, with each title, heading and label rewritten. */
export function renamed(set: StatementSet, name: string, rewrite: (text: string) => string): StatementSet {
  const statements = set.statements.map((statement): Statement => {
    const labels = new Set(statement.rows.map(({ label }) => label));
    const line = (named: string): string => (labels.has(named) ? rewrite(named) : named);
    return {
      ...statement,
      title: rewrite(statement.title),
      columns: statement.columns.map((column) => ({ ...column, label: rewrite(column.label) })),
      rows: statement.rows.map((row) => ({ ...row, label: rewrite(row.label) })),
      sums: statement.sums.map(({ total, parts }) => ({
        total: line(total),
        parts: parts.map((part) => ({ ...part, line: line(part.line) })),
      })),
    };
  });
  return { ...set, statements, company: { name: `${name} Inc.` } };
}

/** Matches the ticker, or the name as far as it is spelled out: "Coca-Cola" or "Coca-Cola Co". */
export function mentionsOf(company: StatementSet["company"]): RegExp | undefined {
  const words = company?.name?.replace(/^the /i, "").match(/[\p{L}\p{N}]+/gu) ?? [];
  const end = "(?![\\p{L}\\p{N}])";
  const [first, ...rest] = words.map((word) => `${inAnyCaseButLower(word)}${end}`);
  const tail = rest.reduceRight((later, word) => `(?:[ .,&'’-]+${word}${later})?`, "");
  const name = first && `${first}${COMMON_WORD.test(words[0] ?? "") ? tail.replace(/\?$/, "") : tail}`;
  const ticker = company?.ticker?.match(/^[A-Z]{2,}/)?.[0];
  const spellings = [name, ticker && `${ticker}${end}`].filter(Boolean);
  return spellings.length > 0 ? new RegExp(`(?<![\\p{L}\\p{N}])(?:${spellings.join("|")})`, "gu") : undefined;
}

/** A name starts with a capital, which tells "Target" from "target". */
function inAnyCaseButLower(word: string): string {
  const [first = "", ...rest] = word;
  return first.toUpperCase() + rest.map((letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`).join("");
}
