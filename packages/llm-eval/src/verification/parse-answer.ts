import type { VerificationAnswer } from "@fvb/taxonomy/records";
import * as z from "zod";
import { findJson, withoutThinking } from "../reply.js";

type AnswerVerdict = VerificationAnswer["verdict"];

const WORDS: Readonly<Record<string, AnswerVerdict>> = {
  true: "error",
  yes: "error",
  false: "clean",
  no: "clean",
  null: "insufficient",
  unknown: "insufficient",
  insufficient: "insufficient",
  "not enough information": "insufficient",
};

const answerSchema: z.ZodType<VerificationAnswer> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      has_error: z
        .union([z.boolean(), z.null(), z.string()])
        .transform((given) => WORDS[String(given).toLowerCase().replaceAll("_", " ")])
        .pipe(z.enum(["error", "clean", "insufficient"])),
      error_location: z.unknown().optional(),
      explanation: z.unknown().optional(),
    })
    .transform(({ has_error, error_location, explanation }) => ({
      verdict: has_error,
      location: flatten(error_location),
      explanation: flatten(explanation),
    })),
);

/** Models also give a location as a list, or as an object of statement, line and period. */
function flatten(value: unknown): string | undefined {
  if (value === null || value === undefined) return undefined;
  if (typeof value !== "object") return String(value) || undefined;
  const parts = Object.values(value).flatMap((part) => flatten(part) ?? []);
  return parts.join(Array.isArray(value) ? "; " : ", ") || undefined;
}

/** Reads a model's answer by the paper's steps. One that states no verdict gives `undefined`, never "no error". */
export function parseAnswer(reply: string): VerificationAnswer | undefined {
  const text = withoutThinking(reply);
  const found = findJson(text, answerSchema);
  if (found) return { ...found.value, parseStep: found.step };
  const verdict = statedField(text) ?? statedInProse(text);
  if (!verdict) return undefined;
  const location = /error[_ ]location\W{1,6}([^"\n]+)/i.exec(text)?.[1];
  return { verdict, location, explanation: text, parseStep: "keywords" };
}

/** The field in JSON too broken to parse. "true or false" is only the prompt, repeated. */
const FIELD = /has[_ ]error["'*]*\s?[:=][\s"'*]{0,6}(true|false|null|yes|no)\b(?!\s?(?:or\b|[/|]))/gi;

function statedField(text: string): AnswerVerdict | undefined {
  return WORDS[[...text.matchAll(FIELD)].at(-1)?.[1]?.toLowerCase() ?? ""];
}

const FAULT = String.raw`(?:errors?|inconsistenc(?:y|ies)|discrepanc(?:y|ies)|mismatch(?:es)?)\b`;

/** A sentence takes the first verdict that fits it, so the denials come before what they deny. */
const PHRASES: readonly (readonly [AnswerVerdict, string])[] = [
  ["insufficient", "(?:not enough|insufficient|too little) information|cannot (?:be )?(?:determine|verif)"],
  ["clean", String.raw`(?:\bno|(?:not|n't) (?:\w+ )?any|free (?:of|from)) (?:(?!other|further|more)\w+ ){0,2}${FAULT}`],
  ["error", String.raw`\b(?:is|are) (?:\w+ly )?(?:inconsistent|incorrect|wrong|not (?:internally )?consistent)\b`],
  ["error", String.raw`\b(?:there (?:is|are)|found|find|contains?|identified|detected) (?:(?!not\b)\w+ ){0,3}${FAULT}`],
  ["error", "(?:does|do) ?n[o']t (?:match|equal|add up|agree|reconcile)"],
  ["clean", String.raw`\b(?:statements|figures|numbers) (?:\w+ )?(?:are|appear(?: to be)?) (?:\w+ly )?consistent`],
];

/** Questions, conditions and instructions state nothing. Weak models repeat the prompt's. */
const NOT_A_CLAIM = /\?|\b(?:whether|if|only where)\b/i;

/** The verdict that all of a text agrees on or, failing that, all of its last paragraph. */
function statedInProse(text: string): AnswerVerdict | undefined {
  const phrases = PHRASES.map(([verdict, pattern]) => ({ verdict, pattern: new RegExp(pattern, "i") }));
  for (const passage of [text, text.slice(text.lastIndexOf("\n\n") + 1)]) {
    const clauses = passage
      .split(/(?<=[.!?])\s|\n/)
      .filter((sentence) => !NOT_A_CLAIM.test(sentence))
      .flatMap((sentence) => sentence.split(/;|\bbut\b/));
    const verdicts = clauses.flatMap((clause) => phrases.find(({ pattern }) => pattern.test(clause))?.verdict ?? []);
    if (new Set(verdicts).size === 1) return verdicts[0];
  }
  return undefined;
}
