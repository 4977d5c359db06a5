/** The tickers of FinVerBench's 43 companies, as EDGAR spells them. */
export const PAPER_COMPANIES: readonly string[] = /* @__PURE__ */ `
  AAPL ABT ADBE AMGN AMZN AVGO BA BAC BRK-B CMCSA COST CRM CSCO CVX DIS GE GOOGL HD HON INTC JNJ JPM
  KO LLY LOW MCD META MRK MSFT NKE NVDA ORCL PEP PFE PG PM TMO TXN UNH UPS V WMT XOM`
  .trim()
  .split(/\s+/);
