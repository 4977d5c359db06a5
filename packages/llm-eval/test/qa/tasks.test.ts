import { join } from "node:path";
import { scratchFolder } from "@fvb/dev";
import { describe, expect, it } from "vitest";
import {
  answerQuestions,
  askWithEvidence,
  createModel,
  estimateAnswers,
  estimateGeneration,
  estimateJudging,
  generateQuestions,
  judgeAnswers,
  readAnswers,
  readRun,
} from "../../src/index.js";

function model(name, reply, options = {}) {
  const prompts = [];
  const ask = ({ prompt }) => reply(prompt, prompts.push(prompt));
  return { ...createModel(ask, { name, retries: 0, ...options }), prompts };
}

const scratch = () => join(scratchFolder(), "run.jsonl");
const logged = async (out, kind) =>
  (await readRun(out, (record) => (record.kind === kind ? record : undefined))).records;
const chunks = [
  { id: "short", title: "Acme 2024 10-K, Item 3", text: "No suits are pending." },
  { id: "long", title: "Acme 2024 10-K, Item 7", text: "Sales were $5 million. ".repeat(2000) },
];
const lookUp = async (ids) => ids.map((id) => chunks.find((chunk) => chunk.id === id));
const question = (id, goldIds = ["short", "long"]) => ({
  ...{ version: 1, id, track: "LT", question: `What of ${id}?`, goldIds },
  answer: "SECRET-ANSWER",
  keyPoints: ["SECRET-POINT"],
});

describe("answerQuestions", () => {
  it("shows the model and the retriever nothing of the gold answer or key points", async () => {
    const answerer = model("m", () => "So.");
    const searched = [];
    const retrieve = async (...call) => searched.push(call) && [chunks[0]];
    for (const context of [{ mode: "none" }, { mode: "gold", lookUp }, { mode: "retrieved", retrieve }]) {
      await answerQuestions({ questions: [question("a")], model: answerer, context, out: scratch() });
    }
    expect(answerer.prompts.map((prompt) => [/SECRET/.test(prompt), /No suits/.test(prompt)])).toEqual([
      [false, false],
      [false, true],
      [false, true],
    ]);
    expect(searched).toEqual([["What of a?", 5]]);
  });

  it("counts a cached answer that is to be asked again as a call", async () => {
    const silent = model("m", () => "", { cache: scratchFolder() });
    const options = { questions: [question("a")], model: silent, context: { mode: "none" }, out: scratch() };
    await answerQuestions(options);
    expect(await estimateAnswers({ ...options, retryUnscored: true })).toMatchObject({ calls: 1, cached: 0 });
  });

  it("records what was cut, and counts a missing gold chunk as unscored", async () => {
    const out = scratch();
    const questions = [question("a"), question("b", ["gone"])];
    const options = {
      questions,
      model: model("m", () => "So."),
      context: { mode: "gold", lookUp },
      contextWindow: 1000,
      out,
    };
    expect((await answerQuestions(options)).counts).toMatchObject({ ok: 1, failed: 1 });
    const [whole, lacking] = (await readAnswers(out)).records;
    expect(whole.evidence).toMatchObject([
      { length: 21, kept: [0, 21] },
      { length: 46_000, kept: [0, expect.closeTo(1500, -3)] },
    ]);
    expect(lacking.reason).toContain("gone is not in the index");
    await expect(answerQuestions({ ...options, questions: [question("a")] })).rejects.toThrow(
      "other settings (questions",
    );
    await expect(answerQuestions({ ...options, questions: [questions[1]] })).rejects.toThrow(
      "No question has all its gold",
    );
  });

  it("takes each track into a limited run", async () => {
    const out = scratch();
    const questions = ["DR", "EC", "LT"].flatMap((track) =>
      [..."abcd"].map((id) => ({ ...question(track + id), track })),
    );
    await answerQuestions({ questions, model: model("m", () => "So."), context: { mode: "none" }, limit: 3, out });
    expect((await readAnswers(out)).records.map(({ question }) => question.track)).toEqual(["DR", "EC", "LT"]);
  });

  it.each(["gold", "retrieved"])("asks again where the %s evidence has changed, and only there", async (mode) => {
    const texts = { a: "Sales were $910.", b: "Costs were $5." };
    const find = async (id) => [{ id, text: texts[id] }];
    const context = { mode, lookUp: ([id]) => find(id), retrieve: (asked) => find(asked.at(-2)) };
    const answerer = model("m", (prompt) => /\$\d+/.exec(prompt)[0]);
    const options = {
      questions: [question("a", ["a"]), question("b", ["b"])],
      model: answerer,
      context,
      out: scratch(),
    };
    await answerQuestions(options);
    expect(await answerQuestions(options)).toMatchObject({ written: 0 });
    texts.a = "Sales were $190.";
    expect((await estimateAnswers(options)).calls).toBe(1);
    expect(await answerQuestions(options)).toMatchObject({ replaced: 1, counts: { ok: 2 } });
    expect((await readAnswers(options.out)).records.map(({ answer }) => answer)).toEqual(["$190", "$5"]);
    expect(answerer.prompts).toHaveLength(3);
  });

  it("computes the retrieval error", async () => {
    const out = scratch();
    const context = { mode: "retrieved", retrieve: async () => [..."vwxyz"].map((id) => ({ id, text: id })) };
    const questions = [["u"], ["y"], ["v"], ["v", "z"], []].map((gold, at) => question(`q${at}`, gold));
    await answerQuestions({ questions, model: model("m", () => "So."), context, out });
    expect((await readAnswers(out)).records.map(({ retrieval }) => retrieval)).toEqual([
      "ME",
      "SF",
      "DE",
      "none",
      undefined,
    ]);
  });
});

