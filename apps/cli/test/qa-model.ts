/** The numbered passages of a prompt, each with its heading and the first amount that it prints. */
function passagesOf(prompt) {
  return [...prompt.matchAll(/^\[(\d+)\] (.+)\n([\s\S]*?)(?=^\[\d+\] |$(?![\s\S]))/gm)].map(
    ([, number, source, text]) => ({
      number,
      source,
      amount: /\$[\d,.]+ [mb]illion|\d+(?:\.\d)?%/.exec(text)?.[0] ?? "no amount",
    }),
  );
}

const STEPS = {
  "Write one analytical question": ([{ source }]) => `Q1: What is the first amount in ${source}?`,
  "Write the reference answer": ([{ amount }]) => `The filing opens with ${amount}.`,
  Summarise: ([{ amount }]) => `- It opens with ${amount}.`,
  "From these numbered summaries": (passages) =>
    JSON.stringify({
      question: `How do the first amounts compare in ${passages.map(({ source }) => source).join(" and ")}?`,
      answer: passages.map(({ amount, number }) => `One opens with ${amount} [${number}].`).join(" "),
    }),
  "List the key points": (_, prompt) => JSON.stringify({ key_points: [/Reference answer: (.+)/.exec(prompt)[1]] }),
  "Check a question": () => '{"unused_passages": [], "label": "CORRECT"}',
  "You are a financial analyst": (passages) =>
    passages.map(({ amount }) => `It opens with ${amount}.`).join(" ") || "No idea.",
  "Grade a candidate": (_, prompt) => {
    const [reference, candidate] = [/Reference answer: (.+)/, /<candidate>\n(.*)/].map((part) => part.exec(prompt)[1]);
    const right = (reference.match(/[\d.,]*\d/g) ?? []).every((figure) => candidate.includes(figure));
    const score = right ? 5 : 2;
    const scores = { coverage: score, reasoning: score, consistency: score, clarity: 4, depth: 3 };
    return JSON.stringify({
      key_points: [right],
      label: right ? "CORRECT" : "INCORRECT",
      scores,
      errors: right ? [] : ["B1-1"],
    });
  },
};

/** A model that does each step of the pipeline by rule, from what its prompt holds. */
export function diligent({ prompt }) {
  const [, reply] = Object.entries(STEPS).find(([opening]) => prompt.startsWith(opening));
  return reply(passagesOf(prompt), prompt);
}
