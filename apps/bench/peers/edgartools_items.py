"""Turns each 10-K into Markdown items with edgartools, and prints the CPU time of each, without the time to import."""

import json
import sys
import time
from pathlib import Path

from edgar.documents import ParserConfig, parse_html

seconds = []
for path in sys.argv[1:]:
    started = time.process_time()
    document = parse_html(Path(path).read_text(encoding="utf-8"), ParserConfig(form="10-K"))
    items = [section.markdown() for section in document.sections.values()]
    seconds.append(time.process_time() - started)
    print(f"{path}: {len(items)} items", file=sys.stderr)
print(json.dumps(seconds))
