import { groupBy } from "@fvb/taxonomy";
import type { Case } from "./examples.js";

/** A case with the highest log-odds that the judge gives any of its failures. */
export type Scored = Case & { bits: number };

/** Two tables: the share of each planted mistake that is an error, and the errors on documents as published. */
export function summaryOf(cases: readonly Scored[]): string {
  const placeOf = ({ view, onFace }: Scored): string =>
    ["report", "tagged", "untagged"].includes(view) ? `${view}, ${onFace ? "face" : "notes"}` : view;
  const planted = cases.filter(({ mistake }) => mistake);
  const types = [...new Set(planted.map(({ mistake }) => mistake))].sort();
  const share = (some: readonly Scored[]): string =>
    some.length > 0 ? `${Math.round((100 * some.filter(({ bits }) => bits >= 0).length) / some.length)}` : "";
  const row = (cells: readonly unknown[]): string => `| ${cells.join(" | ")} |`;
  const recall = [...groupBy(planted, placeOf)]
    .sort()
    .map(([place, own]) =>
      row([place, own.length, ...types.map((type) => share(own.filter(({ mistake }) => mistake === type)))]),
    );
  const alarms = [
    ...groupBy(
      cases.filter(({ mistake }) => !mistake),
      ({ view }) => view,
    ),
  ]
    .sort()
    .map(([view, own]) => {
      const errors = own.filter(({ bits }) => bits >= 0);
      return row([view, own.length, errors.length, new Set(errors.map(({ document }) => document)).size]);
    });
  const table = (head: readonly unknown[], rows: string[]): string =>
    [row(head), row(head.map(() => "---")), ...rows].join("\n");
  return [
    table(["Caught, %", "Planted", ...types], recall),
    table(["Untouched", "Failing claims", "Errors", "Documents"], alarms),
  ].join("\n\n");
}
