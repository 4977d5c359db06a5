import { evaluate, type Figure, type Ledger } from "@fvb/rules";
import { groupBy, plainLabel } from "@fvb/taxonomy";
import { reversed } from "../edit.js";
import type { Constraint } from "../filing.js";
import { leadOf } from "./sentences.js";
import { tieOf } from "./tagged.js";

/** In steps of its last digit. A smaller figure may match by chance. */
const LEAST_STEPS = 100;
/** A sentence names its subject within so many characters before a figure. */
const REACH = 80;

/** A tagged amount, with the same line's amount for an earlier period of the same length. */
interface Movement {
  now: Figure;
  before: Figure;
}

/**
 * Untagged sentences and percentages that repeat a tagged line. The evidence is plain on purpose: the line's label or
 * both its amounts stand beside the figure, and the figure agrees.
 */
export function quotingRelations({ figures, prose }: Ledger): Constraint[] {
  const tagged = figures.filter(
    (each) => each.cell.fact && !each.row.quote && each.measure === "money" && isTelling(each),
  );
  const movements = movementsOf(tagged);
  const lines = groupBy(
    tagged.filter(({ table }) => table.primary),
    nameOf,
  );
  const growths = groupBy(movements, ({ now }) => now);
  const inSentences = figures.flatMap((figure) => {
    if (!figure.row.quote || figure.cell.fact) return [];
    const { lead } = leadOf(prose, figure.row.quote);
    const words = ` ${plainLabel(` ${lead.slice(-REACH)}`)} `;
    const named = [...lines].flatMap(([name, own]) => (name.trim() && words.includes(name) ? own : []));
    if (figure.measure === "money")
      return isTelling(figure) ? firstHeld(named.map((line) => tieOf("prose", figure, line))) : [];
    const near = lead.split(" ").slice(-6).join(" ");
    if (figure.cell.unit !== "percent" || reversed(near) === near) return [];
    return firstHeld(named.flatMap((line) => growths.get(line) ?? []).map((each) => growthOf("prose", figure, each)));
  });
  return [...inSentences, ...inTables(figures, movements)];
}

function inTables(figures: readonly Figure[], movements: readonly Movement[]): Constraint[] {
  const keyOf = ({ now, before }: Movement): string => `${Math.abs(now.amount)} ${Math.abs(before.amount)}`;
  const known = new Set(movements.map(keyOf));
  return figures.flatMap((figure) => {
    if (figure.cell.unit !== "percent" || figure.row.quote) return [];
    const amounts =
      figure.table.figures[figure.ref.row]?.filter((each): each is Figure => each?.measure === "money") ?? [];
    const pairs = amounts.flatMap((now) => amounts.map((before) => ({ now, before })));
    return firstHeld(pairs.filter((pair) => known.has(keyOf(pair))).map((pair) => growthOf("derived", figure, pair)));
  });
}

function isTelling({ amount, slack }: Figure): boolean {
  return Math.abs(amount) >= 2 * slack * LEAST_STEPS;
}

function nameOf({ row }: Figure): string {
  return ` ${plainLabel(row.label).replace(/^total /, "")} `;
}

function firstHeld(relations: readonly Constraint[]): Constraint[] {
  return relations.filter((relation) => relation.total.amount && evaluate(relation).holds).slice(0, 1);
}

function movementsOf(tagged: readonly Figure[]): Movement[] {
  const monthsOf = ({ period }: Figure): number =>
    period?.start ? Math.round((Date.parse(period.end) - Date.parse(period.start)) / (30.4 * 86_400_000)) : 0;
  return [...groupBy(tagged, ({ row }) => row).values()].flatMap((line) =>
    line.flatMap((now) => {
      const before = line.find(
        (each) => (each.period?.end ?? "") < (now.period?.end ?? "") && monthsOf(each) === monthsOf(now),
      );
      return before ? [{ now, before }] : [];
    }),
  );
}

/** By size, since words or brackets give the direction. */
function growthOf(rule: string, total: Figure, { now, before }: Movement): Constraint {
  const weight = 100 * Math.sign(now.amount - before.amount) * Math.sign(total.amount);
  const terms = [
    { figure: now, weight },
    { figure: before, weight: -weight },
  ];
  return {
    rule,
    kind: "tie",
    basis: "declared",
    total,
    terms,
    divisor: { figure: before, weight: Math.sign(before.amount) },
  };
}
