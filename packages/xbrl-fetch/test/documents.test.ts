import { randomBytes } from "node:crypto";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { examplePath, scratchFolder } from "@fvb/dev";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { listDocuments, parseFiling, readDocument, readDocumentBytes } from "../src/index.js";
import { encode, exampleFiles, instanceFiles, ofKind } from "./support.js";

const CSV = "Balance sheet,2024\nCash,10\nInventories,5\nTotal assets,15\n";
const under = (folder, files = exampleFiles()) =>
  Object.fromEntries(files.map(({ name, bytes }) => [folder + name, bytes]));
const gzipped = (names) =>
  Object.fromEntries(
    exampleFiles().map(({ name, bytes }) => (names.test(name) ? [`${name}.gz`, gzipSync(bytes)] : [name, bytes])),
  );
const otherYear = () =>
  exampleFiles((_, text) => text.replaceAll("hlc-20241231", "hlc-2023")).map((file) => ({
    ...file,
    name: file.name.replace("20241231", "2023"),
  }));

const asPackage = (root) => ({
  [`${root}META-INF/taxonomyPackage.xml`]: encode("<taxonomyPackage/>"),
  ...Object.fromEntries(
    exampleFiles().map(({ name, bytes }) => [
      `${root}${name.endsWith(".htm") ? "reports" : "a.example/2024"}/${name}`,
      bytes,
    ]),
  ),
});

