import { meaningOf, rolesOf } from "@fvb/taxonomy";
import { describe, expect, it } from "vitest";
import { readStatements } from "../src/index.js";

/** The lines of three statements, each with its role and its figures for two years. */
const OUTLINE = {
  "balance-sheet": [
    ["propertyPlantEquipment", 4100, 3900],
    ["inventory", 1250, 1120],
    ["cash", 830, 610],
    ["totalAssets", 6180, 5630],
    ["totalEquity", 3700, 3310],
    [undefined, 720, 690],
    ["payables", 1760, 1630],
    ["liabilitiesAndEquity", 6180, 5630],
  ],
  "income-statement": [
    ["revenue", 9400, 8800],
    [undefined, -8730, -8260],
    ["operatingIncome", 670, 540],
    ["interestExpense", -110, -90],
    ["pretaxIncome", 560, 450],
    ["incomeTax", -170, -130],
    ["netIncome", 390, 320],
  ],
  "cash-flow": [
    ["operatingCashFlow", 910, 760],
    ["investingCashFlow", -540, -480],
    ["financingCashFlow", -150, -170],
    ["netChangeInCash", 220, 110],
    ["openingCash", 610, 500],
    ["closingCash", 830, 610],
  ],
};

/** A scale, the end of a year, and each statement's title and labels in the order of `OUTLINE`. */
// biome-ignore format: a statement reads best on one line
const SAMPLES = {
  English: ["£'000", "31 December #",
    "Balance sheet|Tangible assets|Stocks|Cash at bank and in hand|Total assets|Capital and reserves|Bank loans|Trade creditors|Total equity and liabilities",
    "Profit and loss account|Turnover|Staff costs|Operating profit|Finance costs|Profit on ordinary activities before taxation|Tax on profit|Profit for the financial year",
    "Statement of cash flows|Net cash generated from operating activities|Net cash used in investing activities|Net cash used in financing activities|Net increase in cash|Cash at the start of the year|Cash at the end of the year"],
  German: ["in TEUR", "31. Dezember #",
    "Konzernbilanz|II. Sachanlagen|I. Vorräte|Kassenbestand, Guthaben bei Kreditinstituten|Bilanzsumme|A. Eigenkapital|Rückstellungen für Pensionen|Verbindlichkeiten aus Lieferungen und Leistungen|Bilanzsumme",
    "Gewinn- und Verlustrechnung|1. Umsatzerlöse|2. Personalaufwand|Betriebsergebnis|Zinsen und ähnliche Aufwendungen|Ergebnis vor Steuern|Steuern vom Einkommen und vom Ertrag|Jahresüberschuss/-fehlbetrag",
    "Kapitalflussrechnung|Cashflow aus der laufenden Geschäftstätigkeit|Cashflow aus der Investitionstätigkeit|Cashflow aus der Finanzierungstätigkeit|Zahlungswirksame Veränderung des Finanzmittelfonds|Finanzmittelfonds am Anfang der Periode|Finanzmittelfonds am Ende der Periode"],
  French: ["(en milliers d'euros)", "31 décembre #",
    "Bilan consolidé|Immobilisations corporelles|Stocks et en-cours|Disponibilités|Total de l'actif|Capitaux propres|Emprunts obligataires|Dettes fournisseurs et comptes rattachés|Total du passif",
    "Compte de résultat|Chiffre d’affaires net|Charges de personnel|Résultat d'exploitation|Intérêts et charges assimilées|Résultat avant impôt|Impôts sur les bénéfices|Résultat de l'exercice",
    "Tableau des flux de trésorerie|Flux net de trésorerie généré par l'activité|Flux net de trésorerie lié aux opérations d'investissement|Flux net de trésorerie lié aux opérations de financement|Variation de trésorerie|Trésorerie d'ouverture|Trésorerie à la clôture"],
  Spanish: ["(Expresado en miles de euros)", "31 de diciembre de #",
    "Balance de situación|II. Inmovilizado material|II. Existencias|VII. Efectivo y otros activos líquidos equivalentes|TOTAL ACTIVO (A+B)|A) PATRIMONIO NETO|Deudas con entidades de crédito|V. Acreedores comerciales y otras cuentas a pagar|TOTAL PATRIMONIO NETO Y PASIVO",
    "Cuenta de pérdidas y ganancias|1. Importe neto de la cifra de negocios|6. Gastos de personal|A.1) RESULTADO DE EXPLOTACIÓN|13. Gastos financieros|A.3) RESULTADO ANTES DE IMPUESTOS|17. Impuestos sobre beneficios|A.5) RESULTADO DEL EJERCICIO",
    "Estado de flujos de efectivo|Flujos de efectivo de las actividades de explotación|Flujos de efectivo de las actividades de inversión|Flujos de efectivo de las actividades de financiación|Aumento/disminución neta del efectivo o equivalentes|Efectivo o equivalentes al comienzo del ejercicio|Efectivo o equivalentes al final del ejercicio"],
  Italian: ["(importi in migliaia di euro)", "31 dicembre #",
    "Stato patrimoniale|II - Immobilizzazioni materiali|I - Rimanenze|IV - Disponibilità liquide|Totale attivo|A) Patrimonio netto|Fondi per imposte|7) Debiti verso fornitori|Totale passivo",
    "Conto economico|1) Ricavi delle vendite e delle prestazioni|7) per servizi|Differenza tra valore e costi della produzione (A - B)|17) Interessi e altri oneri finanziari|Risultato prima delle imposte|20) Imposte sul reddito dell'esercizio|21) Utile (perdita) dell'esercizio",
    "Rendiconto finanziario|Flusso finanziario dell'attività operativa (A)|Flusso finanziario dell'attività di investimento (B)|Flusso finanziario dell'attività di finanziamento (C)|Incremento (decremento) delle disponibilità liquide|Disponibilità liquide a inizio esercizio|Disponibilità liquide a fine esercizio"],
  Dutch: ["(x € 1.000)", "31-12-#",
    "Balans|Materiële vaste activa|Voorraden|Liquide middelen|Totaal activa|Eigen vermogen|Schulden aan kredietinstellingen|Handelscrediteuren|Totaal passiva",
    "Winst-en-verliesrekening|Netto-omzet|Lonen en salarissen|Bedrijfsresultaat|Rentelasten en soortgelijke kosten|Resultaat vóór belastingen|Belastingen|Resultaat na belastingen",
    "Kasstroomoverzicht|Kasstroom uit operationele activiteiten|Kasstroom uit investeringsactiviteiten|Kasstroom uit financieringsactiviteiten|Mutatie geldmiddelen|Geldmiddelen per 1 januari|Geldmiddelen per 31 december"],
  Portuguese: ["(Em milhares de reais)", "31 de dezembro de #",
    "Balanço patrimonial|Imobilizado|Estoques|Caixa e equivalentes de caixa|Total do ativo|Patrimônio líquido|Empréstimos e financiamentos|Fornecedores|Total do passivo e do patrimônio líquido",
    "Demonstração do resultado|Receita operacional líquida|Despesas com pessoal|Lucro operacional|Despesas financeiras|Lucro antes dos tributos|Imposto de renda e contribuição social|Lucro líquido do exercício",
    "Demonstração dos fluxos de caixa|Caixa líquido gerado pelas atividades operacionais|Caixa líquido aplicado nas atividades de investimento|Caixa líquido aplicado nas atividades de financiamento|Aumento de caixa e equivalentes de caixa|Caixa e equivalentes de caixa no início do exercício|Caixa e equivalentes de caixa no fim do exercício"],
  Swedish: ["Belopp i tkr", "#-12-31",
    "Balansräkning|Materiella anläggningstillgångar|Varulager m.m.|Kassa och bank|SUMMA TILLGÅNGAR|Summa eget kapital|Skulder till kreditinstitut|Leverantörsskulder|SUMMA EGET KAPITAL OCH SKULDER",
    "Resultaträkning|Nettoomsättning|Personalkostnader|Rörelseresultat|Räntekostnader och liknande resultatposter|Resultat före skatt|Skatt på årets resultat|Årets resultat",
    "Kassaflödesanalys|Kassaflöde från den löpande verksamheten|Kassaflöde från investeringsverksamheten|Kassaflöde från finansieringsverksamheten|Årets kassaflöde|Likvida medel vid årets början|Likvida medel vid årets slut"],
};

