import { jsonLines } from "@fvb/io";
import { type Calibration, calibrate, readJudgedRun, readLabels } from "@fvb/llm-eval";
import { type Table, tableToText } from "@fvb/report";
import { printable, writeOutput } from "../../../support/output.js";

export interface CalibrateFlags {
  labels: string;
  out?: string;
  step: number;
  folds: number;
  seed: number;
  format: "text" | "jsonl";
}

function tableOf({ judges, tracks }: Calibration): Table {
  return {
    kind: "table",
    id: "calibration",
    title: "Agreement with the labels",
    columns: [
      { label: "Track" },
      { label: "Judge" },
      { label: "Weight", format: "decimal" },
      { label: "Labels", format: "count" },
      { label: "Agreement", format: "percent" },
    ],
    rows: tracks.flatMap(({ track, weights, heldOut, searched, equalWeights, judges: alone }) => [
      ...alone.map((rate, at) => [track, judges[at], weights[at], rate.total, rate]),
      [track, "Fused with equal weights", "", equalWeights.total, equalWeights],
      [track, "Fused, on the items searched", "", searched.total, searched],
      [track, "Fused, on items held out", "", heldOut.total, heldOut],
    ]),
  };
}

export async function runCalibrate(paths: string[], flags: CalibrateFlags): Promise<void> {
  const labels = await readLabels(flags.labels);
  const calibration = calibrate(await Promise.all(paths.map(readJudgedRun)), labels, flags);
  const { unmatched, ungraded } = calibration.leftOut;
  if (unmatched > 0) process.stderr.write(`Labels left out because they name no judged answer: ${unmatched}.\n`);
  if (ungraded > 0) process.stderr.write(`Labels left out because a judge gave the answer no grade: ${ungraded}.\n`);
  if (flags.out !== undefined) await writeOutput(flags.out, `${JSON.stringify(calibration, null, 2)}\n`);
  await writeOutput(
    undefined,
    flags.format === "jsonl" ? jsonLines([calibration]) : printable(tableToText(tableOf(calibration))),
  );
}
