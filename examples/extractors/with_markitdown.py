"""Prints a web page, PDF or DOCX as Markdown. Needs `markitdown[docx,pdf]`."""

import sys

from markitdown import MarkItDown

print(MarkItDown().convert_local(sys.argv[1]).markdown)