function table(title, headings, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |\n`;
  return `${title}\n\n${[["", ...headings], ["---", ...headings.map(() => "---")], ...rows].map(line).join("")}\n`;
}

const read = async (markdown) => (await readStatements(markdown, { name: "accounts.md" })).statements;

describe.each(Object.entries(SAMPLES))("in %s", (_, [scale, date, ...printed]) => {
  const statements = Object.values(OUTLINE).map((lines, index) => {
    const [title, ...labels] = printed[index].split("|");
    return { title, lines, labels };
  });

  it("reads the statements with their kinds, periods, scale and roles", async () => {
    const headings = ["2024", "2023"].map((year) => date.replace("#", year));
    const tables = statements.map(({ title, lines, labels }) =>
      table(
        `## ${title}\n\n${scale}`,
        headings,
        lines.map(([, ...figures], row) => [labels[row], ...figures]),
      ),
    );
    const found = await read(tables.join(""));
    expect(found.map(({ kind }) => kind)).toEqual(Object.keys(OUTLINE));
    found.forEach((statement, index) => {
      expect(statement.columns.map(({ period }) => period.end)).toEqual(["2024-12-31", "2023-12-31"]);
      expect(statement.rows[0].cells[0].scale).toBe(3);
      expect(rolesOf(statement)).toEqual(statements[index].lines.map(([role]) => role));
    });
    expect(found[2].rows.slice(-2).map(({ balance }) => balance)).toEqual(["opening", "closing"]);
  });

  it("takes no role or cue from another language", () => {
    for (const { lines, labels } of statements) {
      labels.forEach((label, row) => {
        const [[role], meaning] = [lines[row], meaningOf(label)];
        const sides = ["totalAssets", "totalLiabilities", "liabilitiesAndEquity"];
        const others = meaning.roles.filter((each) => each !== role && !(sides.includes(role) && sides.includes(each)));
        expect(others, label).toEqual([]);
        for (const cue of ["memo", "less", "unaddable", "perShare", "shareCount", "ratio"])
          expect(meaning.says(cue), `${label} as ${cue}`).toBe(false);
      });
    }
  });
});