it("askWithEvidence gives a truncated answer as far as it goes, and says so", async () => {
  const cutShort = model("m", () => ({ text: "Sales were $6 million [1] and", finishReason: "length" }));
  expect(await askWithEvidence("Sales?", [chunks[1]], cutShort)).toMatchObject({
    status: "truncated",
    figures: [{ text: "$6 million", status: "unsupported" }],
  });
});

describe("askWithEvidence holds a figure against its line and year", () => {
  const statement = (company, sales, profit) => ({
    id: company,
    metadata: { company },
    headings: ["Statements of Income"],
    text: `(In thousands)\n\n| | 2024 | 2023 |\n|---|--:|--:|\n| Net sales | ${sales} | 90,400 |\n| Operating income | ${profit} | 10,800 |\n| Net income | 9,275 | 8,100 |`,
  });
  const evidence = [
    statement("Alder", "104,900", "13,700"),
    statement("Birch", "57,300", "14,300"),
    { id: "prose", text: "Elm's net sales were $7.5 million in 2024." },
  ];

  it.each([
    ["Net sales were $104.9 million in 2024 [1].", ["found"]],
    ["Net sales were $90.4 million in 2024 [1].", ["contradicted"]],
    ["- **Net income:** $13.7 million [1]\n- **Revenue:** $104.9 million [1]", ["contradicted", "found"]],
    ["| Line | 2024 |\n|---|---|\n| Operating income | 9,275 [1] |", ["contradicted"]],
    ["According to the filing, Alder's net income came to about $13.7 million [1].", ["contradicted"]],
    ["- Net income: $9.3 million\n- Operating profit: $13.7 million [1]", ["found", "found"]],
    ["Alder's operating margin was 13% in 2024 [1].", ["derived"]],
    ["Alder's operating margin was 15.1% in 2024 [1].", ["contradicted"]],
    [
      "In 2024 Alder's net sales were $104.9 million, and Birch's net sales were $57.3 million [1][2].",
      ["found", "found"],
    ],
    [
      "In 2024 Alder's net sales were $104.9 million, and Elm's net sales were $7.5 million [1][3].",
      ["found", "found"],
    ],
  ])("%s", async (text, statuses) => {
    const { figures } = await askWithEvidence(
      "?",
      evidence,
      model("m", () => ({ text })),
    );
    expect(figures.map(({ status }) => status)).toEqual(statuses);
  });
});

