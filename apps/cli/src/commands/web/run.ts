import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cacheRoot } from "@fvb/io";
import { reviewPage } from "@fvb/web";
import open from "open";
import { version } from "../../../package.json";
import { writeOutput } from "../../support/output.js";

export interface WebFlags {
  out?: string;
}

export async function runWeb({ out }: WebFlags): Promise<void> {
  const path = out ?? join(cacheRoot(), "web", "fvb.html");
  await writeOutput(path, reviewPage(version));
  if (out === "-") return;
  if (out) return void process.stderr.write(`Wrote ${out}\n`);
  const { href } = pathToFileURL(path);
  process.stderr.write(`If no browser opens, go to ${href}\n`);
  await open(href).catch(() => undefined);
}
