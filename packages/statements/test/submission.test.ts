import { expect, it } from "vitest";
import { readStatements } from "../src/index.js";
import { linesOf, printed, SHEET } from "./support.js";

const ROWS = [
  ["", "2023", "2022"],
  ...SHEET.map(([label, ...values]) => [label, ...values.map((each) => printed(each))]),
];
const HTML = `<html><body><p>Balance Sheets<table>${ROWS.map((row) => `<tr><td>${row.join("<td>")}`).join("\n")}</table>`;
const lines = ROWS.map(([label, ...figures]) => label.padEnd(36) + figures.map((text) => text.padStart(12)).join(""));
const TEXT = `BALANCE SHEETS\n<TABLE>\n<CAPTION>\n${lines[0]}\n${"<S>".padEnd(40)}<C>         <C>\n${lines.slice(1).join("\n")}\n</TABLE>`;
const HEADER = `<SEC-HEADER>
CONFORMED SUBMISSION TYPE:\t8-K
FILER:
\t\tCOMPANY CONFORMED NAME:\t\t\tLARKSPUR MILLS INC
\t\tCENTRAL INDEX KEY:\t\t\t0009990002
</SEC-HEADER>\n`;

const wrap = ([type, text]) => `<DOCUMENT>\n<TYPE>${type}\n<SEQUENCE>1\n<TEXT>\n${text}\n</TEXT>\n</DOCUMENT>\n`;
const submission = (...documents) => `<SEC-DOCUMENT>a.txt\n${HEADER}${documents.map(wrap).join("")}</SEC-DOCUMENT>\n`;
const read = (text) => readStatements(text, { name: "full-submission.txt" });
const DERIVED = [
  ["GRAPHIC", "begin 644 logo.jpg\nM_]C_X  02D9)1@ !  12   13\nend"],
  ["EX-27", "<TABLE> <S> <C>\n<CASH>      1,204\n<TOTAL-ASSETS>     16,204\n</TABLE>"],
  ["XML", HTML],
];

it.each([
  ["HTML", submission(["8-K", HTML], ...DERIVED)],
  ["text", submission(["8-K", TEXT], ...DERIVED)],
  ["text, in an exhibit to HTML", submission(["8-K", "<html><p>See the exhibit.</html>"], ["EX-99", TEXT])],
  ["HTML, in an exhibit to text", submission(["8-K", "See the exhibit."], ...DERIVED, ["EX-99", HTML])],
  ["signed text", `-----BEGIN PRIVACY-ENHANCED MESSAGE-----\n\n${submission(["8-K", TEXT])}`.replaceAll("\n", "\r\n")],
])("reads a submission in %s once, with positions in the whole file", async (_, text) => {
  const set = await read(text);
  expect(set.statements.map(linesOf)).toEqual([SHEET]);
  expect(set).toMatchObject({ form: "8-K", company: { name: "LARKSPUR MILLS INC", cik: "0009990002" } });
  expect(set.notices).toBeUndefined();
  const { at, place } = set.statements[0].rows[1].cells[0];
  expect(text.slice(at.offset)).toMatch(/^15,310/);
  expect(["table 1", `line ${text.slice(0, at.offset).split("\n").length}`]).toContain(place);
});

it("reads EDGAR's plain text without its wrapper", async () => {
  expect((await read(TEXT.slice(TEXT.indexOf("<TABLE>")))).statements.map(linesOf)).toEqual([SHEET]);
});

it("keeps a figure that a remark follows after one space", async () => {
  expect((await read(TEXT.replace("14,002", "14,002 restated"))).statements.map(linesOf)).toEqual([SHEET]);
});

it("says that a submission is cut off, or holds nothing to read", async () => {
  const whole = submission(["8-K", TEXT], ["EX-99", "Good news."]);
  for (const end of ["<TEXT>", "Payables", "<TYPE>EX-99", "news"])
    expect((await read(whole.slice(0, whole.indexOf(end)))).notices[0]).toMatch(/cut off/);
  expect((await read("-----BEGIN PRIVACY-ENHANCED MESSAGE-----\nProc-Type: 2001")).notices[0]).toMatch(/cut off/);
  await expect(read(submission(["4", "<XML>\n<ownershipDocument/>\n</XML>"]))).rejects.toThrow(/no document/);
});
