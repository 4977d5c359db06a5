"""inspect eval inspect_task.py -T corpus=$PWD/drafts.jsonl --model openai/gpt-4.1"""

import json
from pathlib import Path

from inspect_ai import Task, task
from inspect_ai.dataset import Sample, json_dataset
from inspect_ai.scorer import Score, grouped, mean, scorer, stderr
from inspect_ai.util import subprocess

PROMPT = Path(__file__).with_name("prompt.txt").read_text()


def sample(record):
    metadata = {"tier": record["rendering"], "company": record["label"]["company"]}
    return Sample(id=record["id"], input=PROMPT.replace("{{text}}", record["text"]), metadata=metadata)


@scorer(metrics=[grouped(mean(), "tier"), stderr(cluster="company")])
def reward(corpus):
    async def score(state, target):
        reply = json.dumps({"id": state.sample_id, "reply": state.output.completion})
        result = await subprocess(["fvb", "reward", corpus], input=reply)
        if not result.success:
            raise RuntimeError(result.stderr)
        return Score(value=json.loads(result.stdout)["reward"])

    return score


@task
def drafts(corpus):
    return Task(dataset=json_dataset(corpus, sample), scorer=reward(corpus))
