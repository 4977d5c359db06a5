import { expect, it } from "vitest";
import { verify } from "../../src/index.js";
import { findingsOf, only, titled } from "../statements.js";

const statements = (closing) => [
  titled("Statement of financial position", { "Total net assets": [1_761_041, 1_560_426] }, ["2025", "2024"]),
  titled("Statement of activities", { "Net assets, end of year": [closing, 1_560_426] }, ["2025", "2024"]),
];

it("ties the statement of activities to the balance sheet", () => {
  expect(verify(statements(1_761_041), only("net-assets")).verdict).toBe("consistent");
  expect(findingsOf(statements(1_716_041), "error", only("net-assets"))).toMatchObject([{ rule: "net-assets" }]);
});
