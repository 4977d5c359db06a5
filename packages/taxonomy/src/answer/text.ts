import { FvbError, parseJson } from "../errors.js";

const FENCE = /^[ \t]*(`{3,}|~{3,})[^\n`]*\n([\s\S]*?)(?:[ \t]*\1|(?![\s\S]))/gm;

/** What a model's reply holds, without the chat around it: the JSON, or the rows of its CSV or Markdown table. */
export function dataInReply(reply: string): unknown {
  const text = reply.replace(/\r\n?/g, "\n");
  const fenced = [...text.matchAll(FENCE)].map(([, , body = ""]) => body);
  const found = (fenced.length > 0 && !isJson(text) ? fenced : [text]).flatMap((body) => {
    const json = isJson(body) ? body : /^[^{[]*((?:\[\s*)?\{\s*"[\s\S]*[}\]])/.exec(body)?.[1];
    const data = json === undefined ? tableIn(body) : parseLoosely(json);
    return data === undefined ? [] : [data];
  });
  if (found.length === 0) throw new FvbError("input", "The input holds no JSON, CSV or Markdown table.");
  return found.length === 1 ? found[0] : found;
}

const QUOTED = String.raw`("(?:[^"\\]|\\.)*")`;
const COMMENT = new RegExp(String.raw`${QUOTED}|//.*|/\*(?:[^*]|\*(?!/))*(?:\*/)?`, "g");
const LOOSE = new RegExp(String.raw`${QUOTED}|,(?=\s*[}\]])|\b(NaN|None)\b`, "g");

/** Takes the comments, trailing commas and Python blanks that models write, and a record on each line. */
function parseLoosely(json: string): unknown {
  const bare = json.replace(COMMENT, "$1").replace(LOOSE, (_, quoted = "", blank) => (blank ? "null" : quoted));
  const records = /^\{.*\} *\n\{/.test(bare) && bare.split("\n").filter((line) => line.trim() !== "");
  return parseJson(records ? `[${records.join()}]` : bare, "The input");
}

function isJson(text: string): boolean {
  return /^\s*(?:\{|\[\s*[[{\]])/.test(text);
}

function tableIn(text: string): string[][] | undefined {
  const lines = text.split("\n").filter((line) => !/^[\s|:-]*$/.test(line));
  const delimiter = ["|", "\t", ";", ","].find((each) => lines.filter((line) => line.includes(each)).length > 2);
  if (delimiter === undefined) return undefined;
  const field = new RegExp(`(?:^|[${delimiter}]) *(?:"((?:[^"]|"")*)"|([^${delimiter}]*))`, "g");
  const rows = lines.map((line) =>
    [...` ${line.replace(/^\s*\||\|\s*$|\*\*/g, "")}`.matchAll(field)].map(([, quoted, bare = ""]) =>
      (quoted?.replaceAll('""', '"') ?? bare).trim(),
    ),
  );
  const reports = (row: readonly string[]): boolean => row.slice(1).some((each) => /^\W{0,4}\d[^\p{L}]*$/u.test(each));
  const top = rows.findIndex(
    (row) => row.length > 1 && (row.length >= (rows.find(reports)?.length ?? 0) || reports(row)),
  );
  return rows.slice(top, rows.findLastIndex(reports) + 1);
}
