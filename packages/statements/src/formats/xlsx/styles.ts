import { type Attributes, isOn, type OfficePackage } from "../package.js";
import { builtInFormats, parseNumberFormat } from "../workbook/number-format.js";
import type { CellStyle } from "../workbook/workbook.js";

/** Each cell style of a workbook, by its index. */
export function readStyles(file: OfficePackage, path: string): CellStyle[] {
  const formats = builtInFormats();
  const bold: boolean[] = [];
  const borders: Record<string, string | undefined>[] = [];
  const styles: CellStyle[] = [];
  let section = "";
  const toStyle = ({ numFmtId, fontId, borderId }: Attributes): CellStyle => {
    const { top, bottom } = borders[Number(borderId)] ?? {};
    const rules = { ruleAbove: !!top && top !== "double", ruleBelow: !!bottom, doubleRule: bottom === "double" };
    return {
      shows: "number",
      ...formats.get(Number(numFmtId)),
      ...rules,
      indent: 0,
      bold: bold[Number(fontId)] ?? false,
    };
  };
  file.walk(path, {
    open(name, attributes) {
      if (/^(?:numFmts|fonts|borders|cellXfs|cellStyleXfs|dxfs)$/.test(name)) section = name;
      const path = `${section}/${name}`;
      if (path === "numFmts/numFmt")
        formats.set(Number(attributes().numFmtId), parseNumberFormat(attributes().formatCode ?? ""));
      else if (path === "fonts/font") bold.push(false);
      else if (path === "fonts/b") bold[bold.length - 1] = isOn(attributes().val ?? "1");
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
