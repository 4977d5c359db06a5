import { kindOfTitle, parsePeriod } from "@fvb/taxonomy";
import { isScaleNote } from "./scale-note.js";
import type { Table } from "./table.js";

const QUALIFIERS =
  "(?:(?:unaudited|audited|interim|condensed|consolidated|combined|comparative|group|and|monthly|quarterly|annual|projected|historical) )*";
const NAME =
  "(?:statements? of (?:consolidated )?(?:cash ?flows?|income|operations|earnings|loss|profit|comprehensive|financial (?:position|condition)|condition|changes in|retained|\\(?(?:loss|deficit)|(?:\\S+ ){0,6}?(?:equity|deficit))|balance sheets?|(?:comprehensive )?(?:income|earnings|cash ?flows?|equity) statements?|profit (?:and|&) loss|results of operations(?<=(?:consolidated|statements? of) results of operations)|financial position(?<=consolidated financial position)|cash ?flows?$|p ?& ?l$)";
const TITLE = new RegExp(`^(.{0,70}?[ —–:-])??${QUALIFIERS}${NAME}(.*)$`, "i");

/** Words that make a line a sentence, a line item or an extract, rather than a statement's title. */
const NOT_A_PREFIX =
  /\b(?:the|our|in|on|to|of|from|see|per|for|supplemental|selected|summar\w+|off|free|net|operating|total|other|discounted|end|notes?)[ -]+$|^(?:the|our|see|notes?|net|total|amounts?|less)\b|\b(?:in|on|to) the\b/i;
const NOT_A_SUFFIX =
  /\b(?:data|information|location|classification|line|items?|captions?|analysis|details?|highlights|summary|check|arrangements?|components?|effects?|impacts?|offsetting|presentation|review|is|are|was|were|includes?|reflects?|amounts? (?!in))\b|[a-z]{3}\.$|:$/i;

/** Whether a line is the title of a primary statement, rather than a mention of one. */
export function isStatementTitle(line: string): boolean {
  if (line.length > 220 || line.endsWith("]") || !/statement|sheet|cash ?flow|profit|consolidated|&/i.test(line))
    return false;
  const [whole, prefix = "", suffix = ""] = TITLE.exec(line) ?? [];
  if (whole === undefined || (/^\p{Ll}/u.test(line) && prefix.length + suffix.length > 12) || NOT_A_PREFIX.test(prefix))
    return false;
  if (prefix !== "" && /cash ?flows?$/i.test(line) && !/statement/i.test(line)) return false;
  if (prefix === "" && suffix === ":") return /statement|sheet/i.test(line);
  return !NOT_A_SUFFIX.test(suffix.replace(/\(.*|\bexcept\b.*/, ""));
}

/** Lines that a page break puts between the parts of a table. */
export function isFurniture(line: string): boolean {
  return /^(?:page )?(?:[A-Z]{1,2} ?-)?[- ]*\d{1,3}[- ]*$|^table of contents$|^index\b|\bform 10-[kq]\b|^\W*(?:continued|unaudited)\W*$|^\W*(?:see|the|refer to) (?:the )?(?:accompanying |condensed |combined )*notes\b|^[-_=\s]+$/i.test(
    line,
  );
}

/** A title stands within this many lines of its table. */
const REACH = 7;
const MAX_TITLE = 160;

export interface Title {
  text: string;
  /** It names a primary statement. */
  primary: boolean;
  /** It is known to name a note or a part of the company. */
  part?: boolean;
}

/** A table's title: the statement that the lines above it name, or else the nearest heading or sentence. */
export function titleOf({ above, corner, name, layout }: Table): Title {
  const near = above.slice(-REACH);
  for (let index = near.length - 1; index >= 0; index--) {
    const line = near[index] ?? "";
    const pair = `${near[index - 1] ?? ""} ${line}`;
    if (isStatementTitle(line)) return { text: withoutScale(completed(line, near[index + 1] ?? "")), primary: true };
    if (/(?:\bof|\bin|consolidated)$/i.test(near[index - 1] ?? "") && isStatementTitle(pair))
      return { text: withoutScale(pair), primary: true };
    if (line.length > 130 && !isScaleNote(line)) break;
  }
  if (isStatementTitle(corner)) return { text: withoutScale(corner), primary: true };
  const spelled = name?.replace(/[_-]+/g, " ") ?? "";
  const heading = near.findLast(
    (line) => /\p{L}{3}/u.test(line) && !isFurniture(line) && !isScaleNote(line) && !isDateLine(line),
  );
  if (name && (!heading || kindOfTitle(spelled))) return { text: name, primary: false };
  return { text: shortened(heading ?? (layout === "sheet" || isScaleNote(corner) ? "" : corner)), primary: false };
}

function completed(title: string, next: string): string {
  return /^(?:and\b|\(?parenthetical)/i.test(next) || /\b(?:and|in|of)$/i.test(title)
    ? `${title} ${next}`.trim()
    : title;
}

function isDateLine(line: string): boolean {
  return (
    line.length < 90 &&
    /^\(?(?:for|as (?:of|at)|at|(?:fiscal )?years?|\w+ months|[a-z]+\.? \d)\b/i.test(line) &&
    parsePeriod(line.slice(-20)) !== undefined
  );
}

function withoutScale(title: string): string {
  return title.replace(/:$| - [A-Z]{3} \(.*| ?\([^()]*\b(?:millions|thousands)\b.*/i, "");
}

/** The last sentence of a paragraph introduces the table. */
function shortened(text: string): string {
  const sentence =
    text
      .slice(-4 * MAX_TITLE)
      .split(/(?<=[a-z)]{2}\.) (?=[A-Z])/)
      .at(-1)
      ?.replace(/:$/, "") ?? "";
  return sentence.length > MAX_TITLE ? `${sentence.slice(0, sentence.lastIndexOf(" ", MAX_TITLE))}…` : sentence;
}
