import { expect, it } from "vitest";
import { verify } from "../../src/index.js";
import { findingsOf, only, titled } from "../statements.js";

const schedule = (net, sign = 1) =>
  titled(
    "Tangible fixed assets",
    [
      ["Cost"],
      ["At 31 March 2025", 812_400, 881_561],
      ["Depreciation"],
      ["At 31 March 2025", sign * 113_736, sign * 464_097],
      ["Net book value"],
      ["At 31 March 2025", 698_664, net],
    ],
    ["Buildings", "Machinery"],
  );

it.each([1, -1])("takes depreciation of sign %d from cost", (sign) => {
  expect(verify(schedule(417_464, sign), only("net-book-value")).verdict).toBe("consistent");
  const [finding] = findingsOf(schedule(471_464, sign), "error", only("net-book-value"));
  expect(finding.suspects[0]).toMatchObject({ value: 471_464, suggested: 417_464 });
});
