"""Extracts every table's cells from one file, and prints the CPU time that took after the imports."""

import json
import sys
import time

import pandas
import pdfplumber

path = sys.argv[1]
started = time.process_time()
if path.endswith(".htm"):
    name = "pandas.read_html"
    pandas.read_html(path, flavor="lxml")
elif path.endswith(".xlsx"):
    name = "pandas.read_excel (calamine)"
    pandas.read_excel(path, sheet_name=None, engine="calamine")
else:
    name = "pdfplumber"
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            page.extract_tables()
print(json.dumps({"name": name, "seconds": time.process_time() - started}))
