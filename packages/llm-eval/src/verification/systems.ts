import { PAPER_THRESHOLD, type PaperOptions, verifyAsPaper, verifySet } from "@fvb/rules";
import { readText } from "@fvb/statements";
import { FvbError, type StatementSet, type Suspect } from "@fvb/taxonomy";
import type { Instance, VerificationAnswer, VerificationRecord } from "@fvb/taxonomy/records";
import { digest } from "../model/cache.js";
import type { Model, ModelQuestion } from "../model/types.js";
import type { PlannedCall } from "../run/estimate.js";
import type { Run } from "../run/run.js";
import { assess, assessPointed, withSentences } from "./assess.js";
import { parseAnswer } from "./parse-answer.js";
import { fillPrompt, type Prompt, type PromptName, resolvePrompt, usualPrompt } from "./prompts.js";

const VERIFIERS = ["rules", "paper-rules"] as const;
type VerifierName = (typeof VERIFIERS)[number];

export function isVerifier(system: string): system is VerifierName {
  return VERIFIERS.some((name) => name === system);
}

export interface SystemOptions extends PaperOptions {
  system: VerifierName | Model;
  /** For a model: `zero-shot` by default, or `drafts` for that suite. */
  prompt?: PromptName | Prompt;
}

type SystemResult = Pick<VerificationRecord, "status" | "reason" | "call" | "answer">;

/** Something that is put to the test. */
export interface System {
  id: string;
  /** Its id, with whatever sets this use of it apart. */
  name: string;
  settings: Record<string, unknown>;
  concurrency: number;
  /** For a model, the call that an instance takes. */
  plan?(instance: Instance, repeat: number): PlannedCall;
  answer(instance: Instance, repeat: number, run: Run): SystemResult | Promise<SystemResult>;
}

export function systemOf({ system, prompt, threshold, assumeComplete }: SystemOptions, rendering: string): System {
  if (system !== "paper-rules" && (threshold !== undefined || assumeComplete)) {
    throw new FvbError("usage", "Only paper-rules takes a threshold, or assumes that statements are complete");
  }
  if (typeof system !== "string") return modelSystem(system, resolvePrompt(prompt ?? usualPrompt(rendering)));
  if (prompt) throw new FvbError("usage", `${system} takes no prompt`);
  if (system === "rules") return verifierSystem({ id: system, name: system, settings: {} }, byRules);
  if (system === "paper-rules") return paperSystem(threshold ?? PAPER_THRESHOLD, assumeComplete ?? false);
  throw new FvbError("usage", `A system is ${VERIFIERS.join(", ")} or a model from createModel`);
}

function modelSystem(model: Model, prompt: Prompt): System {
  const question = ({ text }: Instance, repeat: number): ModelQuestion<VerificationAnswer> => ({
    prompt: fillPrompt(prompt, text),
    repeat,
    parse: parseAnswer,
  });
  return {
    id: model.name,
    name: `${model.name} (${prompt.name})`,
    settings: { ...model.settings, prompt: prompt.name, promptDigest: digest(prompt.template).slice(0, 16) },
    concurrency: model.concurrency,
    plan: (instance, repeat) => ({ model, question: question(instance, repeat) }),
    async answer(instance, repeat, run) {
      const outcome = await run.call(model, question(instance, repeat));
      if (outcome.status !== "ok") return outcome;
      return { status: "ok", call: outcome.call, answer: assess(instance, outcome.value) };
    },
  };
}

type Verifier = (set: StatementSet) => VerificationAnswer & { suspects: Suspect[] };

/** A verifier gets what can be read from the text, as a model gets the text, and nothing else of the instance. */
function verifierSystem(identity: Pick<System, "id" | "name" | "settings">, verifier: Verifier): System {
  function answer(instance: Instance): SystemResult {
    try {
      const set = readText(instance.text);
      const { suspects, ...given } = verifier(set);
      if (given.verdict !== "error") return { status: "ok", answer: given };
      const [first] = suspects;
      const location = first && [first.statement, first.label, first.column].filter(Boolean).join(", ");
      const places = [...new Map(suspects.map(({ cell }) => [JSON.stringify(cell), cell])).values()];
      return {
        status: "ok",
        answer: assessPointed(instance, { ...given, location }, { set: withSentences(set), places }),
      };
    } catch (error) {
      if (error instanceof FvbError) return { status: "failed", reason: error.message };
      throw error;
    }
  }
  return { ...identity, concurrency: 1, answer };
}

function byRules(set: StatementSet): ReturnType<Verifier> {
  const { verdict, findings } = verifySet(set);
  const errors = findings.filter(({ severity }) => severity === "error");
  return {
    verdict: verdict === "inconsistent" ? "error" : verdict === "consistent" ? "clean" : "insufficient",
    explanation: errors.map(({ message }) => message).join(" ") || undefined,
    suspects: errors.flatMap(({ suspects }) => suspects),
  };
}

function paperSystem(threshold: number, assumeComplete: boolean): System {
  const remarks = [threshold !== PAPER_THRESHOLD && `τ ${threshold}%`, assumeComplete && "complete"].filter(Boolean);
  const name = remarks.length > 0 ? `paper-rules (${remarks.join(", ")})` : "paper-rules";
  return verifierSystem({ id: "paper-rules", name, settings: { threshold, assumeComplete } }, (set) => {
    const { flagged, checks, discrepancy, explanation, suspects } = verifyAsPaper(set, { threshold, assumeComplete });
    const verdict = flagged ? "error" : checks > 0 ? "clean" : "insufficient";
    return { verdict, explanation: explanation || undefined, discrepancy, suspects };
  });
}
