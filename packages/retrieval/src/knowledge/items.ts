/** An item of a form. */
export interface FormItem {
  item: string;
  name: string;
  /** How a heading that is this item's title begins. */
  title: RegExp;
}

const item = (item: string, name: string, title: RegExp): FormItem => ({ item, name, title });

const ANALYSIS = "Management's Discussion and Analysis";
const ANALYSIS_TITLE = /^management\W?s discussion/i;
const MARKET_RISK = "Quantitative and Qualitative Disclosures About Market Risk";
const MARKET_RISK_TITLE = /^qua\w+ and qua\w+ disclosures?/i;
const CONTROLS_TITLE = /^(?:disclosure )?controls (?:and|&) procedures/i;

/** The items of Form 10-K, in order. Older titles are matched too. */
// biome-ignore format: a table reads best with one item to a line
const ANNUAL: readonly FormItem[] = [
  item("1", "Business", /^(?:description of (?:the )?)?business(?: summary| overview)?\W*$/i),
  item("1A", "Risk Factors", /^risk factors/i),
  item("1B", "Unresolved Staff Comments", /^unresolved (?:sec )?staff comments/i),
  item("1C", "Cybersecurity", /^cybersecurity/i),
  item("2", "Properties", /^(?:description of )?propert(?:y|ies)\W*$/i),
  item("3", "Legal Proceedings", /^legal proceedings/i),
  item("4", "Mine Safety Disclosures", /^mine safety|^submission of matters|^\W*(?:removed and )?reserved/i),
  item("5", "Market for Registrant's Common Equity", /^market for (?:the )?(?:registrant|company|our|common)/i),
  item("6", "Selected Financial Data", /^selected (?:consolidated )?financial data|^\W*reserved/i),
  item("7", ANALYSIS, ANALYSIS_TITLE),
  item("7A", MARKET_RISK, MARKET_RISK_TITLE),
  item("8", "Financial Statements and Supplementary Data", /^(?:consolidated )?financial statements and supplement/i),
  item("9", "Changes in and Disagreements with Accountants", /^changes in and disagreements/i),
  item("9A", "Controls and Procedures", CONTROLS_TITLE),
  item("9B", "Other Information", /^other information/i),
  item("9C", "Foreign Jurisdictions that Prevent Inspections", /^disclosures? regarding foreign/i),
  item("10", "Directors, Executive Officers and Corporate Governance", /^directors(?:,| and) executive officers/i),
  item("11", "Executive Compensation", /^executive compensation/i),
  item("12", "Security Ownership", /^security ownership/i),
  item("13", "Certain Relationships and Related Transactions", /^certain relationships/i),
  item("14", "Principal Accountant Fees and Services", /^principal account/i),
  item("15", "Exhibits and Financial Statement Schedules", /^exhibits?(?:,| and) financial statement|^exhibits\W*$/i),
  item("16", "Form 10-K Summary", /^form 10-k summary/i),
];

// biome-ignore format: a table reads best with one item to a line
const QUARTERLY: readonly FormItem[] = [
  item("I-1", "Financial Statements", /^(?:\w+ ){0,3}financial statements/i),
  item("I-2", ANALYSIS, ANALYSIS_TITLE),
  item("I-3", MARKET_RISK, MARKET_RISK_TITLE),
  item("I-4", "Controls and Procedures", CONTROLS_TITLE),
  item("II-1", "Legal Proceedings", /^legal proceedings/i),
  item("II-1A", "Risk Factors", /^risk factors/i),
  item("II-2", "Unregistered Sales of Equity Securities", /^unregistered sales|^(?:issuer )?(?:re)?purchases of equity|^changes in securities/i),
  item("II-3", "Defaults upon Senior Securities", /^defaults? upon/i),
  item("II-4", "Mine Safety Disclosures", /^mine safety|^submission of matters|^\W*(?:removed and )?reserved/i),
  item("II-5", "Other Information", /^other information/i),
  item("II-6", "Exhibits", /^exhibits/i),
];

/** The items of a 10-K or 10-Q. The other forms' items are known by their numbers alone. */
export function itemsOf(form: string): readonly FormItem[] | undefined {
  return form.startsWith("10-K") ? ANNUAL : form.startsWith("10-Q") ? QUARTERLY : undefined;
}

/** Proxy statements number their proposals as items, and prospectuses, 6-Ks and late notices have none. */
export function hasItems(form: string): boolean {
  return /^(?:10-[KQ]|8-K|20-F|S-8|SC 13)/.test(form);
}
