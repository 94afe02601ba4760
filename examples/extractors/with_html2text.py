"""Prints a web page as Markdown. Needs `html2text`."""

import sys
from pathlib import Path

from html2text import html2text

print(html2text(Path(sys.argv[1]).read_text(encoding="utf-8")))
