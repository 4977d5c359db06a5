import { expect, it } from "vitest";
import { verify } from "../../src/index.js";
import { findingsOf, only, titled } from "../statements.js";

const entries = (title, rent) =>
  titled(title, { Cash: [8_412, null], Rent: [rent, null], Loans: [null, 3_150], Sales: [null, 6_537] }, [
    "Debit",
    "Credit",
  ]);

it("holds debits to credits with no row of totals", () => {
  expect(verify(entries("Trial balance", 1_275)).verdict).toBe("consistent");
  expect(findingsOf(entries("Trial balance", 1_725), "error")).toMatchObject([{ rule: "trial-balance" }]);
});

it("leaves a bank statement alone", () => {
  expect(verify(entries("Bank statement", 1_725), only("trial-balance")).findings).toEqual([]);
});