function folderOf(files) {
  const root = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

/** A zip in which some text was changed after it was packed. */
const stored = (files, text, changed) =>
  Buffer.from(
    Buffer.from(zipSync(files, { level: 0 }))
      .toString("latin1")
      .replace(text, changed),
    "latin1",
  );

async function listed(root) {
  const paths = [];
  for await (const path of listDocuments(root)) paths.push(relative(root, path));
  return paths;
}

describe("listDocuments", () => {
  it.each([
    ["a filing with an exhibit", { ...under(""), "ex21.htm": "<html/>" }, [""]],
    ["a filing of gzipped parts", gzipped(/./), [""]],
    ["a zipped filing", { "a.zip": "" }, [""]],
    ["a document with its extracted instance", { "a.htm": "", "a_htm.xml": "" }, [""]],
    [
      "unrelated documents",
      { "b.htm": "", "a.htm": "", "c.csv.gz": "", "logo.png": "" },
      ["a.htm", "b.htm", "c.csv.gz"],
    ],
    ["two filings in one folder", { ...under(""), ...under("", otherYear()) }, ["hlc-2023.htm", "hlc-20241231.htm"]],
    [
      "a tree",
      { ...under("b/2024/"), "a.csv": "", "c/d.xlsx": "", "c/~$d.xlsx": "", ".git/e.json": "" },
      ["a.csv", "b/2024", "c/d.xlsx"],
    ],
    ["nothing", {}, [""]],
    [
      "a zip of many",
      { "all.zip": zipSync({ ...under("a/"), ...under("b/", otherYear()), "c.csv": encode(CSV) }) },
      ["all.zip/a", "all.zip/b", "all.zip/c.csv"],
    ],
    ["report packages", { "a.xbri": zipSync(asPackage("p/")), ...asPackage("b/") }, ["a.xbri", "b"]],
    [
      "a package of two reports",
      { ...asPackage(""), "reports/de/b.xhtml": "" },
      ["reports/de", "reports/hlc-20241231.htm"],
    ],
    [
      "an earlier result",
      { "a.csv": CSV, "out.html": '<!doctype html><meta name="generator" content="fvb"><table>' },
      ["a.csv"],
    ],
  ])("lists a folder that holds %s", async (_, files, documents) => {
    expect(await listed(folderOf(files))).toEqual(documents);
  });

  it("names what it passes over", async () => {
    const root = folderOf({ "a.csv": CSV, "b.pages": "", "c.css": "", ...under("f/"), "f/draft.csv": CSV });
    const skipped = [];
    for await (const _ of listDocuments(root, { onSkip: (at, names) => skipped.push([relative(root, at), ...names]) }));
    expect(skipped).toEqual([
      ["", "b.pages"],
      ["f", "draft.csv"],
    ]);
  });

  it("does not follow a link round in a circle", async () => {
    const root = folderOf({ "a/b.csv": "" });
    symlinkSync(root, join(root, "a/again"));
    expect(await listed(root)).toEqual(["a/b.csv"]);
  });
});

describe("readDocument", () => {
  const zip = () => zipSync(under("filing/"));

  it.each([
    ["a zip", () => ({ "f.zip": zip() }), "f.zip"],
    ["a folder with a zip", () => ({ "f.zip": zip() }), ""],
    [
      "one of a zip's several",
      () => ({ "f.zip": zipSync({ ...under("a/", otherYear()), "b.zip": zip() }) }),
      "f.zip/b.zip",
    ],
    ["a report package", () => ({ "f.xbri": zipSync(asPackage("p/")) }), "f.xbri"],
    ["an unpacked report package", () => asPackage(""), ""],
    ["a report in its package", () => asPackage(""), "reports/hlc-20241231.htm"],
    [
      "a report above its taxonomy",
      () =>
        Object.fromEntries(
          exampleFiles().map(({ name, bytes }) => [name.endsWith(".htm") ? name : `dts/${name}`, bytes]),
        ),
      "",
    ],
    ["a folder with a second schema", () => ({ ...under(""), "types.xsd": "<schema/>" }), ""],
    [
      "files in UTF-16",
      () =>
        under(
          "",
          exampleFiles().map(({ name, bytes }) => ({
            name,
            bytes: Buffer.from(`\ufeff${Buffer.from(bytes)}`, "utf16le"),
          })),
        ),
      "",
    ],
    ["a folder of gzipped parts", () => gzipped(/./), ""],
    ["a folder whose document is gzipped", () => gzipped(/htm$/), ""],
    ["a gzipped document beside its gzipped linkbases", () => gzipped(/./), "hlc-20241231.htm.gz"],
    ["a gzipped zip", () => ({ "f.zip.gz": gzipSync(zip()) }), "f.zip.gz"],
    ["a folder with the extracted instance too", () => ({ ...under(""), ...under("", instanceFiles()) }), ""],
    [
      "a document beside its linkbases and another's",
      () => ({ ...under(""), ...under("", otherYear()) }),
      "hlc-20241231.htm",
    ],
  ])("reads %s as it reads the filing's folder", async (_, files, path) => {
    expect(await readDocument(join(folderOf(files()), path))).toEqual(await readDocument(examplePath("filing")));
  });

  it.each([
    ["inline XBRL", exampleFiles],
    ["an instance", instanceFiles],
  ])("reads an EDGAR submission with %s as it reads its files", async (_, files) => {
    const wrapped = files().map(({ name, bytes }) => {
      const head = `<TYPE>${name.endsWith(".htm") ? "10-K" : "EX-101.ANY"}\n<FILENAME>${name}`;
      return `<DOCUMENT>\n${head}\n<TEXT>\n<XBRL>\n${Buffer.from(bytes)}\n</XBRL>\n</TEXT>\n</DOCUMENT>\n`;
    });
    const letter = "<DOCUMENT>\n<TYPE>EX-99\n<TEXT>\n<html><p>Good news.</html>\n</TEXT>\n</DOCUMENT>\n";
    const set = await readDocumentBytes(encode([...wrapped, letter].join("")), "full-submission.txt");
    const placeless = ({ statements }) =>
      JSON.stringify(statements, (key, value) => (key === "at" ? undefined : value));
    expect(placeless(set)).toBe(placeless(await parseFiling(files())));
  });

  it("adds a submission's XBRL statements only where they differ from its form's", async () => {
    const page = (cash) =>
      `<html><h2>Balance Sheets</h2><table><tr><td><td>2024<tr><td>Cash<td>${cash}<tr><td>Inventories<td>500<tr><td>Total assets<td>1,500</table></html>`;
    const titles = async (cash) => {
      const files = [
        ["10-K", "a.htm", page("1,000")],
        ["EX-101.INS", "a.xml", ""],
        ["EX-101.SCH", "a.xsd", ""],
        ["XML", "R2.htm", page(cash)],
      ];
      const wrapped = files.map(
        ([type, name, text]) => `<DOCUMENT><TYPE>${type}<FILENAME>${name}<TEXT>${text}</TEXT></DOCUMENT>`,
      );
      return (await readDocumentBytes(encode(wrapped.join("")))).statements.map(({ title }) => title);
    };
    expect(await titles("1,000")).toEqual(["Balance Sheets"]);
    expect(await titles("1,100")).toEqual(["Balance Sheets", "Balance Sheets (XBRL)"]);
  });

  it("reads a zip's sound documents beside a damaged one", async () => {
    const files = { "a.csv": encode(CSV), "b.csv": encode(CSV.replace("Cash", "Bank")) };
    const path = join(folderOf({ "f.zip": stored(files, "Bank,10", "Bank,70") }), "f.zip");
    expect((await readDocument(join(path, "a.csv"))).statements).toHaveLength(1);
    await expect(readDocument(join(path, "b.csv"))).rejects.toThrow(/damaged/);
  });

  it("can leave the notes out", async () => {
    const { statements } = await readDocument(examplePath("filing"));
    expect((await readDocument(examplePath("filing"), { notes: false })).statements).toEqual(statements.slice(0, 4));
  });

  it("hands other formats to the reader of print", async () => {
    expect(ofKind(await readDocumentBytes(gzipSync(CSV), "a.csv.gz"), "balance-sheet").rows).toHaveLength(3);
    expect(ofKind(await readDocumentBytes(zipSync({ "a.csv": encode(CSV) })), "balance-sheet").rows).toHaveLength(3);
  });

  it.each([
    [() => new Uint8Array(), /is empty/],
    [() => zip().subarray(0, 3000), /zip file is damaged or cut off/],
    [() => stored({ "a.csv": encode(CSV) }, "Cash,10", "Cash,70"), /zip file is damaged/],
    [() => gzipSync(CSV).subarray(0, 30), /gzip file is damaged or cut off/],
    [() => gzipSync(gzipSync(gzipSync(gzipSync(CSV)))), /3 archives inside one another/],
    [() => zipSync({ "a.png": encode("") }), /holds no documents/],
    [() => zipSync({ ...under("a/"), ...under("b/", otherYear()) }), /holds 2 documents/],
    [() => exampleFiles().find(({ name }) => name.endsWith("_cal.xml")).bytes, /give the filing's folder/],
    [() => encode('{"cik": 1, "facts": {"us-gaap"'), /Company Facts file is not JSON, or is cut off/],
  ])("refuses bad input %# in one line", async (bytes, message) => {
    await expect(readDocumentBytes(bytes())).rejects.toMatchObject({
      name: "FvbError",
      message: expect.stringMatching(message),
    });
  });

  it("refuses a zip by the size that it would unpack to", async () => {
    const bytes = Buffer.from(zipSync({ "a.xml": randomBytes(400_000) }));
    bytes.writeUInt32LE(300_000_000, bytes.indexOf("PK\x01\x02") + 24);
    await expect(readDocumentBytes(bytes)).rejects.toMatchObject({ kind: "limit" });
  });

  it("says that a path does not exist", async () => {
    await expect(readDocument(join(scratchFolder(), "absent"))).rejects.toThrow("There is no such file or folder");
  });
});
