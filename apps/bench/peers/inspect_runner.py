"""Puts a corpus to an OpenAI-compatible server with inspect_ai: CORPUS BASE_URL LOG_DIR LIMIT CONCURRENCY."""

import json
import sys
from itertools import islice

from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.scorer import pattern
from inspect_ai.solver import generate

corpus, base_url, log_dir, limit, concurrency = sys.argv[1:]


def sample(line):
    instance = json.loads(line)
    target = "false" if instance["label"]["status"] == "clean" else "true"
    return Sample(id=instance["id"], input=f"Is there an error?\n\n{instance['text']}", target=target)


with open(corpus, encoding="utf-8") as lines:
    dataset = [sample(line) for line in islice(lines, int(limit))]

[log] = eval(
    Task(dataset=dataset, solver=generate(), scorer=pattern(r'"has_error": ?(true|false)')),
    model="openai-api/local/fake",
    model_base_url=base_url,
    model_args={"api_key": "none"},
    max_connections=int(concurrency),
    temperature=0,
    max_tokens=4096,
    log_dir=log_dir,
    display="none",
)
if log.status != "success" or log.results.completed_samples != len(dataset):
    sys.exit(f"inspect_ai did not finish: {log.error}")
