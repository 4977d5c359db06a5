import { expect, it } from "vitest";
import { verify } from "../../src/index.js";
import { findingsOf, only, titled } from "../statements.js";

const sheet = (inventories) => ({
  ...titled("Balance sheet", { Inventories: inventories, "Total current assets": 27_005 }),
  complete: false,
});

it("faults a part above its whole, although lines are missing", () => {
  expect(findingsOf(sheet(61_730), "error")).toMatchObject([{ rule: "parts" }]);
});

it("neither faults nor vouches for a part below it", () => {
  expect(verify(sheet(6_173), only("parts"))).toMatchObject({ verdict: "insufficient", checks: [] });
});
