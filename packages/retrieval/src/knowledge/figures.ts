import { meaningOf, plainLabel, ROLES, type Role, type StatementKind } from "@fvb/taxonomy";

/** What a question needs from the financial statements. */
export interface Figures {
  /** The statements that it names. */
  named: StatementKind[];
  /** The line items that it names, or that its ratios are worked out from. */
  roles: Role[];
  /** Its words that name none of these. */
  rest: string;
  /** It asks for something that is worked out from several lines. */
  derived: boolean;
}

// All patterns here read a text after `plainLabel`, in which "P&L" is "p and l".
// biome-ignore format: a table reads best with its columns together
const STATEMENTS: readonly (readonly [StatementKind, RegExp])[] = [
  ["balance-sheet", /\b(?<!off )balance sheets?\b|\bstatements? of financial (?:position|condition)\b/g],
  ["cash-flow", /\bcash ?flows? statements?\b|\bstatements? of cash ?flows?\b/g],
  ["comprehensive-income", /\b(?:statements? of|other) comprehensive (?:income|loss)\b/g],
  ["income-statement", /\b(?:income|earnings) statements?\b|\bstatements? of (?:income|operations|earnings)\b|\b(?:p and l|profit and loss)(?: statements?)?\b/g],
  ["equity", /\bstatements? of (?:changes in )?(?:\w+ )?equity\b/g],
];

/** Ratios and measures by their textbook definitions, then analysts' shorthand for single lines. */
// biome-ignore format: a table reads best with its columns together
const MEASURES: readonly (readonly [RegExp, readonly Role[]])[] = [
  [/\b(?:quick|acid test) ratios?\b/g, ["cash", "receivables", "currentAssets", "currentLiabilities"]],
  [/\bcash ratios?\b/g, ["cash", "currentLiabilities"]],
  [/\b(?:operating )?cash flow ratios?\b/g, ["operatingCashFlow", "currentLiabilities"]],
  [/\b(?:current|liquidity) ratios?\b|\b(?:net )?working capital(?: ratios?)?\b/g, ["currentAssets", "currentLiabilities"]],
  [/\bcash conversion cycle\b|\bccc\b/g, ["inventory", "receivables", "payables", "revenue", "costOfRevenue"]],
  [/\bdays (?:of )?(?:sales|receivables?)(?: outstanding)?\b|\bdso\b|\breceivables? turn\w*/g, ["receivables", "revenue"]],
  [/\bdays (?:of |in )?inventory(?: outstanding)?\b|\bdio\b|\b(?:inventory|stock) turn\w*|\b(?:sold|turned over) (?:its|their) inventory\b/g, ["inventory", "costOfRevenue"]],
  [/\bdays (?:of )?payables?(?: outstanding)?\b|\bdpo\b|\bpayables? turn\w*/g, ["payables", "inventory", "costOfRevenue"]],
  [/\bfixed assets? turnover\b/g, ["propertyPlantEquipment", "revenue"]],
  [/\bassets? turnover\b/g, ["totalAssets", "revenue"]],
  [/\bcapital intens\w+|\basset (?:light|heavy)\b/g, ["propertyPlantEquipment", "totalAssets", "revenue", "capitalExpenditures"]],
  [/\breturn on (?:average |total )*assets\b|\broa\b/g, ["netIncome", "totalAssets"]],
  [/\breturn on (?:average |common |tangible |\w+holders )*equity\b|\broe\b/g, ["netIncome", "equity"]],
  [/\breturn on (?:invested )?capital(?: employed)?\b|\broic\b|\broce\b/g, ["operatingIncome", "longTermDebt", "equity"]],
  [/\bdebt (?:to )?ebitda\b/g, ["longTermDebt", "operatingIncome", "depreciation"]],
  [/\bdebt to (?:total )?(?:equity|assets?|capital)\b|\b(?:leverage|debt|solvency|equity) ratios?\b|\bgearing\b|\bnet debt\b/g, ["shortTermDebt", "longTermDebt", "equity"]],
  [/\binterest cover\w*|\btimes interest earned\b/g, ["operatingIncome", "interestExpense"]],
  [/\b(?:tangible )?book value\b|\bnet worth\b/g, ["equity", "goodwill"]],
  [/\bgross (?:profit )?(?:% )?margins?\b/g, ["revenue", "costOfRevenue", "grossProfit"]],
  [/\b(?:operating|ebit) (?:income |profit )?(?:% )?margins?\b/g, ["revenue", "operatingIncome"]],
  [/\b(?:net (?:profit |income )?|profit )(?:% )?margins?\b|\bprofitab\w+/g, ["revenue", "netIncome"]],
  [/\bebitdar?\b/g, ["operatingIncome", "depreciation"]],
  [/\beffective (?:income )?tax rates?\b/g, ["incomeTax", "pretaxIncome"]],
  [/\b(?:free cash ?flows?|fcf|cash) conversion\b/g, ["operatingCashFlow", "capitalExpenditures", "netIncome"]],
  [/\bfree cash ?flows?\b|\bfcf\b/g, ["operatingCashFlow", "capitalExpenditures"]],
  [/\b(?:dividend )?(?:pay ?out|retention|plowback) ratios?\b/g, ["dividends", "netIncome"]],
  [/\b(?:high|low|fast|slow) grow\w+|\bgrowth (?:company|rate)\b|\btop ?line\b/g, ["revenue"]],
  [/\bbottom ?line\b/g, ["netIncome"]],
  [/\bebit\b/g, ["operatingIncome"]],
  [/\b(?:diluted |basic )?(?:eps|earnings per share)\b/g, ["epsDiluted"]],
  [/\bpp ?(?:and |n)?e\b|\bfixed assets\b/g, ["propertyPlantEquipment"]],
  [/\bcapital (?:spend\w*|investments?|outlays?)\b/g, ["capitalExpenditures"]],
  [/\b(?:operating|investing|financing) activities\b|\bocf\b|\bcash ?flows? (?:from operations)?/g, ["operatingCashFlow"]],
  [/\b(?:share |stock )?buy ?backs?\b/g, ["shareRepurchases"]],
  [/\b(?:total )?(?:debt|borrowings)\b(?! securities)/g, ["longTermDebt"]],
  [/\br and d\b/g, ["researchAndDevelopment"]],
  [/\b(?:net )?ar\b/g, ["receivables"]],
  [/\bopex\b/g, ["operatingExpenses"]],
];