describe("judgeAnswers", () => {
  const answered = (id, more = { status: "ok", answer: "So." }) => ({
    kind: "answer",
    id,
    repeat: 0,
    question: question(id),
    evidence: [],
    ...more,
  });
  const answersOf = (...records) => ({ name: "run", system: "m", settings: {}, expected: records.length, records });

  it("never takes a judge's failure, or a failed answer, for a grade", async () => {
    const out = scratch();
    const judges = [
      model("rambles", () => "Hard to say."),
      model("picky", (prompt) => (prompt.includes("What of a?") ? "CORRECT" : "Hm.")),
    ];
    const answers = answersOf(answered("a"), answered("b"), answered("c", { status: "truncated", reason: "cut" }));
    await judgeAnswers({ answers, judges, out });
    const records = (await logged(out, "judgement")).sort((a, b) => a.id.localeCompare(b.id));
    expect(records.map(({ status, fused }) => [status, fused?.label])).toEqual([
      ["ok", "correct"],
      ["unparsable", undefined],
      ["truncated", undefined],
    ]);
    expect(judges[0].prompts).toHaveLength(2);
  });

  it("asks again only the judge that failed, and fuses anew", async () => {
    const out = scratch();
    const steady = model("steady", () => "CORRECT");
    const flaky = model("flaky", (_, count) => (count === 1 ? Promise.reject(new Error("down")) : "INCORRECT"));
    const options = { answers: answersOf(answered("a")), judges: [steady, flaky], out };
    await judgeAnswers(options);
    expect((await estimateJudging(options)).calls).toBe(1);
    await judgeAnswers(options);
    await judgeAnswers(options);
    expect([steady.prompts.length, flaky.prompts.length]).toEqual([1, 2]);
    expect(await logged(out, "judgement")).toMatchObject([{ fused: { label: "partial", score: 3 } }]);
  });
});

