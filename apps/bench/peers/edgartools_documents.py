"""Parses each HTML report with edgartools, and takes its tagged facts and each of its tables as a data frame.

Its statements need an XBRL instance, so this is the nearest it comes on a report by itself. Prints the files that it
could read and the CPU time spent on them, without the time to import.
"""

import json
import sys
import time
from pathlib import Path

from edgar.documents import parse_html

read, seconds = [], 0.0
for path in sys.argv[1:]:
    started = time.process_time()
    try:
        document = parse_html(Path(path).read_text(encoding="utf-8"))
        found = [*document.xbrl_facts, *(table.to_dataframe() for table in document.tables)]
    except Exception as error:
        print(f"{path}: {error!r}", file=sys.stderr)
        continue
    if found:
        read.append(path)
        seconds += time.process_time() - started
print(json.dumps({"read": read, "cpu": seconds}))
