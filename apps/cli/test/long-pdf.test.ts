import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { cliPath, scratchFolder } from "@fvb/dev";
import { readStatements } from "@fvb/statements";
import { pdfInThreads } from "@fvb/statements/node";
import { expect, it } from "vitest";
import { pdf } from "../../../packages/statements/test/support.js";

const row = (label, ...values) => label.padEnd(30) + values.map((value) => String(value).padStart(12)).join("");
const note = (number) => [
  `Note ${number}. Stock at site ${number}*`,
  row("", 2023, 2022),
  row("Materials", 1000 + number, 900),
  row("Finished goods", 500, 400 + number),
  row("Total", 1500 + number, 1300 + number),
];
const long = pdf(Array.from({ length: 120 }, (_, page) => note(page + 1)));

it.each([
  ["reads its share", ""],
  ["fails after claiming pages", 'import { workerData } from "node:worker_threads"; workerData.next[0] += 8; throw 1;'],
])("gives the same statements when another thread %s", async (_, source) => {
  const entry = source ? join(scratchFolder(), "broken.mjs") : join(dirname(cliPath), "pdf-worker.js");
  if (source) writeFileSync(entry, source);
  // This thread waits on its first page, so that the other has started before all are read.
  const onPage = (done) => done === 0 && Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500);
  const shared = await readStatements(long, { formats: [pdfInThreads(pathToFileURL(entry), 2)], onPage });
  expect(shared.statements.at(-1).place).toBe("page 120");
  expect(shared).toEqual(await readStatements(long));
});
