import { decodeXML } from "entities/decode";
import { type Attributes, walk } from "./archive.js";

export interface CellStyle {
  shows: "number" | "percent" | "date" | "month";
  /** The decimal places that the format shows, if it fixes them. */
  places?: number;
  indent: number;
  bold: boolean;
  ruleAbove: boolean;
  ruleBelow: boolean;
  doubleRule: boolean;
}

export const PLAIN: CellStyle = {
  shows: "number",
  indent: 0,
  bold: false,
  ruleAbove: false,
  ruleBelow: false,
  doubleRule: false,
};

/** The built-in number formats, by what they show (ECMA-376, part 1, 18.8.30). */
const BUILT_IN: readonly (readonly [string, number[]])[] = [
  ["0", [1, 3, 5, 6, 37, 38, 41, 42]],
  ["0.00", [2, 4, 7, 8, 39, 40, 43, 44]],
  ["0%", [9]],
  ["0.00%", [10]],
  ["d-m-y", [14, 15, 16, 22]],
  ["mmm-yy", [17]],
];

/** Each cell style of a workbook, by its index. */
export function readStyles(part: Uint8Array | undefined): CellStyle[] {
  const formats = new Map(BUILT_IN.flatMap(([code, ids]) => ids.map((id) => [String(id), code] as const)));
  const bold: boolean[] = [];
  const borders: Record<string, string | undefined>[] = [];
  const styles: CellStyle[] = [];
  let section = "";
  const toStyle = ({ numFmtId = "", fontId, borderId }: Attributes): CellStyle => {
    const { top, bottom } = borders[Number(borderId)] ?? {};
    const rules = { ruleAbove: !!top && top !== "double", ruleBelow: !!bottom, doubleRule: bottom === "double" };
    return { ...display(formats.get(numFmtId) ?? ""), ...rules, indent: 0, bold: bold[Number(fontId)] ?? false };
  };
  walk(part, {
    open(name, attributes) {
      if (/^(?:numFmts|fonts|borders|cellXfs|cellStyleXfs|dxfs)$/.test(name)) section = name;
      const path = `${section}/${name}`;
      if (path === "numFmts/numFmt") formats.set(attributes().numFmtId ?? "", decodeXML(attributes().formatCode ?? ""));
      else if (path === "fonts/font") bold.push(false);
      else if (path === "fonts/b") bold[bold.length - 1] = !/^(?:0|false)$/.test(attributes().val ?? "");
      else if (path === "borders/border") borders.push({});
      else if (section === "borders")
        Object.assign(borders.at(-1) ?? {}, { [name]: attributes().style?.replace("none", "") });
      else if (path === "cellXfs/xf") styles.push(toStyle(attributes()));
      else if (path === "cellXfs/alignment")
        Object.assign(styles.at(-1) ?? {}, { indent: Number(attributes().indent) || 0 });
    },
  });
  return styles;
}

function display(format: string): Pick<CellStyle, "shows" | "places"> {
  const code =
    format
      .slice(0, 255)
      .replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|general/gi, "")
      .split(";")[0] ?? "";
  if (/d/i.test(code)) return { shows: "date" };
  if (/y|mmm/i.test(code)) return { shows: "month" };
  const places = /[0#]/.test(code) && !/e/i.test(code) ? (/\.([0#]+)/.exec(code)?.[1]?.length ?? 0) : undefined;
  return { shows: code.includes("%") ? "percent" : "number", places };
}
