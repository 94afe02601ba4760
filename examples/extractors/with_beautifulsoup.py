"""Prints a web page's text nodes. Needs `beautifulsoup4`."""

import sys
from pathlib import Path

from bs4 import BeautifulSoup

print(BeautifulSoup(Path(sys.argv[1]).read_bytes(), "html.parser").get_text())
