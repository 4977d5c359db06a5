import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import type { Random } from "@fvb/stats";
import { remembered } from "@fvb/taxonomy";
import { unzipSync, zipSync } from "fflate";
import { root, testData } from "../harness.js";

/** A whole document: one file, or the files of a folder. */
export interface Sample {
  name: string;
  files: Record<string, Buffer>;
}

/** A case on more than this takes too long to run thousands. A packed byte counts for four. */
const SMALL_BYTES = 140_000;
const PACKED = /\.(?:zip|xlsx|docx|ods|gz)$/;
const SHORTENED = /\.(?:txt|md|docx)$/;

/** Each reader's documents, by their paths. A path that ends in `/` is a folder. */
const PATHS: Readonly<Record<string, RegExp>> = {
  pdf: /\.pdf$/,
  docx: /\.docx$/,
  xlsx: /\.xlsx$/,
  xls: /\.xls$/,
  ods: /\.ods$/,
  csv: /\.csv$/,
  markdown: /\.md$/,
  json: /^verdicts.*\.json$|^companyfacts/,
  html: /^(?!reports\/companies-house).*\.x?html?(?:\.gz)?$/,
  "companies-house": /^reports\/companies-house.*\.html$/,
  "sec-text": /filing-.*\.txt$/,
  submission: /full-.*\.txt$/,
  filing: /\/$/,
  zip: /\.zip$/,
};

/** The readers whose documents are made from those of others. */
const WRAPPERS: Readonly<Record<string, (pick: () => Sample) => Sample>> = {
  gzip(pick) {
    const { name, files } = pick();
    const packed = Object.entries(files).map(([each, bytes]) => [`${each}.gz`, gzipSync(bytes)]);
    return { name: `${name}, gzipped`, files: Object.fromEntries(packed) };
  },
  "zip-of-several"(pick) {
    const samples = [pick(), pick()];
    const entries = samples.flatMap(({ files }, order) =>
      Object.entries(files).map(([name, bytes]) => [`${order}/${name}`, bytes]),
    );
    const name = `${samples.map((sample) => sample.name).join(" and ")}, zipped`;
    return { name, files: { "several.zip": zipped(Object.fromEntries(entries)) } };
  },
};

export const READERS: readonly string[] = [...Object.keys(PATHS), ...Object.keys(WRAPPERS)];

/** Always the same bytes for the same parts. */
export function zipped(parts: Record<string, Uint8Array>): Buffer {
  return Buffer.from(zipSync(parts, { level: 1, mtime: "2020-01-01" }));
}

/** Gives a function that draws a document for a reader. Unless `whole`, long ones are shortened or left out. */
export function samples(whole: boolean): (reader: string, random: Random) => Sample {
  const own = [
    "examples/drafts",
    "examples/filing",
    "packages/statements/test/fixtures",
    "apps/cli/test/fixtures/verdicts",
  ];
  const theirs = ["filings", "filings-partial", "html", "companyfacts", "user-files", "reports"];
  const all = [
    ...own.flatMap((folder) => documentsIn(join(root, folder), join(root, folder, ".."))),
    ...theirs.flatMap((folder) => documentsIn(testData(folder), testData())),
  ].filter(({ name, size }) => whole || size < SMALL_BYTES || SHORTENED.test(name));
  const draw = (reader: string, random: Random): Sample => {
    const wrapper = WRAPPERS[reader];
    if (wrapper) return wrapper(() => draw(random.pick(Object.keys(PATHS)), random));
    const { name, paths } = random.pick(all.filter((each) => PATHS[reader]?.test(each.name)));
    const files = paths.map((path) => {
      if (path.endsWith(".gz")) return [basename(path, ".gz"), gunzipSync(readFileSync(path))];
      return [basename(path), whole || !SHORTENED.test(path) ? readFileSync(path) : shortened(path)];
    });
    return { name, files: Object.fromEntries(files) };
  };
  return draw;
}

function documentsIn(folder: string, base: string): { name: string; paths: string[]; size: number }[] {
  const paths = readdirSync(folder)
    .sort()
    .map((name) => join(folder, name));
  const sizeOf = (path: string): number => statSync(path).size * (PACKED.test(path) ? 4 : 1);
  if (paths.some((path) => path.endsWith("_pre.xml"))) {
    const used = paths.filter((path) => isUsed(path, paths));
    return [
      { name: `${relative(base, folder)}/`, paths: used, size: used.reduce((sum, path) => sum + sizeOf(path), 0) },
    ];
  }
  return paths.flatMap((path) =>
    statSync(path).isDirectory()
      ? documentsIn(path, base)
      : { name: relative(base, path), paths: [path], size: sizeOf(path) },
  );
}

/** The reader has no use for definitions, or for the instance that stands beside an inline document. */
function isUsed(path: string, paths: readonly string[]): boolean {
  return !path.endsWith("_def.xml") && !(path.endsWith("_htm.xml") && paths.some((other) => other.endsWith(".htm")));
}

const EXCERPT = 12_000;

/** Of text, its start, its end and the lines around its balance sheet. Of a Word file, the start of its body. */
const shortened: (path: string) => Buffer = remembered((path) => {
  const bytes = readFileSync(path);
  if (path.endsWith(".docx")) {
    const parts = unzipSync(bytes, { filter: ({ name }) => /\.(?:xml|rels)$/.test(name) });
    const body = Buffer.from(parts["word/document.xml"] ?? []).toString();
    const [start, first] = [body.indexOf("<w:body>"), body.indexOf("<w:tbl>")];
    const end = body.indexOf("</w:tbl>", first + 5 * EXCERPT);
    const kept = `${body.slice(0, start)}<w:body>${body.slice(first, end)}</w:tbl></w:body></w:document>`;
    return zipped({ ...parts, "word/document.xml": Buffer.from(kept) });
  }
  if (bytes.length < 3 * EXCERPT) return bytes;
  const text = bytes.toString("latin1");
  const lineAt = (offset: number): number => text.indexOf("\n", offset) + 1;
  const middle = Math.max(text.search(/total current (?:assets|liabilities)/i), EXCERPT);
  const pieces = [
    text.slice(0, lineAt(EXCERPT / 4)),
    text.slice(lineAt(middle - EXCERPT / 2), lineAt(middle + EXCERPT / 2)),
    text.slice(lineAt(text.length - EXCERPT / 12)),
  ];
  return Buffer.from(pieces.join(""), "latin1");
});
