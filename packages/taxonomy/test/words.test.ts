import { describe, expect, it } from "vitest";
import {
  kindOfTitle,
  magnitudeOf,
  monthNumber,
  parsePeriod,
  parseStatements,
  rolesOf,
  says,
  scalesStated,
} from "../src/index.js";
import { english } from "../src/languages/english.js";
import { LANGUAGES } from "../src/languages/index.js";

it("has twelve months in each language, and no name for two of them", () => {
  for (const { months } of LANGUAGES) {
    expect(months).toHaveLength(12);
    for (const [index, names] of months.entries())
      for (const name of names.split(" ")) expect(monthNumber(name), name).toBe(index + 1);
  }
});

it("has no cue that an ordinary line says", () => {
  expect(Object.keys(english.cues).filter((cue) => says("Lantern oil", cue))).toEqual([]);
});

it.each([
  ["davon mit einer Restlaufzeit bis zu einem Jahr", "memo", true],
  ["A. Summe Anlagevermögen", "total", true],
  ["Summary of loans", "total", false],
  ["Af: kortingen", "less", true],
  ["Revenue per barrel", "unaddable", true],
  ["Fondi per rischi e oneri", "unaddable", false],
  ["Stand per 1 januari", "unaddable", false],
  ["Ingående anskaffningsvärden", "opensPeriod", true],
  ["Résultat dilué par action", "perShare", true],
  ["Soll", "debit", true],
  ["Haber", "credit", true],
  ["Toelichting", "referenceColumn", true],
  ["Parent company statements of income", "parentOnly", true],
  ["Attributable to owners of the parent", "parentOnly", false],
  ["2023 (restated)", "restated", true],
  ["Pro forma combined", "proForma", true],
])("takes %s as %s: %s", (text, cue, expected) => {
  expect(says(text, cue)).toBe(expected);
});

it.each([
  ["1.1.-31.12.2023", { start: "2023-01-01", end: "2023-12-31" }],
  ["01.07.2022 bis 30.06.2023", { start: "2022-07-01", end: "2023-06-30" }],
  ["31. März 2024", { end: "2024-03-31" }],
  ["2. Quartal 2024", { end: "2024-06", months: 3 }],
  ["Exercice clos le 1er août 2023", { end: "2023-08-01", months: 12 }],
  ["Seis meses terminados el 30 de junio de 2024", { end: "2024-06-30", months: 6 }],
  ["dic-23", { end: "2023-12" }],
  ["okt–dec 2023", { end: "2023-12", months: 3 }],
  ["2022/23", { end: "2023" }],
  ["Year ago 2023", { end: "2023" }],
])("reads the period of %s", (heading, period) => {
  expect(parsePeriod(heading)).toEqual(period);
});

it.each([
  ["31.12.2023 TEUR", 3],
  ["in Mio. €", 6],
  ["k€", 3],
  ["MSEK", 6],
  ["en miles de millones de pesos", 9],
  ["R$ mil", 3],
  ["₹ in lakhs", 5],
  ["RMB'000", 3],
  ["Der Umsatz stieg um 5 Mio. € an.", undefined],
  ["Revenue passenger miles", undefined],
])("reads the scale of %s", (text, power) => {
  expect(scalesStated(text)[0]?.power).toBe(power);
});

it("knows the words after a number", () => {
  expect(["billion", "Mio", "crore", "miles"].map(magnitudeOf)).toEqual([9, 6, 7, undefined]);
});

it.each([
  ["Statement of Net Position", "balance-sheet"],
  ["Statement of Revenues, Expenditures and Changes in Fund Balances (Deficits)", "income-statement"],
  ["Statement of Financial Activities", "income-statement"],
  ["Conto economico complessivo", "comprehensive-income"],
  ["Erläuterungen zur Bilanz", undefined],
  ["Balance at 31 December 2023", undefined],
])("takes %s for %s", (title, kind) => {
  expect(kindOfTitle(title)).toBe(kind);
});

describe("a balance sheet's totals", () => {
  const rolesIn = (...rows) =>
    rolesOf(
      parseStatements({
        title: "Balance sheet",
        columns: [2024],
        rows: rows.map(([label, value = null]) => ({ label, cells: [value] })),
      }).statements[0],
    );

  it("tell the whole side from the liabilities, also where it is wrong", () => {
    const above = [
      ["Total activo", 100],
      ["Patrimonio neto", 60],
      ["Proveedores", 40],
    ];
    expect(rolesIn(...above, ["Total pasivo", 100]).at(-1)).toBe("liabilitiesAndEquity");
    expect(rolesIn(...above, ["Total pasivo", 109]).at(-1)).toBe("liabilitiesAndEquity");
    expect(rolesIn(...above, ["Total pasivo", 40]).at(-1)).toBe("totalLiabilities");
    expect(rolesIn(...above, ["Total pasivo", 49], ["Total patrimonio neto y pasivo", 100]).at(-2)).toBe(
      "totalLiabilities",
    );
  });

  it("need no name at the end of a side", () => {
    const roles = rolesIn(
      ["ACTIF"],
      ["Terrains", 70],
      ["Clients", 30],
      ["TOTAL GÉNÉRAL (I + II)", 100],
      ["PASSIF"],
      ["Capital", 60],
      ["Emprunts", 49],
      ["TOTAL GÉNÉRAL", 109],
    );
    expect([roles[3], roles[7]]).toEqual(["totalAssets", "liabilitiesAndEquity"]);
  });

  it("are not a side's where they only close its last section", () => {
    const roles = rolesIn(
      ["Land", 70],
      ["Current assets"],
      ["Cash", 10],
      ["Debtors", 20],
      ["", 30],
      ["Liabilities"],
      ["Loans", 40],
      ["Equity"],
      ["Shares", 5],
      ["Reserves", 55],
      ["", 60],
    );
    expect([roles[4], roles[10]]).toEqual(["currentAssets", "totalEquity"]);
  });

  it("include the unnamed net assets of the vertical format", () => {
    const roles = rolesIn(
      ["Total assets less current liabilities", 90],
      ["Accruals and deferred income", -5],
      ["", 85],
      ["Capital and reserves", 85],
    );
    expect(roles).toEqual(["assetsLessCurrentLiabilities", "accruals", "netAssets", "totalEquity"]);
  });
});
