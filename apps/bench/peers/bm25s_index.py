"""Indexes a BEIR corpus with bm25s, with stemming and stop words, and saves the index: CORPUS QUERIES FOLDER.

Prints the CPU time of that, and the median time of a query.
"""

import json
import statistics
import sys
import time

import bm25s
import Stemmer

corpus, queries, folder = sys.argv[1:]
stemmer = Stemmer.Stemmer("english")


def tokenize(texts):
    return bm25s.tokenize(texts, stopwords="en", stemmer=stemmer, show_progress=False)


with open(corpus, encoding="utf-8") as lines:
    texts = [f"{record['title']}\n{record['text']}" for record in map(json.loads, lines)]
index = bm25s.BM25()
index.index(tokenize(texts), show_progress=False)
index.save(folder)
cpu = time.process_time()

times = []
with open(queries, encoding="utf-8") as lines:
    for record in map(json.loads, lines):
        started = time.perf_counter()
        index.retrieve(tokenize([record["text"]]), k=10, show_progress=False)
        times.append(1000 * (time.perf_counter() - started))
print(json.dumps({"cpu": cpu, "queryMs": statistics.median(times)}))
