export type { Figure, Ledger, Table } from "./ledger.js";
export { type Evaluation, evaluate, type Relation, type Rule, type Term } from "./relation.js";
