import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { FvbError, groupBy, type StatementSet } from "@fvb/taxonomy";
import { readDocument, readDocumentBytes } from "@fvb/xbrl-fetch";
import * as z from "zod";
import { testData } from "../harness.js";

export interface RealDocument {
  /** Its folder and file. An inline filing is there twice, and without its tags its folder is `print`. */
  name: string;
  company: string;
  set: StatementSet;
}

const page = z.object({ _id: z.string(), text: z.string() });

/** Words that start the test data's file names and say what kind of document follows. */
const KINDS = new Set(
  "10k co gov npo ar filing full primary release sample us acfr course model export vendor sv brf es it nl pt ja jp se ifrs edgar financial report".split(
    " ",
  ),
);

function companyOf(file: string): string {
  const words = file.toLowerCase().split(/[-_. ]/);
  return words.find((word) => word && !KINDS.has(word)) ?? file;
}

/** Puts each company in one of `parts` groups, by its name alone. */
export function groupOf(company: string, parts: number, byte: number = 0): number {
  return (createHash("sha1").update(company).digest()[byte] ?? 0) % parts;
}

/** A third of the companies is never fitted on. These folders were used before that was decided, and have none. */
const NEVER_HELD_OUT = ["user-files", "companyfacts"];

/** The real documents on one side of that line. Reading them is slow, so `cache` may name a folder to keep them in. */
export async function* realDocuments(
  heldOut: boolean,
  cache?: string,
  only: RegExp = /./,
): AsyncGenerator<RealDocument> {
  const reports = readdirSync(testData("reports")).map((kind) => join("reports", kind));
  for (const folder of [...reports, "html", "filings", ...NEVER_HELD_OUT].filter((each) => only.test(each))) {
    for (const file of readdirSync(testData(folder)).sort()) {
      const company = companyOf(file);
      if (heldOut !== (!NEVER_HELD_OUT.includes(folder) && groupOf(company, 3) === 0)) continue;
      const path = testData(folder, file);
      const readings = { [folder.replace("reports/", "")]: () => readDocument(path), print: () => readAsPrint(path) };
      for (const [kind, read] of Object.entries(readings)) {
        const set = await kept(cache && join(cache, `${kind}~${file}`), read);
        if (set) yield { name: `${kind}/${file}`, company, set };
      }
    }
  }
}

/** Annual and quarterly reports as the text that comes out of their PDFs, with every fault of such text. */
export async function* extractedDocuments(heldOut: boolean, cache?: string): AsyncGenerator<RealDocument> {
  const lines = readFileSync(testData("financebench", "corpus.jsonl"), "utf8").trim().split("\n");
  const pages = lines.map((line) => page.parse(JSON.parse(line)));
  for (const [file, own] of groupBy(pages, ({ _id }) => `${_id.replace(/_p\d+$/, "")}.txt`)) {
    const company = companyOf(file);
    if (heldOut !== (groupOf(company, 3) === 0)) continue;
    const text = own.map((each) => each.text).join("\n\f");
    const set = await kept(cache && join(cache, `text~${file}`), () => readDocumentBytes(Buffer.from(text), file));
    if (set) yield { name: `text/${file}`, company, set };
  }
}

async function kept(path: string | undefined, read: () => Promise<StatementSet | null>): Promise<StatementSet | null> {
  if (path && existsSync(path)) return deserialize(readFileSync(path));
  const set = await read().catch((error: unknown) => (error instanceof FvbError ? null : Promise.reject(error)));
  if (path) {
    mkdirSync(join(path, ".."), { recursive: true });
    writeFileSync(path, serialize(set));
  }
  return set;
}

/** An SEC filing's inline document with every tag removed, as it was when it was a draft. */
async function readAsPrint(path: string): Promise<StatementSet | null> {
  const files = statSync(path).isDirectory() ? readdirSync(path).map((file) => join(path, file)) : [path];
  const [largest] = files.filter((file) => /\.html?$/.test(file)).sort((a, b) => statSync(b).size - statSync(a).size);
  const text = largest ? readFileSync(largest, "utf8") : "";
  if (!/<ix:nonFraction/i.test(text)) return null;
  // A comment of the same length leaves every figure at its offset.
  const blank = (tag: string): string => `<!--${" ".repeat(tag.length - "<!---->".length)}-->`;
  const print = text.replace(/<ix:header\b.*?<\/ix:header>|<\/?ix:[^>]{2,}>/gis, blank);
  return readDocumentBytes(Buffer.from(print), "draft.html");
}
