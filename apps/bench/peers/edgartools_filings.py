"""Loads each filing folder with edgartools and builds its three statements.

Prints the folders that it could read and the CPU time spent on them, without the time to import.
"""

import json
import sys
import time

from edgar.xbrl import XBRL

read, seconds = [], 0.0
for folder in sys.argv[1:]:
    started = time.process_time()
    try:
        statements = XBRL.from_directory(folder).statements
        frames = [
            statement.to_dataframe()
            for statement in (statements.balance_sheet(), statements.income_statement(), statements.cash_flow_statement())
        ]
    except Exception as error:
        print(f"{folder}: {error!r}", file=sys.stderr)
        continue
    if all(len(frame) for frame in frames):
        read.append(folder)
        seconds += time.process_time() - started
print(json.dumps({"read": read, "cpu": seconds}))