const LONGEST_LABEL = 5;

export function figuresIn(text: string): Figures {
  const named: StatementKind[] = [];
  const roles: Role[] = [];
  // `plainLabel` drops what is in brackets, which in a question may matter.
  let rest = plainLabel(`${text.replace(/[()[\]]/g, " ").replace(/['’]s\b/g, "")} `);
  const take = (pattern: RegExp, onFound: () => void): void => {
    rest = rest.replace(pattern, () => {
      onFound();
      return " ";
    });
  };
  for (const [kind, pattern] of STATEMENTS) take(pattern, () => named.push(kind));
  for (const [pattern, needed] of MEASURES) take(pattern, () => roles.push(...needed));
  const derived = new Set(roles).size > 1;
  const words = rest.split(" ").filter(Boolean);
  const others: string[] = [];
  for (let at = 0; at < words.length; ) {
    const label = labelAt(words, at);
    if (label) roles.push(label.role);
    else others.push(words[at] as string);
    at += label?.length ?? 1;
  }
  return { named: [...new Set(named)], roles: [...new Set(roles)], rest: others.join(" "), derived };
}

function labelAt(words: readonly string[], at: number): { role: Role; length: number } | undefined {
  for (let length = Math.min(LONGEST_LABEL, words.length - at); length > 0; length--) {
    const phrase = words.slice(at, at + length).join(" ");
    const role = meaningOf(phrase).roles.find((each) => ROLES[each].core);
    if (role) return { role, length };
  }
  return undefined;
}
