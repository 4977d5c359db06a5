import { says } from "@fvb/taxonomy";
import { labelOf, printed, whenOf } from "../findings/wording.js";
import { type ClaimKind, claimOf } from "../judge/claim.js";
import { isMisheaded } from "../judge/misread.js";
import { type Figure, headingOf } from "../ledger.js";
import { figuresIn, type Relation } from "../relation.js";
import {
  agreementOf,
  agrees,
  describeFormula,
  inTermsOf,
  isRatio,
  marginOf,
  onlyCommon,
  relationOf,
  resultOf,
  type Working,
  wholeOf,
} from "./formula.js";

/** One way in which all the figures of a column, or of a row, may have been worked out. */
export interface Recipe {
  formulaOf(figure: Figure): Working | undefined;
  /** The headings or labels say that this is the way. */
  named?: boolean;
  /** They suggest it. */
  usual?: boolean;
}

interface Tried {
  recipe: Recipe;
  /** How much the figures that agree speak for it, in bits. */
  support: number;
  held: number;
  failed: number;
}

/** A recipe is chosen on this many figures. */
const SAMPLE = 8;
/** What a name is worth against agreeing digits. */
const NAMED_BITS = 7;
/** A recipe must be supported by this much more than it took to pick it from the others. */
const LEAST_BITS = 2;

/** And by this much, with no more exceptions than these, before a figure that does not follow it is doubted. */
const [RULE_BITS, MOST_FAILED] = [4, 2];

function tried(recipe: Recipe, figures: readonly Figure[], most: number): Tried {
  const result = { recipe, support: 0, held: 0, failed: 0 };
  for (const figure of figures) {
    const formula = recipe.formulaOf(figure);
    if (!formula || !isMeaningful(figure, formula)) continue;
    if (agrees(figure, formula)) {
      result.held++;
      // Any two amounts that are much alike give 100%.
      if (figure.amount !== wholeOf(figure)) result.support += agreementOf(figure, formula);
    } else if (isSlight(figure, formula)) continue;
    else if (++result.failed > result.held + 1 && most === SAMPLE) break;
    if (result.held + result.failed === most) break;
  }
  return result;
}

/** A dash may say "not meaningful", as a rate across zero is. A percentage's change is given in several ways. */
function isMeaningful(figure: Figure, { of, less, over }: Working): boolean {
  return figure.amount !== 0 && !isRatio(of) && over?.amount !== 0 && (!over || !less || of.amount * less.amount > 0);
}

/** The figures of a column or row, each against the recipe that most of them bear out. */
export function seriesRelations(figures: readonly Figure[], recipes: readonly Recipe[], signed = false): Relation[] {
  const search = Math.log2(recipes.length);
  const worth = ({ recipe, support, failed }: Tried): number =>
    support + (recipe.named ? NAMED_BITS : recipe.usual ? 0 : -search) - 2 * failed;
  let best: Tried | undefined;
  for (const recipe of recipes) {
    const each = tried(recipe, figures, SAMPLE);
    if (each.held + each.failed > 0 && (!best || worth(each) > worth(best))) best = each;
  }
  if (!best || worth(best) < LEAST_BITS) return [];
  const all = tried(best.recipe, figures, Infinity);
  if (all.failed > all.held + Number(!!all.recipe.named)) return [];
  const pairs = figures.flatMap((figure) => {
    const formula = all.recipe.formulaOf(figure);
    return formula && formula.over?.amount !== 0 ? [{ figure, formula, agreeing: agrees(figure, formula) }] : [];
  });
  const turned = pairs.filter(({ figure, formula, agreeing }) => agreeing && isTurned(figure, formula));
  const stray = signed && turned.length === 1 && all.held > 2 ? turned[0]?.figure : undefined;
  const support = all.support - (all.recipe.named || all.recipe.usual ? 0 : search);
  const isRule = (all.recipe.named || support > RULE_BITS) && all.failed <= MOST_FAILED + all.held / 10;
  return pairs.flatMap(({ figure, formula, agreeing }) => {
    if (agreeing && figure !== stray) return relationOf(figure, formula);
    if (!isMeaningful(figure, formula) || !isRule) return [];
    // With no neighbour to bear the recipe out, any other that gives the figure is as good.
    if (all.held === 0 && recipes.some((other) => followsFrom(figure, other.formulaOf(figure)))) return [];
    const elsewise = !agreeing && recipes.some((other) => isExact(figure, other.formulaOf(figure)));
    return {
      ...relationOf(figure, formula, agreeing ? 1 : undefined),
      claim: claimOf(!agreeing && isClose(figure, formula) ? CLOSE : DERIVED, {
        ...all,
        failed: all.failed + Number(agreeing || isSlight(figure, formula)),
        support,
        formula,
        elsewise,
        turned: agreeing,
      }),
      describe: (computed: number) => describe(figure, formula, computed),
    };
  });
}

