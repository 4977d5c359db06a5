import type { Command } from "commander";
import { integerFrom } from "../../support/options.js";

export interface EmbeddingOptions {
  embedder?: string;
  embedderUrl?: string;
  threads?: number;
}

export interface RetrievalOptions extends EmbeddingOptions {
  method?: string;
  tickers?: string;
  router?: string;
  vocabulary?: string;
  reranker?: string;
  rerankDepth?: number;
}

export const METHODS_HELP: string = `
Methods, each of which may be followed by +rerank:
  routed        the default: by company, period, form and statement; needs no model
  routed+dense  the same by meaning too; embeds the filings that a question is routed to, once
  bm25          plain BM25 over the whole corpus
  hierarchical  Fin-RATE's: BM25 within the company and year
  dense         embeddings
  hybrid        Fin-RATE's: BM25 and dense scores in equal weights
  fusion        BM25 and dense by reciprocal rank`;

export function addEmbeddingOptions(command: Command): Command {
  return command
    .option("--embedder <model>", "a preset, a Hugging Face model or a folder (default: all-MiniLM-L6-v2)")
    .option("--embedder-url <url>", "an OpenAI-compatible server that has the embedder; key in EMBEDDINGS_API_KEY")
    .option("--threads <count>", "threads for models that run in process", integerFrom(1));
}

/** The options of any command that searches an index. */
export function addRetrievalOptions(
  command: Command,
  method: string = "how to search (default: routed, or routed+dense with --embedder)",
): Command {
  command
    .optionsGroup("Retrieval options:")
    .option("--method <name>", method)
    .option("--tickers <file>", "EDGAR's company_tickers.json, for names that the corpus lacks")
    .option("--vocabulary <file>", "your own words, subjects and formulas, as JSON")
    .option("--router <model>", "route by a language model, PROVIDER:MODEL, and not by rule")
    .option("--reranker <model>", "a preset, a Hugging Face model or a folder (default: ms-marco-MiniLM-L6-v2)")
    .option("--rerank-depth <count>", "how many passages the reranker reads (default: 20)", integerFrom(1));
  return addEmbeddingOptions(command);
}
