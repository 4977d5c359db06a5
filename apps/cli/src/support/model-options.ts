import type { ModelOptions } from "@fvb/llm-eval";
import { type Command, InvalidArgumentError, Option } from "commander";
import { integerFrom, numberBetween } from "./options.js";

export interface ModelFlags {
  baseUrl?: string;
  temperature?: number;
  maxTokens?: number;
  providerOptions?: ModelOptions["providerOptions"];
  concurrency?: number;
  rpm?: number;
  retries?: number;
  timeout?: number;
  price?: ModelOptions["price"];
  /** A folder, or `false` for none. */
  cache?: string | false;
}

export interface RunFlags {
  limit?: number;
  maxCost?: number;
  dryRun?: boolean;
  retryUnscored?: boolean;
}

export const MODEL_HELP: string = `
Models, and the variables that hold their keys:
  openai:MODEL             OPENAI_API_KEY
  azure:DEPLOYMENT         AZURE_API_KEY, with AZURE_RESOURCE_NAME or --base-url
  anthropic:MODEL          ANTHROPIC_API_KEY
  google:MODEL             GOOGLE_GENERATIVE_AI_API_KEY or GEMINI_API_KEY
  openrouter:MODEL         OPENROUTER_API_KEY
  deepinfra:MODEL          DEEPINFRA_API_KEY
  openai-compatible:MODEL  vLLM, Ollama, llama.cpp and others, with --base-url or as
                           MODEL@URL; OPENAI_COMPATIBLE_API_KEY if it needs a key
  "command:PROGRAM ARGS"   reads the prompt on standard input and prints the answer`;

/** The options of any command that calls a model. */
export function addModelOptions(command: Command): Command {
  return command
    .optionsGroup("Model options:")
    .option("--base-url <url>", "the model's server, such as http://localhost:8000/v1")
    .option("--temperature <number>", "from 0 to 2 (default: 0)", numberBetween(0, 2))
    .option("--max-tokens <count>", "the longest answer, thinking included (default: 4096)", integerFrom(1))
    .option("--provider-options <json>", 'further settings, such as {"reasoningEffort":"low"}', jsonObject)
    .option("--concurrency <count>", "calls in flight at once, for each model (default: 8)", integerFrom(1))
    .option("--rpm <count>", "the most requests a minute, for each model", numberBetween(0.1))
    .option("--retries <count>", "further attempts after a temporary fault (default: 6)", integerFrom(0))
    .option("--timeout <seconds>", "for one attempt (default: 600)", numberBetween(0.01))
    .option("--price <in,out>", "US dollars for a million input and output tokens, such as 2,8", price)
    .option("--cache <folder>", "where answers are cached (default: ~/.cache/fvb/answers)")
    .option("--no-cache", "neither read nor write cached answers");
}

/** The options of a command that writes a run log. */
export function addRunOptions(command: Command): Command {
  // A dry run needs no --out, and an empty one names no file.
  const dryRun = new Option("--dry-run", "print the calls, tokens and cost, and call nothing").implies({ out: "" });
  return command
    .optionsGroup("Run options:")
    .option("--limit <count>", "take a stratified sample of this size; a later run can raise it", integerFrom(1))
    .option("--max-cost <dollars>", "stop before the run costs more; needs --price", numberBetween(0))
    .addOption(dryRun)
    .option("--retry-unscored", "ask again for truncated, refused and unparsable answers too");
}

function price(text: string): ModelOptions["price"] {
  const [, input, output] = /^\$?(\d*\.?\d+)\s*[,/:]\s*\$?(\d*\.?\d+)$/.exec(text.trim()) ?? [];
  if (!input || !output) throw new InvalidArgumentError("Give the input and output prices, such as 2,8.");
  return { input: Number(input), output: Number(output) };
}

function jsonObject(text: string): ModelOptions["providerOptions"] {
  try {
    if (text.trim().startsWith("{")) return JSON.parse(text);
  } catch {}
  throw new InvalidArgumentError("Give a JSON object.");
}
