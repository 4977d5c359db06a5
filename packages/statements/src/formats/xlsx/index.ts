import { FvbError } from "@fvb/taxonomy";
import { decodeXML } from "entities/decode";
import type { Grid, Layout } from "../../grid.js";
import { unpack, walk } from "./archive.js";
import { readSheet } from "./sheet.js";
import { readStyles } from "./styles.js";

/** Every sheet of a workbook, with the values that its formulas had when it was saved. */
export function readWorkbook(bytes: Uint8Array): Layout {
  const parts = unpack(bytes);
  if (!parts.has("xl/workbook.xml")) {
    throw new FvbError(
      "input",
      "This zip file is not an XLSX workbook. If it is another kind of spreadsheet or document, save it as XLSX, CSV or PDF.",
    );
  }
  const { sheets, from1904 } = readContents(parts);
  const workbook = {
    strings: readStrings(parts.get("xl/sharedstrings.xml")),
    styles: readStyles(parts.get("xl/styles.xml")),
    from1904,
  };
  const grids: Grid[] = [];
  const notices: string[] = [];
  for (const [path, name] of sheets) {
    const part = parts.get(path);
    const sheet = part && readSheet(part, name, workbook);
    if (sheet) grids.push({ rows: sheet.rows, layout: "sheet", name: name.trim() });
    else notices.push(`The sheet "${name}" is missing from the workbook.`);
    if (sheet?.uncalculated) {
      notices.push(
        `In the sheet "${name}", formulas have no saved values (${sheet.uncalculated} cells). Open the workbook in a spreadsheet program and save it again.`,
      );
    }
  }
  return { grids, ...(notices.length > 0 && { notices }) };
}

/** The sheets' names in order, by the paths of their parts. */
function readContents(parts: ReadonlyMap<string, Uint8Array>): { sheets: Map<string, string>; from1904: boolean } {
  const targets = new Map<string | undefined, string>();
  walk(parts.get("xl/_rels/workbook.xml.rels"), {
    open(_, attributes) {
      const { Id, Target = "" } = attributes();
      targets.set(Id, (Target.startsWith("/") ? Target.slice(1) : `xl/${Target}`).toLowerCase());
    },
  });
  const contents = { sheets: new Map<string, string>(), from1904: false };
  walk(parts.get("xl/workbook.xml"), {
    open(name, attributes) {
      if (name === "workbookPr") contents.from1904 = /^(?:1|true)$/.test(attributes().date1904 ?? "");
      if (name !== "sheet") return;
      const id = Object.entries(attributes()).find(([key]) => key.endsWith(":id"))?.[1];
      contents.sheets.set(targets.get(id) ?? `${id}`, decodeXML(attributes().name ?? ""));
    },
  });
  return contents;
}

function readStrings(part: Uint8Array | undefined): string[] {
  const strings: string[] = [];
  let phonetic = false;
  let inText = false;
  walk(part, {
    open(name) {
      if (name === "si") strings.push("");
      if (name === "si" || name === "rPh") phonetic = name === "rPh";
      inText = name === "t" && !phonetic;
    },
    text(text) {
      if (inText) strings[strings.length - 1] += text;
    },
    close() {
      inText = false;
    },
  });
  return strings;
}
