import { readdirSync, readFileSync } from "node:fs";
import { examplePath } from "@fvb/dev";

export const encode = (text) => new TextEncoder().encode(text);

/** The example filing's files, after `edit(name, text)`. A file that it gives no text for is left out. */
export function exampleFiles(edit = (_name, text) => text) {
  return readdirSync(examplePath("filing")).flatMap((name) => {
    const text = edit(name, readFileSync(examplePath("filing", name), "utf8"));
    return text === undefined ? [] : [{ name, bytes: encode(text) }];
  });
}

export const withDocument = (edit) => exampleFiles((name, text) => (name.endsWith(".htm") ? edit(text) : text));

/** The instance that the SEC would extract from the example's inline document, with `extra` facts and contexts. */
function extractInstance(html, extra = "") {
  const facts = [...html.matchAll(/<ix:nonFraction name="([^"]+)"([^>]*?) scale="(\d)"([^>]*)>([^<]+)/g)].map(
    ([, name, refs, scale, rest, text]) => {
      const value = `${rest.includes('sign="-"') ? "-" : ""}${Number(`${text.replaceAll(",", "")}e${scale}`)}`;
      return `<${name}${refs} ${/decimals="[^"]*"/.exec(rest)[0]}>${value}</${name}>`;
    },
  );
  const resources = /<ix:resources>(.*)<\/ix:resources>/s.exec(html)[1];
  const form = '<dei:DocumentType contextRef="year-2024">10-K</dei:DocumentType>';
  return `<xbrli:xbrl><link:schemaRef xlink:href="hlc-20241231.xsd"/>${resources}${form}${facts.join("\n")}${extra}</xbrli:xbrl>`;
}

export function instanceFiles(extra = "") {
  const files = withDocument((html) => extractInstance(html, extra));
  return files.map(({ name, bytes }) => ({ name: name.replace(".htm", "_htm.xml"), bytes }));
}

export const ofKind = (set, kind) => set.statements.find((statement) => statement.kind === kind);
export const rowOf = (statement, label) => statement.rows.find((row) => row.label === label);
export const valuesOf = (statement, label) => rowOf(statement, label).cells.map((cell) => cell?.value ?? null);
export const cellsOf = (statement) => statement.rows.flatMap((row) => row.cells.filter(Boolean));
