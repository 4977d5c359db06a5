import type { english } from "./english.js";
import { alone, type Language, titles } from "./language.js";

const titled = titles({
  notAfter: /(?<![./])[ao]s?|d[oa]s?|n[oa]s?|ao/,
  before:
    /em|a|de|dos?|para|findos?|referentes?|por|(?:consolidad|condensad|separad)[oa]s?|individua(?:l|is)|ativo|passivo|método/,
});
const CASH = "(?:saldos? )?caixa(?: seus)?(?: equivalentes?(?: caixa)?)?";
const STATEMENT = "demonstraç(?:ão|ões) (?:\\S+ )?d[eoa]s?";

const activities = (name: string): RegExp =>
  new RegExp(
    `(?:fluxos?|caixa)(?: caixa| líquidos?| gerados?| aplicados?| usados?| utilizados?| consumidos?| provenientes?)* ac?tividades? (?:${name})`,
  );

/** The formats of Portugal's SNC and of Brazil's CPC, which follow IFRS. */
// biome-ignore format: a pattern reads best on one line
export const portuguese: Language<keyof typeof english.cues> = {
  months: ["janeiro", "fevereiro fev", "março", "abril", "maio", "junho", "julho", "agosto", "setembro", "outubro out", "novembro", "dezembro"],
  periods: { "fiscal year": /exercícios?/, twelve: /doze/, to: /até/ },
  scales: { 3: alone(/milhares|(?:r\$|reais|euros) mil|em mil(?= r| e|\))/), 6: alone(/(?<!mil )milhões/), 9: alone(/bilhões|mil milhões/) },
  magnitudes: { 6: "milhão milhões", 9: "bilhão bilhões" },

  fillers: "total totais de do da dos das o os a as ao aos e ou em no na nos nas por pelo pela pelas sobre",
  roles: {
    cash: /caixa (?:seus )?(?:equivalentes?(?: caixa)?|depósitos bancários)|disponibilidades/,
    receivables: /contas receber(?: clientes)?/,
    inventory: /estoques/,
    currentAssets: /ac?tivos? (?:correntes?|circulantes?)/,
    propertyPlantEquipment: /ac?tivos fixos tangíveis|(?:ativo )?imobilizado/,
    goodwill: /ágio|trespasse/,
    noncurrentAssets: /ac?tivos? não (?:correntes?|circulantes?)/,
    totalAssets: /ac?tivos?/,
    payables: /fornecedores/,
    currentLiabilities: /passivos? (?:correntes?|circulantes?)/,
    noncurrentLiabilities: /passivos? não (?:correntes?|circulantes?)/,
    totalLiabilities: /passivos?/,
    provisions: /provisões/,
    retainedEarnings: /resultados transitados|(?:lucros|prejuízos|lucros prejuízos) acumulados/,
    equity: /(?:patrimônio líquido|capital próprio) atribuí(?:do|vel) (?:\S+ ){0,3}(?:controlador(?:a|es)|empresa mãe)(?<!não controladores)/,
    noncontrollingInterest: /interesses (?:minoritários|que não controlam)|participaç(?:ão|ões) (?:acionistas )?não controladores/,
    totalEquity: /capita(?:l|is) próprios?|patrimônio líquido(?: consolidado)?|fundos patrimoniais/,
    liabilitiesAndEquity: /passivos?|(?:capital próprio|fundos patrimoniais) passivo|passivos? (?:patrimônio líquido|capital próprio)/,
    accumulatedDepreciation: /(?:depreciaç|amortizaç)(?:ão|ões) acumuladas?/,
    netBookValue: /valor (?:contábil )?líquido|quantia escriturada/,

    revenue: /vendas serviços prestados|receitas?(?: operacional)? líquidas?(?: vendas)?|receita venda bens serviços|rédito/,
    costOfRevenue: /custos? (?:vendas|(?:produtos|mercadorias|bens)(?: serviços)? vendid[oa]s.*|serviços prestados)/,
    grossProfit: /lucro bruto|margem bruta/,
    operatingExpenses: /(?:despesas|gastos) operacionais/,
    operatingIncome: /(?:lucro|resultado) operacional|resultado antes resultado financeiro tributos/,
    interestExpense: /juros gastos similares suportados|despesas financeiras/,
    pretaxIncome: /(?:lucro|resultado|prejuízo) antes (?:impostos?|tributos|ir)\b.*/,
    incomeTax: /impostos? (?:rendimento(?: período)?|renda(?: contribuição social.*)?)/,
    netIncome: /(?:lucro|prejuízo|resultado)(?: prejuízo)?(?: líquido| consolidado| exercício| período)+/,
    epsBasic: /(?:lucro|resultado)(?: líquido)? (?:básico ac?ção|ac?ção básico).*/,
    epsDiluted: /(?:lucro|resultado)(?: líquido)? (?:diluído ac?ção|ac?ção diluído).*/,
    otherComprehensiveIncome: /outros resultados abrangentes|outro rendimento integral/,
    comprehensiveIncome: /(?:resultado abrangente|rendimento integral)(?: exercício| período)?/,

    depreciation: /(?:gastos (?:reversões )?)?depreciaç(?:ão|ões)(?: amortizaç(?:ão|ões))?/,
    stockCompensation: /(?:pagamentos?|remuneração) basead[oa]s? ações/,
    operatingCashFlow: activities("operaciona(?:l|is)"),
    capitalExpenditures: /aquisiç(?:ão|ões) (?:ativo )?imobilizado/,
    investingCashFlow: activities("investimentos?"),
    dividends: /(?:pagamento )?dividendos(?: juros capital próprio)?(?: pagos)?/,
    shareRepurchases: /(?:recompra|aquisição) ac?ções(?: próprias| tesouraria)?/,
    financingCashFlow: activities("financiamentos?"),
    exchangeEffect: /efeitos? .*(?:câmbio|cambia(?:l|is)).*|variação cambial (?:s )?caixa.*/,
    openingCash: new RegExp(`${CASH} início\\b.*|saldo inicial ${CASH}`),
    closingCash: new RegExp(`${CASH} (?:fim|final)\\b.*|saldo final ${CASH}`),
    netChangeInCash: new RegExp(`(?:(?:aumento|redução|diminuição|variação|líquid[oa]) )+${CASH}`),
  },

  titles: {
    "cash-flow": titled(new RegExp(`${STATEMENT} fluxos? de caixa`)),
    "balance-sheet": titled(new RegExp(`balanços?(?: patrimonia(?:l|is))?|${STATEMENT} posição financeira`)),
    equity: titled(new RegExp(`${STATEMENT} (?:mutações do patrimônio líquido|alterações nos? capita(?:l|is) próprios?)`)),
    "income-statement": titled(new RegExp(`${STATEMENT} resultados?|^dre`)),
    "comprehensive-income": titled(new RegExp(`${STATEMENT} (?:resultados? abrangentes?|rendimento integral)`)),
  },

  cues: {
    total: /^(?:totais|soma)\b/,
    bareTotal: /^(?:total geral|soma)\W*$/,
    totalWord: /\btotais\b/,
    result: /\b(?:lucro|prejuízo|líquid[oa]|margem|fluxos?|capital próprio)\b/,
    memo: /^\W*(?:d[oa]s? qua(?:l|is)|sendo)\b/,
    cost: /^(?!.*\b(?:antes|após)\b).*\b(?:custos?|despesas?|impostos?|depreciaç(?:ão|ões)|fornecimentos)\b/,
    balance: /\bno (?:início|fim|final) do\b|^em \d\d? de /,
    opening: /\b1º? de janeiro/,
    opensPeriod: /\bno início do\b/,
    closesPeriod: /\bno (?:fim|final) do\b/,
    balanceAt: /^(?:posição )?em \d/,
    position: /\b(?:ativos?|passivos?|patrimônio líquido|capital próprio)$/,
    remainder: /\b(?:outr[oa]s?|diversos)\b/,
    change: /\b(?:variaç(?:ão|ões)|redução)\b/,
    unaddable: /\b(?:média ponderada|percentagem|percentual|alíquota|taxa|por ac?ção)\b/,
    operating: /ac?tividades operacionais/,
    investing: /ac?tividades de investimento/,
    financing: /ac?tividades de financiamento/,
    perShare: /\bpor ac?ção\b/,
    shareCount: /\b(?:número|quantidade) (?:\S+ ){0,3}de ac?ções/,
    debit: /^(?:\S+ )?(?:débitos?|devedor)$/,
    credit: /^(?:\S+ )?(?:créditos?|credor)$/,
    referenceColumn: /^(?:notas? explicativas?|explicativas?|conta|código(?: da conta)?)$/,
    changeColumn: /\bvariação\b/,
    currentPeriod: /^(?:exercício|período) ac?tual/,
    priorPeriod: /^(?:exercício|período) anterior/,
    priorYear: /^exercício anterior/,
    equityColumn: /resultados transitados|(?:lucros|prejuízos) acumulados/,
    scaleNote: /^(?:em|valores|montantes|r\$|reais)(?![a-z])/,
    exception: /,? ?\bexce[p]?to\b[^)]*/,
    notAfterTitle: /\b(?:são|foi|foram|apresenta)\b/,
    seeNotes: /^as notas\b.*\bparte integrante/,
    dateLine: /^(?:em|exercícios?|períodos?)\b/,
    corner: /^(?:rubricas|descrição)$/,
    side: /^(?:ativos?|passivos?(?: e .*)?|capital próprio e passivo):?$/,
    continued: /\b(?:continuação)\W*$/,
    introduces: /\b(?:seguintes?|seguir|abaixo|quadro)\b/,
    unfinished: /\b(?:dos|das|em|com|pelas?)$(?<!\.com)/,
    parentOnly: /^controladora\b/,
    restated: /\b(?:reapresentad[oa]s?|reexpress[oa]s?)\b/,
    budget: /\borçamento\b/,
  },
};
