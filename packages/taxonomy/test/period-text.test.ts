import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parsePeriod, parsePeriods } from "../src/index.js";

describe("parsePeriod", () => {
  it.each([
    ["2023", { end: "2023" }],
    ["FY23E", { end: "2023", months: 12 }],
    ["Fiscal2024", { end: "2024" }],
    ["Dec-21", { end: "2021-12" }],
    ["Actual 2021-12", { end: "2021-12" }],
    ["September 2019", { end: "2019-09" }],
    ["Q2 2023", { end: "2023-06", months: 3 }],
    ["3Q23", { end: "2023-09", months: 3 }],
    ["Q3 2023 YTD", { end: "2023-09", months: 9 }],
    ["01/04/2023 to 31/03/2024", { start: "2023-04-01", end: "2024-03-31" }],
    ["2023Q4", { end: "2023-12", months: 3 }],
    ["H1 2023", { end: "2023-06", months: 6 }],
    ["2024-09-30 00:00:00", { end: "2024-09-30" }],
    ["Six months endedJune 30, 2023", { end: "2023-06-30", months: 6 }],
    ["Thirty-Nine Weeks Ended October 28,2023", { end: "2023-10-28", months: 9 }],
    ["Years ended December 31, Restated 2022", { end: "2022-12-31", months: 12 }],
    ["2023-01-01 to 2023-03-31", { start: "2023-01-01", end: "2023-03-31" }],
    ["Nine Months Ended September 30, 2023 January 1 to July 21", { start: "2023-01-01", end: "2023-07-21" }],
  ])("reads %s", (text, period) => expect(parsePeriod(text)).toEqual(period));

  it.each(["Total", "2023 vs. 2022", "2024-2025", "December 31, 2023 and December 31, 2022", "$2000", "Level 3"])(
    "finds none in %s",
    (text) => expect(parsePeriod(text)).toBeUndefined(),
  );

  it("reads a date however it is spelled", () => {
    const dates = fc.date({ min: new Date("1990-01-01"), max: new Date("2060-01-01"), noInvalidDate: true });
    const spellings = [
      ["en-US", "long"],
      ["en-US", "medium"],
      ["en-US", "short"],
      ["en-GB", "long"],
      ["en-GB", "medium"],
      ["de-DE", "medium"],
      ["ja-JP", "short"],
    ].map(([locale, dateStyle]) => new Intl.DateTimeFormat(locale, { dateStyle, timeZone: "UTC" }));
    fc.assert(
      fc.property(dates, fc.constantFrom(...spellings), (date, spelling) => {
        expect(parsePeriod(spelling.format(date))).toEqual({ end: date.toISOString().slice(0, 10) });
      }),
    );
  });
});

it("lets one date show whether the day comes first in the others", () => {
  expect(parsePeriods(["01/04/2023", "31/03/2024"])).toEqual([{ end: "2023-04-01" }, { end: "2024-03-31" }]);
  expect(parsePeriods(["01/04/2023", "03/31/2024"])).toEqual([{ end: "2023-01-04" }, { end: "2024-03-31" }]);
});
