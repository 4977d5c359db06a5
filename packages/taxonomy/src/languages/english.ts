import type { Language } from "./language.js";

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";
const DATE = `(?:${MONTH} \\d+,?|\\d+ ${MONTH}) \\d{4}`;
const OWN_FUNDS = "(?:net assets|net position|fund balances?|funds)";

const CURRENCY = "(?:usd|eur|gbp|chf|rmb|cny|jpy|cad|aud|nzd|hkd|sgd|inr|sek|nok|dkk|zar|rs\\.?)";
const SPAN = "(?:the )?(?:fiscal )?(?:year|period|quarter|month)";
const QUALIFIERS =
  "(?:(?:unaudited|audited|interim|condensed|consolidated|combined|comparative|group|and|monthly|quarterly|annual|projected|historical) )*";

/** A scale in a note: "in thousands", "($ millions)", "thousands of euros", and the short forms of "£000" and "$m". */
const scale = (word: string, short = "(?!)"): RegExp =>
  new RegExp(
    `(?:\\bin|[(\\p{Sc}]|\\b${CURRENCY}|^) ?(?:[a-z]{0,3} ?\\p{Sc}? ?)${word}s?\\b|(?:\\p{Sc}|\\bin |\\(|\\b${CURRENCY} ?)['’]?${short}|(?<!\\d ?)\\b${word}s? of (?:\\S+ )?(?:dollars|euros?|pounds|yen|rupees|${CURRENCY})`,
    "u",
  );

const activities = (name: string): RegExp =>
  new RegExp(
    `(?:total |net )*cash(?: flows?| (?:in|out)flows?)?(?: and cash equivalents)? (?:(?:provided|generated|used|required|absorbed|inflows?|outflows?|utili[sz]ed|by|from|in|for|and|or) )*${name}(?: activit(?:y|ies))?|total ${name} activities|(?:net )?${name} cash flows?`,
  );

