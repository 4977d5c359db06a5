import type { ReadOptions } from "../../format.js";
import type { Layout } from "../../grid.js";
import { isOn, OfficePackage } from "../package.js";
import { layOut } from "../workbook/index.js";
import type { Workbook } from "../workbook/workbook.js";
import { readSheet, readStrings } from "./sheet.js";
import { readStyles } from "./styles.js";

export function readWorkbook(bytes: Uint8Array, options: ReadOptions): Layout {
  const file = new OfficePackage(bytes, "workbook");
  const main = file.main("xl/workbook.xml");
  const links = file.related(main);
  const pathOf = (wanted: string): string => links.find(({ type }) => type === wanted)?.path ?? `xl/${wanted}.xml`;
  const shared = {
    strings: readStrings(file.text(pathOf("sharedStrings"))),
    styles: readStyles(file, pathOf("styles")),
  };
  const workbook: Workbook = { sheets: [] };
  file.walk(main, {
    open(element, attributes) {
      if (element === "workbookPr") workbook.from1904 ||= isOn(attributes().date1904);
      if (element === "calcPr") workbook.recalculates = isOn(attributes().fullCalcOnLoad);
      if (element !== "sheet") return;
      const { id, name = "", state = "visible" } = attributes();
      const link = links.find((each) => each.id === id);
      const read = () => {
        const xml = file.text(link?.path);
        return xml === undefined ? undefined : readSheet(xml, shared);
      };
      if (link?.type !== "chartsheet") workbook.sheets.push({ name, hidden: state !== "visible", read });
    },
  });
  return layOut(workbook, options);
}
