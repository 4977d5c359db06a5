import { createRandom } from "@fvb/stats";
import { describe, expect, it } from "vitest";
import { checkFigures } from "../../src/qa/figures/check.js";
import { citationsIn } from "../../src/qa/figures/citations.js";

const RESULTS = `(In millions, except per share amounts)
| | 2024 | 2023 |
| Net sales | $ 48,317 | $ 45,102 |
| Cost of sales | 30,655 | 29,418 |
| Other expense | (1,274) | (962) |
| Gross margin percentage | 36.6 | % | 34.8 |
| Earnings per share | $ 6.13 | $ 5.47 |`;
const BUYBACK = "The company bought 2,060,851 shares at $127.96 each, and has $1.5 billion left to spend.";

const statuses = (answer) => checkFigures(answer, [RESULTS, BUYBACK]).map(({ text, status }) => `${text}: ${status}`);

describe("checkFigures", () => {
  it.each([
    ["$48,317 million", "found"],
    ["$48,317", "found"],
    ["$48.3 billion", "found"],
    ["$48 billion", "found"],
    ["$48,317,000,000", "found"],
    ["$1,274 million", "found"],
    ["$(1.27) billion", "found"],
    ["36.6%", "found"],
    ["34.8 percent", "found"],
    ["$6.13", "found"],
    ["$48.4 billion", "unsupported"],
    ["$48,371 million", "unsupported"],
    ["$48,317 billion", "unsupported"],
    ["$48,317 thousand", "unsupported"],
    ["$36.6 million", "unsupported"],
    ["$3,215 million", "derived"],
    ["$3.2 billion", "derived"],
    ["7.1%", "derived"],
    ["9.4%", "unsupported"],
  ])("%s is %s", (figure, status) => {
    expect(statuses(`Net sales came to ${figure} [1].`)).toEqual([`${figure}: ${status}`]);
  });

  it("takes trailing zeros as rounding only when the answer says that it rounds", () => {
    expect(statuses("It was about $48,300 million [1].")).toEqual(["$48,300 million: found"]);
    expect(statuses("It was $48,300 million [1].")).toEqual(["$48,300 million: unsupported"]);
  });

  it("follows a calculation through its steps, and shows each", () => {
    const answer =
      "It kept 36.55% [1]: $48,317 less $30,655 is $17,662. It spent $263.7 million on 2,060,851 shares at $127.96 [2].";
    const derived = checkFigures(answer, [RESULTS, BUYBACK]).filter(({ status }) => status !== "found");
    expect(derived.map(({ text, calculation }) => [text, calculation])).toEqual([
      ["36.55%", "the change from $48,317 to $30,655"],
      ["$17,662", "$48,317 − $30,655"],
      ["$263.7 million", "$127.96 × 2,060,851"],
    ]);
  });

  it("derives nothing from figures that are themselves unsupported", () => {
    expect(statuses("It rose from $7,001 million to $7,334 million, by $333 million [1].")).toEqual([
      "$7,001 million: unsupported",
      "$7,334 million: unsupported",
      "$333 million: unsupported",
    ]);
  });

  it("looks only in what the sentence cites", () => {
    expect(statuses("Sales were $48,317 million. [2] It has $1.5 billion left [2].")).toEqual([
      "$48,317 million: uncited",
      "$1.5 billion: found",
    ]);
    expect(statuses("Sales were $48,317 million.")).toEqual(["$48,317 million: uncited"]);
    expect(statuses("Sales were $48,317 million.\nSources: [1]")).toEqual(["$48,317 million: found"]);
    expect(statuses("Sales were $48,317 million [9].")).toEqual(["$48,317 million: uncited"]);
  });

  it("does not explain an invented figure by a chance pair among hundreds", () => {
    const random = createRandom(1);
    const table = Array.from({ length: 300 }, () => `Line | ${(10_000 + random.int(80_000)).toLocaleString("en")}`);
    const invented = Array.from(
      { length: 40 },
      () => `Sales rose ${(random.next() * 50).toFixed(1)}%, or $${1000 + random.int(900)} million [1].`,
    );
    const checked = invented.flatMap((answer) => checkFigures(answer, [`(in millions)\n${table.join("\n")}`]));
    expect(checked.filter(({ status }) => status === "unsupported")).toHaveLength(80);
  });
});

it("reads lists and ranges of citations", () => {
  expect(citationsIn("a [1][3], b [2, 5] c [6-8] d [Source 9] [2023]")).toEqual([1, 3, 2, 5, 6, 7, 8, 9]);
});
