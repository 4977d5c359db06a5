import { expect, it } from "vitest";
import { verify } from "../../src/index.js";
import { findingsOf, only, suspectsOf, threeStatements, titled } from "../statements.js";

it("holds on statements that tie", () => {
  expect(verify(threeStatements(), only("cash"))).toMatchObject({ verdict: "consistent", findings: [] });
});

it("catches a wrong cash and cash equivalents, with no other rule", () => {
  expect(suspectsOf("cash", { "balance-sheet:Cash and cash equivalents": [12_840, 10_915] })).toContain(12_840);
});

it("catches a wrong cash at beginning of year, with no other rule", () => {
  expect(suspectsOf("cash", { "cash-flow:Cash at beginning of year": [10_195, 10_270] })).toContain(10_195);
});

it("bridges closing cash through restricted cash", () => {
  const columns = ["2025"];
  const report = verify([
    { title: "Balance sheet", columns, rows: { Cash: 8_120, "Restricted cash": 415 } },
    { title: "Cash flows", columns, rows: { "Cash and restricted cash at end of year": 8_535 } },
  ]);
  expect(report).toMatchObject({ verdict: "consistent", coverage: { checked: 3 } });
});

it("ties an interim report's opening cash to the year-end balance sheet", () => {
  const [finding] = findingsOf(
    [
      titled("Balance sheet", { Cash: [11_652, 10_195] }, ["June 30, 2025", "December 31, 2024"]),
      titled("Cash flows", { "Cash at beginning of period": 10_915, "Cash at end of period": 11_652 }, [
        "Six months ended June 30, 2025",
      ]),
    ],
    "error",
  );
  expect(finding).toMatchObject({ rule: "cash", message: expect.stringContaining("10,195") });
});
