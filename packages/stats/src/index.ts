export { agreement, cohenKappa, fleissKappa, weightedKappa } from "./agreement.js";
export { type BootstrapOptions, bootstrapMean, type Difference, pairedBootstrap } from "./bootstrap.js";
export { clusteredDetectionRates, clusteredWilson } from "./clustered.js";
export {
  type Confusion,
  confusion,
  type DetectionRates,
  type DetectionThreshold,
  detectionRates,
  detectionThreshold,
  outcomeOf,
} from "./detection.js";
export { bonferroni, type McNemar, mcnemar, type PairedCounts, pairedCounts } from "./mcnemar.js";
export { createRandom, type Random } from "./random.js";
export { type Gold, jaccard, type RetrievalMetrics, retrievalErrorOf, retrievalMetrics } from "./retrieval.js";
export { frequencies, mean, quantile, sum } from "./summary.js";
export { type Estimate, type Rate, wilson } from "./wilson.js";
