/** FinVerBench's 43 companies, as EDGAR spells their tickers. The sectors are of the sizes that its section 5.3 gives. */
const SECTORS: Readonly<Record<string, string>> = {
  Technology: "AAPL ADBE AVGO CRM CSCO GOOGL INTC META MSFT NVDA ORCL TXN",
  Consumer: "AMZN COST HD KO LOW MCD NKE PEP PG PM WMT",
  Healthcare: "ABT AMGN JNJ LLY MRK PFE TMO UNH",
  Industrial: "BA GE HON UPS",
  Financial: "BAC BRK-B JPM V",
  Telecom: "CMCSA DIS",
  Energy: "CVX XOM",
};

export const PAPER_COMPANIES: readonly string[] = /* @__PURE__ */ Object.values(SECTORS).join(" ").split(" ").sort();

export function sectorOf(ticker: string): string | undefined {
  return Object.keys(SECTORS).find((sector) => SECTORS[sector]?.split(" ").includes(ticker.replace(/[._]/, "-")));
}
