import type { FilingMetadata } from "../chunk.js";
import { standardForm } from "../knowledge/forms.js";
import { DATE, isoDate } from "../text/dates.js";

const COVER_LENGTH = 8000;
const NAME_CAPTION = /\(?\s*(?:exact )?name of (?:registrants?|issuer)\b[^\n]{0,60}?(?:\)|$)/im;
const FORMER_NAME_CAPTION = /\(\s*former name/i;
const LEGAL_NAME =
  /^[A-Z\d][\w&.,'’ -]{1,70} (?:inc|corp|corporation|company|co|ltd|limited|plc|l\.?p|llc|n\.?v|s\.?a)\.?$/i;
const FORM =
  /^\s*(?:form\s+(10\W?[KQ](?:\/A)?|[68]\W?K(?:\/A)?|[24]0\W?F|S-\d+|12b-25)|(schedule\s+1(?:3[DG]|4A)))\b|\brule\s+424\s*\(b\)\s*\(?(\d)/im;
const PERIOD = new RegExp(
  String.raw`(?:(?:year|period|quarter)\s+ended|date of report|date of earliest event)[^\d]{0,80}?(${DATE})`,
  "i",
);
const PERIOD_ABOVE_CAPTION = new RegExp(String.raw`(${DATE})\s*\(?date of (?:report|event)`, "i");
const TICKER =
  /(?:[Cc]ommon|COMMON|[Oo]rdinary)[^\n]{0,100}?\s{2}([A-Z]{1,5}(?:\.[A-Z])?)\s{2,}[^\n]{0,20}(?:New York|NYSE|Nasdaq|NASDAQ)/;

/** Whether a text opens as the cover page of an SEC form does. */
export function isCover(text: string): boolean {
  const head = text.slice(0, COVER_LENGTH / 2);
  return /Washington,?\s+D\.?\s?C/i.test(head) && NAME_CAPTION.test(head);
}

/** What the first page of a filing, in plain text or Markdown, says about it. */
export function readCover(text: string): FilingMetadata {
  const cover = text
    .slice(0, COVER_LENGTH)
    .replace(/[#*_]|-{3,}/g, "")
    .replaceAll("|", " ");
  const period = (PERIOD.exec(cover) ?? PERIOD_ABOVE_CAPTION.exec(cover))?.[1];
  const formerName = lineAbove(cover, FORMER_NAME_CAPTION);
  return {
    company: lineAbove(cover, NAME_CAPTION) ?? linesOf(cover).find((line) => LEGAL_NAME.test(line)),
    aliases: formerName && LEGAL_NAME.test(formerName) ? [formerName] : undefined,
    ticker: TICKER.exec(cover)?.[1],
    form: formOf(cover),
    periodEnd: period && isoDate(period),
  };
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
