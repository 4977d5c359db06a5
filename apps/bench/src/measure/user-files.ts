import { readdirSync } from "node:fs";
import { verifySet } from "@fvb/rules";
import { createRandom } from "@fvb/stats";
import { type Cell, cellAt, exactSum, type Report, shiftPoint } from "@fvb/taxonomy";
import { readDocument } from "@fvb/xbrl-fetch";
import { testData } from "../harness.js";

// pnpm measure user-files [changes per file] [seed]
// Reads each user's file, changes one figure at a time among those that a sum covers, and counts the new errors.
// The change is made in the statements as read, since a PDF or a workbook cannot be edited as text.

const [changes = 20, seed = 1] = process.argv.slice(2).map(Number);
const PERCENTS = [0.5, 1, 2, 5, 10, 20];
/** In the last digit, so that rounding cannot explain a change. */
const MIN_STEP = 15;

function errorsOf({ findings }: Report): string[] {
  return findings.filter(({ severity }) => severity === "error").map(({ message }) => message);
}

function changed({ value, decimals }: Cell, percent: number): number {
  const steps = Math.max(MIN_STEP, Math.round((Math.abs(shiftPoint(value, decimals)) * Math.abs(percent)) / 100));
  return exactSum([value, shiftPoint(Math.sign(percent) * steps, -decimals)]);
}

const total = { planted: 0, caught: 0 };
console.log("| File | Verdict | Errors | Checked | Figures | Changed | Caught |\n|---|---|--:|--:|--:|--:|--:|");
for (const name of readdirSync(testData("user-files")).sort()) {
  const random = createRandom(seed);
  const set = await readDocument(testData("user-files", name));
  const report = verifySet(set);
  const known = new Set(errorsOf(report));
  const sums = report.checks.filter(({ kind, holds }) => kind === "foot" && holds);
  const refs = sums.flatMap((sum) => [sum.total, ...sum.terms.map((term) => term.cell)]);
  const covered = [...new Map(refs.map((ref) => [cellAt(set, ref) as Cell, ref]))].filter(([cell]) => cell.value !== 0);
  const chosen = random.sample(covered, Math.min(changes, covered.length));
  let caught = 0;
  for (const [cell, ref] of chosen) {
    const { value } = cell;
    cell.value = changed(cell, random.pick(PERCENTS) * random.pick([-1, 1]));
    const statement = set.statements[ref.statement];
    if (errorsOf(verifySet(set)).some((message) => !known.has(message))) caught++;
    else
      console.error(
        `Missed in ${name}: ${statement?.title}, ${statement?.rows[ref.row]?.label}, ${value} to ${cell.value} (${cell.place})`,
      );
    cell.value = value;
  }
  total.planted += chosen.length;
  total.caught += caught;
  const { verdict, coverage } = report;
  console.log(
    `| ${[name, verdict, known.size, coverage.checked, coverage.cells, chosen.length, caught].join(" | ")} |`,
  );
}
console.log(`| All | | | | | ${total.planted} | ${total.caught} |`);
