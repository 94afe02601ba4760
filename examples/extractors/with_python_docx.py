"""Prints a DOCX's paragraphs and tables, in order. Needs `python-docx`."""

import sys

from docx import Document
from docx.table import Table

for block in Document(sys.argv[1]).iter_inner_content():
    if isinstance(block, Table):
        for row in block.rows:
            print("\t".join(cell.text for cell in row.cells))
    else:
        print(block.text)
