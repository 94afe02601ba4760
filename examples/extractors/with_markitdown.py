"""Prints a web page, a PDF, an Office file or text as Markdown. Needs `markitdown[docx,pdf,pptx,xlsx]`."""

import sys

from markitdown import MarkItDown

print(MarkItDown().convert_local(sys.argv[1]).markdown)