/** English also defines the cues: each one that is named here may be given in any other language. */
// biome-ignore format: a pattern reads best on one line
export const english = {
  months: ["january jan", "february feb", "march mar", "april apr", "may", "june jun", "july jul", "august aug", "september sept sep", "october oct", "november nov", "december dec"],

  scales: { 3: scale("thousand", "(?:000(?:['’]?s)?(?!,?\\d)|k\\b(?<!\\(k|in k))|^['’]000|\\b000['’]?s omitted"), 5: scale("la(?:kh|c)"), 6: scale("million", "m[mn]?\\b(?<!\\(m)"), 7: scale("crore"), 9: scale("billion", "bn\\b") },
  magnitudes: { 3: "thousand thousands k", 5: "lakh lakhs", 6: "million millions m mm mn", 7: "crore crores", 9: "billion billions b bn", 12: "trillion trillions tn" },

  words: {
    filler: "a an the our we us its it their they this these that those such company companys group groups corporation inc plc ltd s there also both each all approximately approx about around roughly nearly almost some respectively total totals aggregate amount amounts consolidated overall reported held made following table tables summarizes summarises presents shows sets forth follows below above indicated presented shown summary components millions thousands billions million thousand dollars unaudited note notes see less add balance balances end beginning ending opening closing only slightly significantly further however additionally addition accompanying statement statements sheet sheets condensed line item m k when where well described discussed significant whole",
    verb: "is are was were be been being has have had having totaled totalled totaling totalling aggregated aggregating amounted amounting record recorded recognize recognized recognised incurred reached stood generated delivered achieved came maintained remained represent represented representing represents accounted consisted consists consist",
    link: "of in for at as on during within into across under with through between related relates relating respect connection associated attributable per",
    and: "and or but while whereas",
    to: "to",
    from: "from",
    by: "by",
    rise: "increase increased increases increasing rose rise rises risen rising grew grow grows grown growing growth up higher climbed jumped surged expanded doubled uplift",
    fall: "decrease decreased decreases decreasing fell fall falls fallen falling decline declined declines declining dropped drop down lower reduced reduction contracted shrank slipped",
    move: "change changed changes improved improvement worsened deteriorated narrowed widened moved variance",
    versus: "compared compares comparison comparing versus vs against than relative",
    over: "over",
    bound: "more exceeded exceeding exceeds excess least greater sum",
    because: "due driven because reflecting reflected reflects offset offsetting primarily mainly largely mostly principally partially partly result resulted resulting contributed led despite impacted benefited",
    part: "which including includes included include inclusive comprised comprising consisting portion remainder remaining additional incremental",
    excluding: "excluding excludes exclude excluded exclusive without absent",
    expected: "expect expects expected anticipate anticipates anticipated estimate would could will might should if hypothetical assuming forecast guidance outlook target projected",
    basis: "next future adjusted organic organically operational operationally normalized normalised underlying constant currency comparable like forma gaap ifrs core average fair principal face notional gross cumulative accumulated maximum minimum unamortized unrecognized after basis days ratio rate percentage percent margin yield",
    expense: "expense expenses charge charges",
    common: "net cost costs income certain value carrying outstanding activities activity provided flow flows pre",
    adverse: "loss losses used deficit outflow outflows",
    period: "ended fiscal fy financial period periods date ytd then current",
    year: "year years annual full",
    half: "half",
    quarter: "quarter quarters",
    months: "month months",
    weeks: "week weeks",
    earlier: "prior previous preceding last same corresponding ago earlier",
  },
  synonyms: ["revenue revenues sales turnover", "income earnings profit profits", "expense expenses cost costs charge charges", "stock share shares", "paid payment payments pay", "repurchase repurchased repurchases buyback buybacks", "debt borrowings", "before pre", "increase decrease change changes"],
  abbreviations: { "sg&a": "selling general administrative", "g&a": "general administrative", "r&d": "research development", "ipr&d": "in process research development", "d&a": "depreciation amortization", "pp&e": "property plant equipment", ppe: "property plant equipment", eps: "earnings per share", capex: "capital expenditures", cogs: "cost of goods sold", nol: "net operating loss", pretax: "pre tax", yoy: "versus prior year" },
  opposites: ["increased decreased", "increase decrease", "increasing decreasing", "rose fell", "grew declined", "growth decline", "up down", "higher lower"],
  ordinals: "first second third fourth",
  endings: /(?:ies|y|ations?|ions?|ing|ed|e?s|e)$/,

  roles: {
    cash: /(?:total )?cash(?: and (?:cash )?equivalents(?: at carrying value)?| and due from banks| at bank(?: and (?:in|on) hand)?| (?:in|on) hand and at bank| and bank balances)?/,
    restrictedCash: /(?:\S+ )?restricted cash\b.*/,
    receivables: /(?:trade )?debtors(?: amounts falling due within one year)?|(?:trade )?(?:accounts? |and other )?receivables?(?: net.*| less allowance.*)?/,
    inventory: /stocks|stock and work in progress|(?:total |merchandise )?inventor(?:y|ies)(?: net)?/,
    currentAssets: /(?:total )?current assets/,
    propertyPlantEquipment: /(?:total )?tangible (?:fixed )?assets|(?:net )?premises and equipment(?: net)?|(?:total |net )*(?:property(?: plant)? and equipment|pp and e|ppe)(?: net.*)?/,
    goodwill: /goodwill(?: net)?/,
    noncurrentAssets: /(?:total )?non ?current assets/,
    totalAssets: /(?:total )?assets/,
    payables: /trade creditors|(?:trade )?(?:accounts? |and other )?payables?/,
    shortTermDebt: /(?:short term (?:debt|borrowings)|current (?:portion|maturities) of long term debt|commercial paper)/,
    currentLiabilities: /(?:total )?current liabilities/,
    longTermDebt: /long term (?:debt|borrowings)(?: (?:net|less|excluding).*)?/,
    noncurrentLiabilities: /(?:total )?non ?current liabilities(?: net minority interest)?/,
    totalLiabilities: /(?:total )?liabilities(?: net minority interest| excluding net assets.*)?/,
    temporaryEquity: /(?:total )?(?:(?:temporary|mezzanine) equity|(?:series \S+ )?convertible preferred.*|redeemable (?:non ?controlling|convertible|preferred|common).*)/,
    retainedEarnings: /profit and loss (?:account|reserves?)|accumulated loss(?:es)?|(?:retained (?:earnings|deficit|profits?)|accumulated (?:deficit|earnings)|reinvested earnings)(?: accumulated deficit| retained earnings| deficit)?/,
    equity: /(?:total (?!liabilit)(?:\S+ ){0,6}?)?(?:(?:stock|share|unit) ?(?:holder|owner)s?|members?|partners?) (?:equity|deficit|deficiency|funds|capital(?<!members? capital))(?: deficit| equity| attributable to (?!non).*)?|(?:total )?equity attributable to (?!non).*/,
    noncontrollingInterest: /(?:equity attributable to )?(?:non ?controlling|minority) interests?(?: in .*)?/,
    totalEquity: /(?:total )?capital and reserves|(?:total (?:owners? )?)?equity(?: deficit| gross minority interest)?/,
    liabilitiesAndEquity: /(?:total )?(?:liabilities\b(?!.*\b(?:excluding|less|(?:temporary|mezzanine|redeemable) equity$)).*\b(?:equity|deficit|deficiency|capital|net assets|net position|fund balances?|funds|reserves)|(?:\S+ )?(?:equity|capitalization|capital|capital reserves|funds) and liabilities)/,
    netAssets: /(?:total )?net(?: assets| liabilities)+(?: (?:attributable|applicable) to (?!non|.*\bper\b).*| including pension.*)?|total assets less (?:total )?liabilities/,
    revenue: /(?:total )?(?:net )?(?:operating )?(?:revenues?|sales|turnover)(?: net| from operations| from contracts with customers)?|total income/,
    costOfRevenue: /(?:total )?(?:costs? of (?:net )?(?:revenues?|sales|(?:goods|products)(?: and services)?(?: sold)?)|cogs)/,
    grossProfit: /(?:total )?gross (?:profit|margin|loss)/,
    researchAndDevelopment: /research and development(?: expenses?)?/,
    sellingGeneralAdministrative: /(?:selling general and administrative|sg and a)(?: expenses?)?/,
    operatingExpenses: /(?:total )?operating (?:costs and )?expenses?|total costs and expenses|(?:total )?opex/,
    totalExpenses: /total (?:expenses|expenditures?|resources expended)/,
    operatingIncome: /(?:total |net )?(?:operating (?:income|profit|loss|earnings)|(?:income|profit|loss|earnings) from operations)/,
    interestExpense: /(?:interest expenses?|finance costs?)(?: net)?/,
    pretaxIncome: /(?:(?:net )?(?:(?:income|earnings|profit|loss|surplus|deficit|or) )+(?:from continuing operations |on ordinary activities |for the (?:year|period) )?before (?:(?:provision|benefit) (?:for|from) )?(?:income )?tax.*|pre ?tax (?:income|profit|loss|earnings))/,
    incomeTax: /(?:total |less )?(?:(?:provision|benefit) (?:for|from) (?:income )?taxes|income tax(?:es)?(?: expense| provision| benefit)*|tax (?:provision|expenses?|charge|credit)|tax(?:ation)? on (?:profit|loss|ordinary activities)(?: or loss| loss| on ordinary activities)*|taxation)/,
    consolidatedNetIncome: /(?:consolidated net (?:income|earnings|loss)|net (?:income|earnings|loss) (?:including|before(?: allocation to| attribution (?:to|of))?) (?:non ?controlling|minority) interests?)/,
    noncontrollingIncome: /(?:less )?(?:net )?(?:income|earnings|loss|profit) attributable to (?:the )?(?:redeemable )?(?:non ?controlling|minority) interests?(?: net of tax)?/,
    netIncomeToCommon: /net (?:income|earnings|loss) (?:(?:available|applicable|attributable) )?(?:to )?(?:\S+ ){0,5}?common(?: (?:stock|share)\w*)?/,
    netIncome: /(?:net(?: (?:income|earnings|loss|profit))+(?: for the (?:year|period))?|(?:(?:profit|loss|surplus|deficit|or) )+for the (?:financial )?(?:year|period)|(?:net )?(?:profit|loss|income) after (?:income )?tax(?:es|ation)?(?: expense| benefit)?(?: for the (?:year|period))?)(?: attributable to (?!.*\b(?:per|non ?controlling|minority)\b).*)?/,
    epsBasic: /(?=.*\bbasic\b)(?!.*\b(?:shares|continuing|discontinued)\b).*\b(?:per (?:\S+ )?share|eps)\b.*/,
    epsDiluted: /(?=.*\bdiluted\b)(?!.*\b(?:shares|continuing|discontinued)\b).*\b(?:per (?:\S+ )?share|eps)\b.*/,
    sharesBasic: /(?=.*\bbasic\b).*\bshares\b.*/,
    sharesDiluted: /(?=.*\bdilut(?:ed|ion)\b).*\bshares\b.*/,
    comprehensiveIncome: /(?:total )?comprehensive(?: income| loss| expense)+(?: for the (?:financial )?(?:year|period))?(?: net of tax)?/,
    depreciation: /(?:depreciation(?: depletion)?(?: and amorti[sz]ation)?(?: expenses?)?|d and a)/,
    operatingCashFlow: activities("operat(?:ing|ions)"),
    capitalExpenditures: /(?:capital expenditures?|capex|(?:purchases? of|additions to|payments for(?: acquisition of)?) property(?: plant)? and equipment)/,
    investingCashFlow: activities("investing"),
    dividends: /(?:less )?(?:payments? (?:of|for) )?(?:cash |common )*dividends(?: paid| declared)?(?: to (?:share|stock)holders)?/,
    shareRepurchases: /(?:(?:re)?purchases? of (?:common|treasury) (?:stock|shares)|(?:share|(?:common |treasury )?stock) (?:re)?purchases?)/,
    financingCashFlow: activities("financing"),
    exchangeEffect: /(?:net )?(?:effects?|impact) of .*(?:exchange|currency).*|(?:foreign )?(?:currency|exchange).* (?:effects?|on cash)\b.*/,
    openingCash: /(?!.*\b(?:less|discontinued|held for sale)\b)(?:(?:total )?cash\b.*\b(?:beginning|start)\b.*|(?:beginning|opening) (?:of (?:the )?(?:year|period) |balance of )?cash\b.*)/,
    closingCash: /(?!.*\b(?:less|discontinued|held for sale)\b)(?:(?:total )?cash\b.*\bend(?:ing)?\b.*|(?:end(?:ing)?|closing) (?:of (?:the )?(?:year|period) |balance of )?cash\b.*)/,
    netChangeInCash: /(?:total )?(?:(?:net|increase|decrease|changes?|movement|or) )+in (?:total )?cash\b(?! (?:collateral|surrender|overdraft)|.* held for sale$).*|net cash (?:flow|increase|decrease|change)/,
    calledUpCapitalNotPaid: /(?:called up (?:share )?capital not paid|unpaid (?:called up )?share capital)/,
    fixedAssets: /(?:total )?fixed assets/,
    prepayments: /prepayments (?:and )?accrued income/,
    creditorsWithinOneYear: /(?:total |less )?(?:creditors|liabilities)(?: amounts?)?(?: falling)?(?: due)? (?:with|in less tha)i?n (?:one|1) year/,
    netCurrentAssets: /(?:total )?net current(?: assets| liabilities)*/,
    assetsLessCurrentLiabilities: /(?:total )?assets less current liabilities/,
    creditorsAfterOneYear: /(?:total |less )?(?:creditors|liabilities)(?: amounts?)?(?: falling)?(?: due)? (?:after(?: more than)?|in more than) (?:one|1) year/,
    provisions: /(?:total )?provisions?(?: for liabilities(?: and charges)?)?/,
    accruals: /accruals (?:and|or) deferred income/,
    assetCost: /(?:(?:total |at |historical )?cost(?: or valuation)?|gross (?:carrying (?:amount|value)|block|book value)|(?:total )?property(?: plant)? and equipment (?:at cost|gross)|gross (?:ppe|property(?: plant)? and equipment))/,
    accumulatedDepreciation: /(?:less |total )*accumulated (?:depreciation|amorti[sz]ation|depletion)(?: and| depreciation| amorti[sz]ation| depletion| impairments?| losses)*/,
    netBookValue: /(?:total )?(?:net book (?:values?|amounts?)|(?:net )?carrying (?:amounts?|values?)|net block|written down value)/,
    deferredOutflows: /(?:total )?deferred outflows?(?: of resources)?/,
    assetsAndDeferredOutflows: /(?:total )?assets and deferred outflows?(?: of resources)?/,
    deferredInflows: /(?:total )?deferred inflows?(?: of resources)?/,
    liabilitiesAndDeferredInflows: /(?:total )?liabilities and deferred inflows?(?: of resources)?/,
    netPosition: /(?:total )?(?:fiduciary )?net position(?: (?:restricted|held in trust) for .*(?:benefits|purposes|pensions))?/,
    fundBalances: /(?:total )?fund (?:balances?|equity)/,
    totalFunds: /total (?:charity |charitable |group )?funds(?: of the (?:charity|group))?/,
    changeInNetAssets: new RegExp(`(?:total |net )*(?:(?:changes?|increase|decrease|movements?|or) )*in ${OWN_FUNDS}`),
    openingNetAssets: new RegExp(`(?:total )?${OWN_FUNDS} (?:(?:at )?(?:the )?(?:beginning|start)\\b.*|brought forward)`),
    closingNetAssets: new RegExp(`(?:total )?${OWN_FUNDS} (?:(?:at )?(?:the )?end(?:ing)?\\b.*|carried forward)`),
    otherComprehensiveIncome: /(?:total |net )?other comprehensive(?: income| loss| earnings| expense)*(?: for the (?:year|period))?(?: net of (?:income )?tax(?:es)?)?/,
    stockCompensation: /(?:non ?cash |employee )*(?:stock|share|equity)(?: based)? (?:compensation|payments?)(?: expenses?| costs?| charges?)?/,
  },

  titles: {
    other: /parenthetical|\(details?\b|\(tables\)/,
    "cash-flow": /cash[ _-]?flows?/,
    "balance-sheet": /balance[ _-]?sheets?|financial (?:position|condition)|statements? of (?:condition|(?:fiduciary |fund )?net (?:position|assets)|assets and liabilities)/,
    equity: /^(?!.*\brevenues\b).*(?:statements? of|changes in)\b.*\b(?:equity|deficit|retained earnings)|equity statement|statements? of changes in (?:fiduciary )?net (?:assets|position)/,
    "income-statement": /statements? of (?:consolidated )?(?:income|operations|earnings|loss|profit|financial performance|(?:financial )?activit(?:y|ies)|revenues?)|income (?:and|&) expenditure (?:account|statement)|receipts (?:and|&) payments|^(?!.*comprehensive \(?(?:income|loss|earnings)).*(?:(?:income|earnings)[ _-]?statements?|profit (?:and|&|or) loss|\bp ?& ?l\b)/,
    "comprehensive-income": /comprehensive \(?(?:income|loss|earnings)|statements? of (?:total )?recogni[sz]ed (?:gains|income)/,
  },

  cues: {
    // What a row's label says of its line.
    /** "Total assets", "Assets, total". */
    total: /^\W*(?:grand |net |sub-?)?total|\b(?:sub-?)?totals?\W*$|^net (?:identifiable |tangible )?assets acquired\W*$|^effective (?:income )?tax rate\W*$/,
    /** The word itself, wherever it stands. */
    totalWord: /\b(?:sub-?)?totals?\b/,
    /** A total that does not say of what. */
    bareTotal: /^\W*(?:(?:grand |sub-?)?totals?(?: ?\(.*)?)?\W*$/,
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
    change: /\b(?:change|vs|versus|variance|increase|decrease|growth|better|worse|favou?rable|over ?[(/]+ ?under)\b/,
    /** Averages, rates and prices, which a total does not add up. */
    unaddable: /%|\b(?:average|avg|percent(?:age)?|rate$|rates? \(|ratios?|yields?|price|per|eps|in years|intrinsic|life|lives|basis points|bps)\b|\(years/,
    operating: /\boperating(?: activit|:?$)/,
    investing: /\binvesting(?: activit|:?$)/,
    financing: /\bfinancing(?: activit|:?$)/,
    /** "Basic" and "End of period" take their meaning from the heading above them. */
    dependent: /^(?:basic|diluted|(?:balances? )?(?:at )?(?:beginning|end) of)\b/,
    perShare: /\bper[ -](?:(?:basic|diluted|common|ordinary|class [a-c]|weighted|average|and|equivalent|preferred)[ -])*(?:share|unit|ads)\b|\bper (?:\S+ ){1,4}share$|\b[ed]ps\b|\b(?:exercise|share|stock) price\b|\bgrant[ -]date fair value\b/,
    shareCount: /[(,] ?in shares\b|\(shares\)|\b(?:weighted|average)\b(?!.*\b(?:price|value)\b).*\b(?:shares|units)\b|^(?:total |common |ordinary |treasury )*shares?(?: (?:used|outstanding|number)| ?\((?:basic|diluted))|^(?:total )?(?:basic|diluted|dilutive) (?:common |ordinary )?shares\b|^(?:\S+ ){0,4}number of (?:\S+ )?(?:shares|options|units)\b|\bshares? outstanding$|\bshares used\b/,
    ratio: /^%|\(%\)|[ ,]%$|\bas a (?:%|percent)|\bpercent(?:age)?\b(?! of completion)|% (?:of|change|growth)|\b(?:tax|growth|average interest|discount|effective) rate(?: for calcs)?$|\b(?:(?:revenue|sales|income|eps|flow|dividend|cash) growth|ratio|yield)(?: \(\w+\))?$/,

    // What a column's heading says.
    totalColumn: /\b(?:(?:sub-?)?totals?|consolidated|combined|full year|year to date|ytd)\b/,
    /** As `result` is for rows, beside it. */
    resultColumn: /\b(?:balance|ending|closing|fy)/,
    debit: /^(?:\S+ ){0,2}(?:debits?|dr)\b\.?(?: balances?| amounts?)?(?: \(.*\)| \S{1,3})?$/,
    credit: /^(?:\S+ ){0,2}(?:credits?|cr)\b\.?(?: balances?| amounts?)?(?: \(.*\)| \S{1,3})?$/,
    /** The words that tell one period from another, beside digits. */
    periodWord: new RegExp(`\\b${MONTH}|\\b(?:q\\d|three|six|nine|twelve)\\b`),

    /** The heading of a column of note numbers, account codes or page numbers. */
    referenceColumn: /^(?:notes?|ref(?:erence)?|schedule|account|acct|code|exhibit|item|line|cik)(?:\(s\))?\.?(?: ?(?:no\.?|number|#|ref\.?|code))?$/,
    pageColumn: /^pages?\b/,
    /** Dates under it are entries, and head nothing. */
    maturity: /date|matur|expir|due/,
    yearColumn: /year/,
    /** It gives the difference between two periods. */
    changeColumn: /\b(?:change|variance|increase|decrease)\b/,
    currentPeriod: /^(?:current|this)\b/,
    priorPeriod: /^(?:prior|previous|last)\b/,
    priorYear: /^(?:prior|previous|last) year\b/,
    toDate: /\bytd\b|to date|total/,
    /** "Three and six months ended". */
    severalLengths: /\band \w+[ -](?:month|week)|(?:month|quarter).*\band\b.*(?:month|year)/,
    /** It runs on into the years below it. */
    leadsToDate: /\b(?:ended|as of)$/,
    percentColumn: /%|\bpercent/,
    amountColumn: /^(?:amount|\p{Sc}|total|par value)$/u,
    countColumn: /\b(?:shares|units|options)(?: ?\(.*\))?$|^shares\b/,
    /** "Treasury shares" is an amount, but "Treasury stock, Shares" is a count. */
    shareAccount: /^(?!.*stock).*\b(?:common|treasury|ordinary|preferred|preference|own|restricted|trust) shares$/,
    numberOfShares: /\bnumber of shares\b/,
    number: /\bnumber\b|\bin shares\b/,
    /** A part of equity, which heads a column only in a statement of equity. */
    equityColumn: /retained earnings|accumulated deficit/,
    /** The fields of an export that has one figure on each row. */
    labelField: /^(?:line ?item|item|label|account(?: name)?|metric|concept|tag|name|description)$/,
    periodField: /^(?:(?:fiscal|report|as ?of|end) ?)?(?:period|date|year|quarter|fy|end)(?: ?(?:end(?:ed|ing)?|date))?$/,
    valueField: /^(?:value|amount|val|balance)$/,
    /** A data frame's fields that are neither labels nor figures. */
    frameField: /^(?:(?:standard |parent (?:abstract )?)concept|concept|level|depth|indent|order|abstract|(?:is )?(?:dimension|breakdown)(?: \w+)*|balance|weight|preferred (?:sign|label)|units?|currency|decimals|point in time|cik|ticker|symbol|(?:\w+ )?(?:id|index|idx)|(?:source |pdf )?page(?: (?:no|num|number))?|(?:row|line)(?: (?:no|num|number))|confidence(?: score)?|score|is \w+)$/,
    statementField: /^(?:statement|report)(?: ?(?:type|name))?$/,

    // What marks the ends of a roll-forward for a reader, which has to be surer than `balance` is.
    opensPeriod: new RegExp(`^(?=.*(?:balance|cash|\\bof ${SPAN})).*\\b(?:beginning|opening|start)\\b(?! (?:after|in|on)\\b)`),
    closesPeriod: new RegExp(`\\b(?:ending|closing) (?:\\S+ ){0,2}?(?:balances?|cash)|\\bend of ${SPAN}|\\bbalances?,? (?:at )?end(?:ing)?\\b|^end(?:ing)? cash`),
    /** With a date, it is a balance. */
    balanceAt: /^(?:\S+ ){0,3}?(?:balances?|outstanding|(?:un|non-?)vested)\b|^(?:as (?:of|at)|at) /,
    balanceWithoutYear: new RegExp(`^(?:balances?,? )?(?:at|as (?:of|at)) (?:${MONTH} \\d\\d?|\\d\\d?(?:st|nd|rd|th)? ${MONTH}),?$`),

    // What decides a row's unit, beside `perShare`, `shareCount` and `ratio`.
    /** A par value or a count of shares in a label describes the stock; the figures are still money. */
    describesStock: /par value|\bauthorized\b|[\p{Sc}(] ?\d*\.\d|\d,\d{3}|\d (?:cents )?per\b|\d shares (?:issued|outstanding)|\bat cost\b/u,
    statesPerShare: /\(in (?:\w+ )?per\b/,
    endsPerShare: /\bper (?:\S+ ){0,4}share\W*$|eps/,
    numerator: /^(?:numerator|net (?:income|loss|earnings)\b.*\b(?:for|used))\b/,
    basicOrDiluted: /^(?:basic|diluted|assuming dilution)\b/,
    shareClass: /^class\b/,
    dilution: /\bdilut/,

    // What a note on the scale says around the scale itself.
    scaleNote: /^(?:\(|in\b|(?:all |dollar |tabular )?(?:amounts|dollars|figures|numbers|values)\b|expressed|millions|thousands|\p{Sc}|us[d$]|unaudited)/u,
    exception: /,? ?\bexcept\b[^)]*/,
    /** Shares themselves, and not amounts per share. */
    shares: /(?<!per[ -](?:common |ordinary )?)\b(?:shares?|units?)\b(?!-)/,
    /** The scale that follows, or that came just before, is that of shares. */
    sharesBefore: /(?<!per[ -](?:common )?)\bshares?\b(?!-)[^.(\p{Sc}]*\(?$/u,
    sharesAfter: /^ ?of shares/,
    /** "Dollars and shares in thousands". */
    moneyToo: /(?:(?:dollars|\p{Sc}|amounts),? and\b|\band (?:dollar|\p{Sc}))(?!.*except)/u,

    // What a line of text around a table is.
    /** A primary statement's name, where `titles` also take looser words. */
    statementName: new RegExp(`(?<![^ —–:-])${QUALIFIERS}(?:statements? of (?:consolidated )?(?:cash ?flows?|income|operations|earnings|loss|profit|(?:other )?comprehensive|financial (?:position|condition|performance)|condition|(?:fiduciary |fund )?net (?:position|assets)|assets and liabilities|(?:financial )?activit(?:y|ies)|revenues?,? (?:and )?expen|(?:total )?recogni[sz]ed|changes in|retained|\\(?(?:loss|deficit)|(?:\\S+ ){0,6}?(?:equity|deficit))|balance sheets?|(?:comprehensive )?(?:income|earnings|cash ?flows?|equity) statements?|profit (?:and|&) loss|income (?:and|&) expenditure (?:account|statement)|receipts (?:and|&) payments(?: accounts?|$)|consolidated (?:results of operations|financial position)|statements? of results of operations|p ?& ?l$)|^${QUALIFIERS}cash ?flows?$`),
    /** Words before and after such a name that make the line a sentence, a line item or an extract. */
    notBeforeTitle: /\b(?:the|our|in|on|to|of|from|see|per|for|supplemental|selected|summar\w+|off|free|net|operating|total|other|discounted|end|notes?)[ -]*$|^(?:the|our|see|notes?|net|total|amounts?|less|reconciliation)\b|\b(?:in|on|to) the\b/,
    notAfterTitle: /\b(?:data|information|location|classification|line|items?|captions?|analysis|details?|highlights|summary|check|arrangements?|components?|assumptions|effects?|impacts?|offsetting|presentation|review|is|are|was|were|includes?|reflects?|amounts? (?!in))\b/,
    /** A title that breaks off, and the line that takes it up. */
    titleBreaks: /\b(?:and|or|in|of|the|other|consolidated)$/,
    /** What a sentence that brings in a table says before its subject, and from where it goes on after it. */
    beforeSubject:
      /^(?:(?:as (?:of|at)|at|for|during|in|on) [^,]{4,40},(?: \d{4},?)? |the (?:following|table)(?: \w+){0,2}? (?:shows?|presents?|summari[sz]es?|includes?|provides?|sets? (?:forth|out)|reflects?|details?|lists?|represents?|is|are) |(?:an? )?summary of |(?:the|our|an?) |(?:company|group)['’]s )+/,
    afterSubject:
      /,? (?:(?:is|are|was|were|consist(?:s|ed)?|compri[sz]e[sd]?|as follows|as (?:of|at)|as well as|including|which)\b|(?:for|during|in|at) (?:the |each |fiscal )*(?:\d|(?:\w+ )?(?:years?|months|periods?|quarters?)\b|\w+ \d)|\((?:\w+ )?in )/,
    pointsBelow: /\b(?:follow(?:s|ing)|below)\b/,
    titleResumes: /^(?:and\b|\(?parenthetical)/,
    /** It stands beside a statement, whatever statement its title names. */
    aside: /parenthetical|\bdetails?\b|\(tables?\)|\bpolicies\b|(?:additional|supplemental) (?:information|disclosures?)/,
    /** In a title, what a roll-forward of equity may be called. */
    ownersFunds: /equity|deficit|deficiency|\bcapital\b|net assets|(?:share|stock)holders/,
    /** Left by a page break between the parts of a table. */
    furniture: /^page (?:[a-z]{1,2} ?-)?[- ]*\d{1,3}(?: of \d+)?[- ]*$|^table of contents$|^index\b|\bform 10-[kq]\b|^\W*(?:continued|unaudited)\W*$/,
    seeNotes: /^\W*(?:see|the|refer to) (?:the )?(?:accompanying |condensed |combined )*notes\b/,
    unaudited: /^\(?unaudited\)?$/,
    /** Opens a line that only gives the period. */
    dateLine: /^\(?(?:for|as (?:of|at)|at|(?:fiscal )?years?|\w+ months|[a-z]+\.? \d)\b/,
    /** What the corner above the labels holds. */
    corner: /\b(?:in (?:millions|thousands|billions)|unaudited)\b|^\(?(?:(?:for|at) )?(?:the )?(?:[\w-]+ ){0,3}?(?:years?|periods?|quarters?|months?|weeks) end(?:ed|ing)?\b|^as (?:of|at)\b|^(?:at )?[a-z]+\.? 3[01],?$|^(?:(?:line|fiscal) ?)?(?:items?|accounts?|category|description|particulars|metric|label|name|years?|periods?|quarters?|dates?):?$|^fiscal$/,
    /** Heads a side of a balance sheet. */
    side: /^(?:assets|liabilities\b.*|equity|.*holders.{0,2} equity):?$/,
    /** Heads a section of any statement. */
    section: /^(?:\S+ ){0,3}(?:assets|liabilities|equity|activities|revenues?|expenses)\b/,
    contentsEntry: /^(?:item|part|note|report|signatures?|exhibits?|schedule)\b|\bstatements? of\b|\bbalance sheets?\b/,
    /** A label that must go on in the next line. */
    unfinished: /\b(?:and|of|for|to|in|from|by|on|or|the|at|with|before|per|months|ended|(?:jan|febr)uary|march|april|may|june|july|august|october|(?:septem|novem|decem)ber)$/,
    /** Goes on from the line above, though it starts with a number. */
    resumesLabel: /^\$?\d[\d,.]* (?:shares|and)/,
    /** A line of a balance sheet that has no figures, and is no heading. */
    commitments: /^commitments|contingencies/,
    /** Under a rule, it is a total. */
    net: /^net\b/,
    /** What leads up to a note's number in a label: "(Note 4)", "see notes 5 and 6". */
    noteReference: /(?:[([,–—-] ?|\bsee )notes?(?= [a-z]?\d)/,
    note: /^notes?$/,
    /** Heads a note, with its number: "Note 4 Debtors". */
    noteHeading: /^note [a-z]?\d[\d.]*[-–—:. ]{1,4}\p{L}{3}|^notes (?:to|forming part of) (?:the )?(?:\S+ ){0,3}(?:financial statements|accounts)\b/u,
    continued: /\b(?:continued|cont(?:['’]?d)?)\W*$/,
    /** A sentence that leads to the table below it. */
    introduces: /\b(?:follow(?:s|ing)|below|tables?|consist(?:s|ed)? of|compri[sz]e[sd]?)\b/,
    reconciliation: /^reconciliation\b/,
    /** What an SEC cover prints under the company's name. */
    registrant: /^\(exact name of (?:the )?registrant/,

    // What speaks for or against a failed check being a mistake.
    /** Of a title, that the table has only some of its totals' lines. */
    selection: /\b(?:selected|highlights?|key|summari[sz]ed(?! (?:as follows|below|in the|by)|\W*$| \()|summary of (?:\S+ )?financial|(?:ten|five|\d+)[ -]year|significant (?!components)|major|principal|largest|certain|supplementa(?:l|ry))\b/,
    /** Of a title, that it has all of them. */
    itemises: /\b(?:consist(?:s|ed)?|compri[sz]e[sd]?|composed|components|composition|reconcil\w+|analy[sz]ed|made up|breakdown|roll[ -]?forward|activity|movements?)\b/,
    /** Owners whose claims stand between liabilities and the shareholders' equity. */
    otherOwners: /non-? ?controlling|minority|redeemable|mezzanine|temporary equity|convertible preferred/,
    /** A line that sets one net income apart from another. */
    splitsIncome: /non-? ?controlling|minority|discontinued|preferred|attributable/,
    /** Cash that the cash flow statement counts and the balance sheet's first line does not. */
    otherCash: /restricted|held for sale|discontinued|overdraft|segregated|deposits (?:with|in|at) |interest[ -](?:bearing|earning)|funds/,
    cashWord: /cash|overdraft/,
    /** A successor's books start afresh. */
    freshStart: /successor|predecessor/,
    /** Shows that the earnings divided among common shares are not simply net income. */
    adjustsEarnings: /preferred|participating|class [a-c]\b|accretion|deemed|discontinued|\bunits?\b|\bads\b/,
    /** A gain that diluted earnings give back. */
    reversedGain: /warrant|fair value|convertible|derivative|earn-? ?out/,
    /** A line of the note that works out earnings per share. */
    earningsLine: /numerator|common (?:stock|share)holders|\b(?:basic|diluted)\b|per share/,
    /** A column that compares others. */
    comparison: /%|\b(?:var|variances?|change|growth|diff|difference|vs|yoy|margin|better|worse)\b/,
    /** Not yet in cash, or never. */
    accrued: /unpaid|accrued|payable|receivable|non-?cash|conversion|upon closing|purchases? of/,
    /** Sets what is owed apart from what is carried. */
    adjustsDebt: /discount|premium|issu(?:e|ance) costs|unamorti|financing (?:costs|fees)|fair value|interest\b|\bleases?\b|hedg|swap/,
    trialBalance: /trial[ _-]?balance/,
    /** Heads the part of a schedule of fixed assets that is deducted from cost. */
    writtenOff: /^(?:less:? )?(?:accumulated |aggregate |provision for )?(?:depreciation|amorti[sz]ation|impairment|depletion)/,

    // What a percentage is worked out from.
    shareOf: /(?:%|percent(?:age)?) of (?!change|increase|decrease|growth)/,
    grossMargin: /\bgross (?:profit )?(?:margin|profit)/,
    operatingMargin: /\boperating (?:income |profit )?margin/,
    netMargin: /\bnet (?:income |profit |earnings )?margin|^profit margin/,
    taxRate: /\beffective (?:income )?(?:tax )?rate|^(?:income )?tax rate/,
    /** A change that the printed amounts do not give. */
    otherChange: /(?<!(?:actual|reported) )currenc|\b(?:constant|organic|operational|underlying|adjusted|comparable|normali[sz]ed|volumes?|price|mix|fx|cer|cagr|compound|exchange|like|ex|excl\w*|impact|due to|acquisitions?|annuali[sz]ed|pro ?forma)\b/,
    /** A change whose sign says whether it is welcome. */
    welcomeChange: /\b(?:better|worse|(?:un)?fav(?:ou?rable)?|adverse|variance|var)\b|\bb ?\/ ?\(?w\b/,

    // Whose figures a title or a heading says they are, where they are not the whole entity's as it reports them.
    /** One company's own accounts, which are the primary ones only if it has no group. */
    separate: /(?:^|[-–—(] ?)(?:the )?(?:company(?: only)?|separate|stand-?alone|unconsolidated)(?:\W*$| (?:balance|statement|income|cash|profit|\d))/,
    /** The group's, beside the parent's. */
    group: /\b(?:consolidated|group)\b/,
    parentOnly: /(?<!\b(?:of|to) (?:the )?)\bparent\b|information of (?:the )?registrant|\bschedule i\b/,
    segment: /\bsegments?\b|\b(?:consolidating|combining)\b|\bguarantor|variable interest|\bvies?\b|discontinued/,
    eliminations: /\beliminations?\b/,
    proForma: /\bpro[ -]?forma\b|\bas adjusted\b/,
    restated: /\b(?:previously|originally) (?:reported|stated)|\brestate(?:d|ments?)\b|\bas (?:revised|recast|corrected)\b/,
    nonGaap: /\bnon-? ?(?:gaap|ifrs)\b|\badjusted\b|\bunderlying\b|\borganic\b|constant currenc/,
    /** A part of a statement, or another view of it. */
    extract: /\bselected\b|(?<!\bwith )\bsummar|\bextracts?\b|budget (?:and|to) actual|\bbudgetary\b|\b(?:five|ten)[ -]years?\b|\bsupplementa(?!(?:l|ry) data)|common[ -]size|previously reported|\boff[ -]balance/,
    budget: /\b(?:budget(?:ed|ary)?|forecast|projected|guidance|outlook)\b/,
  },
  falseFriends: { unaddable: /\bexcept\b.*\bper\b|\bas per\b|\bper (?:books|ledger|bank|accounts|audit)/ },
} satisfies Language<string>;
