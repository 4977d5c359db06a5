export type { Figure, Ledger, Table } from "./ledger.js";
export { PAPER_THRESHOLD, type PaperOptions, type PaperReport, verifyAsPaper } from "./paper/verify-as-paper.js";
export { type Evaluation, evaluate, type Relation, type Rule, type Term } from "./relation.js";
