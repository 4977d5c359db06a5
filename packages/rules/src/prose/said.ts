import type { Word } from "@fvb/taxonomy";
import { weightOf } from "./names.js";
import type { Quoted, Token } from "./text.js";
import { isOfPeriod, type When } from "./when.js";

/** What one figure of a sentence says of its subject. */
export interface Said {
  quoted: Quoted;
  /** Its index among the sentence's tokens. */
  at: number;
  /** A `change` is an amount, or points of a percentage. A `rate` is a change in percent. */
  role: "level" | "change" | "rate";
  /** It is the level that another is compared with. */
  compared: boolean;
  /** It is the level that a move ends at: "rose to $5 million". */
  arrives: boolean;
  /** 1 for a rise, -1 for a fall, and 0 if the sentence does not say. */
  direction: number;
  /** It follows "more than", or is on another basis than the rest, so it need not be the line's figure. */
  loose: boolean;
  /** The periods that it may be for. None if the sentence names none. */
  whens: When[];
  /** It is one of several that "respectively" pairs off, with periods that could not be told. */
  listed: boolean;
  /** The periods that a change may be measured from. */
  since: When[];
}

type Kind = Token["kind"];

export const DIRECTIONS: Partial<Record<Kind, number>> = { rise: 1, fall: -1, move: 0 };
const TURNS: ReadonlySet<Kind> = new Set(["to", "from", "by", "verb", "rise", "fall", "move"]);

export function isNaming(token: Token): token is Word {
  return token.kind !== "figure" && weightOf(token) > 0;
}

/** The index of the noun that makes a change of the figure `at`: "a 9% increase", ", or 9%, increase in sales". */
export function nounOf(tokens: readonly Token[], at: number): number | undefined {
  const isAside = tokens[at - 1]?.kind === "and" && tokens[at + 1]?.kind === "mark" && tokens[at + 3]?.kind === "link";
  const noun = at + (isAside ? 2 : 1);
  return (tokens[noun]?.kind ?? "") in DIRECTIONS ? noun : undefined;
}

/** Reads the figure `at` by the words `before` it, back to the last figure's, and by the few just after it. */
export function saidOf(tokens: readonly Token[], at: number, before: readonly Token[]): Said {
  const quoted = tokens[at] as Quoted;
  const clause = before.slice(before.findLastIndex(({ kind }) => kind === "because" || kind === "part") + 1);
  const kinds = clause
    // "Attributable to" leads to no level.
    .map(({ kind }, index) => (kind === "to" && clause[index - 1]?.kind === "link" ? "link" : kind))
    .filter((kind) => kind !== "filler" && kind !== "mark");
  const bound = kinds.slice(-2).includes("bound");
  const lead = bound ? kinds.slice(0, kinds.lastIndexOf("bound")) : kinds;
  const last = lead.at(-1);
  const verb = lead.findLast((kind) => kind in DIRECTIONS);
  const turn = lead.findLastIndex((kind) => TURNS.has(kind));
  // "To a loss of $5 million" is a level, but "an increase from 2023 of $5 million" is not.
  const isNamed = lead.slice(turn + 1).some((kind) => ["name", "common", "expense", "adverse"].includes(kind));
  const inBrackets = (before.at(-1) as Word | undefined)?.value === 1;
  const leadsTo =
    last === "to" || last === "from" || (last === "link" && isNamed) || inBrackets ? lead[turn] : undefined;
  const own = nounOf(tokens, at);
  // "$64 million, up from" is a level.
  const noun = own && tokens[own + 1]?.kind !== "from" ? tokens[own]?.kind : undefined;
  const isSharedNoun = turn < 0 && sharesNoun(tokens, at);
  const versus = lead.lastIndexOf("versus") > (verb ? lead.lastIndexOf(verb) : -1) && last !== "verb" && last !== "by";
  const percent = quoted.figure.cell.unit === "percent";
  const points = percent && /point|bp|pp/i.test(quoted.mention.text);
  const isChange =
    points ||
    !!noun ||
    isSharedNoun ||
    (last === "by" && !verb) ||
    (!!verb && !versus && leadsTo !== "to" && leadsTo !== "from");
  return {
    quoted,
    at,
    role: !isChange ? "level" : percent && !points ? "rate" : "change",
    compared:
      !isChange &&
      (leadsTo === "from" ||
        (versus && last !== "to") ||
        (versus && lead.at(-2) === "versus") ||
        isDatedAside(before, tokens.slice(at + 1, at + 4))),
    arrives: last === "to" && lead.at(-2) === verb,
    // "Lower payments increased cash flows by".
    direction: !noun && lead.includes("rise") && lead.includes("fall") ? 0 : (DIRECTIONS[noun ?? verb ?? "move"] ?? 0),
    // A range, "$24.70 to $25.40", is bounds, and the rate of "the 5.5% notes" is a part of their name.
    loose:
      bound || (percent && !verb && tokens[at + 1]?.kind === "name") || isRange(tokens, at) || isRange(tokens, at - 2),
    whens: [],
    listed: false,
    since: [],
  };
}

/** "The $5 million, or 9%, increase in sales": the noun after the second figure is the first's too. */
function sharesNoun(tokens: readonly Token[], at: number): boolean {
  let next = at + 1;
  while (["mark", "and", "filler"].includes(tokens[next]?.kind ?? "")) next++;
  const rate = tokens[next];
  return rate?.kind === "figure" && rate.figure.cell.unit === "percent" && !!nounOf(tokens, next);
}

function isRange(tokens: readonly Token[], at: number): boolean {
  const isMove = tokens.slice(0, at).some(({ kind }) => kind === "from" || kind in DIRECTIONS);
  return tokens[at]?.kind === "figure" && tokens[at + 1]?.kind === "to" && tokens[at + 2]?.kind === "figure" && !isMove;
}

/** "(2023: £4.1m)", "($4.1 million in 2023)". */
function isDatedAside(before: readonly Token[], after: readonly Token[]): boolean {
  const words = before as readonly Word[];
  const open = words.findLastIndex(({ kind, value }) => kind === "mark" && value !== 0);
  return words[open]?.value === 1 && [...words.slice(open), ...(after as Word[])].some(isOfPeriod);
}
