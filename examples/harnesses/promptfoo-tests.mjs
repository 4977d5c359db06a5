import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const corpus = process.env.CORPUS;

function reward(id, reply) {
  const score = JSON.parse(execFileSync("fvb", ["reward", corpus], { input: JSON.stringify({ id, reply }) })).reward;
  return { pass: score === 1, score, reason: `Reward ${score}` };
}

export default function tests() {
  const instances = readFileSync(corpus, "utf8").trim().split("\n").map(JSON.parse);
  return instances.map(({ id, rendering, text }) => ({
    description: id,
    vars: { text },
    assert: [{ type: "javascript", metric: rendering, value: (reply) => reward(id, reply) }],
  }));
}
