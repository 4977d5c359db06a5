import { availableParallelism, cpus } from "node:os";
import type { Row, Suite } from "./harness.js";
import { buildAtScale, building } from "./suites/building.js";
import { commands } from "./suites/commands.js";
import { filings } from "./suites/filings.js";
import { library } from "./suites/library.js";
import { page, pageSizes } from "./suites/page.js";
import { questions } from "./suites/questions.js";
import { readers } from "./suites/readers.js";
import { indexAtScale, retrieval } from "./suites/retrieval.js";
import { runner } from "./suites/runner.js";
import { scoring } from "./suites/scoring.js";
import { tools } from "./suites/tools.js";

const SUITES: Readonly<Record<string, Suite>> = {
  filings,
  building,
  retrieval,
  scoring,
  runner,
  questions,
  readers,
  page,
  commands,
  tools,
  library,
  "page-sizes": pageSizes,
};

/** These take minutes and gigabytes, so they run only by name. */
const AT_SCALE: Readonly<Record<string, Suite>> = { "build-at-scale": buildAtScale, "index-at-scale": indexAtScale };
const ALL: Readonly<Record<string, Suite>> = { ...SUITES, ...AT_SCALE };

function line({ work, unit, ours, peer }: Row): string {
  const amount = (value: number): string => `${value >= 100 ? Math.round(value) : value.toPrecision(3)} ${unit}`;
  const against = peer
    ? `${amount(peer.value)}, ${peer.name} | ${(peer.value / ours).toFixed(peer.value < ours ? 2 : 1)}`
    : " | ";
  return `| ${work} | ${amount(ours)} | ${against} |`;
}

const names: string[] = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of names) {
  const suite = ALL[name];
  if (!suite) throw new Error(`No suite is named ${name}. Suites: ${Object.keys(ALL).join(", ")}.`);
  console.log(`\n### ${name}\n\n| Work | fvb | Compared with | Ratio |\n|---|--:|---|--:|`);
  for await (const row of suite()) console.log(line(row));
}
