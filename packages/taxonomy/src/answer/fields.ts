import { remembered } from "../remembered.js";

/** What programs call the parts of a statement. Each pattern matches a whole key as `wordsOfKey` writes it. */
const FIELDS = {
  title: /^(?:(?:financial )?statement|table|report|document)(?: (?:title|name|type|kind))?$|^(?:title|kind)$/,
  section: /^(?:sub ?)?(?:section|category|group|heading|classification)(?: (?:name|title))?$/,
  label:
    /^(?:line(?: items?)?|items?|accounts?|metrics?|field|row)(?: (?:name|label|description))?$|^(?:labels?|names?|description|caption|particulars|key|concept|index)$/,
  value:
    /^(?:(?:reported |numeric )?(?:values?|amounts?|figures?)|val|balances?|cells)(?: (?:by|per) \w+|(?: in)?(?: usd| eur| gbp)?(?: thousands| millions| billions)?)$/,
  period:
    /^(?:(?:fiscal|financial|calendar|report(?:ing)?|statement|balance sheet|as (?:of|at)|end) )?(?:years?|periods?|quarters?|dates?|fy|end)(?: (?:end(?:ed|ing)?|date|label))*$|^as (?:of|at)$|^(?:columns?|headers?|headings)$/,
  company: /^(?:company|entity|registrant|issuer)(?: name)?$/,
  unit: /^(?:report(?:ed|ing) |currency )?(?:currency|units?|scale|multiplier|denomination)(?: (?:code|note))?$|^(?:amounts|figures|values) in$/,
  /** Holds lines, and is none itself. */
  list: /^(?:data|results?|output|answer|response|extract(?:ion|ed data)|financials|financial (?:data|statements)|statements|tables|(?:sub ?)?(?:sections|items|categories)|rows|records|entries|lines|line items|accounts|children|components|breakdown|details)$/,
  /** Says something about the figures, and is none. */
  remark:
    /^(?:meta ?data|meta|schema|sources?|citations?|evidence|reasoning|explanation|comments?|notes?|ref|reference|confidence(?: score)?|version|cik|ticker|symbol|form(?: type)?|type|accession(?: number)?|fil(?:ed|ing)(?: date| type| year)?|accepted date|level|depth|indent|order|position|decimals|precision|rounding|weight|bbox|usage)$|\b(?:id|code|pages?|(?:page|note|line|row|account) (?:no|number|ref|reference))$/,
} as const;

export type AnswerField = keyof typeof FIELDS;

/** `totalAssets`, `total_assets` and `Total Assets` are all "total assets". */
export const wordsOfKey: (key: string) => string = /* @__PURE__ */ remembered((key) =>
  spaced(key).toLowerCase().replace(/\s+/g, " "),
);

export function isField(key: string, field: AnswerField): boolean {
  return FIELDS[field].test(wordsOfKey(key));
}

/** A key as print would have it. Text that is no identifier stays as it is. */
export function labelOfKey(key: string): string {
  if (!/^\p{Ll}[\p{L}\d_]*$|^[\p{L}\d_]*(?:_|\p{Ll}\p{Lu})[\p{L}\d_]*$/u.test(key)) return key;
  const words = wordsOfKey(key);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function spaced(key: string): string {
  return key.replace(/(?<=\p{Ll})(?=\p{Lu}|\d{4})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|_/gu, " ").trim();
}

/** Names a column without a date: `prior_year`, `Q1`. */
export const RELATIVE_PERIOD: RegExp =
  /^(?:(?:current|this|prior|previous|last|comparative) (?:year|period|quarter)(?: value| amount)?|(?:current|prior|previous) (?:value|amount)|prior|previous|q[1-4]|h[12])$/;

/** Says that a figure is not known, or is still to come. */
export const NOT_KNOWN: RegExp =
  /^(?:n\/?a|n\.a\.?|n\/?m|null|none|nan|unknown|missing|tb[acd]|x{2,}|\[[●•]\]|\?+|not? (?:\w+ ?){1,3})$/i;
