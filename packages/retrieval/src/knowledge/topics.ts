import type { FormFamily } from "./forms.js";

/** A subject that analysts ask about, and how filings put it. */
export interface Topic {
  name: string;
  /** How a question puts it. */
  asked: RegExp;
  /** The words and phrases that filings print, separated by commas. */
  printed: string;
  /** The items that Regulation S-K and Form 8-K assign it to. */
  items?: readonly string[];
  /** Where it is usually reported, if not in the periodic reports. */
  forms?: readonly FormFamily[];
}

const MDA: readonly string[] = ["7", "I-2"];
const NEWS: readonly FormFamily[] = ["earnings", "current"];
const GOVERNANCE: readonly FormFamily[] = ["current", "proxy"];

// biome-ignore format: a table reads best with one topic to an entry
export const TOPICS: readonly Topic[] = [
  { name: "business", asked: /\b(?:what|which) (?:industr|sector|business(?:es)?\b)|\bbusiness (?:model|overview|description)|\bline of business|\bwhat does\s+do\b|\b(?:main|major|key|primary|principal|core) (?:products|services|business|offerings)|\bproducts and services/i,
    printed: "item 1 business, overview, global leader, leading provider, our products, products and services, company was incorporated, we offer, industry", items: ["1"] },
  { name: "customers", asked: /\bcustomer (?:concentration|base)|\b(?:main|major|key|primary|principal|largest|biggest|top|significant) (?:customer|client)|\bconcentration/i,
    printed: "customers accounted for, significant portion of our revenues, largest customer, major customers, 10% of consolidated revenue, limited number of customers, derive", items: ["1"] },
  { name: "competition", asked: /\bcompetit|\brivals?\b/i, printed: "competition, competitors, highly competitive, compete", items: ["1"] },
  { name: "seasonality", asked: /\bseasonal|\bcyclical/i, printed: "seasonality, seasonal, cyclical, fluctuations, economic conditions", items: ["1", "1A"] },
  { name: "employees", asked: /\bhow many (?:people|employees|staff)|\bheadcount|\bworkforce|\bnumber of employees/i, printed: "human capital, employed approximately, full-time employees", items: ["1"] },
  { name: "locations", asked: /\b(?:number of|how many)\s+(?:\w+ )?(?:stores|locations|restaurants|branches|facilities|plants|warehouses|shops)|\bstore (?:count|openings|closures)/i,
    printed: "number of stores, total stores, stores opened, stores closed, store count, beginning of period, end of period, square feet", items: ["2"] },
  { name: "geography", asked: /\bgeograph|\bregions?\b|\bregional|\bcountries|\binternational(?:ly)?\b|\boverseas|\bdomestic/i,
    printed: "geographic, by geographic area, region, United States, international, Americas, Europe, EMEA, Asia Pacific" },
  { name: "segments", asked: /\bsegment|\bdivisions?\b|\bbusiness (?:units?|lines?)|\b(?:product|service|revenue) (?:categor|lines?|mix|streams?)|\bcategor(?:y|ies)\b/i,
    printed: "segment, reportable segments, segment results, business segment, segment information, revenue by, category, total revenue, net sales" },
  { name: "risk factors", asked: /\brisk factors?|\b(?:main|major|key|principal|biggest) risks|\brisks? (?:does|did|facing|faced)/i, printed: "risk factors, adversely affect", items: ["1A", "II-1A"] },
  { name: "cybersecurity", asked: /\bcyber|\bdata breach/i, printed: "cybersecurity, information security, incident", items: ["1C", "1.05"] },
  { name: "litigation", asked: /\blegal\b|\blawsuits?|\blitigation|\bsued\b|\bcourt\b|\binvestigations?\b/i,
    printed: "legal proceedings, litigation, lawsuits, class action, plaintiffs, complaint, district court, alleging, settlement, contingencies", items: ["3", "II-1"] },
  { name: "listed securities", asked: /\b(?:registered|listed|traded?)\b.{0,60}\bexchange|\b(?:ticker|trading) symbol|\bstock exchange/i,
    printed: "securities registered pursuant to section 12(b), title of each class, trading symbol, name of each exchange on which registered" },
  { name: "shares outstanding", asked: /\bshares (?:were |are )?outstanding|\boutstanding shares|\bpublic float|\bmarket cap/i, printed: "shares of common stock outstanding, aggregate market value, held by non-affiliates" },
  { name: "dividends", asked: /\bdividend/i, printed: "dividends declared, quarterly cash dividend, dividends paid, per share, holders of record", items: ["5"] },
  { name: "repurchases", asked: /\brepurchas|\bbuy ?backs?|\bbought back/i, printed: "share repurchase program, repurchased shares, issuer purchases of equity securities, average price paid, authorization", items: ["5", "II-2"] },
  { name: "drivers", asked: /\b(?:dr[io]ve|driven|driving|drivers?|reasons?|causes?d?|factors (?:that|behind|influenc|contribut|affect))|^\W*why\b|\bwhy (?:did|has|have|was|were|is|are|does)\b|\bwhat (?:led|explains)|\battribut(?:ed|able) to what/i,
    printed: "primarily due to, driven by, increased, decreased, partially offset, compared to, results of operations", items: MDA },
  { name: "revenue", asked: /\brevenues?\b|\bsales\b|\btop[ -]?line/i, printed: "revenue, net sales" },
  { name: "gross margin", asked: /\bgross (?:profit )?margin|\bcogs\b/i, printed: "gross profit, gross margin, cost of sales" },
  { name: "operating margin", asked: /\boperating (?:income |profit )?margin/i, printed: "operating income, operating margin, percent of net sales, operating expenses" },
  { name: "overheads", asked: /\bsg&a|\boverhead|\bwages?\b|\bpayroll|\bsalar/i, printed: "selling general and administrative, SG&A expenses, payroll, as a percentage of net sales" },
  { name: "research", asked: /\br&d/i, printed: "research and development" },
  { name: "organic growth", asked: /\borganic|\bconstant[ -]currency|\blike[ -]for[ -]like|\bsame[ -]store|\bcomparable (?:store )?sales|\b(?:real|underlying) (?:growth|change)|\bexclud\w+ (?:the )?(?:impacts?|effects?) of/i,
    printed: "organic sales, organic growth, constant currency, comparable, volume, price, acquisitions, divestitures, translation" },
  { name: "non-GAAP measures", asked: /\bnon[ -]?gaap|\badjusted\b|\badj\b|\bcore (?:eps|earnings)|\bebitdar\b/i, printed: "adjusted, reconciliation, non-GAAP", forms: ["earnings"] },
  { name: "one-off items", asked: /\bone[ -](?:off|time)|\bnon[ -]?recurring|\bunusual|\bextraordinary|\bspecial items|\bexceptional/i, printed: "gain on, impairment, restructuring, special items, discontinued operations, items affecting comparability" },
  { name: "guidance", asked: /\bguidance|\boutlook|\bforecast|\bproject(?:ed|ions?)\b|\bexpect(?:s|ed|ing|ations?)?\b|\banticipat|\bplan(?:s|ning)? to\b/i, printed: "guidance, outlook, expects, full year", forms: NEWS },
  { name: "liquidity", asked: /\bliquidity|\bgoing concern|\bcash position/i, printed: "liquidity and capital resources, cash and cash equivalents", items: MDA },
  { name: "cash flows", asked: /\bcash ?flows?\b/i, printed: "net cash provided by operating activities, investing activities, financing activities" },
  { name: "capital spending", asked: /\bcapex|\bcapital (?:expenditure|spend|intens)/i, printed: "capital expenditures, purchases of property and equipment" },
  { name: "debt", asked: /\bdebt\b(?! securities)|\bborrowings|\bleverage/i, printed: "total debt, long-term debt, short-term debt, notes due, maturities" },
  { name: "credit facilities", asked: /\bcredit (?:facilit|agreement|line)|\brevolv|\bline of credit|\bborrow\b|\bborrowing capacity/i, printed: "revolving credit agreement, credit facility, borrow up to, commitments, lenders", items: ["1.01", "2.03"], forms: ["current"] },
  { name: "acquisitions", asked: /\bacqui(?:re|si)|\bm&a\b|\bmergers?\b|\btakeover|\bbought\b(?! back)/i, printed: "acquisitions, completed the acquisition, acquired, purchase price, business combination, total consideration, goodwill", items: ["2.01"] },
  { name: "disposals", asked: /\bdivest|\bspin(?:ning)?[ -]?offs?|\bspun\b|\bdispos(?:al|ed|ition)|\bseparation\b|\bdiscontinu|\bcarve[ -]?out/i, printed: "divestiture, spin-off, separation, discontinued operations, held for sale, gain on", items: ["2.01"] },
  { name: "restructuring", asked: /\brestructur|\blay-?offs?|\bseverance|\bjob cuts/i, printed: "restructuring, restructuring charges, severance, employee costs, liability balance", items: ["2.05"] },
  { name: "impairment", asked: /\bimpair|\bwrite[ -]?(?:downs?|offs?)/i, printed: "impairment charge, carrying value, goodwill", items: ["2.06"] },
  { name: "taxes", asked: /\btax rate|\bincome tax|\btax (?:expense|provision|benefit)/i, printed: "effective tax rate, provision for income taxes, statutory rate" },
  { name: "pensions", asked: /\bpension|\bretire(?:es?|ment)|\bpost-?retirement/i, printed: "pension, postretirement, benefit payments, retiree, benefit obligation, contributions" },
  { name: "derivatives", asked: /\bderivative|\bhedg|\bswaps?\b|\bnotional/i, printed: "derivative instruments, notional amounts, swaps, forward contracts, hedges" },
  { name: "market risk", asked: /\bmarket risk|\bvalue[ -]at[ -]risk|\bVaR\b|\binterest rate (?:risk|exposure|sensitivity)/i, printed: "market risk, value-at-risk, VaR, sensitivity, hypothetical", items: ["7A", "I-3"] },
  { name: "currencies", asked: /\bfx\b|\bforex|\bforeign (?:exchange|currenc)|\bexchange rates?/i, printed: "foreign currency, foreign exchange, exchange rates" },
  { name: "inventory", asked: /\binventor(?:y|ies)\b/i, printed: "inventories, merchandise inventories, finished goods, raw materials" },
  { name: "backlog", asked: /\bbacklog|\border book|\brpo\b/i, printed: "backlog, remaining performance obligations" },
  { name: "leases", asked: /\bleases?\b|\brent\b/i, printed: "operating lease, lease liabilities, right-of-use" },
  { name: "commitments", asked: /\bcommitments|\bcontractual obligations|\boff[ -]balance/i, printed: "commitments and contingencies, contractual obligations, purchase obligations" },
  { name: "share-based pay", asked: /\b(?:stock|share|equity)[ -]based|\bsbc\b|\brsus?\b|\bstock options/i, printed: "stock-based compensation, share-based compensation, restricted stock units" },
  { name: "accounting policies", asked: /\baccounting (?:polic|practice|standard|change|estimate|method|principle)|\brestate/i, printed: "significant accounting policies, recently adopted accounting pronouncements, critical accounting estimates", items: ["4.02"] },
  { name: "bank capital", asked: /\bcet ?1\b|\btier 1|\bcapital (?:ratio|adequacy)/i, printed: "common equity tier 1, CET1 capital ratio, risk-weighted assets" },
  { name: "bank earnings", asked: /\bnim\b|\bnii\b|\bnet interest/i, printed: "net interest income, net interest margin, net yield" },
  { name: "credit losses", asked: /\b(?:loan|credit) loss|\bbad debt|\bcharge-?offs?|\bnon-?performing/i, printed: "allowance for credit losses, provision for credit losses, net charge-offs" },
  { name: "book value", asked: /\bbook value|\bliquidat|\bnet asset value/i, printed: "book value per share, tangible book value" },
  { name: "controls", asked: /\binternal control|\bdisclosure control|\bmaterial weakness/i, printed: "controls and procedures, internal control over financial reporting, material weakness", items: ["9A", "I-4"] },
  { name: "auditor", asked: /\bauditors?\b|\baudit(?:ed|ing)? (?:firm|fees?|opinion|by)|\baccounting firm/i, printed: "independent registered public accounting firm, served as the company's auditor, audit fees", items: ["14", "4.01"] },
  { name: "officers", asked: /\b(?:ceo|cfo|coo|chief \w+ officer|president|chair(?:man)?)\b|\bresign|\bappoint|\bsuccessor|\bleadership/i,
    printed: "chief executive officer, president, appointed, effective, served as, departure of directors or certain officers", items: ["5.02", "10"], forms: GOVERNANCE },
  { name: "executive pay", asked: /\b(?:executive|ceo|director|officer)s?['’]?s? (?:compensation|pay)|\bneos?\b|\bbonus/i, printed: "summary compensation table, named executive officers, base salary, stock awards", items: ["11", "5.02"], forms: GOVERNANCE },
  { name: "votes", asked: /\bvot(?:es?|ed|ing results)\b|\bagm\b|\b(?:annual|shareholders?['’]?|stockholders?['’]?) (?:general )?meeting|\bnominees?\b|\b(?:share|stock)holder proposal/i,
    printed: "submission of matters to a vote, annual meeting, votes for, against, abstain, broker non-votes, proposal", items: ["5.07"], forms: GOVERNANCE },
  { name: "owners", asked: /\b(?:largest|major|biggest|top|principal) (?:share|stock)holders?|\bbeneficial(?:ly)? own|\bownership stake/i, printed: "beneficial ownership, percent of class, shares beneficially owned", items: ["12"], forms: ["proxy", "ownership"] },
  { name: "related parties", asked: /\brelated[ -](?:party|parties|person)/i, printed: "related party transactions, certain relationships", items: ["13"], forms: ["proxy"] },
  { name: "offerings", asked: /\boffering\b|\bunderwrit|\buse of proceeds|\bipo\b/i, printed: "use of proceeds, underwriters, offering price, aggregate principal amount", forms: ["offering", "current"] },
  { name: "later events", asked: /\bsubsequent events?|\bafter (?:the )?(?:year|quarter|period)[ -]end/i, printed: "subsequent events" },
  { name: "current events", asked: /\b[68][ -]?k\b/i, printed: "announced, entered into", items: ["1.01", "1.02", "2.01", "2.02", "2.03", "5.02", "5.03", "5.07", "7.01", "8.01"] },
];
