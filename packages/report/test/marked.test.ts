import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describeWith, examplePath, provided, scratchFolder } from "@fvb/dev";
import { verifySet } from "@fvb/rules";
import { readStatements } from "@fvb/statements";
import { strFromU8, unzipSync } from "fflate";
import { expect, it } from "vitest";
import { Workpaper } from "../src/evidence/workpaper.js";
import { markOriginal } from "../src/marked/index.js";
import { Reviewed } from "../src/review/reviewed.js";
import { wordFile, workbook } from "./originals.js";

const pdf = readFileSync(examplePath("drafts/draft-1.pdf"));
const SUSPICION = "The likeliest suspect: 6,173 here would mend it.";

/** With a query on the last figure of all. */
async function marked(original) {
  const set = await readStatements(original);
  const document = { source: "draft", set, report: verifySet(set) };
  const reviewed = new Reviewed(new Workpaper(document));
  const review = reviewed.noting(reviewed.paper.figures.at(-1), { mark: "query", comment: "Whose? <b>&\x07" });
  return markOriginal(original, document, { review });
}

const partOf = (bytes, path) => strFromU8(unzipSync(bytes)[path]);
const valuesOf = async (bytes) =>
  (await readStatements(bytes)).statements.map(({ rows }) => rows.map(({ label, cells }) => [label, cells]));

it.each([
  ["PDF", pdf],
  ["workbook", workbook()],
  ["Word file", wordFile()],
])("leaves a %s with the figures that it had", async (_, original) => {
  expect(await valuesOf(await marked(original))).toEqual(await valuesOf(original));
});

it("keeps a PDF's bytes, and adds a sign for each figure", async () => {
  const bytes = Buffer.from(await marked(pdf));
  expect(bytes.subarray(0, pdf.length).equals(pdf)).toBe(true);
  const { cells } = verifySet(await readStatements(pdf)).coverage;
  // The query and the legend have signs too.
  expect(bytes.toString("latin1").match(/\/Subtype ?\/Stamp/g)).toHaveLength(cells + 1 + 11);
});

it("colours a workbook's cells, and keeps their formats, formulas, own colours and comments", async () => {
  const bytes = await marked(workbook({ commented: true, label: "=1+1 &lt;x&gt;" }));
  const sheet = partOf(bytes, "xl/worksheets/a.xml");
  const styles = partOf(bytes, "xl/styles.xml");
  const lookOf = (ref) => {
    const style = styles.match(/<xf\b[^>]*>/g)[sheet.match(`r="${ref}" s="(\\d+)"`)[1]];
    const fill = styles.match(/<fill>.*?<\/fill>/g)[style.match(/fillId="(\d+)"/)[1]];
    return `${style.match(/numFmtId="(\d+)"/)[1]} ${fill.match(/rgb="FF(\w+)"/)[1]}`;
  };
  expect(["B5", "C5", "C3"].map(lookOf)).toEqual(["3 FFC7C2", "3 DFF3E8", "3 FFFF00"]);
  expect(sheet).toContain("<f>SUM(C3:C6)</f>");
  const comments = partOf(bytes, "xl/comments1.xml");
  expect(comments).toMatch(
    new RegExp(`ref="B5" authorId="0"><text><r><t>From the count</t></r><r>.*${SUSPICION}`, "s"),
  );
  const boxes = partOf(bytes, "xl/boxes.vml").match(/_x0000_s\d+/g);
  expect(new Set(boxes).size).toBe(comments.match(/<comment /g).length);
  expect(partOf(bytes, "xl/worksheets/sheet1.xml")).not.toContain("<f>");
});

it("puts a sheet's comments where Excel's schema wants them", async () => {
  expect(partOf(await marked(workbook()), "xl/worksheets/a.xml")).toMatch(
    /<\/sheetData><legacyDrawing [^>]*\/><tableParts/,
  );
});

it("anchors a Word file's comments on the figures alone, in a table or a sentence", async () => {
  const bytes = await marked(wordFile());
  const body = partOf(bytes, "word/document.xml");
  const plain = (xml) => xml.replaceAll("<w:tab/>", "\t").replace(/<[^>]*>/g, "");
  expect(plain(body)).toBe(plain(partOf(wordFile(), "word/document.xml")));
  const ranges = plain(body.replace(/<w:commentRangeStart[^>]*>/g, "[").replace(/<w:commentRangeEnd[^>]*>/g, "]"));
  expect(ranges).toContain("Inventories\t[6,713]\t6,048");
  expect(ranges).toContain("of $877 is one of 877 that are held, and a fee of $[877] is due");
  expect(body).toMatch(/<w:i\/><w:shd [^>]*"DFF3E8"\/><w:lang [^>]*><\/w:rPr><w:t[^>]*>10,915</);
  const ids = partOf(bytes, "word/comments.xml").match(/w:id="\d+"/g);
  expect(body.match(/(?<=commentReference )w:id="\d+"/g).sort()).toEqual([...new Set(ids)].sort());
});

it("shades a figure in a Word file's footnote, and comments on the note's mark", async () => {
  const bytes = await marked(wordFile("Of this, $415 is pledged."));
  expect(partOf(bytes, "word/footnotes.xml")).toMatch(/<w:shd [^>]*><\/w:rPr><w:t[^>]*>415</);
  expect(partOf(bytes, "word/document.xml")).toMatch(/<w:commentRangeStart[^>]*><w:r><w:footnoteReference/);
});

it("refuses any other kind of file", async () => {
  await expect(marked(readFileSync(examplePath("balance-sheet.csv")))).rejects.toThrow("Only a PDF");
});

describeWith("office", "marked-up originals", () => {
  it("open in poppler with their text as before, and then the summary", async () => {
    const textOf = (input) => execFileSync("pdftotext", ["-raw", "-", "-"], { input, encoding: "utf8" });
    const [before, after] = [textOf(pdf), textOf(await marked(pdf))];
    expect(after.slice(0, before.length)).toBe(before);
    expect(after.slice(before.length)).toMatch(/Inconsistent\. 2 errors.*should be 6,173.*Whose\? <b>&.*Legend/s);
  });

  it("open in LibreOffice with their values, formulas and comments", async () => {
    const cwd = scratchFolder();
    async function opened(name, original, flat) {
      writeFileSync(join(cwd, name), await marked(original));
      const profile = `-env:UserInstallation=${pathToFileURL(join(cwd, "profile"))}`;
      execFileSync(provided("office"), [profile, "--headless", "--convert-to", flat, name], { cwd, stdio: "ignore" });
      return readFileSync(join(cwd, `marked.${flat}`), "utf8");
    }
    const sheet = await opened("marked.xlsx", workbook(), "fods");
    expect(sheet).toMatch(/formula="of:=SUM\(\[.C3:.C6\]\)"[^>]*value="25744"/);
    expect(sheet).toMatch(new RegExp(`value="6713"[^>]*>\\s*<office:annotation.*?${SUSPICION}.*?>6,713<`, "s"));
    expect(sheet).toMatch(/table:name="fvb review".*Error 1.*Legend/s);
    const text = await opened("marked.docx", wordFile("Of this, $415 is pledged."), "fodt");
    expect(text).toMatch(/<text:note-body>.*>415<.*<\/text:note-body>/s);
    for (const words of ["From the count", SUSPICION, "Whose? &lt;b&gt;&amp;", "Legend"]) expect(text).toContain(words);
  });
});
