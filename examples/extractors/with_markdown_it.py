"""Prints the text of a Markdown file once it is rendered. Needs `markdown-it-py` and `beautifulsoup4`."""

import sys
from pathlib import Path

from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

page = MarkdownIt().enable("table").render(Path(sys.argv[1]).read_text(encoding="utf-8"))
print(BeautifulSoup(page, "html.parser").get_text(" "))
