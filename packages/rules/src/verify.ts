import {
  type Check,
  type Finding,
  FvbError,
  parseStatements,
  type Report,
  roundTo,
  type StatementSet,
  type StatementsInput,
  shiftPoint,
  type Unresolved,
} from "@fvb/taxonomy";
import { checkLedger, distinct } from "./check.js";
import { countedFigures, Occurrences } from "./coverage.js";
import { type Draft, warning } from "./findings/draft.js";
import { findingsOf } from "./findings/index.js";
import { roundingFindings } from "./findings/rounding.js";
import { unreadWarnings } from "./findings/unread.js";
import { unresolvedOf } from "./findings/unresolved.js";
import { judge } from "./judge/judge.js";
import { type Ledger, ledgersOf } from "./ledger.js";
import { textOf } from "./prose/text.js";
import type { Outcome } from "./relation.js";
import { figuresIn, type Rule } from "./relation.js";
import { isRounded } from "./rounding.js";
import { RULES } from "./rules/index.js";

export interface VerifyOptions<Statements = StatementsInput> {
  /** The earlier filing, to compare comparatives and opening balances with. */
  prior?: Statements;
  /** Rules of your own, run after the built-in ones. */
  add?: readonly Rule[];
  /** The names of rules to leave out. */
  drop?: readonly string[];
  /** Makes an error of each sum and tie that holds only within rounding. */
  exact?: boolean;
}

/** Foots and ties statements, written by hand or read from a file. Throws an `FvbError` if they are malformed. */
export function verify(statements: StatementsInput, options: VerifyOptions = {}): Report {
  return verifySet(parseStatements(statements), {
    ...options,
    prior: options.prior ? parseStatements(options.prior) : undefined,
  });
}

/** `verify` for a set that a reader has produced, which needs no validation. */
export function verifySet(set: StatementSet, options: VerifyOptions<StatementSet> = {}): Report {
  const rules = selectRules(options);
  const drafts: Draft[] = (set.notices ?? []).map((notice) => warning("source", notice));
  const checked: Outcome[] = [];
  const coverage = { cells: 0, checked: 0 };
  const unresolved: Unresolved[] = [];
  let settled = true;
  const ledgers = ledgersOf(set, options.prior);
  // A function of its own, so that its lists are let go before the report is built.
  ledgers.forEach((ledger) => {
    const outcomes = checkLedger(ledger, rules);
    const held = distinct(outcomes.filter(({ holds }) => holds));
    const judgements = judge(ledger, outcomes);
    const found = findingsOf(judgements, held);
    const open = unresolvedOf(judgements, found);
    const counted = [...held, ...distinct(found.flatMap((draft) => draft.outcomes).filter(({ holds }) => !holds))];
    addCoverage(coverage, ledger, counted);
    for (const outcome of counted) checked.push(outcome);
    for (const each of open.unresolved) unresolved.push(each);
    settled &&= open.settled;
    for (const draft of open.blockers) draft.blocks = true;
    const others = [open.warnings, roundingFindings(held, options.exact), unreadWarnings(ledger, judgements)];
    for (const draft of found.concat(...others)) drafts.push(draft);
    for (const { rule, message, figures } of ledger.notices) drafts.push(warning(rule, message, [], figures));
    // A claim keeps all that its rule worked out, which on a long table is a quarter of the memory.
    for (const { relation } of outcomes) relation.claim &&= undefined;
  });
  const findings = finalFindings(drafts, checked);
  const failed = findings.some((finding) => finding.severity === "error");
  const passed = settled && coverage.checked > 0 && checked.some((outcome) => outcome.holds);
  const text = ledgers[0] && textOf(ledgers[0]).table.statement;
  return {
    verdict: failed ? "inconsistent" : passed ? "consistent" : "insufficient",
    coverage,
    findings,
    unresolved,
    rounded: checked.filter(isRounded).length,
    checks: intoChecks(checked),
    ...(text?.rows.length && { text }),
  };
}

/** The rules that these options would run. */
export function selectRules({ add = [], drop = [] }: Pick<VerifyOptions, "add" | "drop"> = {}): Rule[] {
  const rules = [...RULES, ...add];
  const names = rules.map((rule) => rule.name);
  const unknown = drop.find((name) => !names.includes(name));
  if (unknown !== undefined) throw new FvbError("usage", `No rule is named "${unknown}". Rules: ${names.join(", ")}.`);
  return rules.filter((rule) => !drop.includes(rule.name));
}

function addCoverage(coverage: Report["coverage"], ledger: Ledger, outcomes: readonly Outcome[]): void {
  const constrained = new Occurrences();
  for (const { relation } of outcomes) for (const figure of figuresIn(relation)) constrained.add(figure.occurrence);
  for (const figure of countedFigures(ledger)) {
    coverage.cells++;
    if (constrained.has(figure.occurrence)) coverage.checked++;
  }
}

/** Errors first, and a warning that several columns give only once. */
function finalFindings(drafts: readonly Draft[], checked: readonly Outcome[]): Finding[] {
  if (drafts.length === 0) return [];
  const indexes = new Map(checked.map(({ key, holds }, index) => [holds ? key : -key, index]));
  const errors: Finding[] = [];
  const warnings = new Map<string, Finding>();
  for (const { outcomes, ...draft } of drafts) {
    const finding = {
      ...draft,
      checks: distinct(outcomes).flatMap(({ key, holds }) => indexes.get(holds ? key : -key) ?? []),
    };
    if (finding.severity === "error") errors.push(finding);
    else if (warnings.has(finding.message)) warnings.get(finding.message)?.checks.push(...finding.checks);
    else warnings.set(finding.message, finding);
  }
  return [...errors, ...warnings.values()];
}

/** Empties the list, so that the checks take the place of the relations in memory. */
function intoChecks(outcomes: Outcome[]): Check[] {
  const checks: Check[] = [];
  for (let outcome = outcomes.pop(); outcome; outcome = outcomes.pop()) checks.push(toCheck(outcome));
  return checks.reverse();
}

function toCheck({ rule, relation, holds, gap, tolerance }: Outcome): Check {
  const { kind, basis, total, divisor } = relation;
  const scale = total.cell.scale ?? 0;
  const terms = (divisor ? [...relation.terms, divisor] : relation.terms).map(({ figure, weight }) => ({
    cell: figure.ref,
    weight,
  }));
  const computed =
    gap === 0 ? total.cell.value : roundTo(shiftPoint(total.amount - gap, -scale), total.cell.decimals + 6);
  const operation = divisor ? "quotient" : "sum";
  return {
    rule,
    kind,
    basis,
    operation,
    holds,
    total: total.ref,
    terms,
    computed,
    tolerance: shiftPoint(tolerance, -scale),
  };
}
