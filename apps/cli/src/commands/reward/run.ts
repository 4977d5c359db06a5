import { createInterface } from "node:readline";
import { reward } from "@fvb/llm-eval";
import { FvbError, parseAs, parseJson } from "@fvb/taxonomy";
import type { LabelledInstance } from "@fvb/taxonomy/records";
import * as z from "zod";
import { readLabelled } from "../split/write-splits.js";

export async function runReward(corpus: string): Promise<void> {
  const instances = new Map<string, LabelledInstance>();
  for await (const instance of readLabelled(corpus)) instances.set(instance.id, instance);
  const schema = z.object({ id: z.string(), reply: z.string() });
  let count = 0;
  for await (const line of createInterface({ input: process.stdin })) {
    const where = `Line ${++count} of the replies`;
    if (line.trim() === "") continue;
    const { id, reply } = parseAs(schema, parseJson(line, where), where);
    const instance = instances.get(id);
    if (!instance) throw new FvbError("input", `${where} has an id that is not in ${corpus}`);
    process.stdout.write(`${JSON.stringify({ id, reward: reward(instance, reply) })}\n`);
  }
}
