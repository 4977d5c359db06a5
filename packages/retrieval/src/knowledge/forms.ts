/** Forms that serve one purpose, so that a question about one may be answered from another. */
export const FORM_FAMILIES = [
  "annual",
  "quarterly",
  "earnings",
  "current",
  "proxy",
  "offering",
  "ownership",
  "late",
] as const;
export type FormFamily = (typeof FORM_FAMILIES)[number];

// biome-ignore format: a table reads best with its columns together
const FAMILIES: readonly { family: FormFamily; form: RegExp; mention: RegExp }[] = [
  { family: "late", form: /^NT\b/, mention: /\bNT[ -]?(?:10|20)|\b12b-25\b|\b(?:notice|notification) of late filing|\blate filing/i },
  { family: "annual", form: /^(?:10-K|[24]0-F|ANNUAL|ARS)/, mention: /(?<![$\d.,]|NT[ -]?)\b(?:10[ -]?K|[24]0-?F)s?\b|\bannual (?:report|filing)s?\b/i },
  { family: "quarterly", form: /^10-Q/, mention: /(?<!NT[ -]?)\b10[ -]?Qs?\b|\bquarterly (?:report|filing)s?\b/i },
  { family: "earnings", form: /^EARNINGS/, mention: /\b(?:earnings|press) (?:release|report|announcement|call)s?\b/i },
  { family: "current", form: /^[68]-K/, mention: /(?<![$\d.,])\b[68][ -]?Ks?\b|\bcurrent reports?\b/i },
  { family: "proxy", form: /^(?:DEF|PRE)/, mention: /\bDEF ?14 ?A\b|\bproxy (?:statement|filing)s?\b/i },
  { family: "offering", form: /^(?:424|[SF]-\d)/, mention: /\b424 ?B\d?\b|\bS-[138]\b|\bprospectus|\bregistration statements?\b/i },
  { family: "ownership", form: /^SC\b/, mention: /\b(?:SC |Schedule )?13[DG]\b/i },
];

/** A form as EDGAR writes it, from a spelling such as `10k` or `Form DEF14A`. */
export function standardForm(text: string): string {
  return text
    .trim()
    .toUpperCase()
    .replace(/^FORM\s*/, "")
    .replace(/^(NT )?(\d+)[\s_‐-–-]*([KQF])/, "$1$2-$3")
    .replace(/^DEF[\s_-]*(?:14A)?$/, "DEF 14A")
    .replace(/^(?:SCHEDULE|SC)[\s_-]*13/, "SC 13");
}

export function familyOf(form: string | undefined): FormFamily | undefined {
  return FAMILIES.find((each) => each.form.test(form ?? ""))?.family;
}

export function familiesIn(question: string): FormFamily[] {
  return FAMILIES.filter(({ mention }) => mention.test(question)).map(({ family }) => family);
}

export function withoutForms(question: string): string {
  return FAMILIES.reduce((text, { mention }) => text.replace(mention, " "), question);
}
