import { expect, it } from "vitest";
import { shortTitle } from "../src/index.js";

it.each([
  ["Consolidated Statements of Changes in Equity", "Consolidated Statements of Changes in Equity"],
  ["The following table shows sales by region for 2025, 2024 and 2023 (dollars in millions)", "Sales by region"],
  ["Inventories consist of the following", "Inventories"],
  ["As of December 31, 2025, the Company’s lease payments were as follows (in thousands)", "Lease payments"],
  ["The following is a summary of option activity during the year ended June 30, 2025", "Option activity"],
  [
    "Die Aufgliederung der sonstigen betrieblichen Aufwendungen nach ihren wesentlichen Bestandteilen",
    "Die Aufgliederung der sonstigen betrieblichen Aufwendungen…",
  ],
])("names the table under %j", (title, name) => {
  expect(shortTitle(title)).toBe(name);
});