describe("the primary statements", () => {
  const years = ["2024", "2023"];
  const assets = [
    ["Inventories", 1250, 1120],
    ["Cash", 830, 610],
    ["Total assets", 2080, 1730],
  ];
  const claims = [
    ["Total liabilities", 900, 800],
    ["Total equity", 1180, 930],
    ["Total equity and liabilities", 2080, 1730],
  ];
  const sheet = (title, headings = years) =>
    table(
      title,
      headings,
      [...assets, ...claims].map(([label, ...figures]) => [label, ...headings.map((_, at) => figures[at % 2])]),
    );
  const kinds = async (...tables) => (await read(tables.join(""))).map(({ kind }) => kind);

  it("are the group's, and the company's only where there is no group", async () => {
    const company = sheet("Company balance sheet");
    expect(await kinds(sheet("Consolidated balance sheet"), company)).toEqual(["balance-sheet", "other"]);
    expect(await kinds(company)).toEqual(["balance-sheet"]);
    expect(await kinds(sheet("Balance sheet (parent company only)"))).toEqual(["other"]);
  });

  it("may have the parent's columns beside the group's", async () => {
    const headings = ["Group 2024", "Group 2023", "Parent 2024", "Parent 2023"];
    expect(await kinds(sheet("Balance sheets", headings))).toEqual(["balance-sheet"]);
  });

  it("are not a summary of five years", async () => {
    const html = (headings) => {
      const rows = [
        ["", ...headings],
        ...[...assets, ...claims].map(([label, figure]) => [label, ...headings.map(() => figure)]),
      ];
      return `<h2>Balance sheet</h2><table>${rows.map((cells) => `<tr><td>${cells.join("<td>")}`).join("")}</table>`;
    };
    const { statements } = await readStatements(html([...years, "2022", "2021", "2020"]) + html(years));
    expect(statements.map(({ kind }) => kind)).toEqual(["other", "balance-sheet"]);
  });

  it("may have a title that wraps", async () => {
    const [statement] = await read(sheet("STATEMENT OF FINANCIAL\n\nPOSITION"));
    expect(statement.title).toBe("STATEMENT OF FINANCIAL POSITION");
  });

  it("may have a table for each side", async () => {
    const [statement, ...rest] = await read(
      table(
        "Bilanz",
        ["Aktiva 2024", "Aktiva 2023"],
        [
          ["Vorräte", 1250, 1120],
          ["Kassenbestand", 830, 610],
          ["Summe Aktiva", 2080, 1730],
        ],
      ) +
        table(
          "Passiva",
          ["Passiva 2024", "Passiva 2023"],
          [
            ["Eigenkapital", 1180, 930],
            ["Verbindlichkeiten", 900, 800],
            ["Summe Passiva", 2080, 1730],
          ],
        ),
    );
    expect(rest).toEqual([]);
    expect(rolesOf(statement)).toEqual(expect.arrayContaining(["totalAssets", "liabilitiesAndEquity"]));
  });

  it("may have cost and depreciation on one side only", async () => {
    const [statement, ...rest] = await read(
      table(
        "Bilan actif",
        ["Brut", "Amort.", "31/12/2024", "31/12/2023"],
        [
          ["Immobilisations corporelles", 900, 400, 500, 450],
          ["Total actif circulant", 310, 10, 300, 250],
          ["Total général", 1210, 410, 800, 700],
        ],
      ) +
        table(
          "Bilan passif",
          ["31/12/2024", "31/12/2023"],
          [
            ["Total capitaux propres", 350, 300],
            ["Emprunts", 450, 400],
            ["Total général", 800, 700],
          ],
        ),
    );
    expect(rest).toEqual([]);
    expect(statement.rows.at(-1).cells.map((cell) => cell?.value)).toEqual([undefined, undefined, 800, 700]);
    expect(rolesOf(statement)).toMatchObject({ 2: "totalAssets", 5: "liabilitiesAndEquity" });
  });

  it.each([
    ["Bilanz zum 30.06.2024", ["2024 EUR", "Vorjahr TEUR"], [undefined, 3]],
    ["Balanço patrimonial em 30 de junho de 2024 e 2023", ["2024", "2023"], [undefined, undefined]],
  ])("take their columns' days from %s, and each column's own scale", async (title, headings, scales) => {
    const [{ columns, rows }] = await read(sheet(title, headings));
    expect(columns.map(({ period }) => period.end)).toEqual(["2024-06-30", "2023-06-30"]);
    expect(rows[0].cells.map(({ scale }) => scale)).toEqual(scales);
  });

  it("give each column its own year under a heading that names the last", async () => {
    const text = [
      "Income statement",
      "                            For the year ended 30 June 2024",
      "                                 2024              2023",
      "Revenue                         9,400             8,800",
      "Operating profit                  670               540",
      "Profit for the year               390               320",
    ].join("\n");
    const { statements } = await readStatements(text, { name: "accounts.txt" });
    expect(statements[0].columns.map(({ period }) => period.end)).toEqual(["2024-06-30", "2023-06-30"]);
  });
});
