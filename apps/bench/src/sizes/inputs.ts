import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { fvb, scratch, testData, timed } from "../harness.js";
import { ledger, workbook } from "../suites/readers.js";
import { countOf, type Size } from "./size.js";

type Input = (size: Size) => Promise<string>;

function example(...parts: string[]): string {
  return join(fileURLToPath(new URL("../../../../examples", import.meta.url)), ...parts);
}

/** Some of a folder's entries, evenly spaced. */
function someIn(folder: string, count: number): string[] {
  const names = readdirSync(testData(folder));
  const nameAt = (at: number): string => names[Math.floor(((at + 0.5) * names.length) / count)] ?? "";
  return Array.from({ length: count }, (_, at) => testData(folder, nameAt(at)));
}

/** A scratch file that is made when it is first needed. */
function made(name: string, make: (size: Size, path: string) => unknown): Input {
  return async (size) => {
    const path = scratch(`${size}-${name}`);
    if (!existsSync(path)) await make(size, path);
    return path;
  };
}

function written(name: string, content: (size: Size) => string | Uint8Array | Promise<string>): Input {
  return made(name, async (size, path) => writeFileSync(path, await content(size)));
}

function output(name: string, command: (size: Size) => Promise<string[]>): Input {
  return made(name, async (size, path) => timed(fvb(...(await command(size)), "--out", path)));
}

/** A 10-K, or ten companies' as one document. */
export const html: Input = written("report.htm", (size) => {
  const paths = size === "small" ? [example("filing/hlc-20241231.htm")] : someIn("reports/10k", countOf(size, 0, 1));
  const [first = "", ...others] = paths.map((path) => readFileSync(path, "utf8"));
  const bodies = others.map((text) => /<body[^>]*>(.*)<\/body>/s.exec(text)?.[1]);
  return first.replace("</body>", (end) => bodies.join("") + end);
});

/** A 10-K, once or ten times over. */
export const pdf: Input = made("report.pdf", (size, path) => {
  const source = size === "small" ? example("drafts/draft-1.pdf") : testData("reports/sec/ar-albany-international.pdf");
  execFileSync("pdfunite", [...Array(countOf(size, 1, 1)).fill(source), path], { stdio: "ignore" });
});

export const xlsx: Input = written("ledger.xlsx", (size) => workbook(ledger(countOf(size, 20, 2000))));

/** A city's notes, with a tenth of the body or with ten of it. */
export const docx: Input = written("notes.docx", (size) => {
  const parts = unzipSync(readFileSync(testData("reports/docx/clayton-2022-notes.docx")));
  const resized = (body: string): string =>
    size === "small" ? body.slice(0, body.indexOf("</w:tbl>") + 8) : body.repeat(countOf(size, 0, 1));
  const xml = strFromU8(parts["word/document.xml"] as Uint8Array).replace(/(?<=<w:body>).*(?=<w:sectPr)/s, resized);
  return zipSync({ ...parts, "word/document.xml": strToU8(xml) });
});

export function filings(size: Size): string[] {
  return size === "small" ? [example("filing")] : someIn("filings", countOf(size, 0, 2));
}

export const corpus: Input = output("corpus.jsonl", async (size) => ["build", ...filings(size)]);
export const run: Input = output("run.jsonl", async (size) => ["eval", await corpus(size), "--system", "rules"]);

/** A tenth of FinanceBench's pages, or all of them. */
export const records: Input = written("records.jsonl", (size) => {
  const lines = readFileSync(size === "small" ? example("corpus/corpus.jsonl") : testData("financebench/corpus.jsonl"))
    .toString()
    .trimEnd()
    .split("\n");
  return lines.slice(0, size === "usual" ? lines.length / 10 : undefined).join("\n");
});

export const index: Input = output("records.index", async (size) => ["index", await records(size)]);

/** Each index holds these companies. */
export function question(size: Size, about: string): string {
  return `What was ${size === "small" ? "Alder's" : "3M's"} ${about} in ${size === "small" ? 2024 : 2018}?`;
}

export const questions: Input = written("questions.jsonl", async (size) => {
  const lines = readFileSync(await records(size), "utf8").split("\n");
  const count = countOf(size, 5, 100);
  return Array.from({ length: count }, (_, at) => {
    const { _id: id, title, text } = JSON.parse(lines[Math.floor((at * lines.length) / count)] ?? "");
    const answer = text.slice(0, 200) || "Nothing.";
    const asked = `What does ${title} say about ${
      text
        .match(/[a-z]{6,}/g)
        ?.slice(0, 3)
        .join(" and ") ?? "sales"
    }?`;
    return JSON.stringify({ id: `q${at}`, track: "DR", question: asked, answer, keyPoints: [answer], goldIds: [id] });
  }).join("\n");
});

/** A line of JSON for each line of another file. */
export function linesFor(name: string, source: Input, line: (id: string) => object): Input {
  return written(name, async (size) => {
    const lines = readFileSync(await source(size), "utf8")
      .trimEnd()
      .split("\n");
    return lines.map((each) => JSON.stringify(line(JSON.parse(each).id))).join("\n");
  });
}
