export { assess } from "./assess.js";
export { readCorpus } from "./corpus.js";
export { readGrid, readPrompt } from "./grid.js";
export { parseAnswer } from "./parse-answer.js";
export { estimateGrid, runGrid } from "./run-grid.js";
export { estimateVerification, runVerification, type VerificationOptions } from "./task.js";
export { type ChatExample, chatExample, reward } from "./training.js";
