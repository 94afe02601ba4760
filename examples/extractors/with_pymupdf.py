"""Prints the text of a PDF's pages. Needs `pymupdf`."""

# mypy: allow-untyped-calls
import sys

import pymupdf

for page in pymupdf.open(sys.argv[1]).pages():
    print(page.get_text())
