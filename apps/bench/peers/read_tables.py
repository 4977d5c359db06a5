"""Reads files with one library, and prints the CPU time that took after the imports."""

import json
import sys
import time

import pandas
import pdfplumber
import pymupdf
import python_calamine  # noqa: F401, since pandas would import it on first use


def plumb(path):
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            page.extract_tables()


READERS = {
    "lxml": ("pandas.read_html", lambda path: pandas.read_html(path, flavor="lxml")),
    "calamine": ("pandas.read_excel (calamine)", lambda path: pandas.read_excel(path, sheet_name=None, engine="calamine")),
    "pdfplumber": ("pdfplumber", plumb),
    "pymupdf": ("PyMuPDF get_text", lambda path: [page.get_text() for page in pymupdf.open(path)]),
}

pymupdf.TOOLS.mupdf_display_errors(False)
name, read = READERS[sys.argv[1]]
started = time.process_time()
for each in sys.argv[2:]:
    read(each)
print(json.dumps({"name": name, "value": time.process_time() - started}))
