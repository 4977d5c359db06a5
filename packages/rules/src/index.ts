export type {
  Check,
  Finding,
  Report,
  StatementInput,
  StatementSet,
  StatementsInput,
  Suspect,
  Verdict,
} from "@fvb/taxonomy";
export { FvbError } from "@fvb/taxonomy";
export { uncheckedCells } from "./coverage.js";
export { type Judgement, judgementsOf } from "./judge/index.js";
export { type Figure, type Ledger, ledgersOf, type Table } from "./ledger.js";
export { PAPER_THRESHOLD, type PaperOptions, type PaperReport, verifyAsPaper } from "./paper/verify-as-paper.js";
export { checkText, type TextFigure } from "./prose/check-text.js";
export { quotedFigures } from "./prose/text.js";
export { type Evaluation, evaluate, figuresIn, type Relation, type Rule, type Term } from "./relation.js";
export { RULES } from "./rules/index.js";
export { selectRules, type VerifyOptions, verify, verifySet } from "./verify.js";
