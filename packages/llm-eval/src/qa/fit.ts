import { FvbError } from "@fvb/taxonomy";
import type { SentEvidence } from "@fvb/taxonomy/records";
import { type Evidence, sourceOf } from "./evidence.js";

/** The window of most hosted models. */
export const DEFAULT_CONTEXT_WINDOW = 128_000;

/** A chunk with the part of it that goes into a prompt. */
export interface Fitted {
  evidence: Evidence;
  source: string;
  text: string;
  kept: [number, number];
}

/** The log keeps this much of each chunk: enough to show on the report's page. */
const EXCERPT_LENGTH = 1200;
/** Joined passages are not one stretch of their chunk, but their opening is. */
const PASSAGE_OPENING = 200;
/** For a chunk's number, the marks of a cut, and the line breaks around it. */
const FRAME_TOKENS = 12;
/** For a chat template's own tokens. */
const TEMPLATE_TOKENS = 64;
/** In tokens. Less of a chunk says nothing, so such a window is refused. */
const LEAST_SHARE = 16;
/** Words take about four characters to a token, while each digit or mark may take one. */
const LETTER_TOKENS = 0.25;

/** Errs high, since a prompt that is too long fails: many tokenizers spend a token on each digit and each mark. */
function tokensOfCharacter(code: number): number {
  const isLetter = (code | 32) >= 97 && (code | 32) <= 122;
  return isLetter || code === 32 ? LETTER_TOKENS : 1;
}

export function windowTokens(text: string): number {
  let tokens = 0;
  for (let at = 0; at < text.length; at++) tokens += tokensOfCharacter(text.charCodeAt(at));
  return Math.ceil(tokens);
}

/** The tokens left for evidence beside the rest of the prompt and the reply. */
export function roomFor(prompt: string, contextWindow: number, maxOutputTokens: number): number {
  // A small model's whole window may be no larger than the usual limit on a reply.
  const reply = Math.min(maxOutputTokens, contextWindow / 4);
  return Math.floor(contextWindow - reply - windowTokens(prompt) - TEMPLATE_TOKENS);
}

/** Max-min fair shares: a chunk that needs less than an equal share leaves the rest to the longer ones. */
export function fairShares(needs: readonly number[], budget: number): number[] {
  let left = budget;
  const ascending = needs.toSorted((a, b) => a - b);
  for (const [at, need] of ascending.entries()) {
    const share = Math.floor(left / (needs.length - at));
    if (need > share) return needs.map((each) => Math.min(each, share));
    left -= need;
  }
  return [...needs];
}

/** Cuts the chunks to `tokens` in all, so that none is lost for coming last. */
export function fitEvidence(chunks: readonly Evidence[], tokens: number): Fitted[] {
  const sources = chunks.map(sourceOf);
  const budget = tokens - windowTokens(sources.join("")) - chunks.length * FRAME_TOKENS;
  if (chunks.length > 0 && budget < chunks.length * LEAST_SHARE) {
    throw new FvbError("usage", `The context window has no room for ${chunks.length} passages beside the question`);
  }
  const needs = chunks.map(({ text }) => windowTokens(text));
  return fairShares(needs, budget).map((share, at) => {
    const evidence = chunks[at] as Evidence;
    const kept: [number, number] = share === needs[at] ? [0, evidence.text.length] : cut(evidence, share);
    return { evidence, source: sources[at] ?? "", text: evidence.text.slice(...kept), kept };
  });
}

/** A retriever may join several passages, of which only the opening stands in the text as it is. */
function passageStart({ text, passage = "" }: Evidence): number {
  const whole = text.indexOf(passage);
  return Math.max(whole >= 0 ? whole : text.indexOf(passage.slice(0, PASSAGE_OPENING)), 0);
}

/** Keeps the text from the matched passage on, and what comes before it if there is room. */
function cut(evidence: Evidence, share: number): [number, number] {
  const { text } = evidence;
  let start = passageStart(evidence);
  let end = start;
  let left = share;
  while (end < text.length && left >= 1) left -= tokensOfCharacter(text.charCodeAt(end++));
  while (start > 0 && left >= 1) left -= tokensOfCharacter(text.charCodeAt(--start));
  // Half a number would read as another number.
  const [from, to] = [start, end];
  while (start > 0 && start < to && /\S/.test(text.charAt(start - 1))) start++;
  while (end < text.length && end > from && /\S/.test(text.charAt(end))) end--;
  return start < end ? [start, end] : [from, to];
}

/** The passages as a prompt shows them, numbered from 1. */
export function showEvidence(fitted: readonly Fitted[]): string {
  const shown = fitted.map(({ evidence, source, text, kept: [start, end] }, at) =>
    [`[${at + 1}] ${source}`, start > 0 && "[…]", text.trim(), end < evidence.text.length && "[…]"]
      .filter(Boolean)
      .join("\n"),
  );
  return shown.join("\n\n");
}

export function toSentEvidence({ evidence, source, kept }: Fitted): SentEvidence {
  const start = Math.max(passageStart(evidence), kept[0]);
  const excerpt = evidence.text.slice(start, Math.min(start + EXCERPT_LENGTH, kept[1]));
  return { id: evidence.id, source, length: evidence.text.length, kept, excerpt };
}

/** What a figure is looked up in. A heading holds numbers too: a company's name, an item. */
export function checkedTexts(fitted: readonly Fitted[]): string[] {
  return fitted.map(({ source, text }) => `${source}\n${text}`);
}
