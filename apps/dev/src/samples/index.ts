// Small documents as people and models write them. The verifier's tests assert on them, and its judge is fitted on them.
export { EXTRACTED } from "./extracted.js";
export { PRINTED } from "./printed.js";
export { FOOTED, NOT_WRONG, table } from "./tables.js";
export { threeStatements } from "./three-statements.js";
export { UNUSUAL } from "./unusual.js";
export { WRONG } from "./wrong.js";
