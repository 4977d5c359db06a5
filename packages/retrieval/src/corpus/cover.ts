import type { FilingDescription } from "../chunk.js";
import { standardForm } from "../knowledge/forms.js";
import { DATE, isoDate } from "../text/dates.js";

/** About two pages. Later dates and names are not the filing's own. */
const COVER_LENGTH = 8000;
const SEC_ZIP_CODE = "20549";
const NAME_CAPTION = /\(?\s*(?:exact )?name of (?:registrants?|issuer)\b[^\n]{0,60}?(?:\)|$)/im;
const FORMER_NAME_CAPTION = /\(\s*former name/i;
const LEGAL_NAME =
  /^[A-Z\d][\w&.,'’ -]{1,70} (?:inc|corp|corporation|company|co|ltd|limited|plc|l\.?p|llc|n\.?v|s\.?a)\.?$/i;
const FORM =
  /^\s*(?:form\s+(10\W?[KQ](?:\/A)?|[68]\W?K(?:\/A)?|[24]0\W?F|S-\d+|12b-25|DEF 14A)|(schedule\s+1(?:3[DG]|4A)))\b|\brule\s+424\s*\(b\)\s*\(?(\d)/im;
const EVENT = "date of (?:report|(?:earliest )?event)";
/** The surest first. An 8-K may go on to speak of a period that has ended. */
const PERIODS: readonly RegExp[] = [
  String.raw`${EVENT}[^\d]{0,60}?(${DATE})`,
  String.raw`(${DATE})\)?\s*\(?${EVENT}`,
  String.raw`for (?:the )?(?:fiscal |quarterly )?(?:year|period|quarter)\s+ended[^\d]{0,80}?(${DATE})`,
].map((source) => new RegExp(source, "i"));
const TICKERS: readonly RegExp[] = [
  /(?:[Cc]ommon|COMMON|[Oo]rdinary)[^\n]{0,100}?\s{2}([A-Z]{1,5}(?:\.[A-Z])?)\s{2,}[^\n]{0,20}(?:New York|NYSE|Nasdaq|NASDAQ)/,
  /\bsymbol [“"]([A-Z]{1,5})\b/,
  /\((?:NYSE|N[Aa][Ss][Dd][Aa][Qq]):\s*([A-Z]{1,5})\b/,
];

/** Whether a text opens as the cover page of an SEC form does. */
export function isCover(text: string): boolean {
  const head = text.slice(0, COVER_LENGTH / 2);
  return head.includes(SEC_ZIP_CODE) && NAME_CAPTION.test(head);
}

/** What the first page of a filing, in plain text or Markdown, says about it. */
export function readCover(text: string): FilingDescription {
  const cover = text
    .slice(0, COVER_LENGTH)
    .replace(/[#*_]|-{3,}/g, "")
    .replaceAll("|", " ");
  const form = formOf(cover);
  const period = form?.startsWith("424") ? undefined : firstMatch(PERIODS, cover);
  const formerName = lineAbove(cover, FORMER_NAME_CAPTION);
  return {
    company: lineAbove(cover, NAME_CAPTION) ?? (form && linesOf(cover).find((line) => LEGAL_NAME.test(line))),
    aliases: formerName && LEGAL_NAME.test(formerName) ? [formerName] : undefined,
    ticker: firstMatch(TICKERS, cover),
    form,
    periodEnd: period && isoDate(period),
  };
}

function firstMatch(patterns: readonly RegExp[], text: string): string | undefined {
  return patterns.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
}

function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

/** The forms print a caption under each answer. */
function lineAbove(cover: string, caption: RegExp): string | undefined {
  const at = cover.search(caption);
  const line = at < 0 ? undefined : linesOf(cover.slice(0, at)).at(-1);
  return line && line.length < 100 && !/commission|^\(|\d{4}|:$/i.test(line) ? line : undefined;
}

function formOf(cover: string): string | undefined {
  const [, form, schedule, rule] = FORM.exec(cover) ?? [];
  if (rule) return `424B${rule}`;
  if (schedule) return /14A/i.test(schedule) ? "DEF 14A" : standardForm(schedule);
  return form && (/12b/i.test(form) ? "NT" : standardForm(form));
}
