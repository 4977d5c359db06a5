import type { Language } from "./language.js";

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";
const DATE = `(?:${MONTH} \\d+,?|\\d+ ${MONTH}) \\d{4}`;
const OWN_FUNDS = "(?:net assets|net position|fund balances?|funds)";

const activities = (name: string): RegExp =>
  new RegExp(
    `^(?:(?:total |net )*cash(?: flows?| (?:in|out)flows?)?(?: and cash equivalents)? (?:(?:provided|generated|used|required|utili[sz]ed|by|from|in|for|and|or) )*${name}(?: activit(?:y|ies))?|total ${name} activities|(?:net )?${name} cash flows?)$`,
  );

/** English also defines the cues: each one that is named here may be given in any other language. */
// biome-ignore format: a pattern reads best on one line
export const english = {
  months: ["january jan", "february feb", "march mar", "april apr", "may", "june jun", "july jul", "august aug", "september sept sep", "october oct", "november nov", "december dec"],

  roles: {
    cash: /^(?:total )?cash(?: and (?:cash )?equivalents(?: at carrying value)?| and due from banks| at bank(?: and in hand)?)?$/,
    restrictedCash: /^(?:\S+ )?restricted cash\b/,
    receivables: /^(?:trade )?(?:accounts? |and other )?receivables?(?: net.*| less allowance.*)?$/,
    inventory: /^(?:total |merchandise )?inventor(?:y|ies)(?: net)?$/,
    currentAssets: /^(?:total )?current assets$/,
    propertyPlantEquipment: /^(?:total |net )*(?:property(?: plant)? and equipment|pp and e|ppe)(?: net.*)?$/,
    goodwill: /^goodwill(?: net)?$/,
    noncurrentAssets: /^(?:total )?non ?current assets$/,
    totalAssets: /^(?:total )?assets$/,
    payables: /^(?:trade )?(?:accounts? |and other )?payables?$/,
    shortTermDebt: /^(?:short term (?:debt|borrowings)|current (?:portion|maturities) of long term debt|commercial paper)$/,
    currentLiabilities: /^(?:total )?current liabilities$/,
    longTermDebt: /^long term (?:debt|borrowings)(?: (?:net|less|excluding).*)?$/,
    noncurrentLiabilities: /^(?:total )?non ?current liabilities(?: net minority interest)?$/,
    totalLiabilities: /^(?:total )?liabilities(?: net minority interest)?$/,
    temporaryEquity: /^(?:total )?(?:(?:temporary|mezzanine) equity|(?:series \S+ )?convertible preferred.*|redeemable (?:non ?controlling|convertible|preferred|common).*)$/,
    retainedEarnings: /^(?:retained (?:earnings|deficit|profits?)|accumulated (?:deficit|earnings)|reinvested earnings)(?: accumulated deficit| retained earnings| deficit)?$/,
    equity: /^(?:total (?!liabilit)(?:\S+ ){0,6}?)?(?:stock|share)(?:holder|owner)s? (?:equity|deficit|funds)(?: deficit| equity| attributable to (?!non).*)?$|^(?:total )?equity attributable to (?!non).*$/,
    noncontrollingInterest: /^(?:equity attributable to )?(?:non ?controlling|minority) interests?(?: in .*)?$/,
    totalEquity: /^(?:total (?:owners? )?)?equity(?: deficit| gross minority interest)?$/,
    liabilitiesAndEquity: /^(?:total )?(?:liabilities\b(?!.*\b(?:excluding|(?:temporary|mezzanine|redeemable) equity$)).*\b(?:equity|deficit|deficiency|capital|net assets|net position|fund balances?)|(?:\S+ )?(?:equity|capitalization) and liabilities)$/,
    netAssets: /^(?:total )?net assets$/,
    revenue: /^(?:total )?(?:net )?(?:operating )?(?:revenues?|sales|turnover)(?: net)?$|^total income$/,
    costOfRevenue: /^(?:total )?(?:costs? of (?:net )?(?:revenues?|sales|(?:goods|products)(?: and services)?(?: sold)?)|cogs)$/,
    grossProfit: /^(?:total )?gross (?:profit|margin|loss)$/,
    researchAndDevelopment: /^research and development(?: expenses?)?$/,
    sellingGeneralAdministrative: /^(?:selling general and administrative|sg and a)(?: expenses?)?$/,
    operatingExpenses: /^(?:total )?operating (?:costs and )?expenses?$|^total costs and expenses$|^(?:total )?opex$/,
    totalExpenses: /^total expenses$/,
    operatingIncome: /^(?:total |net )?(?:operating (?:income|profit|loss|earnings)|(?:income|profit|loss|earnings) from operations)$/,
    interestExpense: /^(?:interest expenses?|finance costs?)(?: net)?$/,
    pretaxIncome: /^(?:(?:net )?(?:income|earnings|profit|loss) (?:from continuing operations )?before (?:(?:provision|benefit) (?:for|from) )?(?:income )?tax.*|pre ?tax (?:income|profit|loss|earnings))$/,
    incomeTax: /^(?:total |less )?(?:(?:provision|benefit) (?:for|from) (?:income )?taxes|income tax(?:es)?(?: expense| provision| benefit)*|tax (?:provision|expense|charge|on profit)|taxation)$/,
    consolidatedNetIncome: /^(?:consolidated net (?:income|earnings|loss)|net (?:income|earnings|loss) (?:including|before(?: allocation to| attribution (?:to|of))?) (?:non ?controlling|minority) interests?)$/,
    noncontrollingIncome: /^(?:less )?(?:net )?(?:income|earnings|loss|profit) attributable to (?:the )?(?:redeemable )?(?:non ?controlling|minority) interests?(?: net of tax)?$/,
    netIncomeToCommon: /^net (?:income|earnings|loss) (?:(?:available|applicable|attributable) )?(?:to )?(?:\S+ ){0,5}?common(?: (?:stock|share)\w*)?$/,
    netIncome: /^(?:net(?: (?:income|earnings|loss|profit))+(?: for the (?:year|period))?|(?:profit|loss) for the (?:financial )?(?:year|period)|(?:net )?(?:profit|income) after tax(?:es|ation)?)(?: attributable to (?!.*\b(?:per|non ?controlling|minority)\b).*)?$/,
    epsBasic: /^(?=.*\bbasic\b)(?!.*\b(?:shares|continuing|discontinued)\b).*\b(?:per (?:\S+ )?share|eps)\b/,
    epsDiluted: /^(?=.*\bdiluted\b)(?!.*\b(?:shares|continuing|discontinued)\b).*\b(?:per (?:\S+ )?share|eps)\b/,
    sharesBasic: /^(?=.*\bbasic\b).*\bshares\b/,
    sharesDiluted: /^(?=.*\bdilut(?:ed|ion)\b).*\bshares\b/,
    comprehensiveIncome: /^(?:total )?comprehensive (?:income|loss)$/,
    depreciation: /^(?:depreciation(?: depletion)?(?: and amorti[sz]ation)?(?: expenses?)?|d and a)$/,
    operatingCashFlow: activities("operat(?:ing|ions)"),
    capitalExpenditures: /^(?:capital expenditures?|capex|(?:purchases? of|additions to|payments for(?: acquisition of)?) property(?: plant)? and equipment)$/,
    investingCashFlow: activities("investing"),
    dividends: /^(?:less )?(?:payments? (?:of|for) )?(?:cash |common )*dividends(?: paid| declared)?(?: to (?:share|stock)holders)?$/,
    shareRepurchases: /^(?:(?:re)?purchases? of (?:common|treasury) (?:stock|shares)|(?:share|(?:common |treasury )?stock) (?:re)?purchases?)$/,
    financingCashFlow: activities("financing"),
    exchangeEffect: /^(?:net )?(?:effects?|impact) of .*(?:exchange|currency)|^(?:foreign )?(?:currency|exchange).* (?:effects?|on cash)\b/,
    openingCash: /^(?!.*\b(?:less|discontinued|held for sale)\b)(?:(?:total )?cash\b.*\b(?:beginning|start)\b.*|(?:beginning|opening) (?:of (?:the )?(?:year|period) )?cash\b.*)$/,
    closingCash: /^(?!.*\b(?:less|discontinued|held for sale)\b)(?:(?:total )?cash\b.*\bend(?:ing)?\b.*|(?:end(?:ing)?|closing) (?:of (?:the )?(?:year|period) )?cash\b.*)$/,
    netChangeInCash: /^(?:net |total )?(?:(?:increase|decrease|changes?|or) )+in (?:total )?cash\b(?! (?:collateral|surrender|overdraft))|^net cash (?:flow|increase|decrease|change)$/,
    calledUpCapitalNotPaid: /^(?:called up (?:share )?capital not paid|unpaid (?:called up )?share capital)$/,
    fixedAssets: /^(?:total )?fixed assets$/,
    prepayments: /^prepayments (?:and )?accrued income$/,
    creditorsWithinOneYear: /^(?:total |less )?(?:creditors|liabilities)(?: amounts?)?(?: falling)?(?: due)? (?:with|in less tha)i?n (?:one|1) year$/,
    netCurrentAssets: /^(?:total )?net current(?: assets| liabilities)*$/,
    assetsLessCurrentLiabilities: /^(?:total )?assets less current liabilities$/,
    creditorsAfterOneYear: /^(?:total |less )?(?:creditors|liabilities)(?: amounts?)?(?: falling)?(?: due)? (?:after(?: more than)?|in more than) (?:one|1) year$/,
    provisions: /^(?:total )?provisions?(?: for liabilities(?: and charges)?)?$/,
    accruals: /^accruals (?:and|or) deferred income$/,
    assetCost: /^(?:(?:total |at |historical )?cost(?: or valuation)?|gross (?:carrying (?:amount|value)|block|book value)|(?:total )?property(?: plant)? and equipment (?:at cost|gross)|gross (?:ppe|property(?: plant)? and equipment))$/,
    accumulatedDepreciation: /^(?:less |total )*accumulated (?:depreciation|amorti[sz]ation|depletion)(?: and| depreciation| amorti[sz]ation| depletion| impairments?| losses)*$/,
    netBookValue: /^(?:total )?(?:net book (?:values?|amounts?)|(?:net )?carrying (?:amounts?|values?)|net block|written down value)$/,
    deferredOutflows: /^(?:total )?deferred outflows?(?: of resources)?$/,
    assetsAndDeferredOutflows: /^(?:total )?assets and deferred outflows?(?: of resources)?$/,
    deferredInflows: /^(?:total )?deferred inflows?(?: of resources)?$/,
    liabilitiesAndDeferredInflows: /^(?:total )?liabilities and deferred inflows?(?: of resources)?$/,
    netPosition: /^(?:total )?(?:fiduciary )?net position$/,
    fundBalances: /^(?:total )?fund (?:balances?|equity)$/,
    totalFunds: /^total (?:charity |charitable |group )?funds(?: of the (?:charity|group))?$/,
    changeInNetAssets: new RegExp(`^(?:total |net )*(?:(?:changes?|increase|decrease|movements?|or) )*in ${OWN_FUNDS}$`),
    openingNetAssets: new RegExp(`^(?:total )?${OWN_FUNDS} (?:(?:at )?(?:the )?(?:beginning|start)\\b.*|brought forward)$`),
    closingNetAssets: new RegExp(`^(?:total )?${OWN_FUNDS} (?:(?:at )?(?:the )?end(?:ing)?\\b.*|carried forward)$`),
    otherComprehensiveIncome: /^(?:total |net )?other comprehensive(?: income| loss| earnings| expense)*(?: for the (?:year|period))?(?: net of (?:income )?tax(?:es)?)?$/,
    stockCompensation: /^(?:non ?cash |employee )*(?:stock|share|equity)(?: based)? (?:compensation|payments?)(?: expenses?| costs?| charges?)?$/,
  },

  titles: {
    other: /parenthetical|\(details?\b|\(tables\)/,
    "cash-flow": /cash[ _-]?flows?/,
    "balance-sheet": /balance[ _-]?sheets?|financial (?:position|condition)|statements? of condition/,
    equity: /(?:statements? of|changes in)\b.*\b(?:equity|deficit|retained earnings)|equity statement/,
    "income-statement": /statements? of (?:consolidated )?(?:income|operations|earnings|loss|profit)|^(?!.*comprehensive \(?(?:income|loss|earnings)).*(?:(?:income|earnings)[ _-]?statements?|profit (?:and|&|or) loss|\bp ?& ?l\b)/,
    "comprehensive-income": /comprehensive \(?(?:income|loss|earnings)/,
  },

  cues: {
    // What a row's label says of its line.
    /** "Total assets", "Assets, total". */
    total: /^\W*(?:grand |net |sub-?)?total|\b(?:sub-?)?totals?\W*$/,
    /** The word itself, wherever it stands. */
    totalWord: /\b(?:sub-?)?totals?\b/,
    /** A total that may stand above its parts. */
    totalFirst: /^total/,
    /** Often computed from other lines: "Gross profit", "Net cash used in investing activities". */
    result: /\b(?:total|net|gross|income|earnings|profit|loss|margin|ebitd?a?|adjusted|activities|funds|surplus|operations|equity|change|increase|decrease|variance|difference|diluted|present value|fair value|carrying|cash flows?|liabilit(?:y|ies)|revenues?)\b/,
    /** Repeats part of another line: "of which secured". */
    memo: /^\W*(?:of which|exercisable|vested and|thereof|including|includes|memo)\b/,
    less: /^\W*(?:less|deduct|minus)\b(?! than)|^\(-\)/,
    cost: /^(?!(?:other |interest )*income\b(?! tax)|.*\b(?:before\b|net of tax)).*\b(?:costs?|expenses?|tax|taxes|provision|depreciation|amorti[sz]ation|impairments?|research|selling|marketing|administrative|restructuring|non-?controlling|minority|dividends|allowance|losses|cogs)\b/,
    /** Either end of a roll-forward. */
    balance: new RegExp(`^(?:\\w+ )?balances?\\b(?! sheet| due)|\\bbalances?,? (?:at|as of|as at|${MONTH} \\d)|\\b(?:beginning|end|start) of (?:the )?(?:fiscal )?(?:year|period|quarter|month)|^\\D{0,50}, ${MONTH} (?:1|30|31)$|\\b(?:beginning|ending|opening|closing)\\b(?! costs)|^(?:\\D{0,50}(?:\\b(?:at|as of) |[,—–-] ?))?${DATE}\\W*$`),
    /** Of a `balance`, that it is the first. */
    opening: /\b(?:beginning|opening|start)\b|\bjan(?:uary|\.)? 1\b|\b1 january\b/,
    /** Nothing but a date. */
    date: new RegExp(`^${DATE}\\W*$`),
    /** Ends in assets, liabilities or equity. */
    position: /\b(?:assets|liabilities|equity)$/,
    remainder: /\b(?:others?|thereafter|miscellaneous|sundry)\b/,
    change: /\b(?:change|vs|versus|variance|increase|decrease|growth|better|worse|favou?rable)\b/,
    /** Averages, rates and prices, which a total does not add up. */
    unaddable: /%|\b(?:average|avg|percent(?:age)?|rate$|rates? \(|ratios?|yields?|price|per|eps|in years|life|lives|basis points|bps)\b|\(years/,
    operating: /\boperating(?: activit|:?$)/,
    investing: /\binvesting(?: activit|:?$)/,
    financing: /\bfinancing(?: activit|:?$)/,
    /** "Basic" and "End of period" take their meaning from the heading above them. */
    dependent: /^(?:basic|diluted|(?:balances? )?(?:at )?(?:beginning|end) of)\b/,
    perShare: /\bper[ -](?:(?:basic|diluted|common|ordinary|class [a-c]|weighted|average|and|equivalent|preferred)[ -])*(?:share|unit|ads)\b|\bper (?:\S+ ){1,4}share$|\b[ed]ps\b|\b(?:exercise|share|stock) price\b|\bgrant[ -]date fair value\b/,
    shareCount: /\bin shares\b|\(shares\)|\b(?:weighted|average)\b(?!.*\b(?:price|value)\b).*\b(?:shares|units)\b|^(?:total |number of |basic |diluted |common |ordinary |treasury |dilutive )*shares?(?: (?:used|outstanding|issued$|number)|$| ?\((?:basic|diluted))|^(?:\S+ ){0,4}number of (?:\S+ )?(?:shares|options|units)\b|\bshares? outstanding$|\bshares used\b/,
    ratio: /^%|\(%\)|[ ,]%$|\bas a (?:%|percent)|\bpercent(?:age)?\b(?! of completion)|% (?:of|change|growth)|\b(?:tax|growth|average interest|discount|effective) rate(?: for calcs)?$|\b(?:(?:revenue|sales|income|eps|flow|dividend|cash) growth|ratio|yield)(?: \(\w+\))?$/,

    // What a column's heading says.
    totalColumn: /\b(?:(?:sub-?)?totals?|consolidated|combined|full year|year to date|ytd)\b/,
    /** As `result` is for rows, beside it. */
    resultColumn: /\b(?:balance|ending|closing|fy)/,
    debit: /^(?:\S+ ){0,2}(?:debits?|dr)\b\.?(?: balances?| amounts?)?(?: \(.*\)| \S{1,3})?$/,
    credit: /^(?:\S+ ){0,2}(?:credits?|cr)\b\.?(?: balances?| amounts?)?(?: \(.*\)| \S{1,3})?$/,
    /** The words that tell one period from another, beside digits. */
    periodWord: new RegExp(`\\b${MONTH}|\\b(?:q\\d|three|six|nine|twelve)\\b`),

    // Whose figures a title or a heading says they are, where they are not the whole entity's as it reports them.
    parentOnly: /\bparent\b|information of (?:the )?registrant|\bschedule i\b/,
    segment: /\bsegments?\b|\bconsolidating\b|\bguarantor|variable interest|\bvies?\b|\beliminations?\b|discontinued/,
    proForma: /\bpro[ -]?forma\b|\bas adjusted\b/,
    restated: /\b(?:previously|originally) (?:reported|stated)|\brestate(?:d|ments?)\b|\bas (?:revised|recast|corrected)\b/,
    nonGaap: /\bnon-? ?(?:gaap|ifrs)\b|\badjusted\b|\bunderlying\b|\borganic\b|constant currenc/,
    budget: /\b(?:budget(?:ed|ary)?|forecast|projected|guidance|outlook)\b/,
  },
} satisfies Language<string>;
