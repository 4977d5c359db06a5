// Loads only when a model is called.
export { askWithEvidence } from "@fvb/llm-eval";