/** Worked out from unrounded or truncated amounts, perhaps. */
function isSlight(figure: Figure, formula: Working): boolean {
  const gap = Math.abs(Math.abs(figure.amount) - Math.abs(resultOf(formula)));
  return gap < 0.03 * Math.abs(figure.amount) && gap < 4 * marginOf(figure, formula);
}

function isClose(figure: Figure, formula: Working): boolean {
  return (
    !!formula.over &&
    Math.abs(Math.abs(figure.amount) - Math.abs(resultOf(formula))) < wholeOf(figure) / 100 + figure.slack
  );
}

function isTurned(figure: Figure, formula: Working): boolean {
  return formula.of.amount > 0 && (formula.less?.amount ?? 0) > 0 && figure.amount * resultOf(formula) < 0;
}

/** Fewer agreeing digits than this are found by chance among many recipes. */
const EXACT_BITS = 6;

/** From left to right, as a rate or as the difference under a heading that was taken for a rate's. */
function followsFrom(figure: Figure, formula: Working | undefined): boolean {
  if (!formula?.less || formula.of.ref.column > formula.less.ref.column) return false;
  const difference = Math.abs(formula.of.cell.value - formula.less.cell.value);
  return agrees(figure, formula) || (!isRatio(figure) && difference === Math.abs(figure.cell.value));
}

function isExact(figure: Figure, formula: Working | undefined): boolean {
  return !!formula && agrees(figure, formula) && agreementOf(figure, formula) > EXACT_BITS;
}

function describe(figure: Figure, formula: Working, computed: number): string {
  const { table } = figure;
  const unit = formula.over && isRatio(figure) ? "%" : "";
  const column = formula.less && headingOf(figure) ? ` under "${headingOf(figure)}"` : whenOf(figure);
  const other = [formula.of, formula.over].find((each) => each && each.table !== table)?.table.statement.title;
  const source = `${describeFormula(formula)}${other ? ` in ${other}` : ""}`;
  return `${table.statement.title}: ${labelOf(figure)}${column} is ${printed(figure)}${unit}, but ${source}, which gives ${inTermsOf(figure, computed)}${unit}.`;
}

interface Derivation extends Tried {
  formula: Working;
  /** Another recipe gives this figure. */
  elsewise: boolean;
  /** Only its sign is at fault. */
  turned: boolean;
}

// biome-ignore format: a table reads best with a row to a line
const DERIVED: ClaimKind<Derivation> = {
  name: "derived",
  caution: 3.2,
  bits: -2.5,
  ...onlyCommon({ slight: -14, crossed: 4, guessed: -20 }),
  clues: {
    named: [6, "its heading says how it is worked out", (_, { recipe }) => !!recipe.named],
    usual: [6.5, "that is the usual meaning of such a figure", (_, { recipe }) => !!recipe.usual],
    borneOut: [5, "the figures beside it are worked out that way", (_, { support }) => support > 5],
    wellBorneOut: [2.5, "many digits beside it bear that out", (_, { support }) => support > 9],
    unannounced: [-7, "no heading says that it is a change", ({ relation }, { formula }) => !!formula.less && formula.of.row === formula.less.row && !says(headingOf(relation.total), "comparison") && !(formula.of.period && formula.less.period)],
    otherBasis: [-12, "its heading says that it is on another basis", ({ relation }, { formula }) => !!formula.less && says(headingOf(relation.total), "otherChange")],
    misheaded: [-12, "a table's headings may not have been read over the right columns", ({ relation }) => figuresIn(relation).some(({ table }) => isMisheaded(table))],
    isChange: [0.5, "it compares two figures of its own line", (_, { formula }) => !!formula.less],
    othersFail: [-9, "other figures beside it do not follow either", (_, { failed }) => failed > 1],
    manyFail: [-1.5, "a third of the figures beside it do not follow", (_, { failed, held }) => failed > 1 && 2 * failed >= held],
    elsewise: [-5, "it follows from other figures", (_, { elsewise }) => elsewise],
    onlySign: [-12, "only its sign differs", (_, { turned }) => turned],
    negative: [-2, "it rests on a negative amount", (_, { formula }) => formula.of.amount < 0],
    otherSize: [-10, "it is of another size altogether", ({ relation, gap }, { turned }) => !turned && Math.abs(gap) > wholeOf(relation.total) / 10 && Math.abs(Math.log(Math.abs(1 - gap / relation.total.amount))) > 1.8],
    fewSteps: [-6.5, "it is off by about one in its last place", ({ relation, gap, tolerance }) => Math.abs(gap) - tolerance <= 2.2 * relation.total.slack],
  },
};

/** Off by less than a percentage point. Shares are often adjusted so that they add up to 100. */
const CLOSE: ClaimKind<Derivation> = { ...DERIVED, name: "derived-close", bits: -9, mostRuling: "warning" };
