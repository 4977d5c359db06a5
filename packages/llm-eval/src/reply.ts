import type * as z from "zod";

/** More than in any answer, and it bounds the work on a reply that is nothing but braces. */
const MAX_OBJECTS = 256;

/** Drops `<think>` spans. Some chat templates open the span themselves, so a reply may only close it. */
export function withoutThinking(text: string): string {
  return text
    .replace(/<(think|thinking)>[\s\S]*?(?:<\/\1>|$)/gi, "")
    .replace(/^[\s\S]*<\/think(?:ing)?>/i, "")
    .trim();
}

export interface FoundJson<Value> {
  value: Value;
  step: "fenced-json" | "inline-json";
}

/**
 * Finds JSON of the given shape in a reply: in a code fence first, then anywhere. Of several, the last is taken,
 * since a model that reasons aloud gives its conclusion last.
 */
export function findJson<Value>(text: string, schema: z.ZodType<Value>): FoundJson<Value> | undefined {
  const fenced = text.split("```").flatMap((part, index) => (index % 2 ? [part.replace(/^[a-z5]*/i, "")] : []));
  const inFence = lastValid(fenced, schema);
  if (inFence !== undefined) return { value: inFence, step: "fenced-json" };
  const inline = lastValid([...objectsIn(text), text], schema);
  return inline === undefined ? undefined : { value: inline, step: "inline-json" };
}

function lastValid<Value>(candidates: readonly string[], schema: z.ZodType<Value>): Value | undefined {
  for (const candidate of candidates.toReversed()) {
    const result = schema.safeParse(parseLeniently(candidate));
    if (result.success) return result.data;
  }
  return undefined;
}

/** Models write raw line breaks inside strings, and commas before a closing bracket. */
function parseLeniently(text: string): unknown {
  if (!/^\s*[{[]/.test(text)) return undefined;
  const mended = text.replace(/"(?:[^"\\]|\\.)*"?|,(?=\s*[}\]])/gs, (token) =>
    token === "," ? "" : token.replace(/[\n\r\t]/g, (control) => JSON.stringify(control).slice(1, -1)),
  );
  try {
    return JSON.parse(mended);
  } catch {
    return undefined;
  }
}

/** The balanced objects in the text, in the order that they close. Each is scanned alone, since prose has stray quotes. */
function objectsIn(text: string): string[] {
  const starts = Array.from(text.matchAll(/\{(?=\s*")/g), ({ index }) => index).slice(-MAX_OBJECTS);
  return starts
    .map((start) => ({ start, end: endOfObject(text, start) }))
    .sort((one, other) => one.end - other.end)
    .map(({ start, end }) => text.slice(start, end));
}

/** `start` itself if the object never closes. */
function endOfObject(text: string, start: number): number {
  let depth = 0;
  let inString = false;
  for (let index = start; index < text.length; index += 1) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === "\\" ? 1 : 0;
    else if (character === "{") depth += 1;
    else if (character === "}" && --depth === 0) return index + 1;
  }
  return start;
}
