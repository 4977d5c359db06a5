/** What a question is to be about, and the 10-K items that it draws on. */
export interface Focus {
  name: string;
  about: string;
  /** In place of `about`, where that asks what is absent and only a part of the text is read. */
  aboutAPart?: string;
  items: readonly string[];
}

/** Stands for a whole proxy statement, which has no items, in a list of items. */
export const PROXY = "DEF 14A";

function focus(name: string, about: string, ...items: string[]): Focus {
  return { name, about, items };
}

/** Fin-RATE's Table 5. */
export const FORM_FOCUSES: Readonly<Record<string, readonly Focus[]>> = {
  "10-K": [
    focus("Financial ratios", "ratios and measures of performance, and how they compare with the year before"),
    focus("Performance trends", "where the business is heading, the growth of revenue and operating efficiency"),
  ],
  "10-Q": [
    focus("Quarterly results", "the quarter's results, seasonal patterns and changes from an earlier period"),
    focus("Cash flow", "the pattern of cash flows, working capital and liquidity"),
  ],
  "8-K": [
    focus("Material impact", "the event that is reported and its effect on the business in figures"),
    focus("Strategic significance", "why the event matters to the company's strategy in the long run"),
  ],
  [PROXY]: [
    focus("Executive compensation", "what executives are paid and how, and the proposals put to shareholders"),
    focus("Governance", "how the board is built and what changes in governance"),
  ],
};

/** For the forms that Table 5 leaves out. */
export const GENERAL_FOCUS: Focus = /* @__PURE__ */ focus(
  "Terms and amounts",
  "the parties, terms and amounts that the filing discloses",
);

/** Tables 6 and 7. */
export const COMPARISON_FOCUSES: readonly Focus[] = [
  focus("Business", "operations, competition and regulation", "1"),
  focus("Risk factors", "the risks that are named and the threats to the industry", "1A"),
  focus("Market risk", "how market risk is measured, and the sensitivities", "7A"),
  focus("Management's discussion", "how management explains results, and the trends in the business", "7"),
  focus("Financial statements", "the reported amounts and profitability", "8"),
  focus("Legal proceedings", "exposure to litigation, and compliance", "3"),
  focus("Governance", "the leadership and the make-up of the board", "10"),
  focus("Business model and performance", "how each business model shows in the financial results", "8", "1"),
  focus("Strategy and risk", "each strategy against its risks, in words and in figures", "1", "1A", "7A"),
  focus("Risk and legal exposure", "operating, market and legal exposure taken together", "1A", "7A", "3"),
  focus("Governance and performance", "how governance relates to the financial results", "8", "10"),
];

/** Table 8. */
export const TRACKING_FOCUSES: readonly Focus[] = [
  focus(
    "Governance and pay",
    "the board and its independence, executive pay and equity plans, shareholder proposals, the audit, " +
      "related-party dealings, the oversight of risk and the organisation",
    PROXY,
  ),
  focus(
    "Business and strategy",
    "strategy and business model, the sources of revenue, products and technology, operations and staff, " +
      "markets, competitors and customers, and where the company invests for growth",
    "1",
  ),
  {
    ...focus(
      "Risk factors",
      "risks that are new, dropped or reworded, their weight and order, how they are mitigated, and those emerging",
      "1A",
    ),
    aboutAPart: "how each risk is described, the figures and examples given for it, and how it is mitigated",
  },
  focus("Legal proceedings", "cases opened, pending and closed, their nature and what they may cost", "3"),
];

/** Appendix L draws from two pools, so that questions on one chunk differ. */
export const PERSPECTIVES: readonly string[] = [
  "an equity analyst",
  "a lender",
  "an auditor",
  "a regulator",
  "a long-term shareholder",
  "a competitor",
];

export const EMPHASES: readonly string[] = [
  "an exact figure and what it covers",
  "a calculation from two or more figures",
  "a cause and its effect",
  "a condition, threshold or deadline",
  "the parts that make up a total",
  "a change and the reason given for it",
];