describe("generateQuestions", () => {
  const filing = (company, sic, year, item) => ({
    id: `${company}-${year}-${item}`,
    text: `${company} faces claims of $${year - 2000} million.`,
    metadata: { company, sic, year, item, form: "10-K" },
  });
  const all = [
    filing("Acme", "1", 2023, "3"),
    filing("Acme", "1", 2024, "3"),
    filing("Birch", "1", 2024, "3"),
    filing("Cedar", "2", 2024, "3"),
  ];
  const corpus = { chunks: () => all, get: async (ids) => ids.map((id) => all.find((chunk) => chunk.id === id)) };
  const approves = () => model("yes", () => "CORRECT");

  function writer(answer, keyPoint = "Claims are pending.") {
    return model("writer", (prompt) => {
      if (prompt.startsWith("Summarise")) return "- Claims of $99 million.";
      return JSON.stringify({ question: "How large are the pending claims?", answer, key_points: [keyPoint] });
    });
  }

  const generate = (options) =>
    generateQuestions({ corpus, count: 1, maxAttempts: 1, checkers: [approves()], out: scratch(), ...options });

  it("compares peers by SIC code or as named, and follows one company over years", async () => {
    const options = { writer: writer("Claims of $24 million [1][2]."), tracks: ["EC", "LT"] };
    const gold = async (more) =>
      (await generate({ ...options, ...more })).questions.map(({ goldIds }) => goldIds.toSorted());
    expect(await gold()).toEqual([
      ["Acme-2024-3", "Birch-2024-3"],
      ["Acme-2023-3", "Acme-2024-3"],
    ]);
    expect((await gold({ peers: [["cedar", "BIRCH"]] }))[0]).toEqual(["Birch-2024-3", "Cedar-2024-3"]);
    await expect(gold({ peers: [["Acme", "Oak"]] })).rejects.toThrow('"Oak". The companies are Acme, Birch, Cedar');
    expect(
      (await estimateGeneration({ ...options, corpus, count: 1, checkers: [approves()], out: scratch() })).calls,
    ).toBe(10);
  });

  it.each([
    ["the answer has a figure that its source lacks", { writer: writer("Claims of $99 million [1][2].") }],
    ["the answer does not draw on every chunk", { writer: writer("Claims of $24 million [1].") }],
    [
      "a key point has a figure that the answer lacks",
      { writer: writer("Claims of $24 million [1][2].", "$7 million") },
    ],
    ["function:no labelled it partial", { checkers: [approves(), model("no", () => "PARTIAL")] }],
    ["function:no labelled it incorrect", { checkers: [model("no", () => "INCORRECT"), approves()] }],
    [
      "function:no found a chunk that adds nothing",
      { checkers: [model("no", () => '{"label":"CORRECT","unused_passages":[2]}')] },
    ],
    [
      "no usable check by function:no (unparsable: The answer is not in the form asked for)",
      { checkers: [model("no", () => "Fine!")] },
    ],
  ])("rejects where %s", async (reason, options) => {
    const { questions, tracks } = await generate({
      writer: writer("Claims of $24 million [1][2]."),
      tracks: ["EC"],
      ...options,
    });
    expect(questions).toEqual([]);
    expect(tracks[0].rejected).toEqual({ [reason]: 1 });
  });

  it("stops at the budget when the writer only repeats itself, and asks nothing when run again", async () => {
    const options = {
      writer: writer("Claims of $24 million [1][2]."),
      tracks: ["EC"],
      count: 3,
      maxAttempts: 9,
      out: scratch(),
    };
    const { questions, tracks } = await generate(options);
    const calls = options.writer.prompts.length;
    expect(tracks).toEqual([
      {
        track: "EC",
        made: 1,
        rejected: { "the question was asked before": 8 },
        shortfall: "the budget of 9 attempts is spent",
      },
    ]);
    expect((await generate(options)).questions).toEqual(questions);
    expect(options.writer.prompts).toHaveLength(calls);
  });

  it("does not resume on a corpus whose text has changed, even at the same length", async () => {
    const options = { writer: writer("Claims of $24 million [1][2]."), tracks: ["EC"], out: scratch() };
    await generate(options);
    const edited = {
      ...corpus,
      chunks: () => all.map((chunk) => ({ ...chunk, text: chunk.text.replace("24", "42") })),
    };
    await expect(generate({ ...options, corpus: edited })).rejects.toThrow("texts that it read have changed");
  });

  describe("on risk factors over two years", () => {
    const risks = (year, length, part = "") => ({
      ...filing("Acme", "1", year, "1A"),
      id: `${year}${part}`,
      text: "Storms may close our plants. ".repeat(length),
    });
    const shapes = {
      whole: [risks(2023, 30), risks(2024, 30)],
      cut: [risks(2023, 30), risks(2024, 9000)],
      "in several chunks": [risks(2023, 30), risks(2024, 30), risks(2024, 25, "b")],
    };

    async function track(shape, question, answer = "Both warn of storms [1][2].") {
      const chunks = shapes[shape];
      const get = async (ids) => ids.map((id) => chunks.find((chunk) => chunk.id === id));
      const each = model("writer", () => JSON.stringify({ question, answer, key_points: ["Storms."] }));
      const { questions } = await generate({ corpus: { chunks: () => chunks, get }, writer: each, tracks: ["LT"] });
      return { kept: questions.length, asked: each.prompts.join() };
    }

    it.each(Object.keys(shapes))("invites and keeps a question on absence only if none is %s", async (shape) => {
      const { kept, asked } = await track(shape, "Which risks did Acme drop between 2023 and 2024?");
      expect([kept === 1, asked.includes("new, dropped or reworded")]).toEqual([shape === "whole", shape === "whole"]);
    });

    it.each([
      ["What new cyber risks does Acme give in 2024?", undefined, 0],
      ["Which risk of 2023 is no longer given by Acme?", undefined, 0],
      ["How did Acme's risks change in 2024?", "Storms are in 2023 [1], and 2024 does not mention them [2].", 0],
      ["How did Acme's risks change in 2024?", "Storms appear only in 2024 [1][2].", 0],
      ["How did Acme's account of storms change in 2024?", undefined, 1],
    ])("screens %j %j, written from cut text", async (question, answer, count) => {
      expect((await track("cut", question, answer)).kept).toBe(count);
    });
  });

  it("gives the same questions for a seed, and other angles for another", async () => {
    const prompts = async (seed) => {
      const each = writer("None.");
      await generate({ writer: each, tracks: ["DR"], count: 3, maxAttempts: 3, seed });
      return each.prompts.sort();
    };
    expect(await prompts(1)).toEqual(await prompts(1));
    expect(await prompts(1)).not.toEqual(await prompts(2));
  });
});
